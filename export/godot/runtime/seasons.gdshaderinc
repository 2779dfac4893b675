// SPDX-License-Identifier: MIT
// The year, as each tuft goes through it at a pace of its own.

group_uniforms year;
uniform float season;
uniform vec3 autumn_grass : source_color;
uniform float snow;
group_uniforms;

const vec3 SNOW = vec3(0.8, 0.87, 0.96);

// All but the lateness are 0 in summer.
struct Year {
	float fresh;
	float turned;
	float withered;
	float late;
};

Year year_at(vec3 position, float random, bool is_seasonal) {
	if (!is_seasonal || season == 1.0) {
		return Year(0.0, 0.0, 0.0, 0.0);
	}
	float late = saturate(noise(position / 7.0 + vec3(23.0, 5.0, 0.0), BLOTCHY) * 2.6 + random * 0.4 + 0.3);
	float own = season + late * 0.66 - 0.33;
	float thawed = eased(3.36, 3.66, own);
	return Year(eased(0.66, 0.36, own) + thawed, eased(1.36, 1.66, own) - thawed, eased(2.36, 2.66, own) - thawed, late);
}

float snow_cover(vec3 position, vec3 normal, bool is_seasonal) {
	float share = eased(2.45, 2.95, season) * eased(3.7, 3.1, season) * snow * eased(0.5, 0.75, normal.z);
	if (!is_seasonal || share <= 0.0) {
		return 0.0;
	}
	return covered(percentile(noise(position / 4.5 + vec3(7.0, 19.0, 0.0), BLOTCHY), 1.0), share, 0.02);
}

vec3 turned_grass(vec3 color, Year now) {
	float brightness = pow(max(dot(color, LUMINANCE) / 0.36, TINY), 0.8);
	vec3 straw = DECODED(autumn_grass) * mix(vec3(0.5, 0.8, 0.6), vec3(1.15, 0.95, 0.95), now.late) * brightness;
	vec3 young = color * vec3(1.12, 1.2, 1.15) + vec3(0.01, 0.02, 0.02);
	color = mix(mix(color, young, now.fresh), straw, now.turned * 0.92);
	return mix(color, mix(straw, vec3(0.42, 0.35, 0.24) * brightness, 0.6), now.withered);
}

// Flowers open in spring and go in autumn, and most grass lies under the snow.
float tuft_size(Year now, float cover, float random, bool is_flower) {
	float chance = fract(random * 29.0);
	if (is_flower) {
		return (1.0 + now.fresh * 0.3) * (1.0 - now.turned * above(chance, 0.2)) * (1.0 - now.withered);
	}
	return (1.0 - now.fresh * 0.15 - now.withered * 0.2) * (1.0 - cover * above(chance, 0.04));
}

// The color of a tip in spring, with 1 in alpha if it is in flower.
vec4 spring_flower(vec3 root, Year now, float random) {
	float drift = noise(root / 3.0 + vec3(11.0, 29.0, 0.0), BLOTCHY);
	float is_open = above(now.fresh * 0.035 * (abs(drift) * 14.0 - 0.3), fract(random * 43.0));
	return vec4(drift > 0.0 ? vec3(1.0, 0.78, 0.1) : vec3(1.0, 0.9, 0.95), is_open);
}
