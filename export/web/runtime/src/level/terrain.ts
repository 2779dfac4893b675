// SPDX-License-Identifier: MIT
// A terrain in chunks that get coarser with distance. All are one grid, raised by the shader.
import { Box3, Group } from "three";
import type { Drawing } from "./budget";
import { Copies } from "./copies";
import type { TerrainData } from "./data";
import type { Land } from "./land";
import type { Materials } from "./materials";
import { shapeOf } from "./shape";
import { type Pass, passesOf, type View, type Window } from "./view";

/** A chunk is split while it draws the land farther off than this share of its distance. */
const TOLERANCE = 0.0005;
/** The mirror's land may be this many times as coarse. */
const MIRRORED = 3;
/** A skirt must reach down to the coarsest chunk that can lie beside it. */
const SKIRT = 8;

export class Terrain extends Group implements Drawing {
  private readonly copies = new Map<Pass, Copies>();

  constructor(
    data: TerrainData,
    private readonly land: Land,
    materials: Materials,
  ) {
    super();
    const paint = materials.paint(data.material, "CHUNKS");
    const shape = shapeOf(data.chunk, materials.pack);
    paint.set(land.uniforms);
    for (const pass of passesOf(data)) {
      this.copies.set(pass, new Copies(shape, paint, materials, pass, 8));
    }
    this.add(...this.copies.values());
  }

  plan(view: View, stretch: number): number {
    let triangles = 0;
    for (const [pass, copies] of this.copies) {
      const window = view.windows[pass];
      const tolerance = TOLERANCE * stretch * (pass === "mirror" ? MIRRORED : 1);
      if (window) this.choose(copies, view, window, tolerance);
      triangles += copies.show();
    }
    return triangles;
  }

  private choose(copies: Copies, view: View, window: Window, tolerance: number): void {
    const { chunks, data } = this.land;
    const [west, north, across, down] = data.grid;
    const box = new Box3();
    const visit = (level: number, column: number, row: number): void => {
      const { width, height, values } = chunks[level];
      if (column >= width || row >= height) return;
      const [low, high, error, slope] = values.subarray((row * width + column) * 4);
      // Land that is less steep than the sun's rays casts no shadow.
      if (window.pixel && slope < view.sunSlope * 0.9) return;
      const [wide, deep] = [across * (data.chunkSide << level), -down * (data.chunkSide << level)];
      const [x, z] = [west + wide * column, deep * row - north];
      box.min.set(x, low - error, z);
      box.max.set(x + wide, high, z + deep);
      if (!window.frustum.intersectsBox(box)) return;
      const remoteness = view.remoteness(box.distanceToPoint(view.eye));
      const allowed = Math.max(remoteness * tolerance, (window.pixel * 2 * tolerance) / TOLERANCE);
      if (level && error > allowed) {
        for (let part = 0; part < 4; part++) {
          visit(level - 1, column * 2 + (part & 1), row * 2 + (part >> 1));
        }
        return;
      }
      // A coarse chunk sinks by its error, so that it hides no path and shades no finer chunk.
      const skirt = view.remoteness(box.distanceToPoint(view.eye) + wide) * tolerance * SKIRT;
      copies.push([x, -error, z, wide, skirt, deep, 0, 0]);
    };
    visit(chunks.length - 1, 0, 0);
  }
}
