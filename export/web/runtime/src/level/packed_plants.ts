// SPDX-License-Identifier: MIT
// The plants of a scatter, and the ways to find some among many. They come in layers that each
// double their number, and each cover all of the scatter evenly. Within a layer, each half of a
// block lies together, down to runs.
import { Matrix4, Sphere, Vector3 } from "three";
import type { ScatterData } from "./data";
import type { Pack } from "./pack";

export const RUN = 16;
const FIRST_LAYER = 4096;
/** A plant's numbers are its three axes, each with one more number, and then its root. */
const WIDTH = 15;
const ROOT = 12;
/** The shaders' table has five pixels for a plant, and counts its root in these steps. */
const [PIXELS, ROUGH_STEP] = [5, 64];

export class PackedPlants {
  readonly count: number;
  private readonly rows: Float32Array;
  /** The spheres around the roots of all blocks, as a binary heap. */
  private readonly spheres: Float32Array;

  constructor(data: ScatterData, pack: Pack) {
    this.count = data.plants.rows;
    this.rows = pack.table(data.plants);
    this.spheres = pack.table(data.spheres);
  }

  rootOf(number: number, target = new Vector3()): Vector3 {
    return target.fromArray(this.rows, number * WIDTH + ROOT);
  }

  poseOf(number: number, target = new Matrix4()): Matrix4 {
    for (let at = 0; at < 15; at++) {
      target.elements[at] = at % 4 === 3 ? 0 : this.rows[number * WIDTH + at];
    }
    return target;
  }

  /** The two parts of its random number, and then its shape. */
  traitOf(number: number, trait: 0 | 1 | 2): number {
    return this.rows[number * WIDTH + trait * 4 + 3];
  }

  /** From 0 to 1. */
  randomOf(number: number): number {
    return (this.traitOf(number, 0) + this.traitOf(number, 1)) / 1024;
  }

  /** The pixels of `plant_table`. */
  pixels(): Float32Array {
    const pixels = new Float32Array(this.count * PIXELS * 4);
    for (let number = 0; number < this.count; number++) {
      pixels.set(this.rows.subarray(number * WIDTH, (number + 1) * WIDTH), number * PIXELS * 4);
      for (let axis = 0; axis < 3; axis++) pixels[number * PIXELS * 4 + ROOT + axis] /= ROUGH_STEP;
    }
    return pixels;
  }

  /**
   * Calls `visit` with the first plant and the end of each run that may matter. `matters` gets a
   * sphere around some roots, and the share of all plants that the layers before theirs hold.
   */
  eachRun(
    matters: (roots: Sphere, share: number) => boolean,
    visit: (first: number, end: number) => void,
  ): void {
    const { count, spheres } = this;
    const sphere = new Sphere();
    const gather = (first: number, size: number, place: number, share: number): void => {
      if (first >= count) return;
      sphere.center.fromArray(spheres, place * 4);
      sphere.radius = spheres[place * 4 + 3];
      if (!matters(sphere, share)) return;
      if (size <= RUN) {
        visit(first, Math.min(first + size, count));
      } else {
        gather(first, size / 2, place * 2 + 1, share);
        gather(first + size / 2, size / 2, place * 2 + 2, share);
      }
    };
    const whole = ((spheres.length / 4 + 1) / 2) * RUN;
    let size = Math.min(FIRST_LAYER, whole);
    gather(0, size, whole / size - 1, 0);
    for (; size < count; size *= 2) gather(size, size, whole / size, size / count);
  }
}
