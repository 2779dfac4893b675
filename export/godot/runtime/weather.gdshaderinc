// SPDX-License-Identifier: MIT
// Time, wind, clouds and the sky's color. Names and units are those of Blender's sidebar.

#include "basics.gdshaderinc"

group_uniforms set_by_the_script;
uniform float frame = 1.0;
uniform vec3 sun_direction = vec3(0.0, 0.0, 1.0);
uniform vec3 sun_light = vec3(1.0);

group_uniforms wind;
uniform float fps;
uniform float loop_frames;
uniform float wind_strength;
uniform float wind_direction;
uniform float wind_speed;
uniform float step_rate;
uniform float gust_size;
uniform float gust_bias;
uniform float gust_angle;
uniform float wind_divergence;
uniform float sway_angle;
uniform float sway_rate;

group_uniforms clouds;
uniform float cloud_cover;
uniform float cloud_size;
uniform float cloud_speed;
uniform float cloud_direction;
uniform float cloud_contrast;
uniform float cloud_light;
uniform float cloud_height;

group_uniforms sky_and_fog;
uniform vec3 shadow_tint : source_color;
uniform vec3 fog_color : source_color;
uniform bool own_sky_color;
uniform vec3 sky_color : source_color;
uniform float sky_spread;
uniform float sun_glow;
uniform float fog;
uniform float fog_start;
uniform float fog_distance;

// The light of the hour that was exported. With no time of day, its amounts are 0.
group_uniforms daylight;
// How much it counts, how far light wraps further, and how much color the land loses.
uniform vec3 daylight_amounts;
uniform vec3 daylight_glow;
uniform vec3 daylight_cloud_lit;
uniform vec3 daylight_cloud_shade;
uniform vec3 day_sun;
// 1 under a closed sky.
uniform float gloom;
group_uniforms;

const float CLOUD_DIVERGENCE = 0.17;
const float LOWEST_SUN = 0.05;

struct Wind {
	vec3 force; // the gust times the strength, pointing downwind
	vec3 bend; // the same in radians
	float sway;
};

float loop_seconds() {
	return loop_frames / fps;
}

float clock() {
	return (loop_frames > 0.5 ? mod(frame, loop_frames) : frame) / fps;
}

// The nearest rate that fits a whole number of times into the loop.
float whole_rate(float rate) {
	float loop = loop_seconds();
	return loop > 0.0 ? max(floor(rate * loop + 0.5), 1.0) / loop : rate;
}

// Time that holds still between steps. The phase, 0..1 of a step, says when they fall.
float stepped_clock(float phase) {
	if (step_rate <= 0.0) {
		return clock();
	}
	float steps = whole_rate(step_rate);
	float held = (floor(clock() * steps + phase) - phase) / steps;
	return held < 0.0 ? held + loop_seconds() : held;
}

// In a loop the noise fades into a copy of itself that is one loop behind.
float drifting_noise(vec3 position, float seconds, vec3 velocity, float frequency, vec3 offset, vec3 kind) {
	vec3 now = (position - velocity * seconds) * frequency + offset;
	float loop = loop_seconds();
	if (loop <= 0.0) {
		return noise(now, kind);
	}
	return mix(noise(now, kind), noise(now + velocity * loop * frequency, kind), seconds / loop);
}

// Two noises about 0 that scroll to either side of a direction.
vec2 diverging_noises(vec3 position, float seconds, float direction, float divergence, float speed, float size, vec3 kind) {
	float loop = loop_seconds();
	float frequency = 1.0 / max(size, TINY);
	float late = loop > 0.0 ? seconds / loop : 0.0;
	float travel = speed * loop * frequency;
	float unlike = 1.0 - exp(travel * travel * -5.0);
	float deviation = sqrt(1.0 - late * (1.0 - late) * unlike * 2.0);
	vec3 first = heading(direction + divergence) * speed;
	vec3 second = heading(direction - divergence) * speed * exp2(-0.125);
	return vec2(
			drifting_noise(position, seconds, first, frequency, vec3(0.0), kind),
			drifting_noise(position, seconds, second, frequency * 0.8, vec3(37.3, 11.9, 0.0), kind)) / deviation;
}

Wind wind_at(vec3 root, float phase) {
	float seconds = stepped_clock(phase);
	float direction = radians(wind_direction);
	vec2 noises = diverging_noises(root, seconds, direction, radians(wind_divergence), wind_speed, gust_size, SMOOTH);
	float product = saturate(noises.x * 1.5 + 0.5) * saturate(noises.y * 1.5 + 0.5);
	vec3 force = heading(direction) * saturate(product * 1.7 + gust_bias) * wind_strength;

	float rate = sway_rate > 0.0 ? whole_rate(sway_rate) : 0.0;
	// A short loop hurries the sway, so it shrinks to keep its speed.
	float reach = rate > 0.0 ? min(sway_rate / rate, 1.0) : 1.0;
	float rocking = sin(fract(seconds * rate + phase * 7.0) * TAU);
	float sway = rocking * reach * radians(sway_angle) * saturate(wind_strength * 2.0);
	return Wind(force, force * radians(gust_angle), sway);
}

Wind resisted(Wind wind, float stiffness) {
	float give = 1.0 - stiffness;
	return Wind(wind.force * give, wind.bend * give, wind.sway * give);
}

// 0 in the heart of a cloud and 1 in the clearest sky.
float cloud_rank(vec3 point) {
	vec2 noises = diverging_noises(point, clock(), radians(cloud_direction), CLOUD_DIVERGENCE, cloud_speed, cloud_size, BLOTCHY);
	return percentile(noises.x + noises.y, 2.0);
}

// The share of the sun's light that gets through the clouds to a point.
float cloud_shadows(vec3 position) {
	if (cloud_cover <= 0.0) {
		return 1.0;
	}
	vec3 sun = sun_direction + UP * daylight_amounts.x * 1.5;
	float rank = cloud_rank(position + sun * (cloud_height - position.z) / max(sun.z, LOWEST_SUN));
	return mix(1.0, cloud_light, covered(rank, cloud_cover, 2.0 / max(cloud_contrast, 0.01)));
}

vec3 sky_gradient(vec3 direction) {
	vec3 horizon = DECODED(fog_color);
	vec3 overhead = own_sky_color ? DECODED(sky_color) : horizon * 0.5;
	float rise = saturate(asin(saturate(direction.z)) / radians(sky_spread));
	float sunward = max(dot(direction, sun_direction), TINY);
	float halo = (pow(sunward, 10.0) * 0.35 + pow(sunward, 180.0) * 0.8) * sun_glow;
	float toward = max(dot(direction, day_sun) * 0.5 + 0.5, TINY);
	float glow = pow(toward, 5.0) * exp(abs(direction.z) * -6.5) + pow(toward, 90.0) * 0.35;
	glow *= daylight_amounts.x * (1.0 - gloom * 0.8);
	return mix(horizon, overhead, rise * (2.0 - rise)) + daylight_glow * glow + sun_light * halo;
}
