// SPDX-License-Identifier: MIT
// Enlarges the art pixels, darkens their outlines, and gives them the colors of a palette.
shader_type canvas_item;

#include "basics.gdshaderinc"

uniform sampler2D art : filter_nearest;
uniform sampler2D lines : filter_nearest, hint_default_black;
uniform sampler2D palette : filter_nearest;
uniform bool has_palette;
// The part of the art that fills the screen, in art pixels.
uniform vec2 start;
uniform vec2 span;
uniform float outline_light = 1.0;
// Whether the game draws its 2D in linear colors.
uniform bool is_linear;

void fragment() {
	vec2 uv = (floor(start + UV * span) + 0.5) / vec2(textureSize(art, 0));
	COLOR = texture(art, uv);
	vec3 color = srgb_to_linear(COLOR.rgb) * (texture(lines, uv).r > 0.5 ? outline_light : 1.0);
	if (has_palette) {
		int steps = textureSize(palette, 0).y;
		ivec3 cell = ivec3(round(sqrt(color) * float(steps - 1)));
		color = srgb_to_linear(texelFetch(palette, ivec2(cell.g * steps + cell.r, steps - 1 - cell.b), 0).rgb);
	}
	COLOR.rgb = is_linear ? color : linear_to_srgb(color);
}
