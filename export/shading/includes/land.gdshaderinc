// SPDX-License-Identifier: MIT
// A ground as maps. Their first row is north.

group_uniforms maps;
// The north-west corner, and the way to the next column and row.
uniform vec4 land_grid;
// Whether the edge across a cell runs from its north-west corner.
uniform bool land_falls;
// Its layers hold the height as a sum of two, the normal's X and Y, and any flow and sediment.
uniform sampler2DArray land_maps : filter_linear, repeat_disable;
group_uniforms;

vec2 land_cell(vec3 position) { return (position.xy - land_grid.xy) / land_grid.zw; }
vec2 last_cell() { return vec2(textureSize(land_maps, 0).xy - 1); }
vec2 land_uv(vec3 position) { return (land_cell(position) + 0.5) / (last_cell() + 1.0); }

bool is_on_land(vec3 position) {
	return clamp(land_cell(position), vec2(0.0), last_cell()) == land_cell(position);
}

float corner_height(vec2 cell) {
	return dot(texelFetch(land_maps, ivec3(ivec2(cell), 0), 0).xy, vec2(1.0));
}

// On the very triangles that are drawn.
float land_height(vec3 position) {
	vec2 place = clamp(land_cell(position), vec2(0.0), last_cell());
	vec2 cell = min(floor(place), last_cell() - 1.0);
	vec2 along = land_falls ? vec2(1.0, 0.0) : vec2(-1.0, 0.0);
	cell.x += land_falls ? 0.0 : 1.0;
	vec2 t = abs(place - cell);
	float middle = corner_height(cell + (t.x > t.y ? along : vec2(0.0, 1.0)));
	float first = corner_height(cell);
	float last = corner_height(cell + along + vec2(0.0, 1.0));
	return first + (middle - first) * max(t.x, t.y) + (last - middle) * min(t.x, t.y);
}

vec3 land_normal(vec3 position) {
	vec2 level = textureLod(land_maps, vec3(land_uv(position), 1.0), 0.0).xy;
	return vec3(level, square_root(1.0 - dot(level, level)));
}

vec2 land_erosion(vec3 position) { return textureLod(land_maps, vec3(land_uv(position), 2.0), 0.0).xy; }

// A vertex of a terrain's chunk. Its skirt hangs down, and closes the cracks to coarser chunks.
vec3 chunk_vertex(vec3 placed) {
	vec2 cell = clamp(round(land_cell(placed)), vec2(0.0), last_cell());
	bool is_border = min(cell.x, cell.y) == 0.0 || cell.x == last_cell().x || cell.y == last_cell().y;
	return vec3(land_grid.xy + cell * land_grid.zw, corner_height(cell) + (is_border ? 0.0 : placed.z));
}
