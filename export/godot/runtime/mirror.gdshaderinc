// SPDX-License-Identifier: MIT
// The scene in a lake or a pond, from the picture that mirror.gd draws.

uniform sampler2D mirror_picture : filter_linear, repeat_disable, hint_default_transparent;

// Ripples shift the picture as if all of it stood some meters behind the water, as in EEVEE.
vec3 mirrored_scene(vec3 sky, vec3 position, vec3 normal, vec3 incoming, float parallax) {
	if (abs(position.z - mirror_level) > 0.04) {
		return sky;
	}
	vec4 place = to_mirror * vec4(position + reflect(-incoming, normal) * parallax, 1.0);
	vec4 seen = textureLod(mirror_picture, flipped(place.xy / place.w * 0.5 + 0.5), 0.0);
	return mix(sky, srgb_to_linear(seen.rgb / max(seen.a, 0.01)), seen.a);
}
