// SPDX-License-Identifier: MIT
// Keeps a frame within a number of triangles, shadows included.
import type { Object3D } from "three";
import type { View } from "./view";

/** Something that chooses what it draws for each view. */
export interface Drawing extends Object3D {
  /** Returns the number of triangles. With a `stretch` over 1, it acts as if farther away. */
  plan(view: View, stretch: number): number;
}

const STEP = 1.12;
/** Past this, a frame is left over its budget, since it would no longer show the level. */
const MOST_STEPS = 36;
/** Detail comes back only with this much room, so that it does not come and go on each frame. */
const SLACK = 0.85;

export function isShown(object: Object3D | null): boolean {
  return !object || (object.visible && isShown(object.parent));
}

/** Drawings of one kind, which give up detail together. */
export class Share {
  readonly drawings: Drawing[] = [];
  private steps = 0;
  /** The triangles and the allowance at which one step less did not fit. */
  private refused = "";

  /** Plans the drawings with as much detail as fits, and returns their triangles. */
  fit(view: View, allowed: number): number {
    const shown = this.drawings.filter(isShown);
    const plan = (steps: number) =>
      shown.reduce((total, drawing) => total + drawing.plan(view, STEP ** steps), 0);
    let triangles = plan(this.steps);
    while (triangles > allowed && this.steps < MOST_STEPS) triangles = plan(++this.steps);
    while (
      this.steps &&
      triangles < allowed * SLACK &&
      this.refused !== `${triangles} ${allowed}`
    ) {
      const finer = plan(this.steps - 1);
      if (finer > allowed * (SLACK + 1) * 0.5) {
        this.refused = `${triangles} ${allowed}`;
        return plan(this.steps);
      }
      this.steps--;
      triangles = finer;
    }
    return triangles;
  }
}
