// SPDX-License-Identifier: MIT
// A camera and the sun's shadow maps as levels of detail see them, in a level's space.
import { type Camera, Frustum, type Matrix4, Vector2, Vector3 } from "three";

/** The width that a 50 mm lens sees at one meter. */
const NORMAL_SPREAD = 36 / 50;

const PASSES = ["picture", "mirror", "near", "far"] as const;
/** What is being drawn: the picture, the water's mirror, or one of the two shadow maps. */
export type Pass = (typeof PASSES)[number];
/** The layer of the meshes that only one pass draws. */
export const LAYERS: Record<Pass, number> = { picture: 0, mirror: 27, near: 28, far: 29 };

/** The passes that draw something, by whether it shows in the mirror and casts shadows. */
export function passesOf(traits: { isMirrored: boolean; castsShadows: boolean }): Pass[] {
  const { isMirrored, castsShadows } = traits;
  const draws = { picture: true, mirror: isMirrored, near: castsShadows, far: castsShadows };
  return PASSES.filter((pass) => draws[pass]);
}

/** What a pass takes in. */
export interface Window {
  frustum: Frustum;
  /** The width of a shadow map's pixels in meters, and 0 for the picture and the mirror. */
  pixel: number;
}

function toPictureOf(camera: Camera, levelToWorld: Matrix4): Matrix4 {
  return camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse).multiply(levelToWorld);
}

export function frustumOf(camera: Camera, levelToWorld: Matrix4): Frustum {
  return new Frustum().setFromProjectionMatrix(toPictureOf(camera, levelToWorld));
}

export class View {
  readonly eye: Vector3;
  readonly ahead: Vector3;
  /** Where an orthographic camera looks at the ground, since it may stand anywhere. Else the eye. */
  readonly focus: Vector3;
  readonly isParallel: boolean;
  /** Half the picture's sides: in meters if the camera is orthographic, else one meter ahead. */
  readonly halfSides: Vector2;
  /** x + y * distance is where a 50 mm lens would see the same size. */
  readonly spread: Vector2;
  /** To the picture, whose sides are at -1 and 1. */
  readonly toPicture: Matrix4;
  /** A pass that has no window is not drawn. */
  readonly windows: Partial<Record<Pass, Window>>;
  /** The sun's rays rise by this much in a meter. */
  sunSlope = 0;

  constructor(
    camera: Camera,
    levelToWorld: Matrix4,
    groundAt: (place: Vector3) => number,
    readonly detail: number,
  ) {
    const pose = levelToWorld.clone().invert().multiply(camera.matrixWorld);
    const lens = camera.projectionMatrix.elements;
    this.eye = new Vector3().setFromMatrixPosition(pose);
    this.ahead = new Vector3(0, 0, -1).transformDirection(pose);
    this.isParallel = lens[15] !== 0;
    this.halfSides = new Vector2(1 / Math.abs(lens[0]), 1 / Math.abs(lens[5]));
    const width = (2 * Math.max(...this.halfSides)) / NORMAL_SPREAD;
    this.spread = this.isParallel ? new Vector2(width, 0) : new Vector2(0, width);
    this.toPicture = toPictureOf(camera, levelToWorld);
    this.windows = { picture: { frustum: frustumOf(camera, levelToWorld), pixel: 0 } };
    this.focus = this.eye.clone();
    for (let turn = 0; turn < 4 && this.isParallel && this.ahead.y < -0.01; turn++) {
      this.focus.addScaledVector(this.ahead, (groundAt(this.focus) - this.focus.y) / this.ahead.y);
    }
  }

  remoteness(distance: number): number {
    return this.spread.x + this.spread.y * distance;
  }
}

/** From a level's axes to Blender's. */
export function zUp({ x, y, z }: Vector3): [number, number, number] {
  return [x, -z, y];
}
