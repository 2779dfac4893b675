// SPDX-License-Identifier: MIT
// A plant of a scatter. Its custom data holds its random number in two parts, since the
// Compatibility renderer keeps only half floats of it.

#include "actors.gdshaderinc"

group_uniforms scatter;
uniform float plant_height;
uniform float plant_push_angle;
group_uniforms;

// How far a full gust leans a plant with no stiffness, in its height.
const float GUST_LEAN = 0.75;

float plant_random(vec4 custom) { return (custom.x + custom.y) / 1024.0; }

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
