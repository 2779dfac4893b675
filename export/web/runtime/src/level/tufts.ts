// SPDX-License-Identifier: MIT
// A field's tufts of one shape: a pattern that is sown in every plot, or chunks of stored tufts.
import { Box3, type Frustum, Group, MathUtils, Vector3 } from "three";
import type { Drawing } from "./budget";
import { Copies } from "./copies";
import type { BatchData, FieldDrawing } from "./data";
import type { Land } from "./land";
import type { Materials, Paint } from "./materials";
import type { PagedMap } from "./paged_map";
import { repeated, shapeOf, vertexCount } from "./shape";
import { type Pass, type View, zUp } from "./view";

/** The numbers in a tuft's row, and the place of its negated rank among them. */
const [ROW, RANK] = [20, 10];
/** The share of the tufts that each level of detail keeps. */
const TIER_SHARES = [1, 1 / 3, 1 / 9];
/** An instance is a run of tufts with about this many vertices, since GPUs idle on tiny ones. */
const VERTICES_IN_A_RUN = 100;
/** Plainer blades show less than fewer and wider ones, so up to this pressure only meshes give way. */
const MESHES_FIRST = 3;
/** A field then thins nearer by, and past this stretch it draws in its reach. */
const FULL_REACH = 2;
/** Tufts start to melt away at this share of the reach. */
const MELT_START = 0.6;

/** What the tufts of a field have in common. */
export interface Sowing {
  drawing: FieldDrawing;
  isThinned: boolean;
  land?: Land;
  growth?: PagedMap;
}

/** Takes a plot or a chunk: its distance, its place, and the first and the end of its tufts. */
type Visitor = (distance: number, x: number, y: number, first: number, end: number) => void;

export class Tufts extends Group implements Drawing {
  readonly paint: Paint;
  private readonly ranks: Float32Array;
  private readonly tiers: { run: number; picture: Copies; near: Copies }[];
  /** A box around all roots. */
  private readonly bounds = new Box3();

  constructor(
    private readonly data: BatchData,
    private readonly sowing: Sowing,
    materials: Materials,
  ) {
    super();
    const rows = materials.pack.table(data.tufts);
    this.ranks = Float32Array.from({ length: data.tufts.rows }, (_, at) => -rows[at * ROW + RANK]);
    this.paint = materials.paint(data.material, "TUFTS");
    this.paint.set({ instanceRows: materials.textures.rows(rows) });
    this.paint.set({ field_eye: [0, 0, 0], field_view: [0, 0, 0] });
    this.tiers = data.meshes.map((mesh) => {
      const one = shapeOf(mesh, materials.pack);
      const run = Math.ceil(VERTICES_IN_A_RUN / vertexCount(one));
      const copies = (pass: Pass) => new Copies(repeated(one, run), this.paint, materials, pass, 4);
      return { run, picture: copies("picture"), near: copies("near") };
    });
    this.add(...this.tiers.flatMap(({ picture, near }) => [picture, near]));
    const { land, growth } = sowing;
    if (data.plotSide && land && growth) {
      const { min, max } = growth.area;
      land.enclose(this.bounds.set(new Vector3(min.x, 0, -max.y), new Vector3(max.x, 0, -min.y)));
    } else {
      const corners = data.chunks.flatMap(({ low, high }) => [...low, ...high]);
      this.bounds.setFromArray(corners);
    }
  }

  /** The density against that of the export. */
  get thinning(): number {
    return this.paint.number("grass_density") / this.paint.vector("grown_with")[1];
  }

  plan(view: View, pressure: number): number {
    const { drawing, isThinned } = this.sowing;
    const stretch = Math.max(pressure / MESHES_FIRST, 1) ** 0.75;
    // A field without levels of detail gets them only when it is over its budget.
    const scale = (isThinned ? stretch : stretch - 1) / drawing.detailDistance;
    const span = this.bounds.getSize(new Vector3()).length() / MELT_START;
    const whole = drawing.reach || this.bounds.distanceToPoint(view.focus) / MELT_START + span;
    const reach = whole / Math.sqrt(Math.max(stretch / FULL_REACH, 1));
    const fading = drawing.reach || stretch > FULL_REACH ? 1 / reach : 0;
    const lens = [view.spread.x * scale, view.spread.y * scale, fading];
    this.paint.set({ field_eye: zUp(view.focus), field_view: lens });

    const { thinning } = this;
    const choose = (pass: "picture" | "near", frustum: Frustum) =>
      this.visit(frustum, view.focus, reach, (distance, x, y, first, all) => {
        const remoteness = view.remoteness(distance) * scale;
        const kept = MathUtils.clamp(1 / remoteness ** 2, TIER_SHARES[2], 1);
        // Under pressure, a plot's mesh goes by its middle and not by its nearest corner.
        const inward = (this.data.plotSide / 2) * (1 - 1 / pressure);
        const fineness = 1 / (view.remoteness(distance + inward) * scale * pressure) ** 2;
        const finest = TIER_SHARES.findLastIndex((share, at) => !at || fineness <= share);
        const tier = this.tiers[Math.min(finest, this.tiers.length - 1)];
        const end = this.endBelow(kept * thinning, first, all);
        for (let start = first; start < end; start += tier.run) tier[pass].push([x, y, start, end]);
      });
    const { picture, near } = view.windows;
    if (picture) choose("picture", picture.frustum);
    // Only the tufts in view cast shadows, since those are short.
    if (picture && near && drawing.castsShadows) choose("near", picture.frustum);
    return this.tiers.reduce((total, tier) => total + tier.picture.show() + tier.near.show(), 0);
  }

  /** The end of those tufts of a chunk whose ranks are at most some share. */
  private endBelow(share: number, first: number, end: number): number {
    let [low, high] = [first, share > 0 ? end : first];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.ranks[middle] <= share) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private visit(frustum: Frustum, eye: Vector3, reach: number, visitor: Visitor): void {
    const [width, , height] = this.paint.vector("grown_with");
    const size = Math.max(
      this.paint.number("grass_width") / width,
      this.paint.number("grass_height") / height,
    );
    const box = new Box3();
    const seen = (): number | null => {
      const distance = box.distanceToPoint(eye);
      box.expandByScalar(this.data.margin * size);
      return distance < reach && frustum.intersectsBox(box) ? distance : null;
    };
    const { land, growth } = this.sowing;
    const side = this.data.plotSide;
    if (!(side && land && growth)) {
      let first = 0;
      for (const chunk of this.data.chunks) {
        box.min.fromArray(chunk.low);
        box.max.fromArray(chunk.high);
        const distance = seen();
        if (distance !== null) visitor(distance, 0, 0, first, first + chunk.size);
        first += chunk.size;
      }
      return;
    }
    // Blocks of plots are halved until one is left. The nearer half comes first, to hide the other.
    const halve = (west: number, south: number, east: number, north: number): void => {
      box.min.set(west * side, 0, -north * side);
      box.max.set(east * side, 0, -south * side);
      land.enclose(box);
      const distance = seen();
      if (distance === null) return;
      if (east - west === 1 && north - south === 1) {
        const grows = growth.hasAny(west * side, south * side, side);
        if (grows) visitor(distance, west, south, 0, this.ranks.length);
      } else if (east - west > north - south) {
        const middle = (west + east) >> 1;
        const isWest = eye.x < middle * side;
        halve(isWest ? west : middle, south, isWest ? middle : east, north);
        halve(isWest ? middle : west, south, isWest ? east : middle, north);
      } else {
        const middle = (south + north) >> 1;
        const isSouth = -eye.z < middle * side;
        halve(west, isSouth ? south : middle, east, isSouth ? middle : north);
        halve(west, isSouth ? middle : south, east, isSouth ? north : middle);
      }
    };
    const { min, max } = growth.area;
    const [west, south] = [Math.floor(min.x / side), Math.floor(min.y / side)];
    halve(west, south, Math.ceil(max.x / side), Math.ceil(max.y / side));
  }
}
