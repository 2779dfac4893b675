// SPDX-License-Identifier: MIT
// Plays tracks, which have a value for each frame and repeat at their end.
import { MathUtils } from "three";
import type { KeyedData, Quantity, TrackData } from "./data";
import type { Pack } from "./pack";

/** Gives the value some frames after the first. */
export type Track = (frames: number) => Quantity | string;

export function trackOf(data: TrackData, pack: Pack): Track {
  if ("words" in data) {
    return (frames) => data.words[Math.floor(MathUtils.euclideanModulo(frames, data.words.length))];
  }
  const samples = pack.table(data.samples);
  const [count, width] = [data.samples.rows, data.samples.columns.length];
  return (frames) => {
    const place = MathUtils.euclideanModulo(frames, count);
    const before = Math.floor(place);
    const after = data.isStepped ? before : Math.min(before + 1, count - 1);
    const part = (column: number) =>
      MathUtils.lerp(samples[before * width + column], samples[after * width + column], place % 1);
    return width === 1 ? part(0) : Array.from({ length: width }, (_, column) => part(column));
  };
}

export function tracksOf(keys: Record<string, TrackData>, pack: Pack): Map<string, Track> {
  return new Map(Object.entries(keys).map(([name, data]) => [name, trackOf(data, pack)]));
}

/** Values, of which some follow tracks. */
export class Keyed<T extends object> {
  readonly values: T;
  readonly tracks: Map<string, Track>;

  constructor(data: KeyedData<T>, pack: Pack) {
    this.values = { ...data.values };
    this.tracks = tracksOf(data.keys, pack);
  }

  play(frames: number): T {
    for (const [name, track] of this.tracks) Object.assign(this.values, { [name]: track(frames) });
    return this.values;
  }
}
