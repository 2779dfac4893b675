// SPDX-License-Identifier: MIT
// Sprites, crosses, blades, caps and accents. Color and light are worked out at the root.
shader_type spatial;

#include "light.gdshaderinc"
#include "look.gdshaderinc"
#include "seasons.gdshaderinc"
#include "tuft.gdshaderinc"

group_uniforms sprite;
uniform int part : hint_enum("Sprite", "Cross", "Blade", "Object", "Cap", "Accent");
uniform sampler2D sprite : source_color, filter_nearest, repeat_disable;
uniform float columns;
uniform float rows;
uniform int coloring : hint_enum("Petals", "Tinted", "Own");
uniform vec3 accent_color : source_color;
uniform float gain;
uniform float lift;
uniform float fake_perspective;

group_uniforms blade_shading;
uniform float curve;
uniform float card_shading;
uniform float root_brightness;
uniform float tip_brightness;
uniform vec3 tip_tint : source_color;
uniform float color_map;
uniform float color_map_size;
uniform float sheen;
uniform float backlight;
uniform float relief;
group_uniforms;

const int SPRITE = 0;
const int BLADE = 2;
const int CAP = 4;
const int PETALS = 0;
const int TINTED = 1;

varying flat vec3 root;
varying flat vec3 shadow_vertex;
varying flat vec3 shadow_normal;
varying flat vec3 base;
varying flat vec4 flower;
varying flat vec3 variation;
varying flat vec3 sunny_light;
varying flat vec3 shaded_light;
varying flat vec3 shine_light;
// The random number, the repeats of the sprite, and the lean away from the camera.
varying flat vec3 card;
// How much blade shading there is, the sheen, and the clump's brightness.
varying flat vec3 shading;

struct View {
	vec3 right;
	vec3 up;
	vec3 back;
	vec3 away; // level
};

// Sprites stay upright when the camera rolls. Seen from straight above, they turn with it.
View view_axes(mat4 camera) {
	mat3 axes = mat3(to_land * camera);
	vec3 back = normalize(axes[2]);
	vec3 right = unit(cross(back, -UP) + normalize(axes[0]) * FLAT * 1e-3);
	return View(right, cross(back, right), back, cross(right, -UP));
}

// The push across the view, and along it.
vec2 view_push(vec3 push, View view) {
	return clamp(vec2(dot(push, view.right), dot(push, view.away)), -1.0, 1.0);
}

vec3 sprite_corner(vec3 offset, Tuft tuft, Wind wind, View view, float random) {
	vec3 corner = view.right * offset.x + view.up * offset.z;
	vec2 pushed = view_push(tuft.push, view) * radians(push_angle);
	float freedom = 1.0 - min(length(tuft.push), 1.0);
	corner = turned(corner, view.back, wind.sway * freedom - pushed.x);
	corner = turned(corner, view.right, -pushed.y);
	corner = turned(corner, cross(wind.bend, -UP), min(length(wind.bend), MAX_BEND) * freedom);
	// Tips come toward the camera, which keeps them out of the ground from above.
	return corner + view.back * offset.z * (abs(view.back.z) * 0.5 + random * 0.1);
}

// The point at a length up a circular arc, a share `along` of the way to its tip.
vec3 stem(vec3 bend, float along, float reach) {
	float angle = length(bend);
	float half_turn = max(angle * curve * along, 1e-4);
	float chord_angle = angle * (1.0 - curve) + half_turn;
	// Some graphics cards have a poor sine of tiny angles.
	float chord = half_turn < 0.01 ? 1.0 : sin(half_turn) / half_turn;
	return (unit(bend) * sin(chord_angle) + UP * cos(chord_angle)) * reach * chord;
}

void vertex() {
	Tuft tuft = read_tuft(MODEL_MATRIX, INSTANCE_CUSTOM);
	float random = INSTANCE_CUSTOM.x;
	Wind wind = resisted(wind_at(tuft.root, random), stiffness);
	Year now = year_at(tuft.root, random, seasonal);
	// Dead grass lies over.
	wind.bend += heading(radians(wind_direction)) * now.withered * (fract(random * 11.0) * 0.5 + 0.35);
	tuft.growth *= tuft_size(now, snow_cover(tuft.root, tuft.normal, seasonal), random, part >= CAP);
	View view = view_axes(MAIN_CAM_INV_VIEW_MATRIX);
	vec3 offset = upright(VERTEX, tuft.across, tuft.height) + UP * lift;
	vec3 lean = unit(tuft.across) * COLOR.a;
	// A widened tuft repeats its sprite, and so stands in for those that were thinned out.
	card = vec3(random, part < CAP ? tuft.widening : 1.0, 0.0);
	vec3 outward = offset * FLAT;
	if (part == SPRITE || part > CAP) {
		outward = view.right * offset.x;
		offset = sprite_corner(offset, tuft, wind, view, random);
		card.z = dot(wind.force, view.away) + view_push(tuft.push, view).y;
	} else {
		offset = stem(world_bend(lean, wind, tuft.push), 1.0 - UV.y, offset.z) + outward;
	}
	// Distant tufts widen along the ground, however they lean.
	vec3 wider = outward * ((part == CAP ? sqrt(tuft.widening) : card.y) - 1.0);
	offset += wider - tuft.normal * dot(wider, tuft.normal);
	VERTEX = (VIEW_MATRIX * to_world * vec4(tuft.root + offset * tuft.growth, 1.0)).xyz;
	NORMAL = normalize(mat3(VIEW_MATRIX * to_world) * tuft.normal);

	float amount = (part == BLADE ? 1.0 : card_shading) * tuft.presence;
	float drift = noise(skewed(tuft.root) / color_map_size, BLOTCHY) * 4.0 + (random - 0.5) * 0.7;
	// Brighter grass is also yellower.
	variation = max(vec3(0.9, 0.55, 0.1) * drift * color_map + 1.0, 0.0);
	base = turned_grass(root_color(tuft, COLOR.rgb), now);
	flower = now.fresh > 0.0 && part < CAP ? spring_flower(tuft.root, now, random) : vec4(0.0);
	// Trodden grass shows its shiny side too, which is what makes a trail read.
	float pressed = max(saturate(length(wind.force) * 1.6), min(length(tuft.push), 1.0) * 1.3);
	shading = vec3(amount, pressed * pressed * sheen, tinted ? 1.0 : COLOR.b);
	Light lit = light_at(tuft.root, unit(tuft.normal - unit(lean) * relief * amount));
	sunny_light = lit.sunny;
	shaded_light = lit.shaded;
	shine_light = lit.shine;
	root = tuft.root;
	shadow_vertex = shadow_point(tuft, VIEW_MATRIX);
	shadow_normal = NORMAL;
}

// Where a pixel lies on its sprite. Tips narrow as they lean away, and widen as they come nearer.
float sprite_u(vec2 point, vec3 numbers) {
	float across = fract((point.x - 0.5) * numbers.y * 0.9999 + 0.5);
	across = fract(numbers.x * 64.0) > 0.5 ? 1.0 - across : across;
	return (across - 0.5) * max(point.y * numbers.z * fake_perspective + 1.0, 0.05) + 0.5;
}

vec4 sprite_pixel(vec2 point, float random) {
	float cell = floor(fract(random * 16.0) * columns * rows);
	float row = floor((cell + 0.5) / columns);
	vec2 uv = (vec2(cell - row * columns, row) + clamp(point, 0.0005, 0.9995)) / vec2(columns, rows);
	return textureLod(sprite, flipped(uv), 0.0);
}

vec3 colored(vec3 pixel, vec3 grass) {
	vec3 dyed = (part < CAP ? grass : DECODED(accent_color)) * dot(pixel, LUMINANCE) * gain;
	if (coloring != PETALS) {
		return coloring == TINTED ? dyed : pixel;
	}
	if (pixel.r + pixel.b < 0.01) {
		return grass * pixel.g;
	}
	return distance(pixel, pixel.ggg) < 0.02 ? dyed : pixel;
}

void fragment() {
	vec2 point = flipped(UV);
	float rise = saturate(point.y);
	vec3 gradient = mix(vec3(root_brightness), DECODED(tip_tint) * tip_brightness, rise);
	vec3 color = mix(base, flower.rgb, flower.a * above(point.y, 0.72)) * mix(vec3(1.0), gradient * variation, shading.x) * shading.z;
	if (part != BLADE) {
		point.x = sprite_u(point, card);
		vec4 pixel = sprite_pixel(point, card.x);
		if (pixel.a <= 0.5 || abs(point.x - 0.5) >= 0.5) {
			discard;
		}
		color = colored(DECODED(pixel.rgb), color);
	}
	color = washed(color);
	float sunward = saturate(dot(SIGHT.ray, sun_direction));
	vec3 shine = mix(base, vec3(1.0, 1.0, 0.8), 0.4) * shading.y;
	shine += base * vec3(2.6, 1.8, 0.6) * sunward * sunward * sunward * backlight;
	vec3 sunny = color * sunny_light + shine * rise * rise * shading.x * shine_light;
	vec3 shaded = root_shadows ? color * shaded_light : sunny;
	SHOW(sunny, shaded, root)
	NORMAL = shadow_normal;
	LIGHT_VERTEX = shadow_vertex;
}
