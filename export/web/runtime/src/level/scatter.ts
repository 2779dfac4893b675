// SPDX-License-Identifier: MIT
// A scatter's plants. Those in view are drawn in tiers, of which each part is one draw call.
import { Group, Matrix4, Sphere, Vector3 } from "three";
import type { Drawing } from "./budget";
import { Copies } from "./copies";
import type { ScatterData } from "./data";
import { Keyed } from "./keys";
import { live, type Materials, type Paint } from "./materials";
import { PackedPlants, RUN } from "./packed_plants";
import { shapeOf } from "./shape";
import { type Pass, passesOf, type View, type Window, zUp } from "./view";

/** The shaders fade a plant in and out at the ends of its tier's band, unless it is WHOLE. */
const [NEAR, MIDDLE, FAR, IMPOSTOR, STAND_IN, FAR_SHADOW, WHOLE] = [0, 1, 2, 3, 4, 5, 6];
const ANY_SHAPE = -1;
/** The share of its distance over which a plant passes from one tier to the next. */
const FADE = 0.03;
/** The shaders put a plant nearer or farther by up to this share, by its random number. */
const STRAY = 0.1;
/** In plant sizes, without impostors: where its stand-in, its shadow and a plant itself end. */
const [STAND_IN_END, SHADOW_END, MESHES_END] = [4, 80, 300];
/** In plant sizes, without impostors: where its reflection ends. */
const MIRRORED_END = 100;
/** A plant under this size, in meters, casts its shadow only near the camera. */
const UNDERGROWTH = 2.5;
const NO_BANDS = new Float32Array((WHOLE + 1) * 2);
const IDENTITY = new Matrix4();

interface Part {
  copies: Copies;
  shape: number;
}

interface Tier {
  tier: number;
  start: number;
  end: number;
  isImpostor: boolean;
  parts: Part[];
}

export class Scatter extends Group implements Drawing {
  readonly plants: PackedPlants;
  readonly drawing: Keyed<{ detailDistance: number }>;
  /** The plants that stand otherwise than they grew, by number. A removed one has no pose. */
  readonly poses = new Map<number, Matrix4 | null>();
  private readonly paints: Paint[];
  /** For each pass, the parts of the tiers that it draws. */
  private readonly passes = new Map<Pass, Tier[]>();

  constructor(
    readonly data: ScatterData,
    materials: Materials,
  ) {
    super();
    const { pack, textures } = materials;
    this.plants = new PackedPlants(data, pack);
    this.drawing = new Keyed(data.drawing, pack);
    const bands = Float32Array.from(NO_BANDS, (_, at) => data.bands[at >> 1]?.[at & 1] ?? 0);
    const table = data.tiers[IMPOSTOR].length ? textures.rows(this.plants.pixels(), 5 * 256) : null;
    this.paints = data.paints.map(({ material, shapes }) => {
      const paint = materials.paint(material, "PLACED");
      if (shapes) paint.set({ shape_table: textures.rows(pack.repeats(shapes), 1024) });
      if (table) paint.set({ plant_table: table, plant_count: this.plants.count });
      paint.set({ plant_thinning: data.thinning, plant_eye: [0, 0, 0], plant_view: [0, 0, 0] });
      // The coarse shadow map outlasts the camera's moves, so it has all plants in one tier.
      paint.uniforms.plant_bands = live(() => (materials.pass === "far" ? NO_BANDS : bands));
      return paint;
    });
    const shapes = data.tiers.map((parts) => parts.map(({ mesh }) => shapeOf(mesh, pack)));
    for (const pass of passesOf(data)) {
      // Trunks are too thin for the coarse shadow map, and have most of a far tree's triangles.
      const isLeafy = (part: { paint: number }) => data.paints[part.paint].isLeafy;
      const partsOf = (tier: number) =>
        data.tiers[tier].flatMap(({ paint, shape }, number, all) => {
          if (pass === "far" && !isLeafy({ paint }) && all.some(isLeafy)) return [];
          const copies = new Copies(shapes[tier][number], this.paints[paint], materials, pass, 16);
          copies.userData.outlined = pass === "picture" && (!data.paints[paint].isLeafy || "crown");
          this.add(copies);
          return { copies, shape };
        });
      const tiers = this.bandsOf(pass).map(([tier, start, end]) => {
        const isImpostor = tier === IMPOSTOR || tier === FAR_SHADOW;
        return { tier, start, end, isImpostor, parts: partsOf(tier) };
      });
      this.passes.set(pass, tiers);
    }
  }

  plan(view: View, stretch: number): number {
    const { detailDistance } = this.drawing.values;
    const scale = detailDistance ? stretch / detailDistance : 0;
    const lens = [view.spread.x * scale, view.spread.y * scale, FADE];
    for (const paint of this.paints) paint.set({ plant_eye: zUp(view.eye), plant_view: lens });
    let triangles = 0;
    for (const [pass, tiers] of this.passes) {
      const window = view.windows[pass];
      if (window) this.choose(tiers, view, window, scale, pass === "picture");
      for (const { parts } of tiers) {
        for (const { copies } of parts) triangles += copies.show();
      }
    }
    return triangles;
  }

  /** The tiers that a pass draws, each with its start and its end in detail distances. */
  private bandsOf(pass: Pass): [tier: number, start: number, end: number][] {
    const { bands, tiers, size, drawing } = this.data;
    const has = (tier: number) => tiers[tier].length > 0;
    const coarsest = [FAR_SHADOW, FAR, MIDDLE].find(has) ?? NEAR;
    const sizes = size / drawing.values.detailDistance;
    if (pass === "far") return size < UNDERGROWTH ? [] : [[coarsest, 0, Infinity]];
    if (!bands.length) return [[NEAR, 0, Infinity]];
    if (pass === "mirror") {
      // Ripples hide the detail, so one mesh and one draw call serve up to the impostors.
      const mesh = [FAR, MIDDLE].find(has) ?? NEAR;
      if (!has(IMPOSTOR)) return [[mesh, 0, MIRRORED_END * sizes]];
      return [
        [mesh, 0, bands[IMPOSTOR][0]],
        [IMPOSTOR, bands[IMPOSTOR][0], bands[IMPOSTOR][1]],
      ];
    }
    // A stand-in would poke through the facets of a stone, so a stone casts its own shadow.
    const isStone = !has(IMPOSTOR) && !this.data.paints.some(({ isLeafy }) => isLeafy);
    const standsIn = pass === "near" && !isStone;
    if (standsIn && !has(FAR_SHADOW) && has(STAND_IN)) {
      return [
        [STAND_IN, 0, STAND_IN_END * sizes],
        [coarsest, STAND_IN_END * sizes, SHADOW_END * sizes],
      ];
    }
    // Without impostors, a plant is left out once it is only a few pixels high.
    const last = has(IMPOSTOR) ? Infinity : MESHES_END * sizes;
    const wanted = standsIn ? [STAND_IN, FAR_SHADOW] : [NEAR, MIDDLE, FAR, IMPOSTOR];
    return wanted
      .filter((tier) => has(tier) && bands[tier][1] > 0)
      .map((tier) => [tier, bands[tier][0], Math.min(bands[tier][1], last)]);
  }

  /** `scale` turns a remoteness into detail distances. */
  private choose(
    tiers: Tier[],
    view: View,
    window: Window,
    scale: number,
    isPicture: boolean,
  ): void {
    const { plants, poses } = this;
    const { margin, thinning } = this.data;
    const remoteness = (distance: number) => view.remoteness(Math.max(distance, 0)) * scale;
    const [pose, reach] = [new Matrix4(), new Sphere()];
    for (const { tier, start, end, parts, isImpostor } of tiers) {
      // Shadows and reflections pass from one mesh to the next at once.
      const fades = isImpostor || isPicture;
      const first = start * (fades ? 1 - FADE : 1);
      const matters = ({ center, radius }: Sphere, share: number) => {
        const distance = center.distanceTo(view.eye);
        const [nearest, farthest] = [remoteness(distance - radius), remoteness(distance + radius)];
        // Past the thinning, ever fewer layers stand for all plants.
        if (isImpostor && nearest ** 2 * share > thinning ** 2) return false;
        if (nearest * (1 - STRAY) > end || farthest * (1 + STRAY) < first) return false;
        return window.frustum.intersectsSphere(reach.set(center, radius + margin));
      };
      plants.eachRun(matters, (from, to) => {
        if (isImpostor) this.pushRun(parts, from);
        for (let number = from; number < to && !isImpostor; number++) {
          const distance = plants.rootOf(number, reach.center).distanceTo(view.eye);
          const own = remoteness(distance) * (1 + STRAY * (plants.randomOf(number) * 2 - 1));
          if (own < first || own > end || poses.has(number)) continue;
          this.pushPlant(parts, number, plants.poseOf(number, pose), fades ? tier : WHOLE, window);
        }
      });
    }
    // A posed plant is a mesh at any distance, since impostors stand where their table has them.
    const meshes = tiers.filter(({ isImpostor }) => !isImpostor);
    for (const [number, own] of poses) {
      const far = remoteness(plants.rootOf(number).distanceTo(view.eye));
      const found = meshes.find(({ end }) => far < end) ?? meshes.at(-1);
      if (own && found) this.pushPlant(found.parts, number, own, WHOLE, window);
    }
  }

  private pushPlant(parts: Part[], number: number, pose: Matrix4, tier: number, window: Window) {
    const { plants } = this;
    const own = plants.traitOf(number, 2);
    const { top, radius } = this.data.shapes[own];
    const body = new Sphere(new Vector3(0, top / 2, 0), radius).applyMatrix4(pose);
    if (!window.frustum.intersectsSphere(body)) return;
    const custom = [plants.traitOf(number, 0), plants.traitOf(number, 1), own, tier];
    for (const { copies, shape } of parts) {
      if (shape === ANY_SHAPE || shape === own) copies.pushPlaced(pose, custom);
    }
  }

  /** An instance of an impostor's mesh draws a run, and has a bit for each plant to leave out. */
  private pushRun(parts: Part[], first: number): void {
    let left = 0;
    for (let bit = 0; bit < RUN && this.poses.size; bit++) {
      left |= Number(this.poses.has(first + bit)) << bit;
    }
    const run = first / RUN;
    const custom = [run >> 10, run & 1023, left & 255, left >> 8];
    for (const { copies } of parts) copies.pushPlaced(IDENTITY, custom);
  }
}
