// SPDX-License-Identifier: MIT
// Finds the level of water that fills most of a view.
import { Box2, type Plane, ShapeUtils, Vector2, Vector3 } from "three";
import type { View } from "./view";

/** A pool's numbers are two opposite corners of a level rectangle, and 1 if its water is still. */
const WIDTH = 7;
/** In meters: how far the level of water may differ from the mirror's, if it is still or flows. */
const [STILL_REACH, FLOWING_REACH] = [0.06, 0.5];
/** Below these details, still water and flowing water mirror only the sky. */
const [STILL_DETAIL, FLOWING_DETAIL] = [0.2, 0.5];
/** A stream hardly mirrors anything to an eye that looks down more steeply than this sine. */
const STEEPEST = 0.5;
/** Water must fill this share of the view to be worth a picture. */
const SMALLEST = 0.001;

/** Water at about one height, and where it lies in the picture, whose sides are at -1 and 1. */
export interface SeenWater {
  height: number;
  reach: number;
  bounds: Box2;
  /** The share of the picture in which its mirror is worth drawing. */
  area: number;
}

/** The part of a polygon that lies over a plane. */
function clipped(corners: Vector3[], plane: Plane): Vector3[] {
  return corners.flatMap((corner, at) => {
    const next = corners[(at + 1) % corners.length];
    const [here, there] = [plane.distanceToPoint(corner), plane.distanceToPoint(next)];
    const crossing = here * there < 0 ? [corner.clone().lerp(next, here / (here - there))] : [];
    return here >= 0 ? [corner, ...crossing] : crossing;
  });
}

function* inView(pools: Float32Array, view: View): Generator<SeenWater> {
  const planes = view.windows.picture?.frustum.planes ?? [];
  for (let at = 0; at < pools.length; at += WIDTH) {
    const [west, height, south, east, , north, isStill] = pools.subarray(at, at + WIDTH);
    if (view.detail < (isStill ? STILL_DETAIL : FLOWING_DETAIL)) continue;
    const middle = new Vector3((west + east) / 2, height, (south + north) / 2);
    const radius = Math.hypot(east - west, north - south) / 2;
    const isUnder = view.isParallel ? view.ahead.y < 0 : height < view.eye.y;
    if (!isUnder || planes.some((plane) => plane.distanceToPoint(middle) < -radius)) continue;
    const rectangle = [0, 1, 2, 3].map(
      (n) => new Vector3(n % 3 ? east : west, height, n < 2 ? south : north),
    );
    const outline = planes
      .reduce(clipped, rectangle)
      .map((corner) => new Vector2().copy(corner.applyMatrix4(view.toPicture)));
    if (!outline.length) continue;
    const sight = view.isParallel ? view.ahead : middle.sub(view.eye).normalize();
    const area = isStill || -sight.y < STEEPEST ? Math.abs(ShapeUtils.area(outline)) / 4 : 0;
    const reach = isStill ? STILL_REACH : FLOWING_REACH;
    yield { height, reach, area, bounds: new Box2().setFromPoints(outline) };
  }
}

/** Still water counts several times as much as a stream, since it shows the mirror more clearly. */
export function largestInView(pools: Float32Array[], view: View): SeenWater | null {
  const seen = pools.flatMap((own) => [...inView(own, view)]);
  const steps = new Map<string, SeenWater[]>();
  for (const pool of seen) {
    const step = `${pool.reach} ${Math.round(pool.height / pool.reach)}`;
    steps.set(step, [...(steps.get(step) ?? []), pool]);
  }
  const levels = [...steps.values()].map(joined);
  const worth = ({ area, reach }: SeenWater) => area / reach;
  const [best] = levels.filter(({ area }) => area > SMALLEST).sort((a, b) => worth(b) - worth(a));
  if (!best) return null;
  const around = joined(seen.filter(({ height }) => Math.abs(height - best.height) < best.reach));
  return { ...best, bounds: around.bounds };
}

function joined(pools: SeenWater[]): SeenWater {
  const area = pools.reduce((sum, pool) => sum + pool.area, 0);
  const height = pools.reduce((sum, pool) => sum + pool.height * pool.area, 0) / area;
  const bounds = pools.reduce((all, pool) => all.union(pool.bounds), new Box2());
  return { height, reach: pools[0].reach, area, bounds };
}
