// SPDX-License-Identifier: MIT
// Fits the picture to the window. Blender's frame covers the window, so nothing outside it shows.
import type { WebGLRenderer } from "three";
import type { PixelData } from "./shot";

const MOST_PIXELS = 2560 * 1440;
// Crisp pixels may show this much more than Blender's frame, rather than be a whole step larger.
const SLACK = 1.1;

// A window that is smaller than this share of the art would crop too much, and gets finer pixels.
const SMALLEST = 0.7;

/** The size of what shows and of one pixel, as shares of the width of Blender's frame. */
export interface Crop {
  width: number;
  height: number;
  pixel: number;
}

function resize(renderer: WebGLRenderer, width: number, height: number): void {
  const canvas = renderer.domElement;
  if (canvas.width !== width || canvas.height !== height) {
    renderer.setSize(width, height, false);
  }
}

function windowSize(): [number, number] {
  return [Math.max(innerWidth, 1), Math.max(innerHeight, 1)];
}

/** `sharpness` is the share of the screen's pixels along each side to draw. */
export function fitSmooth(renderer: WebGLRenderer, aspect: number, sharpness: number): Crop {
  const [width, height] = windowSize();
  const ratio = Math.min(devicePixelRatio, 2, Math.sqrt(MOST_PIXELS / width / height)) * sharpness;
  resize(renderer, Math.ceil(width * ratio), Math.ceil(height * ratio));
  const covering = Math.max(width, height * aspect);
  return { width: width / covering, height: height / covering, pixel: 1 / ratio / covering };
}

/** Each pixel of the picture becomes a square of whole pixels of the screen. */
export function fitCrisp(renderer: WebGLRenderer, pixels: PixelData): Crop {
  const [width, height] = windowSize().map((side) => Math.round(side * devicePixelRatio));
  const covering = Math.max(width / pixels.columns, height / pixels.rows);
  const scale = Math.ceil(covering / SLACK);
  // Both ends lose the same number of pixels, so that the grid stays Blender's.
  const fitted = (side: number, own: number) => own + 2 * Math.ceil((side / scale - own) / 2);
  const [columns, rows] = [fitted(width, pixels.columns), fitted(height, pixels.rows)];
  resize(renderer, columns, rows);
  const length = (onScreen: number) => `${onScreen / devicePixelRatio}px`;
  Object.assign(renderer.domElement.style, {
    width: length(columns * scale),
    height: length(rows * scale),
    left: length(Math.round((width - columns * scale) / 2)),
    top: length(Math.round((height - rows * scale) / 2)),
  });
  const pixel = 1 / pixels.columns / (covering < SMALLEST ? covering : 1);
  return { width: columns * pixel, height: rows * pixel, pixel };
}
