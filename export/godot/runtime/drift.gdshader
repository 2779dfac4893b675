// SPDX-License-Identifier: MIT
// Things in the air: quads that travel with the wind, and wrap around in boxes before the camera.
shader_type spatial;
render_mode unshaded, skip_vertex_transform, blend_premul_alpha;

#include "light.gdshaderinc"

// Godot would take a uniform for any variable of its name in the included functions.
uniform float drift_size;
uniform float drift_fall_speed;
uniform float drift_reach;
uniform vec3 drift_color : source_color;
uniform vec3 drift_second_color : source_color;
uniform int drift_seed;

group_uniforms habit;
uniform float carried;
uniform float flutter;
uniform float drift_rate;
uniform float drift_width;
uniform float drift_points;
uniform float tips;
uniform bool tumbles;
uniform bool streaks;
uniform bool glows;
// The height of the ground that fireflies keep to.
uniform float floor_height;
group_uniforms;

varying flat vec3 tint;
varying flat vec3 place;

void vertex() {
	uint number = (uint(INSTANCE_ID) + uint(drift_seed % 1009) * 200003u) * 3u;
	vec3 home = chances(number);
	vec3 chance = chances(number + 1u);
	vec3 phases = chances(number + 2u);
	mat4 camera = to_land * INV_VIEW_MATRIX;
	vec3 ahead = -normalize(camera[2].xyz);
	vec3 velocity = heading(radians(wind_direction)) * wind_speed * wind_strength * carried - UP * drift_fall_speed;
	vec3 turns = phases + vec3(1.0, 2.0, 1.0) * fract(frame / fps * drift_rate * (chance.z * 0.8 + 0.6));
	vec3 way = velocity * frame / fps * (chance.x * 0.5 + 0.75) + sin(turns * TAU) * vec3(1.0, 0.6, 0.5) * flutter;

	float shell = INSTANCE_ID % 3 == 0 ? 0.18 : (INSTANCE_ID % 3 == 1 ? 0.45 : 1.0);
	float side = drift_reach * shell;
	vec3 center = camera[3].xyz + ahead * side * 0.47;
	if (PROJECTION_MATRIX[3][3] != 0.0) {
		shell = 1.0;
		side = 4.2 / min(abs(PROJECTION_MATRIX[0][0]), abs(PROJECTION_MATRIX[1][1]));
		center = camera[3].xyz + ahead * max(camera[3].z - floor_height, 0.0) / max(-ahead.z, 0.2);
	}
	vec3 inside = fract(home + (way - center) / side) - 0.5;
	place = center + inside * side;
	float span = drift_size * (phases.x * 0.6 + 0.7) * pow(shell / 0.18, 0.35);
	if (glows) {
		inside.z = 0.0;
		place.z = floor_height + 0.2 + abs(mod(home.z * 2.2 + way.z + 2.2, 4.4) - 2.2);
		span *= eased(-0.8, 0.5, sin(turns.y * TAU * 2.0));
	}
	span *= eased(0.5, 0.44, max(max(abs(inside.x), abs(inside.y)), abs(inside.z)));
	// One right at the lens would fill the picture.
	span *= eased(0.4, 1.4, distance(place, camera[3].xyz) / (drift_size * 6.0 + 0.6));

	vec3 along = streaks ? unit(velocity - UP * 1e-3) : normalize(camera[1].xyz);
	vec3 corner = (unit(cross(along, ahead)) * VERTEX.x * drift_width + along * VERTEX.y) * span;
	if (tumbles) {
		corner = turned(turned(vec3(VERTEX.x * drift_width, VERTEX.y, 0.0) * span, vec3(1, 0, 0), turns.y * TAU), UP, turns.z * TAU);
	}
	VERTEX = (VIEW_MATRIX * to_world * vec4(place + corner, 1.0)).xyz;
	vec3 own = mix(DECODED(drift_color), DECODED(drift_second_color), phases.y);
	vec3 sky = (DECODED(shadow_tint) + sun_light * 0.15) * 0.75;
	tint = glows ? own : (streaks ? own * sky : washed(own) * light_at(place, UP).sunny);
}

void fragment() {
	vec2 point = UV * 2.0 - 1.0;
	float inside = 1.0 - abs(sin(atan(point.x, point.y) * tips * 0.5)) * drift_points - length(point);
	if (inside <= 0.0) {
		discard;
	}
	// What glows only adds light.
	float amount = glows ? pow(inside, 2.5) * 0.7 + pow(inside, 9.0) * 6.0 : inside;
	ALBEDO = ENCODED(glows || streaks ? tint * amount : fogged(tint, place, SIGHT));
	ALPHA = glows || streaks ? 0.0 : 1.0;
}
