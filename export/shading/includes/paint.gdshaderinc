// SPDX-License-Identifier: MIT
// What is kept of a material of the user's: a color, a texture, the mesh's own colors, and its optics.

group_uniforms paint;
uniform vec3 base_color : source_color;
uniform sampler2D base_texture : source_color, hint_default_white, filter_linear_mipmap, repeat_enable;
uniform bool sharp_pixels;
uniform bool cut_out;
uniform bool glowing;
// Linear, and added to the lit color.
uniform vec3 base_emission;
uniform float base_opacity = 1.0;
uniform float base_transmission;
uniform float base_roughness = 1.0;
uniform float base_metallic;
uniform float base_specular;
uniform float normal_strength;
// The X and Y of a normal map, and the factors of the roughness and of the metalness.
uniform sampler2D optics_texture : hint_default_white, filter_linear_mipmap, repeat_enable;
group_uniforms;

// One face of clear glass lets this share of the light through.
const float GLASS_CLARITY = 0.96;

#define PAINTED(image, uv) (sharp_pixels ? texelFetch(image, ivec2(fract(uv) * vec2(textureSize(image, 0))), 0) : texture(image, uv))

vec4 paint_at(vec2 uv, vec3 vertex_color) {
	vec4 pixel = PAINTED(base_texture, uv);
	vec3 color = DECODED(base_color) * DECODED(pixel.rgb) * vertex_color;
	// Blending cannot tint or bend what is behind glass, so darker glass only hides more of it.
	// As in Blender, it takes the two faces of a pane to give the whole color.
	float passed = base_transmission * GLASS_CLARITY * dot(sqrt(color), vec3(0.2126, 0.7152, 0.0722));
	// Glass scatters no white light. Its hue stays, in place of the tint.
	color -= base_transmission * min(color.r, min(color.g, color.b));
	return vec4(color, (cut_out ? pixel.a : 1.0) * base_opacity * (1.0 - passed));
}

// The roughness, the metalness and the specular level.
vec3 gloss_at(vec2 uv) {
	return vec3(PAINTED(optics_texture, uv).ba * vec2(base_roughness, base_metallic), base_specular);
}

// The meshes have no tangents, so the directions of U and V come from the neighboring pixels.
vec3 mapped_normal(vec3 position, vec3 normal, vec2 uv, bool is_front) {
	if (normal_strength == 0.0) {
		return normal;
	}
	vec2 across = dFdx(flipped(uv));
	vec2 down = dFdy(flipped(uv));
	float winding = sign(across.x * down.y - across.y * down.x);
	vec3 along_u = unit(dFdx(position) * down.y - dFdy(position) * across.y) * winding;
	vec3 along_v = unit(dFdy(position) * across.x - dFdx(position) * down.x) * winding;
	vec3 tangent = unit(along_u - normal * dot(normal, along_u));
	vec3 bitangent = cross(normal, tangent) * sign(dot(cross(normal, tangent), along_v));
	vec2 tilt = PAINTED(optics_texture, uv).rg * 2.0 - 1.0;
	float rise = mix(1.0, square_root(1.0 - dot(tilt, tilt)), saturate(normal_strength));
	tilt *= is_front ? normal_strength : -normal_strength;
	return normalize(tangent * tilt.x + bitangent * tilt.y + normal * max(rise, 1e-3));
}
