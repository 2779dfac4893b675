// SPDX-License-Identifier: MIT
// A shaft of sun under a crown, as a tube that lies along the light. An instance stands at its plant's
// root and has the plant's size. Its custom data holds the plant's random number, the shaft's own
// number and the plant's detail distance.

group_uniforms set_by_the_script;
uniform vec3 shaft_eye = vec3(0.0);
// x + y * distance is the distance at which a 50 mm lens would see the same size.
uniform vec2 shaft_spread = vec2(0.0);
// Where shafts start to fade and where they are gone, in detail distances.
uniform vec2 shaft_fade = vec2(0.0);
group_uniforms;

struct Shaft {
	vec3 position;
	vec3 normal;
	vec3 point; // the share of the way down, and the strength
};

// The mesh is a tube around Y, with a radius and a length of 1.
Shaft place_shaft(mat4 placed, vec4 custom, vec3 corner) {
	vec3 root = placed[3].xyz;
	vec3 crown = vec3(vec2(length(placed[0].xyz)), length(placed[1].xyz));
	vec3 chance = white_noise_3d(vec3(custom.xy, 0.0));
	vec3 light = weather_sun_direction;
	float rise = crown.z * 0.72;
	vec3 start = root + (chance - 0.5) * crown * FLAT * 1.1 + UP * rise;
	float remoteness = (shaft_spread.x + shaft_spread.y * distance(root, shaft_eye)) / custom.z;
	float strength = eased(shaft_fade.y, shaft_fade.x, remoteness) * mix(1.0, 0.55, chance.z) * above(light.z, 0.0);
	vec3 side = unit(cross(light, vec3(1e-3, 0.0, 1.0)));
	vec3 normal = side * corner.x + cross(light, side) * corner.z;
	float along = corner.y + 0.5;
	vec3 offset = normal * crown.z * mix(0.018, 0.085, chance.z * chance.z) - light * along * rise / max(light.z, 0.3);
	return Shaft(start + offset * sign(strength), normal, vec3(along, strength, 0.0));
}
