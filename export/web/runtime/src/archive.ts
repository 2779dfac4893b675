// SPDX-License-Identifier: MIT
// An export's data, as export/web/page.py packs it.
import { unzipped } from "./gzip";
import { type Level, loadLevel } from "./level/index";
import { loadProps } from "./props";

export type Progress = (share: number) => void;

/** Each part is gzipped, or empty if the export has no such part. */
export interface Archive {
  level: Uint8Array<ArrayBuffer>;
  props: Uint8Array<ArrayBuffer>;
  shot: Uint8Array<ArrayBuffer>;
}

export function archiveOf(data: ArrayBuffer): Archive {
  let end = 0;
  const next = () => {
    const start = end + 4;
    end = start > data.byteLength ? Infinity : start + new DataView(data).getUint32(end, true);
    if (end > data.byteLength) {
      throw new Error("The level's data is cut short, or is not a Greensward export");
    }
    return new Uint8Array(data, start, end - start);
  };
  return { level: next(), props: next(), shot: next() };
}

/** The level, with the user's own objects in it. */
export async function levelOf(archive: Archive, onProgress?: Progress): Promise<Level> {
  const level = await loadLevel(archive.level, onProgress);
  if (archive.props.length) {
    level.add(await loadProps(await unzipped(archive.props).arrayBuffer(), level));
  }
  return level;
}
