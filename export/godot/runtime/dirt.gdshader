// SPDX-License-Identifier: MIT
// The bare earth of a path, with a ragged edge. UV2.x is above 0 where the path has worn through.
shader_type spatial;

#include "light.gdshaderinc"
#include "seasons.gdshaderinc"

uniform bool seasonal_ground;
uniform vec3 dirt_color : source_color;
uniform vec3 dirt_speck_color : source_color;

void fragment() {
	vec3 position = LAND_POSITION;
	float bare = UV2.x + noise(position * 1.6, RAGGED) * 1.1;
	if (bare <= 0.0) {
		discard;
	}
	float specks = above(noise(position * 7.0, BLOTCHY), 0.16) * 0.7;
	float damp = above(noise(position * 1.1, BLOTCHY), 0.05) * 0.25;
	float darkening = max(max(specks, damp), above(0.16, bare) * 0.8);
	vec3 color = mix(DECODED(dirt_color), DECODED(dirt_speck_color), darkening);
	vec3 slush = mix(color, mix(vec3(0.64, 0.7, 0.84), vec3(0.45, 0.5, 0.66), darkening), 0.85);
	color = washed(mix(color, slush, snow_cover(position, UP, seasonal_ground)));
	Light lit = light_at(position, LAND_NORMAL);
	SHOW(color * lit.sunny, color * lit.shaded, position)
}
