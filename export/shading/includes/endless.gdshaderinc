// SPDX-License-Identifier: MIT
// An endless field repeats one square of tufts, the pattern, in the plots around the camera.
// Its mesh holds a copy of the tuft for each plot, whose column and row are in UV2.

group_uniforms maps;
uniform float plot_side;
// Four maps, one below the other. The first holds the share of the tufts that grow, their height,
// and the push of paths. Near paths, streams and obstacles it has finer pages, which are the second.
// The third is a table of the pages' places, from 1, and the last holds any colors of the tufts.
uniform sampler2D growth_maps : filter_linear, repeat_disable;
// The first rows of the second, third and last map.
uniform vec3 growth_rows;
uniform vec2 growth_table_size;
uniform vec4 growth_grid;
// A page's side in cells of the map, and in its own cells.
uniform vec2 page_sides;
// A field in rows has one more map, of their numbers. Its share of furrows is negative without rows.
uniform float row_numbers_start;
uniform float row_furrows = -1.0;

group_uniforms set_by_the_script;
uniform vec2 camera_plot = vec2(0.0);
group_uniforms;

// The maps of a region cover only that, and nothing grows on their border.
vec2 growth_cell(vec3 root) {
	return clamp((root.xy - growth_grid.xy) / growth_grid.zw, vec2(0.0), growth_table_size * page_sides.x);
}

vec4 growth_pixel(vec2 place, float first_row) {
	return textureLod(growth_maps, (place + vec2(0.5, first_row + 0.5)) / vec2(textureSize(growth_maps, 0)), 0.0);
}

vec4 growth_at(vec3 root) {
	vec2 place = growth_cell(root) / page_sides.x;
	vec2 square = clamp(floor(place), vec2(0.0), growth_table_size - 1.0);
	vec2 page = round(texelFetch(growth_maps, ivec2(square + vec2(0.0, growth_rows.y)), 0).xy * 255.0) - 1.0;
	if (page.x < 0.0) {
		return growth_pixel(growth_cell(root), 0.0);
	}
	return growth_pixel(page * (page_sides.y + 1.0) + (place - square) * page_sides.y, growth_rows.x);
}

// Black would mean "no tint".
vec3 growth_tint(vec3 root) {
	vec4 pixel = growth_pixel(growth_cell(root), growth_rows.z);
	return pixel.a > 0.5 ? max(srgb_to_linear(pixel.rgb), 1e-4) : vec3(0.0);
}

// The map holds a number in three bytes, of which ten bits are its fraction.
float row_pixel(ivec2 cell) {
	vec3 bytes = round(texelFetch(growth_maps, cell + ivec2(0, int(row_numbers_start)), 0).rgb * 255.0);
	return dot(bytes, vec3(64.0, 0.25, 1.0 / 1024.0));
}

float row_number(vec3 root) {
	vec2 last = vec2(float(textureSize(growth_maps, 0).x), growth_rows.x) - 2.0;
	vec2 cell = clamp(floor(growth_cell(root)), vec2(0.0), last);
	vec2 within = growth_cell(root) - cell;
	ivec2 corner = ivec2(cell);
	float first = row_pixel(corner);
	vec3 others = vec3(row_pixel(corner + ivec2(1, 0)), row_pixel(corner + ivec2(0, 1)), row_pixel(corner + ivec2(1, 1))) - first;
	// The numbers wrap around, so their differences are taken the short way.
	others -= round(others / 16384.0) * 16384.0;
	return fract(first) + mix(others.x * within.x, mix(others.y, others.z, within.x), within.y);
}

// Moves a tuft of the pattern onto the land. Returns how much the masks leave of its size.
float sow_tuft(inout Tuft tuft, vec2 step_out) {
	vec2 plot = camera_plot + step_out;
	vec3 chance = white_noise_3d(vec3(plot + 0.5, plot_side));
	tuft.root.xy = (plot + fract(tuft.root.xy / plot_side + chance.xy)) * plot_side;
	tuft.root.z = land_height(tuft.root);
	tuft.normal = land_normal(tuft.root);
	float luck = fract(tuft.random * 173.0 + chance.x * 31.0);
	tuft.random = fract(tuft.random + chance.z);
	vec4 growth = growth_at(tuft.root);
	if (row_furrows >= 0.0) {
		float share;
		float height;
		row_profile(row_number(tuft.root), row_furrows, share, height);
		growth.xy *= vec2(share, height);
	}
	float size = is_on_land(tuft.root) && luck < growth.x && growth.y > 0.02 ? growth.y : 0.0;
	tuft.push = vec3((growth.zw * 255.0 - 128.0) / 127.0, 0.0);
	tuft.across *= size;
	tuft.height *= size;
	return size;
}
