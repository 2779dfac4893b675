// SPDX-License-Identifier: MIT
// White on the edge pixels of props and of whole crowns. It reads the marks of passes.gdshaderinc.
shader_type spatial;
render_mode unshaded, fog_disabled, cull_disabled, depth_test_disabled, depth_draw_never;

#include "basics.gdshaderinc"

uniform sampler2D marks : hint_screen_texture, filter_nearest, repeat_disable;
uniform sampler2D depths : hint_depth_texture, filter_nearest, repeat_disable;

// A fold in a prop gets a line where it is this deep, as a share of its distance.
const float FOLD = 0.01;
// Gaps in a crown up to this many pixels wide get no line.
const int GAP = 6;
// A mark is 0 on a prop, at most this on the land, and more on a crown.
const float LAND = 0.2;

float mark_at(vec2 uv) {
	vec3 color = DECODED(textureLod(marks, uv, 0.0).rgb);
	return color.r > 0.97 && color.g < 0.01 && color.b > 0.05 && color.b < 0.95 ? color.b : 0.0;
}

float depth_at(vec2 uv, mat4 to_view) {
	float stored = textureLod(depths, uv, 0.0).r;
#if CURRENT_RENDERER == RENDERER_COMPATIBILITY
	vec4 place = to_view * vec4(0.0, 0.0, stored * 2.0 - 1.0, 1.0);
#else
	vec4 place = to_view * vec4(0.0, 0.0, stored, 1.0);
#endif
	return stored > 0.0 ? -place.z / place.w : 1e6;
}

// The first leaf along a way that is not of some crown: its mark, and the steps to it.
vec2 next_leaf(vec2 uv, vec2 way, float skipped) {
	for (int steps = 1; steps <= GAP; steps++) {
		float mark = mark_at(uv + way * float(steps));
		if (mark > LAND && mark != skipped) {
			return vec2(mark, float(steps));
		}
	}
	return vec2(0.0);
}

// The mark and the depth. A gap between two leaves of a crown counts as that crown.
vec2 shape_at(vec2 uv, vec2 pixel, mat4 to_view) {
	vec2 own = vec2(mark_at(uv), depth_at(uv, to_view));
	vec2 ways[4] = {vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(1.0, 1.0), vec2(1.0, -1.0)};
	for (int number = 0; number < 4; number++) {
		vec2 way = ways[number] * pixel;
		vec2 ahead = next_leaf(uv, way, own.x);
		vec2 behind = ahead.x > 0.0 ? next_leaf(uv, -way, own.x) : vec2(0.0);
		bool is_gap = (ahead.y + behind.y) * length(ways[number]) <= float(GAP + 1);
		if (ahead.x > 0.0 && ahead.x == behind.x && is_gap) {
			float depth = depth_at(uv + way * ahead.y, to_view);
			if (own.x <= LAND || depth < own.y) {
				return vec2(ahead.x, depth);
			}
		}
	}
	return own;
}

bool is_land(vec2 shape) { return shape.x > 0.0 && shape.x <= LAND; }

// Whether a pixel is an edge between its two neighbors. Grass in front of it leaves no line.
bool is_edge(vec2 here, vec2 before, vec2 after) {
	if (here.x > LAND) {
		return (before.x != here.x && before.y > here.y) || (after.x != here.x && after.y > here.y);
	}
	// The second difference of depth is 0 on a flat face at any angle.
	bool is_fold = before.y + after.y - here.y * 2.0 > here.y * FOLD;
	return is_fold || (is_land(before) && before.y > here.y) || (is_land(after) && after.y > here.y);
}

void vertex() {
	POSITION = vec4(VERTEX.xy * 2.0, 0.5, 1.0);
}

void fragment() {
	vec2 pixel = 1.0 / VIEWPORT_SIZE;
	vec2 here = shape_at(SCREEN_UV, pixel, INV_PROJECTION_MATRIX);
	bool is_line = false;
	for (int axis = 0; axis < 2 && !is_land(here) && here.y < 1e6; axis++) {
		vec2 way = vec2(float(1 - axis), float(axis)) * pixel;
		vec2 before = shape_at(SCREEN_UV - way, pixel, INV_PROJECTION_MATRIX);
		is_line = is_line || is_edge(here, before, shape_at(SCREEN_UV + way, pixel, INV_PROJECTION_MATRIX));
	}
	ALBEDO = vec3(is_line ? 1.0 : 0.0);
}
