// SPDX-License-Identifier: MIT
// What every surface needs.

#include "formulas.gdshaderinc"

group_uniforms set_by_the_script;
uniform int lamp_count = 0;
// The place and the range.
uniform vec4 lamp_places[16];
uniform vec3 lamp_aims[16];
uniform vec3 lamp_colors[16];
// The cosine of a spot's edge, its blend, and 1 for an area lamp.
uniform vec3 lamp_cones[16];
group_uniforms;

#define LAND_POSITION moved(VIEW_TO_LAND, VERTEX)
#define LAND_NORMAL normalize(pointed(VIEW_TO_LAND, NORMAL))
#define FACE_CROSS cross(normalize(dFdx(VERTEX)), normalize(dFdy(VERTEX)))
#define FACE_NORMAL normalize(pointed(VIEW_TO_LAND, faceforward(FACE_CROSS, -VIEW, FACE_CROSS)))
#define TO_EYE normalize(pointed(VIEW_TO_LAND, PROJECTION_MATRIX[3][3] != 0.0 ? UP : -VERTEX))

vec3 lamp_light(vec3 position, vec3 normal) {
	vec3 total = vec3(0.0);
	for (int slot = 0; slot < lamp_count; slot++) {
		float far = distance(position, lamp_places[slot].xyz) / lamp_places[slot].w;
		if (far < 1.0) {
			// It fades toward its range as Godot's own light does.
			float fade = 1.0 - far * far * far * far;
			vec3 color = lamp_colors[slot] * fade * fade;
			total += lamp(position, normal, lamp_places[slot].xyz, lamp_aims[slot], color, lamp_cones[slot]);
		}
	}
	return total;
}
