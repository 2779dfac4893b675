// SPDX-License-Identifier: MIT
// Tells a level's shaders about characters, their trails and cuts, gusts and lamps.
import { MathUtils, type Object3D, type PointLight, SpotLight, Vector2, Vector3 } from "three";
import { isShown } from "./budget";
import type { CharacterSettings, GustSettings } from "./data";
import { Marks, PIXELS_IN_A_METER, pixelAt, pixelsWithin } from "./marks";
import type { Materials } from "./materials";

export const STUBBLE = 0.06;
export const LARGEST_CUT = 32;
export const CHARACTER: CharacterSettings = {
  radius: 0.6,
  strength: 1,
  trail: 3,
  permanent: false,
  cut: false,
  cutHeight: STUBBLE,
  falloff: 0.9,
  drop: 0,
};
export const GUST: GustSettings = {
  kind: "blast",
  radius: 5,
  strength: 1,
  duration: 1.5,
  repeat: true,
  startFrame: 1,
  axis: "x",
  spread: 30,
};
/** A trail is pressed at points this far apart. A longer leap than the other leaves none. */
const [STRIDE, LEAP] = [0.15, 8];
/** Trails are pressed out to this far from the camera. */
const TRAIL_REACH = 32;
/** A lamp without a range of its own reaches this far. */
const ANY_DISTANCE = 1e6;

export type Lamp = PointLight | SpotLight;

export class Actors {
  readonly characters = new Map<Object3D, CharacterSettings>();
  readonly gusts = new Map<Object3D, GustSettings>();
  readonly lamps = new Map<Lamp, { isArea: boolean }>();
  /** The characters that count in this frame. */
  nearby: { object: Object3D; own: CharacterSettings }[] = [];
  readonly cuts = new Marks("cut", 1, 20, 4096);
  private readonly trails = new Marks("trail", 4, 6, 96);
  /** Where each character last pressed the grass. */
  private readonly footsteps = new WeakMap<Object3D, Vector3>();

  /** Places are in Blender's axes here. `groundAt` gives NaN off the land. */
  constructor(
    private readonly materials: Materials,
    private readonly groundAt: (place: Vector3) => number,
  ) {}

  update(eye: Vector3, frame: number): void {
    this.shareLamps(eye);
    this.shareGusts(eye);
    const characters = this.nearest(this.characters, "character", 3, eye);
    this.nearby = characters;
    characters.forEach(({ object, own, place }, slot) => {
      this.write("character_forces", slot, [own.radius, own.strength, own.falloff, own.drop]);
      this.write("character_places", slot, place.toArray());
      this.walk(object, own, place, eye, frame);
    });
    for (const marks of [this.trails, this.cuts]) marks.follow(eye.x, eye.y, this.materials);
  }

  stubbleAt(x: number, y: number): number {
    return this.cuts.read(pixelAt(x, y))[0] / 100 || Infinity;
  }

  cut(x: number, y: number, radius: number, height: number): void {
    const centimeters = MathUtils.clamp(Math.round(height * 100), 1, 255);
    for (const pixel of pixelsWithin(x, y, Math.min(radius, LARGEST_CUT))) {
      const [before] = this.cuts.read(pixel);
      if (!before || before > centimeters) this.cuts.write(pixel, [centimeters]);
    }
  }

  private placeOf(object: Object3D): Vector3 {
    return object.getWorldPosition(new Vector3()).applyMatrix4(this.materials.toLand);
  }

  /** The actors that show. If the shaders have too few slots, those nearest the eye. */
  private nearest<K extends Object3D, T>(
    all: Map<K, T>,
    kind: string,
    width: number,
    eye: Vector3,
  ) {
    const found = [...all]
      .filter(([object]) => isShown(object))
      .map(([object, own]) => ({ object, own, place: this.placeOf(object) }))
      .sort((one, other) => one.place.distanceTo(eye) - other.place.distanceTo(eye))
      .slice(0, this.materials.list(`${kind}_places`).length / width);
    this.materials.share(`${kind}_count`, found.length);
    return found;
  }

  private write(list: string, slot: number, values: number[]): void {
    this.materials.list(list).set(values, slot * values.length);
  }

  private shareLamps(eye: Vector3): void {
    this.nearest(this.lamps, "lamp", 4, eye).forEach(({ object: lamp, own, place }, slot) => {
      let [aim, cone] = [new Vector3(0, 0, 1), [-2, 0, 0]];
      if (lamp instanceof SpotLight) {
        const edge = Math.cos(lamp.angle);
        aim = place.clone().sub(this.placeOf(lamp.target));
        cone = [edge, (1 - edge) * lamp.penumbra, Number(own.isArea)];
      }
      const watts = lamp.color.clone().multiplyScalar(lamp.intensity * 4 * Math.PI);
      this.write("lamp_places", slot, [...place, lamp.distance || ANY_DISTANCE]);
      this.write("lamp_aims", slot, aim.toArray());
      this.write("lamp_colors", slot, watts.toArray());
      this.write("lamp_cones", slot, cone);
    });
  }

  private shareGusts(eye: Vector3): void {
    this.nearest(this.gusts, "gust", 4, eye).forEach(({ object, own, place }, slot) => {
      // A swirl turns about its object's Y axis.
      const name = own.kind === "jet" ? own.axis : "y";
      const axis = new Vector3()
        .setComponent("xyz".indexOf(name.slice(-1)), name.startsWith("-") ? -1 : 1)
        .transformDirection(object.matrixWorld)
        .transformDirection(this.materials.toLand);
      const kind = ["blast", "swirl", "jet"].indexOf(own.kind);
      this.write("gust_places", slot, [...place, own.radius]);
      this.write("gust_axes", slot, [...axis, MathUtils.degToRad(own.spread)]);
      this.write("gust_forces", slot, [own.strength, own.duration, own.startFrame]);
      this.write("gust_kinds", slot, [kind, Number(own.repeat)]);
    });
  }

  private walk(object: Object3D, own: CharacterSettings, to: Vector3, eye: Vector3, frame: number) {
    let last = this.footsteps.get(object);
    if (!(last && last.distanceTo(to) < LEAP)) {
      last = to.clone();
      this.tread(own, to, new Vector2(), 0, frame);
    }
    const isSeen = Math.hypot(to.x - eye.x, to.y - eye.y) < TRAIL_REACH;
    const seconds = own.permanent ? 1e9 : own.trail;
    while (last.distanceTo(to) > STRIDE) {
      const ahead = new Vector2(to.x - last.x, to.y - last.y).normalize();
      this.tread(own, last, ahead, isSeen ? seconds : 0, frame);
      last.lerp(to, STRIDE / last.distanceTo(to));
    }
    this.footsteps.set(object, last);
  }

  private tread(own: CharacterSettings, at: Vector3, ahead: Vector2, seconds: number, now: number) {
    const gap = Math.max(at.z - own.drop - this.groundAt(at), 0);
    if (!(gap < own.radius)) return;
    if (own.cut) this.cut(at.x, at.y, Math.sqrt(own.radius ** 2 - gap ** 2), own.cutHeight);
    const frames = seconds * this.materials.pack.level.fps;
    for (const pixel of frames > 0 ? pixelsWithin(at.x, at.y, Math.min(own.radius, 4)) : []) {
      const away = new Vector2(...pixel).addScalar(0.5).divideScalar(PIXELS_IN_A_METER).sub(at);
      const nearness = Math.max(1 - Math.hypot(away.x, away.y, gap) / own.radius, 0);
      const strength = nearness ** own.falloff * own.strength;
      const [x, y, gone, span] = this.trails.read(pixel);
      if (strength > Math.hypot(x, y) * MathUtils.clamp((gone - now) / (span || 1), 0, 1)) {
        // Grass is combed along the way, as well as out of it.
        const push = away.normalize().addScaledVector(ahead, 0.8).setLength(strength);
        this.trails.write(pixel, [push.x, push.y, now + frames, frames]);
      }
    }
  }
}
