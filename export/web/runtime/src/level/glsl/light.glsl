// SPDX-License-Identifier: MIT
// The sun's shadows, and the light of scene shading.

#ifdef SHADOW_PASS

float shade_at(vec3 point, vec3 facing) { return 0.0; }

#else

uniform highp sampler2DShadow nearShadows;
uniform highp sampler2DShadow farShadows;
uniform mat4 landToNear;
uniform mat4 landToFar;
// The width of each map's pixels in meters, or 0 while there is no such map.
uniform vec2 shadowPixels;

bool isMapped(vec3 place) { return all(lessThan(abs(place - 0.5), vec3(0.499))); }

// 1 where something hides the sun.
float shade_at(vec3 point, vec3 facing) {
	// A surface must not fall into the pixels of its own shadow.
	vec3 clear = facing * 1.5 + weather_sun_direction * 1.5;
	vec3 place = moved(landToNear, point + clear * shadowPixels.x);
	if (shadowPixels.x > 0.0 && isMapped(place)) {
		return step(textureLod(nearShadows, place, 0.0), 0.5);
	}
	place = moved(landToFar, point + clear * shadowPixels.y);
	if (shadowPixels.y > 0.0 && isMapped(place)) {
		return step(textureLod(farShadows, place, 0.0), 0.5);
	}
	return 0.0;
}

#endif

// What passes through a surface is lost to its front.
vec3 diffusedLight(float cosine, vec3 backlight) { return mix(vec3(max(cosine, 0.0)), vec3(max(-cosine, 0.0)), backlight); }

// All that falls on a matte surface, of which some may come from behind.
vec3 real_light(vec3 point, vec3 facing, vec3 backlight, float shade) {
	vec3 sun = diffusedLight(dot(facing, weather_sun_direction), backlight);
	vec3 total = weather_ambient + weather_sun_light * sun * (1.0 - shade);
	for (int slot = 0; slot < lamp_count; slot++) {
		vec3 toward = lamp_places[slot].xyz - point;
		vec3 cone = lamp_cones[slot];
		float off_axis = dot(unit(toward), unit(lamp_aims[slot]));
		float beam = mix(smoothstep(cone.x, cone.x + cone.y + 1e-4, off_axis), saturate(off_axis), cone.z);
		vec3 share = diffusedLight(dot(facing, unit(toward)), backlight);
		total += lamp_colors[slot] * share * beam / (TAU * TAU * max(dot(toward, toward), 1e-4));
	}
	return total;
}
