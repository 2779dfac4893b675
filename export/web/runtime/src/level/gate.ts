// SPDX-License-Identifier: MIT
// One leaf of a gate. It stands at its hinge, and the shut leaf lies along its X axis.
import { Group, MathUtils, Matrix4, Vector3 } from "three";
import type { Declaration, GateData } from "./data";
import { Keyed } from "./keys";
import type { Pack } from "./pack";

/** The setting that swings a gate. 0 shuts it, and 1 swings it clear of the path. */
export const OPENING = "gate_opening";
export const OPENINGS: Declaration = { kind: "float", low: 0, high: 1, unit: 1 };

export class Gate extends Group {
  private readonly state: Keyed<{ opening: number }>;
  private readonly collider: Float32Array;

  constructor(
    private readonly data: GateData,
    pack: Pack,
  ) {
    super();
    this.name = "Gate";
    // A leaf shears to follow the land.
    this.matrixAutoUpdate = false;
    this.state = new Keyed(data.state, pack);
    this.collider = pack.table(data.collider);
  }

  get opening(): number {
    return this.state.values.opening;
  }

  /** The value takes the place of any keyframes. */
  set opening(opening: number) {
    this.state.values.opening = opening;
    this.state.tracks.clear();
  }

  play(frames: number): void {
    const { hinge, swing, slopes } = this.data;
    const { opening } = this.state.play(frames);
    const place = opening * (slopes.length - 1);
    const step = Math.min(Math.floor(place), slopes.length - 2);
    const slope = MathUtils.lerp(slopes[step], slopes[step + 1], place - step);
    this.matrix
      .fromArray(hinge)
      .multiply(new Matrix4().makeRotationY(swing * opening))
      .multiply(new Matrix4().makeShear(slope, 0, 0, 0, 0, 0));
    this.matrixWorldNeedsUpdate = true;
  }

  /** The corners of the triangles that collide, in the space that a matrix from the world gives. */
  corners(fromWorld: Matrix4): number[] {
    const matrix = fromWorld.clone().multiply(this.matrixWorld);
    return Array.from({ length: this.collider.length / 3 }).flatMap((_, corner) =>
      new Vector3()
        .fromArray(this.collider, corner * 3)
        .applyMatrix4(matrix)
        .toArray(),
    );
  }
}
