// SPDX-License-Identifier: MIT
// What is kept of a material of the user's: a color, a texture, and the mesh's own colors.

group_uniforms paint;
uniform vec3 base_color : source_color;
uniform sampler2D base_texture : source_color, hint_default_white, filter_linear_mipmap, repeat_enable;
uniform bool sharp_pixels;
uniform bool cut_out;
uniform bool glowing;
// Linear, and added to the lit color.
uniform vec3 base_emission;
group_uniforms;

vec4 paint_at(vec2 uv, vec3 vertex_color) {
	vec4 pixel = texture(base_texture, uv);
	if (sharp_pixels) {
		pixel = texelFetch(base_texture, ivec2(fract(uv) * vec2(textureSize(base_texture, 0))), 0);
	}
	return vec4(DECODED(base_color) * DECODED(pixel.rgb) * vertex_color, cut_out ? pixel.a : 1.0);
}
