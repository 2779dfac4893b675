// SPDX-License-Identifier: MIT
// A track has a value for each frame that the level repeats, or one value if it never changes.
import { MathUtils, type Matrix4 } from "three";
import type { Level } from "./level/index";

/** How many frames the level is into its repeat, now or some seconds from now. */
export function framesInto(level: Level, seconds = 0): number {
  const frames = level.frame - level.firstFrame + seconds * level.fps;
  return MathUtils.euclideanModulo(frames, level.frameCount);
}

export function stepAt<T>(track: T[], frames: number): T {
  return track[Math.min(Math.floor(frames), track.length - 1)];
}

export function rowAt(track: number[][], frames: number): number[] {
  const after = stepAt(track, frames + 1);
  return stepAt(track, frames).map((value, n) => MathUtils.lerp(value, after[n], frames % 1));
}

/** A pose is the first three rows of a matrix. */
export function poseAt(track: number[][], frames: number, target: Matrix4): Matrix4 {
  return target.fromArray([...rowAt(track, frames), 0, 0, 0, 1]).transpose();
}
