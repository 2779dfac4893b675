// SPDX-License-Identifier: MIT
// A ground. UV2 holds erosion's flow and sediment.
shader_type spatial;

#include "light.gdshaderinc"
#include "look.gdshaderinc"
#include "seasons.gdshaderinc"

uniform bool seasonal_ground;

void fragment() {
	vec3 position = LAND_POSITION;
	vec3 normal = LAND_NORMAL;
	float pixel_size = sqrt(length(dFdx(position)) * length(dFdy(position)));
	vec4 look = ground_look(position, normal, UV2, pixel_size);
	vec3 soil = mix(look.rgb, turned_grass(look.rgb, year_at(position, 0.5, seasonal_ground)), look.a);
	vec3 white = mix(SNOW, vec3(0.66, 0.77, 0.94), above(noise(position / 2.5, BLOTCHY), 0.05) * 0.5);
	soil = washed(mix(soil * mix(1.0, soil_brightness, look.a), white, snow_cover(position, normal, seasonal_ground)));
	Light lit = light_at(position, normal);
	SHOW(soil * lit.sunny, soil * lit.shaded, position)
}
