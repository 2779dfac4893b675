// SPDX-License-Identifier: MIT
// Deep water, shallows, foam on the shore, and ripples that drift with the wind. UV2.x is the depth.
shader_type spatial;

#include "light.gdshaderinc"

uniform vec3 water_color : source_color;
uniform vec3 shallows_color : source_color;
uniform float shallows_depth;

void fragment() {
	vec3 position = LAND_POSITION;
	vec2 ripples = diverging_noises(
			position * vec3(0.4, 1.0, 0.0), clock(), radians(wind_direction), 0.6,
			wind_speed * wind_strength * 0.1, shallows_depth * 1.2, SMOOTH);
	float depth = UV2.x / shallows_depth + ripples.x * 0.3;
	float deepness = above(depth, 0.5) * 0.4 + above(depth, 1.0) * 0.35 + above(depth, 2.2) * 0.25;
	float foam = above(0.09, depth) * 0.8 + above(ripples.x + ripples.y, 0.4) * 0.3;
	vec3 color = mix(DECODED(shallows_color), DECODED(water_color), deepness);
	color = washed(mix(color, vec3(0.9, 0.97, 1.0), saturate(foam)));
	Light lit = light_at(position, LAND_NORMAL);
	SHOW(color * lit.sunny, color * lit.shaded, position)
}
