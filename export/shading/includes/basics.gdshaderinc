// SPDX-License-Identifier: MIT
// Blender's nodes where GLSL has none, and the spaces. All formulas work in "land" space, which is
// Blender's: Z is up and +Y is north. It moves with the scene's root node.

group_uniforms set_by_the_script;
uniform mat4 to_land = mat4(vec4(1, 0, 0, 0), vec4(0, 0, 1, 0), vec4(0, -1, 0, 0), vec4(0, 0, 0, 1));
uniform mat4 to_world = mat4(vec4(1, 0, 0, 0), vec4(0, 0, -1, 0), vec4(0, 1, 0, 0), vec4(0, 0, 0, 1));
uniform float frame = 1.0;
// The one direction in which an orthographic camera looks, and otherwise zero.
uniform vec3 parallel_ray = vec3(0.0);
group_uniforms;

// Half floats about zero, which every device can filter.
uniform sampler2D noise_image : filter_linear, repeat_enable;

const vec3 UP = vec3(0.0, 0.0, 1.0);
const vec3 FLAT = vec3(1.0, 1.0, 0.0);
// From a mesh's axes in Blender to those in Godot.
const mat4 Y_UP = mat4(vec4(1, 0, 0, 0), vec4(0, 0, -1, 0), vec4(0, 1, 0, 0), vec4(0, 0, 0, 1));

#define OBJECT_TO_LAND (to_land * MODEL_MATRIX * Y_UP)
#define VIEW_TO_LAND (to_land * INV_VIEW_MATRIX)
#define LAND_TO_VIEW (VIEW_MATRIX * to_world)

float saturate(float value) { return clamp(value, 0.0, 1.0); }
vec3 saturate3(vec3 value) { return clamp(value, 0.0, 1.0); }
float above(float value, float edge) { return value > edge ? 1.0 : 0.0; }
float near(float a, float b, float gap) { return abs(a - b) <= max(gap, 1e-5) ? 1.0 : 0.0; }
float rounded(float value) { return floor(value + 0.5); }
float divide(float a, float b) { return b != 0.0 ? a / b : 0.0; }
vec3 divide3(vec3 a, vec3 b) { return vec3(divide(a.x, b.x), divide(a.y, b.y), divide(a.z, b.z)); }
float remainder(float a, float b) { return b != 0.0 ? a - trunc(a / b) * b : 0.0; }
float modulo(float a, float b) { return b != 0.0 ? mod(a, b) : 0.0; }
float ping_pong(float a, float b) { return abs(fract(divide(a - b, b * 2.0)) * b * 2.0 - b); }
float square_root(float value) { return sqrt(max(value, 0.0)); }
float logarithm(float a, float base) { return a > 0.0 ? divide(log2(a), log2(base)) : 0.0; }
float arcsine(float value) { return asin(clamp(value, -1.0, 1.0)); }
float arccosine(float value) { return acos(clamp(value, -1.0, 1.0)); }
float arctangent(float y, float x) { return y == 0.0 && x == 0.0 ? 0.0 : atan(y, x); }
vec3 unit(vec3 way) { return way * divide(1.0, length(way)); }
vec3 mirrored(vec3 way, vec3 normal) { return reflect(way, unit(normal)); }
vec3 moved(mat4 matrix, vec3 point) { return (matrix * vec4(point, 1.0)).xyz; }
vec3 pointed(mat4 matrix, vec3 way) { return mat3(matrix) * way; }
vec3 faced(mat4 matrix, vec3 normal) { return unit(normal * inverse(mat3(matrix))); }

float power(float base, float exponent) {
	if (base > 0.0) {
		return pow(base, exponent);
	}
	if (base == 0.0 || fract(exponent) != 0.0) {
		return exponent == 0.0 ? 1.0 : 0.0;
	}
	return pow(-base, exponent) * (1.0 - mod(exponent, 2.0) * 2.0);
}

vec3 power3(vec3 a, vec3 b) { return vec3(power(a.x, b.x), power(a.y, b.y), power(a.z, b.z)); }

// A smoothstep that may also fall.
float eased(float start, float end, float value) {
	return smoothstep(0.0, 1.0, divide(value - start, end - start));
}

vec3 turned(vec3 point, vec3 axis, float angle) {
	vec3 hinge = unit(axis);
	vec3 result = mix(hinge * dot(hinge, point), point, cos(angle)) + cross(hinge, point) * sin(angle);
	return dot(axis, axis) > 0.0 ? result : point;
}

// Bob Jenkins's lookup3 hash, by which a seed has the same place in the noise as in Blender.
#define SPUN(word, bits) ((word << bits) | (word >> (32u - bits)))
#define STIR(a, b, c, bits) a -= c; a ^= SPUN(c, bits); c += b;
#define SETTLE(a, b, bits) a ^= b; a -= SPUN(b, bits);
float hashed(vec4 numbers, uint count) {
	uvec4 key = floatBitsToUint(numbers);
	uvec3 h = uvec3(0xdeadbeefu + count * 4u + 13u) + key.xyz;
	if (count == 4u) {
		STIR(h.x, h.y, h.z, 4u) STIR(h.y, h.z, h.x, 6u) STIR(h.z, h.x, h.y, 8u)
		STIR(h.x, h.y, h.z, 16u) STIR(h.y, h.z, h.x, 19u) STIR(h.z, h.x, h.y, 4u)
		h.x += key.w;
	}
	SETTLE(h.z, h.y, 14u) SETTLE(h.x, h.z, 11u) SETTLE(h.y, h.x, 25u) SETTLE(h.z, h.y, 16u)
	SETTLE(h.x, h.z, 4u) SETTLE(h.y, h.x, 14u) SETTLE(h.z, h.y, 24u)
	return float(h.z) / 4294967295.0;
}

vec3 white_noise_1d(float w) {
	return vec3(hashed(vec4(w, 0, 0, 0), 1u), hashed(vec4(w, 1, 0, 0), 2u), hashed(vec4(w, 2, 0, 0), 2u));
}

vec3 white_noise_3d(vec3 p) {
	return vec3(hashed(vec4(p, 0.0), 3u), hashed(vec4(p, 1.0), 4u), hashed(vec4(p, 2.0), 4u));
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
// It also adds them in sRGB. Over lit land, a streak of rain or a shaft of sun adds this share.
#define FAINT(color) (linear_to_srgb(color) * 0.38)
#else
#define DECODED(color) (color)
#define ENCODED(color) (color)
#define FAINT(color) (color)
#endif

// Blender's image textures start at the bottom.
vec2 flipped(vec2 uv) { return vec2(uv.x, 1.0 - uv.y); }

// A cubic B-spline from four linear reads. A function could take samplers of only one kind.
#define CUBIC_READER(name, image) \
vec4 name(vec3 uv) { \
	vec2 sides = vec2(textureSize(image, 0)); \
	vec2 place = flipped(uv.xy) * sides - 0.5; \
	vec2 t = fract(place); \
	vec2 second = t * t * (0.5 * t - 1.0) + 2.0 / 3.0; \
	vec2 before = (1.0 - t) * (1.0 - t) * (1.0 - t) / 6.0 + second; \
	vec2 low = (floor(place) - 0.5 + second / before) / sides; \
	vec2 high = (floor(place) + 1.5 + t * t * t / 6.0 / (1.0 - before)) / sides; \
	vec4 top = mix(textureLod(image, vec2(high.x, low.y), 0.0), textureLod(image, low, 0.0), before.x); \
	vec4 bottom = mix(textureLod(image, high, 0.0), textureLod(image, vec2(low.x, high.y), 0.0), before.x); \
	return mix(bottom, top, before.y); \
}

CUBIC_READER(noise_about_zero, noise_image)

vec3 noise(vec3 uv) { return noise_about_zero(fract(uv)).rgb + 0.5; }
