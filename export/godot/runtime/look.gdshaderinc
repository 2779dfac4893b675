// SPDX-License-Identifier: MIT
// The patches and layers that color both a ground and its grass.

group_uniforms patches;
uniform vec3 ground_color : source_color;
uniform vec3 patch_1_color : source_color;
uniform float patch_1_cover;
uniform float patch_1_size;
uniform vec3 patch_2_color : source_color;
uniform float patch_2_cover;
uniform float patch_2_size;
uniform vec3 patch_3_color : source_color;
uniform float patch_3_cover;
uniform float patch_3_size;
uniform vec3 patch_4_color : source_color;
uniform float patch_4_cover;
uniform float patch_4_size;
uniform float patch_softness;
// Each patch's place in the noise, from the seed.
uniform vec3 patch_offsets[4];

group_uniforms layers;
uniform float edge_softness;
uniform float edge_noise;
uniform float edge_size;
uniform float edge_height;
uniform float layer_contrast;
uniform float layer_patches;
uniform float soil_brightness;
uniform int layer_count;
// Linear color, and how much grass grows.
uniform vec4 layer_paints[8];
// Five for each layer: elevation, slope, exposure, flow and sediment.
// A range is min, max, blend min and blend max. A mode is 0 for off, 1 for on, 2 for "and above".
uniform vec4 layer_ranges[40];
uniform float layer_modes[40];
// 0 for a layer with no texture.
uniform float layer_texture_sizes[8];
uniform sampler2D layer_1_texture : source_color, filter_linear_mipmap, repeat_enable;
uniform sampler2D layer_2_texture : source_color, filter_linear_mipmap, repeat_enable;
uniform sampler2D layer_3_texture : source_color, filter_linear_mipmap, repeat_enable;
uniform sampler2D layer_4_texture : source_color, filter_linear_mipmap, repeat_enable;
uniform sampler2D layer_5_texture : source_color, filter_linear_mipmap, repeat_enable;
uniform sampler2D layer_6_texture : source_color, filter_linear_mipmap, repeat_enable;
uniform sampler2D layer_7_texture : source_color, filter_linear_mipmap, repeat_enable;
uniform sampler2D layer_8_texture : source_color, filter_linear_mipmap, repeat_enable;
group_uniforms;

// What a softness or a noise of 1 comes to, in degrees.
const float SLOPE_SPAN = 30.0;
const float EXPOSURE_SPAN = 90.0;
// Ground that is more level than this faces no way at all.
const float LEVEL = 0.5;
// Too little to see, but it makes the first layer show where every weight is 0.
const float FALLBACK = 1e-20;

float patch_at(vec3 position, int index, float size, float cover) {
	if (cover <= 0.0) {
		return 0.0;
	}
	float blotches = noise(skewed(position) / size + patch_offsets[index], BLOTCHY);
	return covered(percentile(blotches, 1.0), cover, patch_softness);
}

vec3 color_patches(vec3 position) {
	vec3 color = DECODED(ground_color);
	color = mix(color, DECODED(patch_1_color), patch_at(position, 0, patch_1_size, patch_1_cover));
	color = mix(color, DECODED(patch_2_color), patch_at(position, 1, patch_2_size, patch_2_cover));
	color = mix(color, DECODED(patch_3_color), patch_at(position, 2, patch_3_size, patch_3_cover));
	return mix(color, DECODED(patch_4_color), patch_at(position, 3, patch_4_size, patch_4_cover));
}

float within(int rule, float value, vec2 range, float softness) {
	if (layer_modes[rule] < 0.5) {
		return 1.0;
	}
	float soft = max(softness, TINY);
	float past_start = saturate(1.0 - (range.x - value) / soft);
	float before_end = max(saturate(1.0 - (value - range.y) / soft), layer_modes[rule] - 1.0);
	float to_go = saturate((range.y - value) / max(range.y - range.x, TINY));
	return mix(layer_ranges[rule].w, layer_ranges[rule].z, to_go) * past_start * before_end;
}

// Measured from the middle of the range, so that it may wrap through north.
float exposure(int rule, vec3 form) {
	vec2 range = layer_ranges[rule].xy;
	float half_span = (range.y - range.x + above(range.x, range.y) * 360.0) * 0.5;
	float bearing = mod(form.z - range.x - half_span + 180.0, 360.0) - 180.0;
	bool counts = layer_modes[rule] < 0.5 || form.y > LEVEL || half_span > 179.994;
	return counts ? within(rule, bearing, vec2(-half_span, half_span), edge_softness * EXPOSURE_SPAN) : 0.0;
}

// The form is elevation, slope and bearing. The land is flow and sediment.
float layer_weight(int layer, vec3 form, vec2 land) {
	int rule = layer * 5;
	float weight = within(rule, form.x, layer_ranges[rule].xy, edge_softness * edge_height)
			* within(rule + 1, form.y, layer_ranges[rule + 1].xy, edge_softness * SLOPE_SPAN)
			* exposure(rule + 2, form)
			* within(rule + 3, land.x, layer_ranges[rule + 3].xy, edge_softness)
			* within(rule + 4, land.y, layer_ranges[rule + 4].xy, edge_softness);
	return (weight > 0.0 ? pow(weight, layer_contrast) : 0.0) + (layer == 0 ? FALLBACK : 0.0);
}

vec3 blurred(sampler2D image, vec2 uv, float blur) {
	float level = log2(max(blur * float(textureSize(image, 0).x), 1.0));
	return DECODED(textureLod(image, flipped(uv), level).rgb);
}

// Projected along the axis that the surface faces most, with ragged borders.
vec3 layer_texture(int layer, vec3 position, vec3 normal, float pixel_size) {
	vec3 point = position / layer_texture_sizes[layer];
	float blur = pixel_size / layer_texture_sizes[layer];
	vec3 faces = abs(normal) + vec3(0.0, 0.3, -0.3) * noise(skewed(point) * 6.0, SMOOTH);
	vec2 uv = faces.z > max(faces.x, faces.y) ? point.xy : (faces.x > faces.y ? point.yz : point.xz);
	if (layer == 0) { return blurred(layer_1_texture, uv, blur); }
	if (layer == 1) { return blurred(layer_2_texture, uv, blur); }
	if (layer == 2) { return blurred(layer_3_texture, uv, blur); }
	if (layer == 3) { return blurred(layer_4_texture, uv, blur); }
	if (layer == 4) { return blurred(layer_5_texture, uv, blur); }
	if (layer == 5) { return blurred(layer_6_texture, uv, blur); }
	if (layer == 6) { return blurred(layer_7_texture, uv, blur); }
	return blurred(layer_8_texture, uv, blur);
}

// The color of the grass at a point, and in alpha how much of it grows.
vec4 ground_look(vec3 position, vec3 normal, vec2 erosion, float pixel_size) {
	vec3 patches = color_patches(position);
	if (layer_count == 0) {
		return vec4(patches, 1.0);
	}
	float jitter = noise(skewed(position) / edge_size, RAGGED) * edge_noise * 4.0;
	float tilt = length(normal.xy);
	vec3 form = vec3(
			position.z + jitter * edge_height,
			clamp(degrees(atan(tilt, normal.z)) + jitter * SLOPE_SPAN, 0.0, 180.0),
			(tilt > 0.0 ? degrees(atan(normal.x, normal.y)) : 0.0) + jitter * EXPOSURE_SPAN);
	vec2 land = clamp(erosion + jitter * 0.5, 0.0, 1.0);
	vec4 paints = vec4(0.0);
	float total = 0.0;
	for (int layer = 0; layer < layer_count; layer++) {
		float weight = layer_weight(layer, form, land);
		vec4 paint = layer_paints[layer];
		if (weight > 0.0 && layer_texture_sizes[layer] > 0.0) {
			paint.rgb = layer_texture(layer, position, normal, pixel_size);
		}
		paints += paint * weight;
		total += weight;
	}
	paints /= total;
	vec3 variation = patches / max(DECODED(ground_color), 0.01);
	return vec4(paints.rgb * mix(vec3(1.0), variation, paints.a * layer_patches), paints.a);
}
