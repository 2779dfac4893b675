// SPDX-License-Identifier: MIT
// A tuft's data, as the formulas read it.
//
// An instance's origin is the root. Its X axis is the width along the heading, and its Y axis is
// the height along the ground's normal. Its Z axis holds a random number, the rank for thinning
// and the rest bend. Its color and custom data hold what else the field needs.

#include "actors.gdshaderinc"

group_uniforms field;
uniform float grass_height;
uniform float grass_width;
uniform float grass_density;
uniform float grass_stiffness;
uniform float grass_push_angle;
uniform float grass_curve;
// The width, the density and the height with which it was exported.
uniform vec3 grown_with;

group_uniforms set_by_the_script;
uniform vec3 field_eye = vec3(0.0);
// x + y * distance is the distance in detail distances, and z is 1 / reach.
uniform vec3 field_view = vec3(0.0);
group_uniforms;

const float OBJECT = 3.0;
const float CAP = 4.0;
// How high an accent is raised at most, in the grass's height.
const float HIGHEST_LIFT = 0.6;

struct Tuft {
	vec3 root;
	vec3 normal;
	vec3 across; // level, and as long as the tuft is wide
	float height;
	float random;
	float rank;
	vec3 lean;
	vec3 push;
	vec3 offset; // of this vertex from the root
	vec3 point;
};

Tuft read_tuft(mat4 model, float part) {
	mat4 placed = to_land * model;
	vec3 numbers = placed[2].xyz;
	float rank = divide(numbers.y * grown_with.y, grass_density);
	float stands = grass_density > 0.0 && rank <= 1.0001 ? 1.0 : 0.0;
	float growth = grass_height / grown_with.z;
	// Objects and accents keep their proportions.
	float widening = abs(part - OBJECT) < 0.5 || part > CAP + 0.5 ? growth : grass_width / grown_with.x;
	return Tuft(
			placed[3].xyz, unit(placed[1].xyz), placed[0].xyz * stands * widening,
			length(placed[1].xyz) * stands * growth, numbers.x, rank,
			unit(placed[0].xyz) * numbers.z, vec3(0.0), vec3(0.0), vec3(0.0));
}

// A vertex or a normal of the tuft's mesh, upright and turned to its heading.
vec3 upright(vec3 local, vec3 across, float height) {
	return across * local.x - cross(UP, across) * local.z + UP * height * local.y;
}

void push_tuft(inout Tuft tuft, vec2 trodden) {
	vec3 blown = gusts_push(tuft.root, max(grass_height, grass_width)) * (1.0 - grass_stiffness);
	tuft.push += vec3(trodden, 0.0) + characters_push(tuft.root, 0.0) + blown;
}

// At rest. A sprite that is cut loses its top, a blade keeps its gradient, and flowers are gone.
void shape_tuft(inout Tuft tuft, vec3 local, vec2 uv, float part, float lift) {
	float stubble = stubble_at(tuft.root);
	vec3 offset = upright(local, tuft.across, tuft.height) + UP * min(lift, grass_height * HIGHEST_LIFT) * sign(tuft.height);
	float left = offset.z > stubble ? stubble / offset.z : 1.0;
	offset *= part > CAP - 0.5 && stubble < 1e9 ? vec3(0.0) : vec3(1.0, 1.0, left);
	tuft.point = vec3(uv.x, (1.0 - uv.y) * (part < 0.5 ? sqrt(left) : 1.0), offset.z);
	tuft.lean.z = abs(part - 2.0) < 0.5 ? grass_curve : 0.0;
	tuft.offset = offset * FLAT + stem(tuft.lean * FLAT, tuft.lean.z, tuft.point.y, offset.z);
}

// A planted object sways as a whole. Returns its normal.
vec3 shape_plant(inout Tuft tuft, vec3 local, vec3 normal) {
	vec3 bend;
	float growth;
	float widening;
	plant_pose(
			tuft.root, tuft.random, tuft.rank, tuft.push, field_eye, field_view, grass_stiffness,
			grass_push_angle, bend, growth, widening);
	float height = min(tuft.height, stubble_at(tuft.root));
	vec3 offset = upright(local, tuft.across * sqrt(widening), height) * growth;
	tuft.offset = turned(offset, cross(UP, bend), length(bend));
	return turned(upright(normal, unit(tuft.across), 1.0), cross(UP, bend), length(bend));
}
