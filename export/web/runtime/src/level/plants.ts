// SPDX-License-Identifier: MIT
// What a page may ask of a level's plants and do to them, by ids, in the level's space.
import { MathUtils, Matrix4, Sphere, Vector3 } from "three";
import { isShown } from "./budget";
import type { Scatter } from "./scatter";

export interface Plant {
  id: number;
  /** The name of the species, or "objects". */
  kind: string;
  /** Where its root is. */
  position: Vector3;
  height: number;
  /** The radius of its trunk or its stone, or 0 if one can walk through it. */
  radius: number;
  felled: boolean;
}

/** The ids of the removed plants, and of the felled ones with the X and Z of their fall. */
export interface PlantChanges {
  removed: number[];
  felled: [id: number, x: number, z: number][];
}

/** A shake's seconds, its swings in a second, and its widest angle for a plant one meter high. */
const [SHAKE_SECONDS, SHAKE_RATE, SHAKE_ANGLE] = [1.2, 3, 0.14];
/** The seconds in which a plant one meter high falls, and the angle at which it comes to lie. */
const [FALL_SECONDS, FALLEN] = [0.6, MathUtils.degToRad(86)];

export class Plants {
  readonly scatters: Scatter[] = [];
  private readonly felled = new Map<number, Vector3>();
  /** For each plant that moves: which way it leans, how it moves, and for how long it has. */
  private readonly moving = new Map<number, { way: Vector3; falls: boolean; seconds: number }>();

  near(place: Vector3, radius: number): Plant[] {
    const found: Plant[] = [];
    const reach = new Sphere(place, radius);
    let firstId = 0;
    for (const scatter of this.scatters) {
      const matters = (roots: Sphere) => isShown(scatter) && roots.intersectsSphere(reach);
      scatter.plants.eachRun(matters, (first, end) => {
        for (let number = first; number < end; number++) {
          const isNear = reach.containsPoint(scatter.plants.rootOf(number));
          if (isNear && scatter.poses.get(number) !== null)
            found.push(this.described(firstId + number));
        }
      });
      firstId += scatter.plants.count;
    }
    return found.sort((a, b) => a.position.distanceTo(place) - b.position.distanceTo(place));
  }

  shake(id: number): boolean {
    const way = new Vector3().setFromCylindricalCoords(1, id * 2.4, 0);
    if (this.stands(id)) this.moving.set(id, { way, falls: false, seconds: 0 });
    return this.stands(id);
  }

  /** `seconds` is how long ago it began to fall. */
  fell(id: number, direction: Vector3, seconds = 0): boolean {
    const way = new Vector3(direction.x, 0, direction.z).normalize();
    if (!(way.length() > 0)) throw new RangeError("A plant must fall to a side: give an X or a Z");
    if (!this.stands(id)) return false;
    this.felled.set(id, way);
    this.moving.set(id, { way, falls: true, seconds });
    return true;
  }

  remove(id: number): boolean {
    const [scatter, number] = this.find(id);
    const wasThere = scatter.poses.get(number) !== null;
    scatter.poses.set(number, null);
    this.felled.delete(id);
    this.moving.delete(id);
    return wasThere;
  }

  update(delta: number): void {
    for (const [id, motion] of this.moving) {
      const [scatter, number] = this.find(id);
      const slowness = Math.sqrt(Math.max(this.described(id).height, 0.25));
      motion.seconds += delta;
      const done = Math.min(
        motion.seconds / (motion.falls ? FALL_SECONDS * slowness : SHAKE_SECONDS),
        1,
      );
      const swing = Math.sin(motion.seconds * SHAKE_RATE * 2 * Math.PI) * (1 - done) ** 2;
      const angle = motion.falls ? FALLEN * done ** 2.5 : (swing * SHAKE_ANGLE) / slowness;
      const hinge = new Vector3(0, 1, 0).cross(motion.way);
      const pose = new Matrix4()
        .makeRotationAxis(hinge, angle)
        .multiply(scatter.plants.poseOf(number));
      scatter.poses.set(number, pose.setPosition(scatter.plants.rootOf(number)));
      if (done === 1) this.moving.delete(id);
      if (done === 1 && !motion.falls) scatter.poses.delete(number);
    }
  }

  save(): PlantChanges {
    const removed: number[] = [];
    let firstId = 0;
    for (const { poses, plants } of this.scatters) {
      for (const [number, pose] of poses) if (!pose) removed.push(firstId + number);
      firstId += plants.count;
    }
    return { removed, felled: [...this.felled].map(([id, { x, z }]) => [id, x, z]) };
  }

  /** Throws before anything has changed, if the changes name a plant that the level lacks. */
  load({ removed, felled }: PlantChanges): void {
    for (const id of [...removed, ...felled.map(([id]) => id)]) this.find(id);
    if (!felled.every(([, x, z]) => Math.hypot(x, z) > 0))
      throw new RangeError("A fall has no side");
    for (const { poses } of this.scatters) poses.clear();
    this.felled.clear();
    this.moving.clear();
    for (const id of removed) this.remove(id);
    for (const [id, x, z] of felled) this.fell(id, new Vector3(x, 0, z), 1e3);
  }

  private find(id: number): [Scatter, number] {
    let number = id;
    for (const scatter of Number.isInteger(id) && id >= 0 ? this.scatters : []) {
      if (number < scatter.plants.count) return [scatter, number];
      number -= scatter.plants.count;
    }
    throw new RangeError(`There is no plant with the id ${id}: take one from plantsNear`);
  }

  private stands(id: number): boolean {
    const [scatter, number] = this.find(id);
    return scatter.poses.get(number) !== null && !this.felled.has(id);
  }

  private described(id: number): Plant {
    const [{ plants, data }, number] = this.find(id);
    const { top, solid } = data.shapes[plants.traitOf(number, 2)];
    const { x, y } = new Vector3().setFromMatrixScale(plants.poseOf(number));
    return {
      id,
      kind: data.kind,
      position: plants.rootOf(number),
      height: top * y,
      radius: this.felled.has(id) ? 0 : solid * x,
      felled: this.felled.has(id),
    };
  }
}
