// SPDX-License-Identifier: MIT
// What the keys and the stick on a touch screen ask for.
import { Vector2 } from "three";
import { element, isTouchScreen } from "./dom";

// Keys count by their places, so that WASD lies in one spot on every layout.
const WAYS = {
  left: ["KeyA", "ArrowLeft"],
  right: ["KeyD", "ArrowRight"],
  ahead: ["KeyW", "ArrowUp"],
  back: ["KeyS", "ArrowDown"],
};
const ACTIONS = { run: ["ShiftLeft", "ShiftRight"], jump: ["Space"], cut: ["KeyF"] };
// How far the knob moves, in CSS pixels. A finger further out than that runs.
const THROW = 36;
const RUNNING_THROW = 1.5;

export class Steering {
  readonly #held = new Set<string>();
  readonly #stick = new Vector2();

  /** `wake` is called when anything is pressed. */
  constructor(hasPlayer: boolean, wake: () => void) {
    const codes = Object.values(hasPlayer ? { ...WAYS, ...ACTIONS } : WAYS).flat();
    addEventListener("keydown", (event) => {
      const isForSlider =
        event.target instanceof HTMLInputElement && event.code.startsWith("Arrow");
      const isForButton = event.target instanceof HTMLButtonElement && event.code === "Space";
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (codes.includes(event.code) && !(isForSlider || isForButton || isShortcut)) {
        event.preventDefault();
        this.#held.add(event.code);
        wake();
      }
    });
    addEventListener("keyup", (event) => this.#held.delete(event.code));
    addEventListener("blur", () => this.#held.clear());
    if (hasPlayer && isTouchScreen) {
      this.#showTouchControls(wake);
    }
  }

  /** To the right and ahead, at most 1 long. */
  get way(): Vector2 {
    const { left, right, ahead, back } = WAYS;
    const along = (less: string[], more: string[]) => +this.#holds(more) - +this.#holds(less);
    return new Vector2(along(left, right), along(back, ahead)).add(this.#stick).clampLength(0, 1);
  }

  get isActive(): boolean {
    return this.way.lengthSq() > 0 || this.wants("jump") || this.wants("cut");
  }

  wants(action: keyof typeof ACTIONS): boolean {
    const isPushedFar = action === "run" && this.#stick.length() > RUNNING_THROW;
    return isPushedFar || this.#holds(ACTIONS[action]);
  }

  #holds(codes: string[]): boolean {
    return codes.some((code) => this.#held.has(code));
  }

  #showTouchControls(wake: () => void): void {
    const [stick, jump] = [element("stick"), element("jump")];
    const push = (x: number, y: number) => {
      const knob = this.#stick.set(x, -y).clone().clampLength(0, THROW);
      this.#stick.divideScalar(THROW);
      (stick.firstElementChild as HTMLElement).style.translate = `${knob.x}px ${-knob.y}px`;
      wake();
    };
    const follow = (event: PointerEvent) => {
      const { x, y, width, height } = stick.getBoundingClientRect();
      if (stick.hasPointerCapture(event.pointerId)) {
        push(event.clientX - x - width / 2, event.clientY - y - height / 2);
      }
    };
    stick.addEventListener("pointerdown", (event) => {
      stick.setPointerCapture(event.pointerId);
      follow(event);
    });
    stick.addEventListener("pointermove", follow);
    stick.addEventListener("lostpointercapture", () => push(0, 0));
    jump.addEventListener("pointerdown", (event) => {
      jump.setPointerCapture(event.pointerId);
      this.#held.add("Space");
      wake();
    });
    jump.addEventListener("lostpointercapture", () => this.#held.delete("Space"));
    stick.hidden = jump.hidden = false;
  }
}
