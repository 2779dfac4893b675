// SPDX-License-Identifier: MIT

/** An element of page.html. */
export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** In any state but "ready", a cover with the title and a message hides the picture. */
export function showState(state: "ready" | "lost" | "failed", message = ""): void {
  document.body.dataset.state = state;
  element("message").textContent = message;
}

export function showProgress(built: number): void {
  document.body.style.setProperty("--built", String(built));
  element("progress").ariaValueNow = String(Math.round(50 + built * 50));
}

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const isTouchScreen = matchMedia("(pointer: coarse)").matches;
