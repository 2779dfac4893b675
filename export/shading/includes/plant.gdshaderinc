// SPDX-License-Identifier: MIT
// A plant of a scatter. Its custom data holds its random number, its shape and its tier. The number
// is in two parts, since the Compatibility renderer keeps only half floats.

#include "actors.gdshaderinc"

group_uniforms scatter;
uniform float plant_height;
uniform float plant_push_angle;

group_uniforms set_by_the_script;
uniform vec3 plant_eye = vec3(0.0);
// x + y * distance is the distance in detail distances, and z is the share of it that a fade takes.
uniform vec3 plant_view = vec3(0.0);
// Where each tier starts and ends. Zero is no start or no end, as for the last one.
uniform vec2 plant_bands[7];
// The camera and the player, between which leaves fade away. The last number is the radius, or 0.
uniform vec3 clear_from = vec3(0.0);
uniform vec4 clear_to = vec4(0.0);
group_uniforms;

// How far a full gust leans a plant with no stiffness, in its height.
const float GUST_LEAN = 0.75;

float plant_random(vec4 custom) { return (custom.x + custom.y) / 1024.0; }

float plant_remoteness(vec3 root) { return plant_view.x + plant_view.y * distance(root, plant_eye); }

float past_edge(float remoteness, float edge) {
	return saturate((remoteness / max(edge, 1e-9) - 1.0) / max(plant_view.z, 1e-6) + 1.0);
}

// From -1 to 0 while a plant comes into its tier's band, and from 0 to 1 while it leaves.
float tier_fade(vec3 root, vec4 custom) {
	vec2 band = plant_bands[int(custom.w + 0.5)];
	// Each plant changes at a slightly different distance, so that no line crosses a wood.
	float remoteness = plant_remoteness(root) * (0.9 + 0.2 * plant_random(custom));
	float coming = band.x > 0.0 ? past_edge(remoteness, band.x) - 1.0 : 0.0;
	return coming < 0.0 || band.y <= 0.0 ? coming : past_edge(remoteness, band.y);
}

// From 0 to 1, and even over any few pixels.
float screen_chance(vec2 pixel) { return fract(dot(floor(pixel), vec2(0.7548777, 0.5698403))); }

// The tier that comes takes just the pixels that the other one gives up.
float stays_in_tier(float fade, float chance) { return float(chance >= fade && chance < fade + 1.0); }

// 0 where a leaf would hide the player. Low plants stay, and so do the leaves at the player's side.
float stays_in_view(vec3 position, float chance) {
	if (clear_to.w <= 0.0 || plant_height < 1.0) {
		return 1.0;
	}
	vec3 back = unit(clear_from - clear_to.xyz);
	float along = dot(position - clear_to.xyz, back);
	float aside = length(position - clear_to.xyz - back * along) / clear_to.w;
	return step(smoothstep(0.2, 0.8, along) * (1.0 - smoothstep(0.6, 1.0, aside)), chance);
}

// 1 for a plant that stands, and 0 for one that was felled, which no wind bends.
float uprightness(mat4 placed) { return smoothstep(0.3, 0.6, unit(placed[2].xyz).z); }

vec3 limited(vec3 way, float longest) { return unit(way) * min(length(way), longest); }

// The push in X and Y, on top of the flexibility in Z.
vec3 pushed_plant(vec3 root, vec3 bend) {
	if (plant_push_angle > 0.0) {
		bend += limited(characters_push(root, plant_height * 0.6), 1.0) * plant_push_angle;
	}
	return bend + limited(gusts_push(root, plant_height), 1.5) * sqrt(bend.z) * GUST_LEAN;
}

// Where the shadow map is read for all its leaves: over its top, and clear of its own crown.
vec3 crown_top(mat4 placed) {
	return moved(placed, UP * 0.8) + weather_sun_direction * length(placed[2].xyz) * 0.6;
}
