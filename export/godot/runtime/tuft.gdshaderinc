// SPDX-License-Identifier: MIT
// What every style shares: a tuft's data, its level of detail, and the characters' push.
//
// An instance's origin is the root. Its X axis is the width along the heading, and its Y axis is
// the height along the ground's normal. Its color is the tint, or else flow, sediment and the
// clump's brightness, with the rest bend in alpha. Its custom data is a random number, the rank
// for thinning, and the push of paths.

render_mode skip_vertex_transform;

#include "gusts.gdshaderinc"

group_uniforms tufts;
uniform bool tinted;
uniform bool root_shadows;
uniform bool seasonal;
uniform float stiffness;
uniform float push_angle;
// 0 draws every tuft at any distance.
uniform float detail_distance;
// An endless field stays thinned for the place where Blender's camera stood.
uniform bool endless;
uniform vec3 endless_eye;
uniform vec3 endless_view;

group_uniforms set_by_the_script;
uniform vec3 camera_eye = vec3(0.0);
// x + y * distance is where a 50 mm lens would see the same size.
uniform vec2 camera_spread = vec2(0.0);
uniform int character_count = 0;
uniform vec3 character_places[64];
// Radius, strength, falloff and drop.
uniform vec4 character_forces[64];
group_uniforms;

const float MAX_BEND = radians(84.0);
const float FAR_SHARE = 1.0 / 9.0;
const float GROWTH = 0.25;
const float MELT_START = 0.6;

struct Tuft {
	vec3 root;
	vec3 normal;
	vec3 across; // level, and as long as the tuft is wide
	float height;
	vec3 push;
	float growth; // 0 hides the tuft
	float widening;
	float presence;
};

vec3 characters_push(vec3 root) {
	vec3 total = vec3(0.0);
	for (int slot = 0; slot < character_count; slot++) {
		vec3 away = root - character_places[slot];
		vec4 force = character_forces[slot];
		float gap = max(max(away.z, -away.z - force.w), 0.0);
		float closeness = 1.0 - length(vec3(away.xy, gap)) / force.x;
		if (closeness > 0.0) {
			total += unit(away * FLAT) * pow(closeness, force.z) * force.y;
		}
	}
	return total;
}

Tuft read_tuft(mat4 model, vec4 custom) {
	mat4 placed = to_land * model;
	vec3 root = placed[3].xyz;
	vec3 view = detail_distance > 0.0 ? vec3(camera_spread / detail_distance, 0.0) : vec3(0.0);
	view = endless ? endless_view : view;
	float way = distance(root, endless ? endless_eye : camera_eye);
	float remoteness = max(view.x + view.y * way, 1e-3);
	float share = max(1.0 / (remoteness * remoteness), FAR_SHARE);
	float presence = 1.0 - smoothstep(MELT_START, 1.0, way * view.z);
	float growth = saturate((share / max(custom.y, 1e-6) - 1.0) / GROWTH) * presence;
	// Tufts that are still growing in cover less than their number.
	float widening = 1.0 / min(share / (1.0 + GROWTH * 0.6), 1.0);
	vec3 push = vec3(custom.zw, 0.0) + characters_push(root) + gusts_push(root) * (1.0 - stiffness);
	return Tuft(root, unit(placed[1].xyz), placed[0].xyz, length(placed[1].xyz), push, growth, widening, presence);
}

// A vertex or a normal of the tuft's mesh, upright and turned to its heading.
vec3 upright(vec3 local, vec3 across, float height) {
	return across * local.x - cross(UP, across) * local.z + UP * height * local.y;
}

vec3 root_color(Tuft tuft, vec3 stored) {
	return tinted ? stored : ground_look(tuft.root, tuft.normal, stored.xy, 0.0).rgb;
}

vec3 limited(vec3 direction, float longest) {
	return unit(direction) * min(length(direction), longest);
}

// The lean of a blade, cross or plant. A character's push overrides the others.
vec3 world_bend(vec3 rest, Wind wind, vec3 push) {
	vec3 pressed = limited(push, 1.0);
	vec3 across = unit(cross(UP, unit(wind.bend) + vec3(TINY, 0.0, 0.0)));
	vec3 free = rest + wind.bend + across * wind.sway;
	return limited(free * (1.0 - length(pressed)) + pressed * radians(push_angle), MAX_BEND);
}

// Where the shadow map is read for a whole tuft.
vec3 shadow_point(Tuft tuft, mat4 view) {
	return (view * to_world * vec4(tuft.root + tuft.normal * SHADOW_BIAS, 1.0)).xyz;
}
