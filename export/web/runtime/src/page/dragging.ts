// SPDX-License-Identifier: MIT
// Dragging turns the view, and the wheel or a pinch zooms it.
import { Vector2 } from "three";

type Nudge = (yaw: number, pitch: number, zoom?: number) => void;

// The turn for a drag across the shorter side of the window.
const TURN = 2.2;
const LINE_HEIGHT = 16;

export function watchDragging(canvas: HTMLCanvasElement, nudge: Nudge): void {
  const isFramed = window.self !== window.top;
  const pointers = new Map<number, Vector2>();
  canvas.classList.toggle("framed", isFramed);
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button === 0) {
      canvas.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, new Vector2(event.clientX, event.clientY));
    }
  });
  canvas.addEventListener("lostpointercapture", (event) => pointers.delete(event.pointerId));
  canvas.addEventListener("pointermove", (event) => {
    const before = pointers.get(event.pointerId);
    if (!before) return;
    const now = new Vector2(event.clientX, event.clientY);
    const other = [...pointers.values()].find((place) => place !== before);
    if (other) {
      nudge(0, 0, (other.distanceTo(before) + 1) / (other.distanceTo(now) + 1));
    } else if (!now.equals(before)) {
      const scale = TURN / Math.min(innerWidth, innerHeight);
      nudge((before.x - now.x) * scale, (before.y - now.y) * scale);
    }
    before.copy(now);
  });
  const zoom = (event: WheelEvent) => {
    // Inside another page, the wheel scrolls that page until the picture has been clicked.
    if (isFramed && !document.hasFocus() && !event.ctrlKey) return;
    event.preventDefault();
    nudge(0, 0, Math.exp(event.deltaY * (event.deltaMode ? LINE_HEIGHT : 1) * 0.0012));
  };
  canvas.addEventListener("wheel", zoom, { passive: false });
}
