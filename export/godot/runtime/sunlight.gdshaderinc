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
#define IS_LIT step(0.5, ATTENUATION)
#define ADD_SUN DIFFUSE_LIGHT += IS_SUN ? sun_adds * IS_LIT : vec3(0.0)

// A decal changes ALBEDO, so the sun also adds what that change makes of the finished color. Godot
// multiplies only the diffuse light by ALBEDO. The Compatibility renderer has no decals.
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
#define UNDER_DECALS vec3(1.0)
#define ADD_SUN_AND_DECALS ADD_SUN
#else
#define UNDER_DECALS own_color
#define DECALS_ADD ((ALBEDO - own_color) * mix(shade_light, sun_light, IS_LIT))
#define ADD_SUN_AND_DECALS SPECULAR_LIGHT += IS_SUN ? sun_adds * IS_LIT + DECALS_ADD : vec3(0.0)
#endif
