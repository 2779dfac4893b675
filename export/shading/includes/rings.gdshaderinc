// SPDX-License-Identifier: MIT
// What a body leaves on the water, each on a square of its own. A ring is its radius, its width and
// its strength. The collar of foam around a body is its radius, 0 and the current's strength.

uniform float collar_reach;

float ring_foam(vec3 offset, vec3 ring) {
	return abs(length(offset) - ring.x) < ring.y * 0.5 ? ring.z : 0.0;
}

vec3 collar_nearness(vec3 offset, vec3 ring) {
	float nearness = 1.0 - abs(length(offset) - ring.x) / collar_reach;
	return ring.y > 0.0 ? vec3(0.0) : vec3(nearness, nearness, ring.z);
}
