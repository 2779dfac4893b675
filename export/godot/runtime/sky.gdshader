// SPDX-License-Identifier: MIT
// The gradient sky, with flat-shaded clouds painted over it.
shader_type sky;

#include "weather.gdshaderinc"

uniform float sky_clouds;

group_uniforms set_by_the_script;
// The one direction in which an orthographic camera looks, and otherwise zero.
uniform vec3 parallel_ray = vec3(0.0);
group_uniforms;

// Broad masses with round puffs on them. Above 0 is cloud.
float billows(vec3 point) {
	float puffs = abs(noise(point * 3.0, SMOOTH)) * 0.42 + abs(noise(point * 7.0, SMOOTH)) * 0.2;
	return noise(point * vec3(1.0, 1.1, 0.0) + vec3(3.0, 5.5, 0.0), SMOOTH) + puffs - 0.075;
}

vec3 with_clouds(vec3 color, vec3 direction) {
	// They cannot come back within a loop, so there they stand still.
	float pace = loop_frames > 0.0 ? 0.0 : cloud_speed / cloud_size * 0.4;
	float drift = clock() * pace * cos(radians(cloud_direction));
	// The noise repeats a whole number of times around the horizon, and is flatter toward it.
	float around = atan(direction.x, direction.y) * NOISE_CELLS / TAU - drift;
	float rise = max(direction.z, 0.0);
	vec3 point = vec3(around, log(rise * 5.0 + 1.0) * 2.9, 0.0);
	float thinner_above = smoothstep(0.1, 0.9, rise) * 0.35 + smoothstep(0.85, 0.95, rise);
	float bias = (sky_clouds - 0.5) * 0.55 - thinner_above;
	float cloud = smoothstep(0.0, 0.012, billows(point) + bias) * smoothstep(0.0, 0.06, rise);
	float overhead = billows(point + vec3(0.03, 0.16, 0.0)) + bias;
	float shade = smoothstep(0.05, 0.062, overhead) * 0.5 + smoothstep(0.16, 0.175, overhead) * 0.5;
	vec3 lit = max(mix(sun_light, DECODED(fog_color), 0.2), color);
	vec3 shaded = mix(lit * DECODED(shadow_tint), color, 0.55);
	return mix(color, mix(lit, shaded, shade * 0.75), cloud);
}

void sky() {
	vec3 direction = parallel_ray == vec3(0.0) ? normalize(mat3(to_land) * EYEDIR) : parallel_ray;
	vec3 color = sky_gradient(direction);
	if (sky_clouds > 0.0 && direction.z > 0.0) {
		color = with_clouds(color, direction);
	}
	COLOR = ENCODED(color);
}
