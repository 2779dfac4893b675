// SPDX-License-Identifier: MIT
// Toon light, lamps and fog. A surface emits its finished color in shadow, and Godot's sun adds
// the rest wherever its shadow map lets it through.

render_mode cull_disabled, ambient_light_disabled, specular_disabled, fog_disabled;

#include "weather.gdshaderinc"

group_uniforms toon_light;
uniform bool toon;
uniform float bands;
uniform float band_softness;
uniform float light_wrap;
uniform float light_steepness;

group_uniforms set_by_the_script;
uniform bool sun_shadows = false;
uniform int lamp_count = 0;
uniform vec3 lamp_places[16];
uniform vec3 lamp_aims[16];
uniform vec3 lamp_colors[16];
// The cosine of a spot's edge, its blend, and 1 for an area lamp.
uniform vec3 lamp_cones[16];
group_uniforms;

// exp(-3) leaves 5%.
const float FOG_DEPTH = 3.0;
// A lamp's top band is this many times as bright as white sun.
const float LAMP_PEAK = 2.0;
const float SHADOW_BIAS = 0.03;

varying vec3 sun_adds;

// The light that reaches a point.
struct Light {
	vec3 sunny;
	vec3 shaded;
	vec3 shine; // the sun alone, not banded
};

struct Sight {
	vec3 eye;
	vec3 ray;
};

float toon_bands(float light) {
	if (!toon) {
		return saturate(light);
	}
	float level = saturate(light) * bands;
	float threshold = clamp(floor(level + 0.5), 1.0, bands - 1.0);
	float half_width = max(band_softness * 0.5, 1e-5);
	return (threshold - 1.0 + smoothstep(-half_width, half_width, level - threshold)) / (bands - 1.0);
}

float facing(vec3 normal, vec3 toward_light) {
	return saturate((dot(normal, toward_light) + light_wrap) / (light_wrap + 1.0) * light_steepness);
}

vec3 lamp_light(int slot, vec3 position, vec3 normal) {
	vec3 color = lamp_colors[slot];
	vec3 cone = lamp_cones[slot];
	vec3 toward = lamp_places[slot] - position;
	float off_axis = dot(unit(toward), lamp_aims[slot]);
	float beam = mix(smoothstep(cone.x, cone.x + cone.y + 1e-4, off_axis), saturate(off_axis), cone.z);
	float power = max(max(color.r, color.g), max(color.b, TINY));
	float falloff = power * beam / (max(dot(toward, toward), 1e-4) * LAMP_PEAK);
	// The square root spaces the rings evenly to the eye, and squaring restores the energy.
	float level = toon_bands(sqrt(falloff * facing(normal, unit(toward))));
	return color * level * level * LAMP_PEAK / power;
}

Light light_at(vec3 position, vec3 normal) {
	vec3 lamps = vec3(0.0);
	for (int slot = 0; slot < lamp_count; slot++) {
		lamps += lamp_light(slot, position, normal);
	}
	float sunlight = cloud_shadows(position);
	float daytime = smoothstep(-0.1, 0.0, sun_direction.z);
	float sun = toon_bands(facing(normal, sun_direction) * sunlight * daytime);
	// Steep faces see less sky, which keeps a rock's form in the shade.
	float edge = toon ? 0.02 : 0.5;
	float sky = mix(0.62, 1.0, smoothstep(0.6 - edge, 0.6 + edge * 0.8, normal.z));
	vec3 tint = DECODED(shadow_tint);
	vec3 sunny = tint * mix(sky, 1.0, sun) + sun_light * max(1.0 - tint, 0.0) * sun;
	return Light(sunny + lamps, tint * sky + lamps, sun_light * sunlight);
}

Sight sight(mat4 camera, mat4 projection, vec3 vertex) {
	mat4 placed = to_land * camera;
	bool is_orthographic = projection[3][3] != 0.0;
	return Sight(placed[3].xyz, normalize(mat3(placed) * (is_orthographic ? vec3(0.0, 0.0, -1.0) : vertex)));
}

// Fades a color into the sky behind it.
vec3 fogged(vec3 color, vec3 position, Sight seen) {
	if (fog <= 0.0) {
		return color;
	}
	float depth = max(dot(position - seen.eye, seen.ray) - fog_start, 0.0);
	float thickness = (1.0 - exp(depth * -FOG_DEPTH / fog_distance)) * fog;
	vec3 behind = mix(sky_gradient(seen.ray), daylight_cloud_shade, daylight_amounts.x * (1.0 - thickness) * 0.75);
	return mix(color, behind, thickness);
}

// Orange or blue light on full green would give mud.
vec3 washed(vec3 color) {
	float share = clamp((color.g - color.r) / max(color.g, TINY) * 1.6 + 0.35, 0.35, 1.0);
	return mix(color, vec3(0.95, 1.0, 1.3) * dot(color, LUMINANCE), daylight_amounts.z * share);
}

// What the sun must add to the color in shadow to give the color in sunlight.
vec3 difference(vec3 sunny, vec3 shaded) {
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
	// This renderer adds a light that casts shadows in a pass of its own, in sRGB.
	if (sun_shadows) {
		return srgb_to_linear(max(linear_to_srgb(sunny) - linear_to_srgb(shaded), 0.0));
	}
#endif
	return max(sunny - shaded, 0.0);
}

// Ends fragment(). These are macros because only fragment() itself may write its outputs.
#define SIGHT sight(INV_VIEW_MATRIX, PROJECTION_MATRIX, VERTEX)
#define SHOW(sunny, shaded, position) \
	vec3 in_shadow = fogged(shaded, position, SIGHT); \
	sun_adds = difference(fogged(sunny, position, SIGHT), in_shadow); \
	EMISSION = ENCODED(in_shadow); \
	ALBEDO = vec3(1.0);
#define LAND_POSITION (to_land * INV_VIEW_MATRIX * vec4(VERTEX, 1.0)).xyz
#define LAND_NORMAL normalize(mat3(to_land * INV_VIEW_MATRIX) * NORMAL)

void light() {
	// Other lights come in through the script, so that they fall into bands too.
	if (LIGHT_IS_DIRECTIONAL && dot(normalize(mat3(to_land * INV_VIEW_MATRIX) * LIGHT), sun_direction) > 0.99) {
		DIFFUSE_LIGHT += sun_adds * step(0.5, ATTENUATION);
	}
}
