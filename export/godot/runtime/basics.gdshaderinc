// SPDX-License-Identifier: MIT
// Small pieces of maths, and the noise. All shaders work in "land" space, which is Blender's:
// Z is up and +Y is north. It moves with the scene's root node.

group_uniforms set_by_the_script;
uniform mat4 to_land = mat4(vec4(1, 0, 0, 0), vec4(0, 0, 1, 0), vec4(0, -1, 0, 0), vec4(0, 0, 0, 1));
uniform mat4 to_world = mat4(vec4(1, 0, 0, 0), vec4(0, 0, -1, 0), vec4(0, 1, 0, 0), vec4(0, 0, 0, 1));
group_uniforms;

uniform sampler2D noise_image : filter_linear, repeat_enable;

const vec3 UP = vec3(0.0, 0.0, 1.0);
const vec3 FLAT = vec3(1.0, 1.0, 0.0);
const vec3 LUMINANCE = vec3(0.2126, 0.7152, 0.0722);
const float TINY = 1e-6;
const float NOISE_CELLS = 32.0;
const float BLOTCHY_DEVIATION = 0.1;
// The three noises, as channels of the image.
const vec3 SMOOTH = vec3(1.0, 0.0, 0.0);
const vec3 BLOTCHY = vec3(0.0, 1.0, 0.0);
const vec3 RAGGED = vec3(0.0, 0.0, 1.0);

float saturate(float value) {
	return clamp(value, 0.0, 1.0);
}

float above(float value, float edge) {
	return value > edge ? 1.0 : 0.0;
}

// A smoothstep that may also fall.
float eased(float start, float end, float value) {
	return smoothstep(0.0, 1.0, (value - start) / (end - start));
}

// Three even numbers from 0 to 1, for a whole number.
vec3 chances(uint number) {
	uvec3 mixed = uvec3(number) * 3u + uvec3(1u, 2u, 3u);
	for (int turn = 0; turn < 3; turn++) {
		mixed = (mixed ^ (mixed >> 15u)) * 739982445u;
	}
	return vec3(mixed >> 8u) / 16777216.0;
}

// As in Blender, a zero vector stays zero.
vec3 unit(vec3 vector) {
	float size = length(vector);
	return size > 0.0 ? vector / size : vec3(0.0);
}

vec3 heading(float angle) {
	return vec3(cos(angle), sin(angle), 0.0);
}

vec3 turned(vec3 point, vec3 axis, float angle) {
	if (length(axis) == 0.0) {
		return point;
	}
	vec3 hinge = normalize(axis);
	return mix(hinge * dot(hinge, point), point, cos(angle)) + cross(hinge, point) * sin(angle);
}

// Folds height into X and Y, so that flat noise does not streak down a wall.
vec3 skewed(vec3 position) {
	return position + vec3(0.61, 0.37, 0.0) * position.z;
}

// 1 on a share `cover` of an even 0..1 field.
float covered(float rank, float cover, float softness) {
	float width = softness + 1e-4;
	return saturate((cover * (width + 1.0) - rank) / width);
}

vec3 srgb_to_linear(vec3 color) {
	return mix(color / 12.92, pow((color + 0.055) / 1.055, vec3(2.4)), step(0.04045, color));
}

vec3 linear_to_srgb(vec3 color) {
	vec3 curved = 1.055 * pow(max(color, 0.0), vec3(1.0 / 2.4)) - 0.055;
	return mix(color * 12.92, curved, step(0.0031308, color));
}

// The Compatibility renderer hands colors over in sRGB, and wants them back that way.
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
#define DECODED(color) srgb_to_linear(color)
#define ENCODED(color) linear_to_srgb(color)
#else
#define DECODED(color) (color)
#define ENCODED(color) (color)
#endif

// Blender's image textures start at the bottom.
vec2 flipped(vec2 uv) {
	return vec2(uv.x, 1.0 - uv.y);
}

// A cubic B-spline from four linear reads.
vec3 cubic(sampler2D image, vec2 uv) {
	vec2 size = vec2(textureSize(image, 0));
	vec2 place = flipped(uv) * size - 0.5;
	vec2 t = fract(place);
	vec2 s = 1.0 - t;
	vec2 second = t * t * (0.5 * t - 1.0) + 2.0 / 3.0;
	vec2 before = s * s * s / 6.0 + second;
	vec2 low = (floor(place) - 0.5 + second / before) / size;
	vec2 high = (floor(place) + 1.5 + t * t * t / 6.0 / (1.0 - before)) / size;
	vec4 top = mix(
			textureLod(image, vec2(high.x, low.y), 0.0), textureLod(image, low, 0.0), before.x);
	vec4 bottom = mix(
			textureLod(image, high, 0.0), textureLod(image, vec2(low.x, high.y), 0.0), before.x);
	return mix(bottom, top, before.y).rgb;
}

// Noise about 0, with features about one unit wide.
float noise(vec3 point, vec3 kind) {
	return dot(cubic(noise_image, fract(point.xy / NOISE_CELLS)), kind) - 0.5;
}

// Spreads a sum of blotchy noises evenly over 0..1.
float percentile(float blotches, float count) {
	return tanh(blotches * 0.85 / (BLOTCHY_DEVIATION * sqrt(count))) * 0.5 + 0.5;
}
