// SPDX-License-Identifier: MIT
// A ground's water: a lake's level, and samples of the land's grid for its streams and ponds.
import { Vector3 } from "three";
import type { WaterData } from "./data";
import type { Pack } from "./pack";

export interface Water {
  /** The height of the surface. */
  height: number;
  depth: number;
  /** In meters a second. */
  flow: Vector3;
}

export class WaterChart {
  /** By sample: the level, and the flow to the east and to the north. */
  private readonly samples = new Map<number, Float32Array>();

  constructor(
    private readonly data: WaterData,
    private readonly columns: number,
    pack: Pack,
  ) {
    const values = pack.table(data.values);
    pack.table(data.samples).forEach((sample, at) => {
      this.samples.set(sample, values.subarray(at * 3, at * 3 + 3));
    });
  }

  /** The water at a place of the grid, where the ground has some height, or null if it is dry. */
  at(column: number, row: number, ground: number): Water | null {
    const [left, top] = [Math.floor(column), Math.floor(row)];
    const sum = new Vector3();
    let weights = 0;
    for (let corner = 0; corner < 4; corner++) {
      const [x, y] = [left + (corner & 1), top + (corner >> 1)];
      const weight = (1 - Math.abs(column - x)) * (1 - Math.abs(row - y));
      const sample = this.samples.get(y * this.columns + x);
      if (!sample) continue;
      sum.addScaledVector(new Vector3().fromArray(sample), weight);
      weights += weight;
    }
    const [level, east, north] = weights > 0.25 ? sum.divideScalar(weights) : [-Infinity, 0, 0];
    const height = Math.max(level, this.data.lake);
    const flow = new Vector3(east, 0, -north);
    return height > ground ? { height, depth: height - ground, flow } : null;
  }
}
