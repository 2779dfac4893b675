// SPDX-License-Identifier: MIT
// What a surface does for the cameras that draw the view once more. lens.gd gives them their layers.

#define IS_MARKING ((CAMERA_VISIBLE_LAYERS & (1u << 21u)) != 0u && !IN_SHADOW_PASS)
#define IS_MIRRORING ((CAMERA_VISIBLE_LAYERS & (1u << 22u)) != 0u && !IN_SHADOW_PASS)

group_uniforms set_by_the_script;
// The height of the water that has the mirror, and from the land to the mirror's picture.
uniform float mirror_level = -1e9;
uniform mat4 to_mirror;
group_uniforms;

// outlines.gdshader tells the land and each crown by the blue of a color that little else has.
const float LAND_MARK = 0.125;

float crown_mark(mat4 placed) { return (9.0 + floor(hashed(vec4(placed[3].xy, 0.0, 0.0), 2u) * 20.0)) / 32.0; }

vec3 marked(float mark) { return ENCODED(vec3(1.0, 0.0, mark)); }
