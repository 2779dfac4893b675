// SPDX-License-Identifier: MIT
// Lowers the detail while frames are slow, and raises it again when they are quick.

const LEAST_DETAIL = 0.1;
// Frame times in seconds.
const QUICK = 1 / 54;
const SLOW = 1 / 42;
// A phone that saves power shows 30 frames a second whatever we draw, so that rate gives up little.
const HALF_RATE = 1 / 28;
const LEAST_AT_HALF_RATE = 0.6;
// The detail changes after at least this many seconds and frames.
const SPELL = 0.7;
const FEWEST_FRAMES = 3;

export class Pace {
  detail = 1;
  #times: number[] = [];
  #quickSpells = 0;
  /** How many quick spells it takes to try more detail. Each try that fails doubles it. */
  #patience = 2;
  #hasRisen = false;

  /** The share of the screen's pixels along each side. It changes in steps, and after the plants. */
  get sharpness(): number {
    return this.detail > 0.55 ? 1 : this.detail > 0.25 ? 0.75 : 0.5;
  }

  /** Note the time between two frames in a row. */
  note(seconds: number): void {
    const times = this.#times;
    times.push(seconds);
    if (times.length >= FEWEST_FRAMES && times.reduce((sum, time) => sum + time) >= SPELL) {
      // The median ignores a hitch, such as the compiling of a shader.
      this.#adapt(times.sort((a, b) => a - b)[times.length >> 1]);
      this.#times = [];
    }
  }

  #adapt(usual: number): void {
    this.#quickSpells = usual < QUICK ? this.#quickSpells + 1 : 0;
    if (usual > SLOW) {
      const least = usual < HALF_RATE ? Math.min(LEAST_AT_HALF_RATE, this.detail) : LEAST_DETAIL;
      this.detail = Math.max(this.detail * Math.max(QUICK / usual, 0.5), least);
      this.#patience *= this.#hasRisen ? 2 : 1;
      this.#hasRisen = false;
    } else if (this.#quickSpells >= this.#patience && this.detail < 1) {
      this.detail = Math.min(this.detail * 1.2, 1);
      this.#quickSpells = 0;
      this.#hasRisen = true;
    }
  }
}
