// SPDX-License-Identifier: MIT
// Outlines and a palette, by the rules of Blender's compositor in shaders/compositor.py.
#include <packing>

// A fold in a prop gets a line where it is this deep, as a share of its distance.
const float FOLD = 0.01;
// Leaves that lie within this many meters of each other belong to one crown.
const float CROWN_DEPTH = 2.5;

uniform sampler2D picture;
uniform highp sampler2D depths;
uniform highp sampler2D prop_depths;
uniform highp sampler2D crown_depths;
uniform highp sampler3D palette;
uniform float outline_light;
// The camera's near and far ends, and 1 if it is orthographic.
uniform vec3 lens;

struct Seen {
  float distance;
  bool is_land;
  bool is_crown;
};

Seen seen_at(ivec2 pixel) {
  pixel = clamp(pixel, ivec2(0), textureSize(depths, 0) - 1);
  float depth = texelFetch(depths, pixel, 0).r;
  float crown = texelFetch(crown_depths, pixel, 0).r;
  bool is_land = crown == 1.0 && texelFetch(prop_depths, pixel, 0).r > depth;
  depth = crown < 1.0 ? crown : depth;
  float z = lens.z > 0.5 ? orthographicDepthToViewZ(depth, lens.x, lens.y)
                         : perspectiveDepthToViewZ(depth, lens.x, lens.y);
  return Seen(depth == 1.0 ? 1e6 : -z, is_land, crown < 1.0);
}

// How far a neighbor lies behind a pixel.
float drop(Seen here, Seen other) {
  float behind = other.distance - here.distance;
  return here.is_crown && other.is_crown && abs(behind) < CROWN_DEPTH ? 0.0 : behind;
}

bool is_edge(Seen here, ivec2 pixel, ivec2 way) {
  Seen before = seen_at(pixel - way);
  Seen after = seen_at(pixel + way);
  // The second difference of depth finds folds. It is 0 on a flat face at any angle.
  return drop(here, before) + drop(here, after) > here.distance * FOLD
      || (before.is_land && drop(here, before) > 0.0)
      || (after.is_land && drop(here, after) > 0.0);
}

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  gl_FragColor = vec4(texelFetch(picture, pixel, 0).rgb, 1.0);
#ifdef OUTLINES
  Seen here = seen_at(pixel);
  if (!here.is_land && (is_edge(here, pixel, ivec2(1, 0)) || is_edge(here, pixel, ivec2(0, 1)))) {
    gl_FragColor.rgb *= outline_light;
  }
#endif
#ifdef PALETTE
  vec3 cell = round(sqrt(gl_FragColor.rgb) * vec3(textureSize(palette, 0) - 1));
  gl_FragColor.rgb = texelFetch(palette, ivec3(cell), 0).rgb;
#else
  #include <colorspace_fragment>
#endif
}
