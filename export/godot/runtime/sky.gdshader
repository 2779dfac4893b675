// SPDX-License-Identifier: MIT
// The gradient sky, with the sun, the moon, stars and clouds painted over it.
shader_type sky;

#include "weather.gdshaderinc"

uniform float sky_clouds;
uniform bool has_bands;
uniform float sky_cloud_size;
uniform float sky_seed;
uniform bool has_daylight;
uniform vec3 moon;
uniform sampler2D cloud_image : filter_linear, repeat_enable;

group_uniforms set_by_the_script;
// The one direction in which an orthographic camera looks, and otherwise zero.
uniform vec3 parallel_ray = vec3(0.0);
group_uniforms;

// Broad masses with round puffs on them. Above 0 is cloud.
float billows(vec3 point) {
	float puffs = abs(noise(point * 3.0, SMOOTH)) * 0.42 + abs(noise(point * 7.0, SMOOTH)) * 0.2;
	return noise(point * vec3(1.0, 1.1, 0.0) + vec3(3.0, 5.5, 0.0), SMOOTH) + puffs - 0.075;
}

vec3 with_bands(vec3 color, vec3 direction) {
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

vec2 seed_offset(float seed) {
	return fract(vec2(0.618, 0.414) * mod(seed, 997.0)) * 32.0;
}

// Over the dome. They cannot come back within a loop, so there they stand still.
vec2 cloud_drift() {
	return loop_frames > 0.0 ? vec2(0.0) : heading(radians(cloud_direction)).xy * cloud_speed * clock() / cloud_size * 0.1;
}

vec3 painted(vec3 color, vec3 direction, float level, float cover) {
	vec3 horizon = DECODED(fog_color);
	vec3 lit = max(mix(min(sun_light, 1.0), horizon, 0.12), horizon);
	vec3 shade = mix(DECODED(shadow_tint) * lit.r, horizon, 0.3) * vec3(1.0, 1.08, 1.32);
	lit = mix(lit, daylight_cloud_lit, daylight_amounts.x);
	lit = mix(lit, mix(horizon * 1.1, lit, 0.1), gloom);
	shade = mix(mix(shade, daylight_cloud_shade, daylight_amounts.x), DECODED(sky_color) * 0.9, gloom);
	float mist = saturate((30.0 / (max(direction.z, 0.0) + 0.3) - fog_start) / fog_distance - 0.2) * fog;
	return mix(color, mix(shade, lit, level), cover * (1.0 - mist));
}

vec3 with_overcast(vec3 color, vec3 direction) {
	vec2 place = (direction.xy / (max(direction.z, 0.0) + 0.25) - cloud_drift() * 2.0) / sky_cloud_size;
	vec3 point = vec3(place + seed_offset(sky_seed), 0.0);
	float body = noise(point / 0.7, BLOTCHY) * 1.2 + abs(noise(point / 0.13, SMOOTH)) * 0.25;
	float cover = eased(0.0, 0.1, body + (sky_clouds - 0.74) * 2.4) * eased(0.0, 0.16, direction.z);
	float level = eased(0.25, -0.15, body) * 0.6 + eased(0.03, 0.015, body) * 0.12;
	return painted(color, direction, level, cover * eased(0.55, 0.7, sky_clouds));
}

// X and Y of a normal, and the depth inside the cloud.
vec3 cloud_sprite(vec2 point, float number) {
	float row = floor((number + 0.5) / 4.0);
	vec2 uv = (vec2(number - row * 4.0, row) + clamp(point, -0.98, 0.98) * 0.5 + 0.5) / vec2(4.0, 2.0);
	return cubic(cloud_image, uv) * 2.0 - 1.0;
}

// Each cloud stands in a cell of a grid that drifts over a dome.
vec3 with_cumulus(vec3 color, vec3 direction, float dome, float cell, vec2 last, float seed) {
	cell *= sky_cloud_size;
	vec2 shift = seed_offset(sky_seed + seed) - cloud_drift() / cell;
	vec2 place = direction.xy / ((max(direction.z, -0.1) + dome) * cell);
	vec2 index = floor(place + shift);
	float a = fract(dot(index, vec2(0.7549, 0.5698)));
	float b = fract(dot(index, vec2(0.3247, 0.8191)));
	vec3 chance = fract(vec3(17.0, 13.0, 11.0) * a * b + vec3(5.0, 7.0, 3.0) * a);
	float radius = chance.y * 0.16 + 0.34;
	vec2 center = index + 0.5 + (fract(chance.xy * 37.0) - 0.5) * (1.0 - radius * 2.0) - shift;

	float far = length(center) * cell;
	vec2 right = normalize(vec2(center.y, -center.x)) * (above(chance.z, 0.5) * 2.0 - 1.0);
	float pick = fract(chance.z * 2.0);
	vec3 side = cloud_sprite(vec2(dot(place, right), length(center) - length(place)) / radius, floor(pick * 5.99));
	vec3 below = cloud_sprite((place - center) / radius, floor(pick + 0.5) + 6.0);
	float rise = (1.0 - far * dome) / (1.0 + far * far * 0.6) * 1.25;
	float overhead = eased(0.72, 0.9, rise);
	float amount = sky_clouds * 1.7 - eased(last.x, last.y, rise) * 1.6;
	float body = mix(side.z, below.z, overhead) - saturate((fract(a + chance.x * 0.2) - amount) * 25.0 + 1.0) * 1.1;
	float cover = eased(0.0, 0.025, body) * eased(-0.005, 0.05, direction.z);

	vec3 sun = sun_direction;
	float behind = max(dot(direction, sun), TINY);
	float from_above = mix(sun.z * 0.5 + 0.55, -0.5, eased(0.06, -0.02, sun.z) * daylight_amounts.x);
	float beside = side.x * dot(sun.xy, right) * 0.9 + side.y * from_above + 0.14 - behind * behind * 0.3;
	float bright = mix(beside, dot(below.xy, sun.xy) * 0.5 + 0.42 - below.z * 0.55, overhead);
	bright += eased(0.3, 0.0, body) * pow(behind, 8.0) * 0.45;
	float level = eased(-0.02, 0.04, bright) * 0.55 + eased(-0.4, 0.0, bright) * 0.25 + eased(0.16, 0.22, bright) * 0.2;
	float haze = max(eased(0.22, -0.05, direction.z) * 0.65, sun_glow * pow(behind, 8.0) * 0.75);
	return painted(color, direction, level, cover * (1.0 - haze) * (1.0 - gloom * 0.45));
}

vec3 with_clouds(vec3 color, vec3 direction) {
	color = with_overcast(color, direction);
	color = with_cumulus(color, direction, 0.45, 0.6, vec2(0.1, 0.3), 0.0);
	color = with_cumulus(color, direction, 0.55, 0.85, vec2(0.25, 0.55), 0.125);
	color = with_cumulus(color, direction, 0.7, 0.42, vec2(0.3, 1.2), 0.25);
	return with_cumulus(color, direction, 0.85, 0.55, vec2(2.0, 3.0), 0.375);
}

vec3 with_heavens(vec3 color, vec3 direction) {
	vec3 cell = floor(direction * 70.0);
	vec3 chance = chances(uint(dot(cell + 71.0, vec3(1.0, 143.0, 20449.0))));
	float size = pow(chance.x, 6.0);
	float spot = eased(1.0, 0.3, distance(normalize(cell + fract(chance * 53.0) * 0.5 + 0.25), direction) / (size * 0.0014 + 0.0011));
	spot *= above(chance.y, 0.8) * (size * 1.3 + 0.12) * eased(-0.07, -0.24, day_sun.z) * eased(0.02, 0.25, direction.z);
	vec3 offset = (direction - moon) / 0.03;
	float risen = eased(0.0, -0.12, day_sun.z);
	vec3 night = color + mix(vec3(0.65, 0.8, 1.0), vec3(1.0, 0.92, 0.75), chance.z) * spot;
	night += vec3(0.05, 0.08, 0.14) * exp(length(offset) * -0.3) * risen * 2.0;
	float seas = eased(0.0, 0.05, noise(vec3(offset.x + offset.y, offset.z, 0.0) / 1.1, BLOTCHY));
	night = mix(night, mix(vec3(1.0, 0.98, 0.86), vec3(0.72, 0.76, 0.78), seas), eased(1.0, 0.94, length(offset)) * risen);
	vec3 whole = mix(night, max(color, vec3(1.3, 1.15, 0.8)), eased(0.024, 0.0211, distance(direction, day_sun)));
	return mix(color, whole, 1.0 - gloom);
}

void sky() {
	vec3 direction = parallel_ray == vec3(0.0) ? normalize(mat3(to_land) * EYEDIR) : parallel_ray;
	vec3 color = sky_gradient(direction);
	if (has_daylight && direction.z > 0.0) {
		color = with_heavens(color, direction);
	}
	if (sky_clouds > 0.0 && direction.z > 0.0) {
		color = has_bands ? with_bands(color, direction) : with_clouds(color, direction);
	}
	COLOR = ENCODED(color);
}
