// SPDX-License-Identifier: MIT
// The push of characters, of their trails and of gusts, and what has been cut.

group_uniforms set_by_the_script;
uniform int character_count = 0;
uniform vec3 character_places[64];
// Radius, strength, falloff and drop.
uniform vec4 character_forces[64];
uniform int gust_count = 0;
// Place and radius; axis and spread; strength, duration and start frame; kind and repeat.
uniform vec4 gust_places[16];
uniform vec4 gust_axes[16];
uniform vec3 gust_forces[16];
uniform vec2 gust_kinds[16];
// Windows around the camera: the south-west corner, and pixels in a meter or 0 while empty.
uniform vec3 trail_window = vec3(0.0);
uniform vec3 cut_window = vec3(0.0);
// A push, the frame at which it has gone, and the frames that this takes.
uniform sampler2D trail_map : filter_nearest, repeat_disable;
// The stubble's height in centimeters, or 0.
uniform sampler2D cut_map : filter_nearest, repeat_disable;
group_uniforms;

vec4 mark_at(sampler2D marks, vec3 window, vec3 root) {
	vec2 uv = (root.xy - window.xy) * window.z / vec2(textureSize(marks, 0));
	bool is_inside = min(uv.x, uv.y) > 0.0 && max(uv.x, uv.y) < 1.0;
	return is_inside ? textureLod(marks, uv, 0.0) : vec4(0.0);
}

float stubble_at(vec3 root) {
	float cut = mark_at(cut_map, cut_window, root).r * 2.55;
	return cut > 0.0 ? cut : 1e9;
}

// A plant is touched at its edge, which lies a reach from its root.
vec3 characters_push(vec3 root, float reach) {
	vec3 total = vec3(0.0);
	for (int slot = 0; slot < character_count; slot++) {
		vec3 away = root - character_places[slot];
		vec4 force = character_forces[slot];
		if (length(away.xy) < force.x + reach) {
			away.xy *= max(1.0 - divide(reach, length(away.xy)), 0.25);
			float strength;
			vec3 direction;
			character_push(away, force.xyz, force.w, strength, direction);
			total += direction * strength;
		}
	}
	vec4 mark = mark_at(trail_map, trail_window, root);
	vec3 trail = vec3(mark.xy, 0.0) * saturate(divide(mark.z - frame, mark.w));
	return length(trail) > length(total) ? trail : total;
}

// A gust meets a plant at whatever part of its height is nearest.
vec3 gusts_push(vec3 root, float height) {
	vec3 total = vec3(0.0);
	for (int slot = 0; slot < gust_count; slot++) {
		vec3 away = root - gust_places[slot].xyz;
		away.z += clamp(-away.z, 0.0, height);
		if (length(away) < gust_places[slot].w) {
			vec3 force = gust_forces[slot];
			total += gust_push(
					root, away, gust_kinds[slot].x, gust_places[slot].w, force.x, force.y, force.z,
					gust_kinds[slot].y, gust_axes[slot].xyz, gust_axes[slot].w);
		}
	}
	return total;
}
