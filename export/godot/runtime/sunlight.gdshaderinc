// SPDX-License-Identifier: MIT
// Stylized shading. A surface emits its finished color in shadow, and Godot's sun adds the rest
// wherever its shadow map lets it through.

// What the sun must add to the color in shadow to give the color in sunlight.
vec3 sun_part(vec3 sunny, vec3 shaded) {
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
	// This renderer adds a light that casts shadows in a pass of its own, in sRGB.
	if (weather_sun_shadows > 0.0) {
		return srgb_to_linear(max(linear_to_srgb(sunny) - linear_to_srgb(shaded), 0.0));
	}
#endif
	return max(sunny - shaded, 0.0);
}

// Other lights come in through the script, so that they fall into bands too.
#define IS_SUN (LIGHT_IS_DIRECTIONAL && dot(normalize(pointed(VIEW_TO_LAND, LIGHT)), weather_sun_direction) > 0.99)
