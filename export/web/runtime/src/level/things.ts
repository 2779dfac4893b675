// SPDX-License-Identifier: MIT
// An object of the scene: its meshes, its motion, and the actors that it carries.
import { Group, MathUtils, Matrix4, Object3D, PointLight, SpotLight } from "three";
import type { Actors } from "./actors";
import type { LightData, ThingData, Triple } from "./data";
import { Keyed, type Track, trackOf } from "./keys";
import type { Pack } from "./pack";

/** A lamp's range ends where this much of its light is left. */
const FAINT = 0.004;
const WIDEST_SPOT = 89;

export class Thing extends Group {
  /** Turn this off to move the object yourself. */
  followsKeyframes = true;
  private readonly poses?: Track;
  private readonly players: ((frames: number) => void)[] = [];

  constructor(data: ThingData, actors: Actors, pack: Pack) {
    super();
    const matrix = new Matrix4().fromArray(data.matrix);
    this.pose(matrix);
    this.poses = data.poses && trackOf(data.poses, pack);
    for (const { place, settings } of data.characters ?? []) {
      const [character, keyed] = [new Object3D(), new Keyed(settings, pack)];
      const way = new Keyed(place, pack);
      const put = (at: Triple) =>
        character.position.fromArray(at).applyMatrix4(this.matrix.clone().invert());
      put(way.values.place);
      if (way.tracks.size) this.players.push((frames) => put(way.play(frames).place));
      actors.characters.set(character, keyed.values);
      this.players.push((frames) => keyed.play(frames));
      this.add(character);
    }
    for (const settings of data.gusts ?? []) {
      const keyed = new Keyed(settings, pack);
      actors.gusts.set(this, keyed.values);
      this.players.push((frames) => keyed.play(frames));
    }
    for (const lamp of data.lamps ?? []) this.addLamp(lamp, actors, pack);
  }

  play(frames: number): void {
    if (!this.followsKeyframes) return;
    const pose = this.poses?.(frames);
    if (Array.isArray(pose)) this.pose(new Matrix4().fromArray(pose));
    for (const play of this.players) play(frames);
  }

  private pose(matrix: Matrix4): void {
    matrix.decompose(this.position, this.quaternion, this.scale);
    this.updateMatrix();
    // A place, a turn and a scale cannot hold a matrix that shears, or that flattens the object.
    const isSame = (part: number, at: number) => Math.abs(part - matrix.elements[at]) < 1e-3;
    this.matrixAutoUpdate = this.matrix.elements.every(isSame);
    this.matrix.copy(matrix);
  }

  private addLamp({ kind, shine }: LightData, actors: Actors, pack: Pack): void {
    const lamp = kind === "POINT" ? new PointLight() : new SpotLight();
    const keyed = new Keyed(shine, pack);
    lamp.position.set(0, 0, 0);
    this.add(lamp);
    if (lamp instanceof SpotLight) this.add(lamp.target.translateY(-1));
    actors.lamps.set(lamp, { isArea: kind === "AREA" });
    this.players.push((frames) => {
      const { color, energy, angle, blend } = keyed.play(frames);
      lamp.color.fromArray(color);
      lamp.intensity = energy * Math.PI;
      lamp.distance = Math.sqrt(Math.max(Math.abs(energy) / FAINT, 1));
      if (lamp instanceof SpotLight) {
        lamp.angle = MathUtils.degToRad(Math.min(angle, WIDEST_SPOT));
        lamp.penumbra = blend;
      }
    });
  }
}
