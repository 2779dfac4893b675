// SPDX-License-Identifier: MIT
// Local gusts: blasts, swirls and jets.

group_uniforms set_by_the_script;
uniform int gust_count = 0;
// The place and the radius; the axis and the spread; kind, strength, duration and start frame.
uniform vec4 gust_places[16];
uniform vec4 gust_axes[16];
uniform vec4 gust_forces[16];
group_uniforms;

const float RINGS = 0.0;
const float SWIRL = 1.0;
const float JET = 2.0;

float wave(float turns) {
	return sin(fract(turns) * TAU);
}

// A front, and a rocking that dies down behind it.
float ring(float since) {
	return eased(0.0, 0.08, since) * pow(1.0 - since, 3.0) * (wave(since * 2.5) * 0.3 + 1.0);
}

vec3 gust_push(vec3 away, float far, vec4 axis, vec4 force, float random) {
	float seconds = stepped_clock(random);
	float beats = seconds * whole_rate(1.0 / force.z);
	float fade = 1.0 - far * far;
	vec3 push = unit(away * FLAT);
	if (force.x == SWIRL) {
		float arms = wave(atan(away.y, away.x) * 3.0 / TAU - beats * 2.0 * sign(axis.z) + far * 1.5);
		push = (unit(cross(axis.xyz, away) * FLAT) - push * 0.25) * (arms * 0.25 + 0.75) * fade;
	} else if (force.x == JET) {
		float inside = eased(1.0, 0.5, acos(clamp(dot(unit(away), axis.xyz), -1.0, 1.0)) / axis.w);
		push = unit((unit(away) + axis.xyz) * FLAT) * inside * fade * (wave(far * 3.0 - beats * 3.0) * 0.22 + 0.78);
	} else if (force.x == RINGS) {
		push *= (ring(fract(beats - force.w / fps * whole_rate(1.0 / force.z) - far)) * 0.75 + 0.3) * sqrt(fade);
	} else {
		push *= ring(saturate((seconds - force.w / fps) / force.z - far)) * sqrt(fade);
	}
	return push * force.y * (wave(beats * 6.0 + random) * 0.15 + 1.0);
}

vec3 gusts_push(vec3 root) {
	float random = fract(dot(root.xy, vec2(12.7, 7.3)));
	vec3 total = vec3(0.0);
	for (int slot = 0; slot < gust_count; slot++) {
		vec3 away = root - gust_places[slot].xyz;
		away.z += clamp(-away.z, 0.0, 0.3);
		float far = length(away) / gust_places[slot].w;
		if (far < 1.0) {
			total += gust_push(away, far, gust_axes[slot], gust_forces[slot], random);
		}
	}
	return total;
}
