// SPDX-License-Identifier: MIT
// A level from Blender as an object of three.js.
import { Level } from "./level";
import { Pack } from "./pack";

export type { CharacterSettings, GustSettings } from "./data";
export type { Changes } from "./level";
export type { Plant } from "./plants";
export type { Setting } from "./settings";
export type { Water } from "./water";
export { Level };

/** Loading lets the page draw at least this often, in milliseconds. */
const LONGEST_STEP = 50;

async function bytesOf(source: ArrayBuffer | Uint8Array | string | URL): Promise<Uint8Array> {
  if (source instanceof Uint8Array) return source;
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  const response = await fetch(source);
  if (!response.ok) throw new Error(`${source} could not be loaded: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Reads a level from its bytes or its address. `onProgress` gets shares from 0 to 1. */
export async function loadLevel(
  source: ArrayBuffer | Uint8Array | string | URL,
  onProgress?: (share: number) => void,
): Promise<Level> {
  const level = new Level(await Pack.of(await bytesOf(source)));
  let paused = performance.now();
  for (const share of level.build()) {
    onProgress?.(share);
    if (performance.now() - paused > LONGEST_STEP) {
      await new Promise((resume) => setTimeout(resume));
      paused = performance.now();
    }
  }
  return level;
}
