// SPDX-License-Identifier: MIT
// Any solid thing, in the weather's light, clouds and fog.
shader_type spatial;

#include "light.gdshaderinc"
#include "paint.gdshaderinc"

void fragment() {
	vec4 paint = paint_at(UV, srgb_to_linear(COLOR.rgb));
	if (paint.a < 0.5) {
		discard;
	}
	vec3 position = LAND_POSITION;
	paint.rgb = glowing ? paint.rgb : washed(paint.rgb);
	Light lit = light_at(position, LAND_NORMAL);
	SHOW(paint.rgb * lit.sunny, paint.rgb * lit.shaded, position)
	if (glowing) {
		EMISSION = ENCODED(paint.rgb);
		sun_adds = vec3(0.0);
	}
}
