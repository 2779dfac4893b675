// SPDX-License-Identifier: MIT
// A planted object, which sways as a whole.
shader_type spatial;

#include "light.gdshaderinc"
#include "look.gdshaderinc"
#include "paint.gdshaderinc"
#include "seasons.gdshaderinc"
#include "tuft.gdshaderinc"

// Colored and lit at its root, instead of by its own material.
uniform bool like_grass;

varying flat vec3 root;
varying flat vec3 root_normal;
varying flat vec3 base;
varying flat vec3 shadow_vertex;

void vertex() {
	Tuft tuft = read_tuft(MODEL_MATRIX, INSTANCE_CUSTOM);
	vec3 bend = world_bend(vec3(0.0), resisted(wind_at(tuft.root, INSTANCE_CUSTOM.x), stiffness), tuft.push);
	vec3 offset = upright(VERTEX, tuft.across * sqrt(tuft.widening), tuft.height) * tuft.growth;
	vec3 normal = upright(NORMAL, unit(tuft.across), 1.0);
	mat4 to_view = VIEW_MATRIX * to_world;
	VERTEX = (to_view * vec4(tuft.root + turned(offset, cross(UP, bend), length(bend)), 1.0)).xyz;
	NORMAL = normalize(mat3(to_view) * turned(normal, cross(UP, bend), length(bend)));
	root = tuft.root;
	root_normal = tuft.normal;
	base = like_grass ? washed(turned_grass(root_color(tuft, COLOR.rgb), year_at(root, 0.5, seasonal))) : vec3(0.0);
	shadow_vertex = shadow_point(tuft, VIEW_MATRIX);
}

void fragment() {
	vec4 paint = like_grass ? vec4(base, 1.0) : paint_at(UV, vec3(1.0));
	if (paint.a < 0.5) {
		discard;
	}
	vec3 position = like_grass ? root : LAND_POSITION;
	// Part of its own normal, or it would vanish into the ground like a sprite.
	Light lit = light_at(position, like_grass ? unit(root_normal + LAND_NORMAL * 0.9) : LAND_NORMAL);
	vec3 shaded = paint.rgb * (like_grass && !root_shadows ? lit.sunny : lit.shaded);
	SHOW(paint.rgb * lit.sunny, shaded, position)
	if (glowing) {
		EMISSION = ENCODED(paint.rgb);
		sun_adds = vec3(0.0);
	}
	LIGHT_VERTEX = like_grass ? shadow_vertex : VERTEX;
}
