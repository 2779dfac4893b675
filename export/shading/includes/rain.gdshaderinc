// SPDX-License-Identifier: MIT
// Rain stops at roofs, and splashes on them and on the ground. The instances that follow a drift's
// own are the droplets of its splashes.

#include "drift.gdshaderinc"

group_uniforms rain;
// The west and the south edge of the map of roofs, and its width and depth, or 0 without roofs.
uniform vec4 roof_area;
// The height of a roof's top as a sum of two.
uniform sampler2D roof_map : filter_nearest, repeat_disable;
// A splash's droplets, its size in streaks, and its rate. Then a droplet's width in a streak's.
uniform vec4 splash_habit;

group_uniforms set_by_the_script;
uniform int drift_count = 0;
group_uniforms;

const float ABYSS = -60000.0;

float roof_height(vec3 place) {
	vec2 uv = flipped((place.xy - roof_area.xy) / max(roof_area.zw, 1e-6));
	bool is_inside = roof_area.z > 0.0 && clamp(uv, 0.0, 1.0) == uv;
	return is_inside ? dot(textureLod(roof_map, uv, 0.0).xy, vec2(1.0)) : ABYSS;
}

Flake place_droplet(int number, vec3 corner, mat4 camera, mat4 projection) {
	int splash = number / int(splash_habit.x);
	float loop = weather_loop_frames / weather_fps;
	float rate = loop > 0.0 ? max(rounded(splash_habit.z * loop), 1.0) / loop : splash_habit.z;
	float clock = frame / weather_fps * rate + hashed(vec4(float(splash), drift_seed, 0.0, 0.0), 3u);
	float turn = loop > 0.0 ? mod(floor(clock) + 0.5, rounded(rate * loop)) : floor(clock);
	vec3 home = white_noise_3d(vec3(float(splash), drift_seed, turn));

	DriftBox box = drift_box(splash, camera, projection);
	vec3 inside = (fract(home - box.center / box.side) - 0.5) * FLAT;
	vec3 place = box.center + inside * box.side;
	// A splash on a bed lies under the water, which has rings instead.
	place.z = max(is_on_land(place) ? land_height(place) : ABYSS, roof_height(place));
	float size = eased(0.5, 0.4, max(abs(inside.x), abs(inside.y))) * (home.z * 0.6 + 0.7) * pow(box.side / 4.0, 0.35);

	float age = fract(clock);
	float angle = (float(number) / splash_habit.x + size * 37.0) * TAU;
	vec3 outward = vec3(cos(angle), sin(angle), 0.0);
	vec3 way = outward * (age * 0.6 + 0.1) + UP * (age * (1.0 - age * 0.75) * 2.0 + 0.1);
	vec3 along = unit(outward * 0.6 + UP * (2.0 - age * 3.0));
	vec3 offset = unit(cross(along, camera[2].xyz)) * corner.x * splash_habit.w + along * corner.y;
	size *= drift_size * splash_habit.y * above(place.z, ABYSS);
	place += (way + offset * (1.0 - age * age) * 0.5) * size;
	return Flake(place, mix(DECODED(drift_color), DECODED(drift_second_color), age));
}

Flake place_rain(int number, vec3 corner, mat4 camera, mat4 projection) {
	if (number >= drift_count) {
		return place_droplet(number - drift_count, corner, camera, projection);
	}
	// The streak's lower end is tested, so that it does not poke through a thin roof.
	Flake end = place_flake(number, vec3(0.0, 0.5, 0.0), camera, projection);
	if (end.position.z < roof_height(end.position)) {
		return end;
	}
	return place_flake(number, corner, camera, projection);
}
