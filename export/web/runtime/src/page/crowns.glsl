// SPDX-License-Identifier: MIT
// Closes the gaps in crowns, so that a line goes around a crown and not around each leaf.
// The first pass grows the leaves that show, and the second shrinks the result by as much.

const int GAPS = 3;

uniform highp sampler2D depths;
uniform highp sampler2D leaves;

void main() {
  float found = GROWS ? 1.0 : 0.0;
  for (int y = -GAPS; y <= GAPS; y++) {
    for (int x = -GAPS; x <= GAPS; x++) {
      if (x * x + y * y > GAPS * GAPS) continue;
      ivec2 pixel = clamp(ivec2(gl_FragCoord.xy) + ivec2(x, y), ivec2(0), textureSize(leaves, 0) - 1);
      float leaf = texelFetch(leaves, pixel, 0).r;
      if (!GROWS) {
        found = max(found, leaf);
      } else if (leaf <= texelFetch(depths, pixel, 0).r) {
        found = min(found, leaf);
      }
    }
  }
  gl_FragDepth = found;
  gl_FragColor = vec4(0.0);
}
