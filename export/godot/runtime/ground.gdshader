// SPDX-License-Identifier: MIT
// A ground. UV2 holds erosion's flow and sediment.
shader_type spatial;

#include "light.gdshaderinc"
#include "look.gdshaderinc"

void fragment() {
	vec3 position = LAND_POSITION;
	vec3 normal = LAND_NORMAL;
	float pixel_size = sqrt(length(dFdx(position)) * length(dFdy(position)));
	vec4 look = ground_look(position, normal, UV2, pixel_size);
	vec3 soil = look.rgb * look.a;
	Light lit = light_at(position, normal);
	SHOW(soil * lit.sunny, soil * lit.shaded, position)
}
