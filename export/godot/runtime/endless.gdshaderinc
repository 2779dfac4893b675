// SPDX-License-Identifier: MIT
// An endless field repeats one square of tufts, the pattern, in the plots around the camera.
// Its mesh holds a copy of the tuft for each plot, whose column and row are in UV2.

group_uniforms maps;
uniform float plot_side;
// The share of the tufts that grow, their height, and the push of paths.
uniform sampler2D growth_map : filter_linear, repeat_disable;
// Near paths, streams and obstacles it has finer pages. The table holds their places, from 1.
uniform sampler2D growth_table : filter_nearest, repeat_disable;
uniform sampler2D growth_pages : filter_linear, repeat_disable;
uniform vec4 growth_grid;
// A page's side in cells of the map, and in its own cells.
uniform vec2 page_sides;

group_uniforms set_by_the_script;
uniform vec2 camera_plot = vec2(0.0);
group_uniforms;

vec2 growth_cell(vec3 root) { return (root.xy - growth_grid.xy) / growth_grid.zw; }
vec2 growth_uv(vec3 root) { return (growth_cell(root) + 0.5) / vec2(textureSize(growth_map, 0)); }

vec4 growth_at(vec3 root) {
	vec2 place = growth_cell(root) / page_sides.x;
	vec2 uv = (floor(place) + 0.5) / vec2(textureSize(growth_table, 0));
	vec2 page = round(textureLod(growth_table, uv, 0.0).xy * 255.0) - 1.0;
	if (page.x < 0.0) {
		return textureLod(growth_map, growth_uv(root), 0.0);
	}
	vec2 pixel = page * (page_sides.y + 1.0) + fract(place) * page_sides.y + 0.5;
	return textureLod(growth_pages, pixel / vec2(textureSize(growth_pages, 0)), 0.0);
}

// Black would mean "no tint".
vec3 tint_of(vec4 pixel) { return pixel.a > 0.5 ? max(srgb_to_linear(pixel.rgb), 1e-4) : vec3(0.0); }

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
	float size = is_on_land(tuft.root) && luck < growth.x && growth.y > 0.02 ? growth.y : 0.0;
	tuft.push = vec3((growth.zw * 255.0 - 128.0) / 127.0, 0.0);
	tuft.across *= size;
	tuft.height *= size;
	return size;
}
