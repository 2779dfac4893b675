// SPDX-License-Identifier: MIT
// The shapes of a scatter share a mesh, whose vertices only tell where to read in this table.

uniform sampler2D shape_table : filter_nearest, repeat_disable;

vec4 shape_pixel(int number) { return texelFetch(shape_table, ivec2(number & 1023, number >> 10), 0); }
