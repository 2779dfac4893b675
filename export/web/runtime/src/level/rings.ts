// SPDX-License-Identifier: MIT
// The foam around the characters that wade, and the rings that they leave as they move.
import { Matrix4, type Object3D, PlaneGeometry, Quaternion, Vector3 } from "three";
import type { Actors } from "./actors";
import { Copies } from "./copies";
import type { RingsData } from "./data";
import type { Materials } from "./materials";
import { shapeFrom } from "./shape";
import type { Water } from "./water";

const MOST_RINGS = 192;
/** A character must move this far between two rings, in meters. */
const STIR = 0.05;
/** A character's body takes this share of the radius in which it parts the grass. */
const BODY = 1 / 3;
const UP = new Vector3(0, 1, 0);

interface Ring {
  /** On the water, in the level's space. */
  pose: Matrix4;
  radius: number;
  start: number;
}

export class Rings extends Copies {
  private rings: Ring[] = [];
  /** The last ring of each character that is in the water. */
  private lasts = new Map<Object3D, Ring>();

  constructor(
    private readonly data: RingsData,
    private readonly materials: Materials,
    private readonly waterAt: (place: Vector3) => Water | null,
  ) {
    const square = shapeFrom(new PlaneGeometry(2, 2).rotateX(-Math.PI / 2));
    super(square, materials.paint(data.material, "PLACED"), materials, "picture", 16);
    this.name = "Rings";
    this.material.set({ collar_reach: data.collarReach });
  }

  /** Returns the number of triangles. */
  update(actors: Actors, seconds: number): number {
    const { interval, life, firstRadius, spread, width, collarReach } = this.data;
    const before = this.lasts;
    this.lasts = new Map();
    for (const { object, own } of actors.nearby) {
      const place = object.getWorldPosition(new Vector3()).applyMatrix4(this.materials.toLevel);
      const water = this.waterAt(place);
      const sunk = water ? water.height - place.y : Number.NaN;
      if (!(water && sunk > -own.drop && sunk < own.radius * 2)) continue;
      const [pose, radius] = [this.poseOn(place.setY(water.height)), own.radius * BODY];
      this.pushSquare(pose, radius + collarReach, [radius, 0, Math.min(water.flow.length(), 1)]);
      let last = before.get(object);
      const way = last && new Vector3().setFromMatrixPosition(last.pose).sub(place).setY(0);
      if (!(last && way) || (Math.abs(seconds - last.start) >= interval && way.length() > STIR)) {
        last = { pose, radius: Math.max(radius, firstRadius), start: seconds };
        this.rings.push(last);
      }
      this.lasts.set(object, last);
    }
    const isAlive = ({ start }: Ring) => start <= seconds && seconds < start + life;
    this.rings = this.rings.slice(-MOST_RINGS).filter(isAlive);
    for (const ring of this.rings) {
      const left = 1 - (seconds - ring.start) / life;
      const radius = ring.radius + (1 - left ** 1.6) * spread;
      this.pushSquare(ring.pose, radius + width, [radius, (left * 0.8 + 0.2) * width, left * 1.3]);
    }
    return this.show();
  }

  /** A square leans as a stream does there. */
  private poseOn(place: Vector3): Matrix4 {
    const at = (x: number, z: number) =>
      this.waterAt(new Vector3(x, 0, z).add(place))?.height ?? place.y;
    const normal = new Vector3(at(-0.5, 0) - at(0.5, 0), 1, at(0, -0.5) - at(0, 0.5)).normalize();
    return new Matrix4()
      .makeRotationFromQuaternion(new Quaternion().setFromUnitVectors(UP, normal))
      .setPosition(place.x, place.y + this.data.lift, place.z);
  }

  private pushSquare(pose: Matrix4, reach: number, ring: number[]): void {
    this.pushPlaced(pose.clone().scale(new Vector3().setScalar(reach)), [...ring, 0]);
  }
}
