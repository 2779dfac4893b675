// SPDX-License-Identifier: MIT
// Godot's names for a vertex, a pixel and the camera, from what three.js gives. Unlike in Godot,
// MODEL_MATRIX ends in the level's space and not the world's.

uniform mat4 viewToLand;
uniform mat4 landToView;

#undef VIEW_TO_LAND
#undef LAND_TO_VIEW
#define VIEW_TO_LAND viewToLand
#define LAND_TO_VIEW landToView
#define PROJECTION_MATRIX projectionMatrix

#ifdef SHADOW_PASS
#define IN_SHADOW_PASS true
#else
#define IN_SHADOW_PASS false
#endif

mat4 MODEL_MATRIX;
vec3 VERTEX;
vec3 NORMAL;
vec2 UV;
vec4 COLOR;

varying vec3 viewPosition;
varying vec3 viewNormal;
varying vec2 surfaceUv;
varying vec4 surfaceColor;

#ifdef VERTEX_STAGE

#define INSTANCE_ID gl_InstanceID
#define LEAVE_OUT gl_Position = vec4(2.0, 2.0, 2.0, 1.0); return;
#define READ_VERTEX if (!readVertex()) { LEAVE_OUT }

vec2 UV2;
vec4 INSTANCE_CUSTOM;

uniform mat4 toLevel;
uniform sampler2D instanceRows;

// An attribute takes one of sixteen places even if nothing reads it.
#ifdef DRAWS_SKINS
attribute vec4 paintColor;
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>
#elif defined(DRAWS_SOLIDS) || defined(DRAWS_PLACED)
attribute vec4 paintColor;
attribute vec4 CUSTOM0;
attribute vec4 CUSTOM1;
attribute vec4 CUSTOM2;
attribute vec4 CUSTOM3;
#endif
#if !defined(DRAWS_SOLIDS) && !defined(DRAWS_SKINS)
// The numbers that Copies holds for each instance.
attribute vec4 placed0;
attribute vec4 placed1;
attribute vec4 placed2;
attribute vec4 placed3;
// Which of the copies of a tuft in one mesh this is.
attribute float copyNumber;
#endif

vec4 instanceRow(int number) {
	int width = textureSize(instanceRows, 0).x;
	return texelFetch(instanceRows, ivec2(number % width, number / width), 0);
}

mat4 fromRows(vec4 x, vec4 y, vec4 z) { return transpose(mat4(x, y, z, vec4(0.0, 0.0, 0.0, 1.0))); }

bool readVertex() {
	VERTEX = position;
	NORMAL = normal;
	UV = uv;
	COLOR = vec4(1.0);
	INSTANCE_CUSTOM = vec4(0.0);
#if defined(DRAWS_SOLIDS)
	MODEL_MATRIX = toLevel * modelMatrix * instanceMatrix;
	COLOR = paintColor;
#elif defined(DRAWS_SKINS)
	vec3 transformed = position;
	vec3 objectNormal = normal;
	#include <morphnormal_vertex>
	#include <skinbase_vertex>
	#include <skinnormal_vertex>
	#include <morphtarget_vertex>
	#include <skinning_vertex>
	VERTEX = transformed;
	NORMAL = objectNormal;
	MODEL_MATRIX = toLevel * modelMatrix;
	COLOR = paintColor;
#elif defined(DRAWS_CHUNKS)
	// The corner and the side, and then how far the skirt hangs.
	MODEL_MATRIX = fromRows(
			vec4(placed0.w, 0.0, 0.0, placed0.x), vec4(0.0, placed1.x, 0.0, placed0.y), vec4(0.0, 0.0, placed1.y, placed0.z));
#elif defined(DRAWS_TUFTS)
	// The plot, and the first tuft and the end of a run.
	int tuft = int(placed0.z + copyNumber);
	if (tuft >= int(placed0.w)) {
		return false;
	}
	MODEL_MATRIX = fromRows(instanceRow(tuft * 5), instanceRow(tuft * 5 + 1), instanceRow(tuft * 5 + 2));
	COLOR = instanceRow(tuft * 5 + 3);
	INSTANCE_CUSTOM = instanceRow(tuft * 5 + 4);
	UV2 = placed0.xy;
#elif defined(DRAWS_PLACED)
	MODEL_MATRIX = fromRows(placed0, placed1, placed2);
	INSTANCE_CUSTOM = placed3;
	COLOR = paintColor;
#else
	MODEL_MATRIX = mat4(1.0);
#endif
	return true;
}

void writeVertex() {
	viewPosition = VERTEX;
	viewNormal = NORMAL;
#ifdef DRAWS_SOLIDS
	// A mirrored instance shows the backs of its faces.
	viewNormal *= sign(determinant(mat3(instanceMatrix)));
#endif
	surfaceUv = UV;
	surfaceColor = COLOR;
	gl_Position = projectionMatrix * vec4(VERTEX, 1.0);
}

// For a sky: one triangle behind everything.
void coverPicture() {
	vec4 ray = inverse(projectionMatrix) * vec4(position.xy, 0.0, 1.0);
	VERTEX = ray.xyz / ray.w;
	NORMAL = UP;
	writeVertex();
	gl_Position = vec4(position.xy, 1.0, 1.0);
}

#else

uniform mat4 projectionMatrix;

#define FRAGCOORD gl_FragCoord
#define FRONT_FACING gl_FrontFacing
#define VIEW (projectionMatrix[3][3] != 0.0 ? UP : -normalize(VERTEX))

void readPixel() {
	VERTEX = viewPosition;
	NORMAL = normalize(gl_FrontFacing ? viewNormal : -viewNormal);
	UV = surfaceUv;
	COLOR = surfaceColor;
}

void showColor(vec3 color, float alpha) {
	gl_FragColor = vec4(max(color, 0.0), alpha);
	#include <tonemapping_fragment>
	#include <colorspace_fragment>
}

// A canvas blends in sRGB, where light adds far more to what is dark than to what is bright. Blending
// can only follow a straight line, so it takes the one that is right for typical land in this
// weather and for a bright sky. The alpha is the share of what lies behind that is taken away.
void addColor(vec3 color, float alpha) {
	float land = min(dot(weather_ambient + weather_sun_light * 0.5, vec3(0.07)), 0.3);
	vec3 shown[4];
	for (int each = 0; each < 4; each++) {
		showColor(vec3(each < 2 ? land : 0.7) + color * alpha * float(each & 1), 1.0);
		shown[each] = gl_FragColor.rgb;
	}
	vec3 lost = 1.0 - (shown[3] - shown[1]) / max(shown[2] - shown[0], 1e-3);
	float taken = saturate(min(lost.r, min(lost.g, lost.b)));
	gl_FragColor = vec4(shown[1] - shown[0] * (1.0 - taken), taken);
}

#endif
