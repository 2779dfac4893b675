// SPDX-License-Identifier: MIT
// The module that an export to a folder holds.
import { FileLoader } from "three";
import { archiveOf, levelOf, type Progress } from "./archive";
import type { Level } from "./level/index";

export interface Options {
  /** Where greensward.bin is, if it does not lie beside this module. */
  url?: string | URL;
  /** Called with the share of the work that is done, from 0 to 1. */
  onProgress?: Progress;
}

/** The level, as a group to add to a scene. */
export async function loadLevel({ url, onProgress }: Options = {}): Promise<Level> {
  const data = await new FileLoader()
    .setResponseType("arraybuffer")
    .loadAsync(String(url ?? new URL("./greensward.bin", import.meta.url)), ({ loaded, total }) =>
      onProgress?.(total ? Math.min(loaded / total, 1) / 2 : 0),
    );
  const level = await levelOf(archiveOf(data as ArrayBuffer), (share) =>
    onProgress?.(0.5 + share / 2),
  );
  onProgress?.(1);
  return level;
}
