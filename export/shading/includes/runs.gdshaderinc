// SPDX-License-Identifier: MIT
// One instance draws a run of sixteen plants as impostors, and reads the plants from a table. Its
// custom data holds the run's number in two parts, and two bytes with a bit for each hidden plant.

group_uniforms set_by_the_script;
uniform sampler2D plant_table : filter_nearest, repeat_disable;
uniform int plant_count = 0;
// Past this many detail distances, ever fewer layers of plants stand for all.
uniform float plant_thinning = 0.0;
group_uniforms;

const int RUN = 16;
const int PIXELS_OF_A_PLANT = 5;
const int FIRST_LAYER = 4096;
const float IMPOSTOR_TIER = 3.0;
const float FAR_SHADOW_TIER = 5.0;

vec4 plant_pixel(int number, int part) {
	int across = max(textureSize(plant_table, 0).x / PIXELS_OF_A_PLANT, 1);
	return texelFetch(plant_table, ivec2(number % across * PIXELS_OF_A_PLANT + part, number / across), 0);
}

// A layer grows in as it is needed, and all widen so that together they cover as much as all would.
float layer_width(int number, float remoteness) {
	float total = float(plant_count);
	float past = plant_thinning > 0.0 ? max(remoteness / plant_thinning, 1.0) : 1.0;
	float needed = max(total / (past * past), min(total, float(FIRST_LAYER)));
	float start = exp2(floor(log2(float(number) + 0.5) + 1e-5));
	start *= start > float(number) ? 0.5 : 1.0;
	float grown = number < FIRST_LAYER ? 1.0 : saturate(divide(needed - start, min(start, total - start)));
	return sqrt(grown * total / max(needed, 1.0));
}

// A plant's matrix and custom data, as an instance of its own has them. Returns whether it shows.
bool read_plant(mat4 scatter, vec4 run, float member, bool is_shadow, out mat4 model, out vec4 custom) {
	int place = int(member + 0.5);
	int number = (int(run.x + 0.5) * 1024 + int(run.y + 0.5)) * RUN + place;
	bool is_hidden = ((int(run.z + 0.5) + int(run.w + 0.5) * 256) >> place & 1) == 1 || number >= plant_count;
	number = is_hidden ? 0 : number;
	vec4 x = plant_pixel(number, 0);
	vec4 y = plant_pixel(number, 1);
	vec4 z = plant_pixel(number, 2);
	vec4 root = vec4(plant_pixel(number, 3).xyz * 64.0 + plant_pixel(number, 4).xyz, 1.0);
	float width = layer_width(number, plant_remoteness((scatter * root).xyz));
	vec2 scale = vec2(max(width, 0.01), clamp(width, 0.01, 1.0));
	model = scatter * mat4(vec4(x.xyz * scale.x, 0.0), vec4(y.xyz * scale.y, 0.0), vec4(z.xyz * scale.x, 0.0), root);
	custom = vec4(x.w, y.w, z.w, is_shadow ? FAR_SHADOW_TIER : IMPOSTOR_TIER);
	return width > 0.01 && !is_hidden;
}
