// SPDX-License-Identifier: MIT
// Things in the air travel with the wind, and wrap around in boxes before the camera.

group_uniforms drift;
uniform float drift_size;
uniform float drift_fall_speed;
uniform float drift_reach;
uniform vec3 drift_color : source_color;
uniform vec3 drift_second_color : source_color;
uniform float drift_seed;
// How much it is carried, how far it strays, and at what rate.
uniform vec3 habit_paces;
uniform vec3 habit_shells;
uniform float habit_ceiling;
uniform bool habit_tumbles;
uniform bool habit_streaks;
uniform bool habit_glows;
group_uniforms;

// The side of an orthographic view's box, in halves of the picture's longer side.
const float PARALLEL_BOX = 3.0 / 0.72;

struct Flake {
	vec3 position;
	vec3 tint;
};

struct DriftBox {
	vec3 eye;
	vec3 center;
	float side;
	float shell;
};

DriftBox drift_box(int number, mat4 camera, mat4 projection) {
	vec3 eye = camera[3].xyz;
	vec3 ahead = -normalize(camera[2].xyz);
	bool is_parallel = projection[3][3] != 0.0;
	// A view from afar has its boxes where it meets the ground.
	float level = land_height(eye) + (is_parallel ? 0.0 : habit_ceiling * 3.0);
	eye += is_parallel || habit_glows ? ahead * max(eye.z - level, 0.0) / max(-ahead.z, 0.2) : vec3(0.0);
	float shell = is_parallel ? 1.0 : dot(habit_shells, vec3(equal(ivec3(number % 3), ivec3(0, 1, 2))));
	float side = is_parallel ? PARALLEL_BOX / min(abs(projection[0][0]), abs(projection[1][1])) : drift_reach * shell;
	return DriftBox(eye, eye + (is_parallel ? vec3(0.0) : ahead * side * 0.47), side, shell);
}

Flake place_flake(int number, vec3 corner, mat4 camera, mat4 projection) {
	vec3 home = white_noise_3d(vec3(float(number), drift_seed, 1.0));
	vec3 chance = white_noise_3d(vec3(float(number), drift_seed, 2.0));
	vec3 phases = white_noise_3d(vec3(float(number), drift_seed, 3.0));
	vec3 way;
	float span;
	vec3 turns;
	vec3 course;
	drift_motion(chance, phases, drift_fall_speed, habit_paces.x, habit_paces.y, habit_paces.z, way, span, turns, course);

	DriftBox box = drift_box(number, camera, projection);
	vec3 ahead = -normalize(camera[2].xyz);
	vec3 inside = fract(home + (way - box.center) / box.side) - 0.5;
	vec3 place = box.center + inside * box.side;
	if (habit_glows) {
		inside.z = 0.0;
		place.z = land_height(place) + ping_pong(home.z + way.z / habit_ceiling, 1.0) * habit_ceiling + 0.2;
		span *= is_on_land(place) ? eased(-0.8, 0.5, sin(turns.y * TAU * 2.0)) : 0.0;
	}
	span *= drift_size * (phases.x * 0.6 + 0.7) * pow(box.shell / habit_shells.x, 0.35);
	span *= eased(0.5, 0.44, max(max(abs(inside.x), abs(inside.y)), abs(inside.z)));
	// One right at the lens would fill the picture.
	span *= projection[3][3] != 0.0 ? 1.0 : eased(0.4, 1.4, distance(place, box.eye) / (drift_size * 6.0 + 0.6));

	vec3 along = habit_streaks ? course : normalize(camera[1].xyz);
	vec3 offset = unit(cross(ahead, along)) * corner.x + along * corner.y;
	if (habit_tumbles) {
		offset = turned(turned(corner, vec3(1, 0, 0), turns.x * TAU), vec3(0, 1, 0), turns.y * TAU);
		offset = turned(offset, UP, turns.z * TAU);
	}
	return Flake(place + offset * span, mix(DECODED(drift_color), DECODED(drift_second_color), phases.y));
}
