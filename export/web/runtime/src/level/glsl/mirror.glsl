// SPDX-License-Identifier: MIT
// The scene in water, from the picture that mirror.ts draws.

uniform sampler2D mirrorPicture;
uniform mat4 landToMirror;
// The pixels of the picture that were drawn.
uniform vec2 mirrorWindow;
uniform float mirrorLevel;
// Water shows the picture up to this far from that level. It is 0 while there is no picture.
uniform float mirrorReach;

// Ripples shift the picture as if all of it stood some meters behind the water, as in EEVEE.
vec3 mirrored_scene(vec3 sky, vec3 position, vec3 normal, vec3 incoming, float parallax) {
	float share = eased(mirrorReach, mirrorReach * 0.6, abs(position.z - mirrorLevel));
	if (mirrorReach <= 0.0 || share <= 0.0) {
		return sky;
	}
	vec4 place = landToMirror * vec4(position + reflect(-incoming, normal) * parallax, 1.0);
	vec2 pixel = clamp((place.xy / place.w * 0.5 + 0.5) * mirrorWindow, vec2(0.5), mirrorWindow - 0.5);
	vec4 seen = textureLod(mirrorPicture, pixel / vec2(textureSize(mirrorPicture, 0)), 0.0) * share;
	return sky * (1.0 - seen.a) + seen.rgb;
}
