// SPDX-License-Identifier: MIT
// The page's camera: the scene's own, turned about the land by dragging, or following the player.
import {
  Euler,
  MathUtils,
  Matrix4,
  OrthographicCamera,
  PerspectiveCamera,
  Quaternion,
  Vector3,
} from "three";
import type { Level } from "../level/index";
import { poseAt, stepAt } from "../tracks";
import { reducedMotion } from "./dom";
import type { Crop } from "./frame";
import type { Player } from "./player";
import type { Lens, Shot } from "./shot";

const { clamp, degToRad, lerp, radToDeg } = MathUtils;
const UP = new Vector3(0, 1, 0);
const RIGHT = new Vector3(1, 0, 0);
// How far down a camera may look, and how far up. An orthographic one must not see the horizon.
const STEEPEST = degToRad(-85);
const HIGHEST = degToRad(30);
const HIGHEST_PARALLEL = degToRad(-12);
const ZOOMS = [Math.log(0.15), Math.log(3)] as const;
// The least height of a camera that has been moved, over land or water.
const CLEARANCE = 0.9;
const WALKING_PITCH = degToRad(-14);
// What a walker's camera sees across the shorter side of the window, at one meter.
const WALKING_SPAN = 2 * Math.tan(degToRad(55) / 2);
const EYE_HEIGHT = 1.6;
const SECONDS_TO_SWITCH = 0.8;

interface Pose {
  position: Vector3;
  turn: Quaternion;
  lens: Lens;
}

function aheadOf(turn: Quaternion): Vector3 {
  return new Vector3(0, 0, -1).applyQuaternion(turn);
}

function pitchOf(turn: Quaternion): number {
  return Math.asin(clamp(aheadOf(turn).y, -1, 1));
}

function between(from: Pose, to: Pose, share: number): Pose {
  const [across, up] = [0, 1].map((n) => lerp(from.lens.shift[n], to.lens.shift[n], share));
  return {
    position: from.position.clone().lerp(to.position, share),
    turn: from.turn.clone().slerp(to.turn, share),
    lens: { ...to.lens, width: lerp(from.lens.width, to.lens.width, share), shift: [across, up] },
  };
}

export class View {
  readonly #perspective = new PerspectiveCamera();
  readonly #orthographic = new OrthographicCamera();
  camera: PerspectiveCamera | OrthographicCamera = this.#perspective;
  readonly #shot: Shot;
  readonly #level: Level;
  /** What the visitor has added to the camera: a turn about Y, a pitch, and the log of a zoom. */
  readonly #wanted = new Vector3();
  readonly #offset = new Vector3();
  /** How far ahead of the scene's camera the point lies that it turns about. */
  #pivot = 0;
  #frames = 0;
  #player: Player | null = null;
  #last: Pose | null = null;
  /** The pose that the camera is gliding away from, and the share of that glide that is over. */
  #glide: { from: Pose; share: number } | null = null;

  constructor(shot: Shot, level: Level) {
    this.#shot = shot;
    this.#level = level;
  }

  get isHome(): boolean {
    return !this.#player && this.#wanted.lengthSq() === 0;
  }

  get isMoving(): boolean {
    return this.#glide !== null || !this.#offset.equals(this.#wanted);
  }

  /** The turn about Y of the picture's up and ahead. */
  get heading(): number {
    const right = RIGHT.clone().applyQuaternion(this.camera.quaternion);
    return Math.atan2(-right.z, right.x);
  }

  /** Turn by angles, and scale the distance by a factor. */
  nudge(yaw: number, pitch: number, zoom = 1): void {
    const { turn, lens } = this.#scenePose();
    if (this.isHome) {
      this.#findPivot();
    }
    const own = this.#player && !lens.isOrthographic ? WALKING_PITCH : pitchOf(turn);
    const highest = lens.isOrthographic ? HIGHEST_PARALLEL : HIGHEST;
    const wanted = this.#wanted;
    wanted.x += yaw;
    wanted.y = clamp(wanted.y + pitch, Math.min(STEEPEST - own, 0), Math.max(highest - own, 0));
    wanted.z = clamp(wanted.z + Math.log(zoom), ...ZOOMS);
  }

  /** Follow a player, or with null go back to the scene's camera. */
  follow(player: Player | null): void {
    this.#glide = this.#last && !reducedMotion.matches ? { from: this.#last, share: 0 } : null;
    this.#player = player;
    this.#findPivot();
    this.#offset.copy(this.#wanted.set(0, 0, 0));
  }

  /** `frames` is how far the scene's camera is into its animation. */
  update(delta: number, crop: Crop, frames: number): void {
    this.#frames = frames;
    this.#offset.lerp(this.#wanted, reducedMotion.matches ? 1 : 1 - Math.exp(-delta * 14));
    if (this.#offset.distanceTo(this.#wanted) < 1e-3) {
      this.#offset.copy(this.#wanted);
    }
    let pose = this.#scenePose();
    if (!this.isHome || this.isMoving) {
      pose = this.#movedPose(pose, crop);
    }
    if (this.#glide) {
      const share = Math.min(this.#glide.share + delta / SECONDS_TO_SWITCH, 1);
      pose = between(this.#glide.from, pose, MathUtils.smootherstep(share, 0, 1));
      this.#glide = share < 1 ? { from: this.#glide.from, share } : null;
      this.#keepClear(pose, 0.3);
    }
    this.#last = pose;
    this.#place(pose, crop);
  }

  #scenePose(): Pose {
    const { poses, lenses } = this.#shot.camera;
    const frames = this.#frames;
    const [position, turn] = [new Vector3(), new Quaternion()];
    poseAt(poses, frames, new Matrix4()).decompose(position, turn, new Vector3());
    const [before, after] = [frames, frames + 1].map((x) => ({
      position,
      turn,
      lens: stepAt(lenses, x),
    }));
    const isCut = before.lens.isOrthographic !== after.lens.isOrthographic;
    turn.normalize();
    return isCut ? before : between(before, after, frames % 1);
  }

  #surfaceAt(point: Vector3): number {
    return this.#level.waterAt(point)?.height ?? this.#level.heightAt(point);
  }

  #distanceToLand(from: Vector3, way: Vector3, lens: Lens): number | null {
    const point = new Vector3();
    for (let distance = 0.5; distance < lens.far; distance *= 1.01) {
      if (point.copy(from).addScaledVector(way, distance).y < this.#level.heightAt(point)) {
        return distance;
      }
    }
    return null;
  }

  /** Turning about a far hill would fling the camera, so the foreground has a say too. */
  #findPivot(): void {
    const { position, turn, lens } = this.#scenePose();
    const middle = this.#distanceToLand(position, aheadOf(turn), lens);
    const down = new Vector3(0, (-0.3 * lens.width) / this.#shot.camera.aspect, -1).normalize();
    const near = lens.isOrthographic
      ? null
      : this.#distanceToLand(position, down.applyQuaternion(turn), lens);
    const pivot = Math.min(middle ?? Infinity, (near ?? Infinity) * 2.5);
    this.#pivot =
      pivot < Infinity ? pivot : position.distanceTo(this.#level.bounds.getCenter(down));
  }

  #movedPose(scene: Pose, crop: Crop): Pose {
    const { x: yaw, y: pitch } = this.#offset;
    const zoom = Math.exp(this.#offset.z);
    const player = this.#player;
    const lens = { ...scene.lens };
    let [turn, distance] = [scene.turn, this.#pivot];
    let pivot = scene.position.clone().addScaledVector(aheadOf(turn), distance);
    let clearance = Math.min(
      CLEARANCE,
      scene.position.y - this.#surfaceAt(scene.position) || CLEARANCE,
    );
    if (player) {
      // An orthographic camera keeps its angle and its scale, as in a game seen from above.
      pivot = player.focus.clone().addScaledVector(UP, lens.isOrthographic ? 0.8 : EYE_HEIGHT);
      lens.shift = [0, 0];
      clearance = CLEARANCE;
    }
    if (player && !lens.isOrthographic) {
      turn = new Quaternion().setFromEuler(new Euler(WALKING_PITCH, player.data.heading, 0, "YXZ"));
      distance = player.data.arm;
      lens.width = WALKING_SPAN / Math.min(crop.width * 1.4, crop.height);
      lens.near = 0.1;
    }
    turn = new Quaternion()
      .setFromAxisAngle(UP, yaw)
      .multiply(turn)
      .multiply(new Quaternion().setFromAxisAngle(RIGHT, pitch));
    if (lens.isOrthographic) {
      lens.width *= zoom;
      // The camera backs away, so that a lower or a wider view does not clip the foreground.
      const depth = (lens.width * crop.height) / Math.tan(Math.max(-pitchOf(turn), 0.1));
      distance = Math.max(distance, depth / 2 + lens.near);
      lens.far += distance * 2 - this.#pivot;
    } else {
      distance *= zoom;
      lens.far = Math.max(lens.far, this.#shot.camera.reach);
    }
    const pose = { position: pivot.clone().addScaledVector(aheadOf(turn), -distance), turn, lens };
    if (this.#keepClear(pose, clearance)) {
      // The camera that the land has lifted still looks at the same place.
      const way = pivot.sub(pose.position).normalize();
      turn.multiply(
        new Quaternion().setFromAxisAngle(RIGHT, Math.min(Math.asin(way.y) - pitchOf(turn), 0)),
      );
    }
    return pose;
  }

  /** Lift a camera that is too low, and tell whether it was. */
  #keepClear({ position, lens }: Pose, clearance: number): boolean {
    const lowest = this.#surfaceAt(position) + clearance;
    const isLow = !lens.isOrthographic && position.y < lowest;
    position.y = isLow ? lowest : position.y;
    return isLow;
  }

  #place({ position, turn, lens }: Pose, crop: Crop): void {
    const [width, height] = [crop.width * lens.width, crop.height * lens.width];
    const camera = lens.isOrthographic ? this.#orthographic : this.#perspective;
    camera.position.copy(position);
    camera.quaternion.copy(turn);
    Object.assign(camera, { near: lens.near, far: lens.far });
    if (camera instanceof PerspectiveCamera) {
      camera.fov = radToDeg(2 * Math.atan(height / 2));
      camera.setViewOffset(width, height, lens.shift[0], -lens.shift[1], width, height);
    } else {
      const own = camera.position.applyQuaternion(turn.clone().invert());
      if (this.#shot.pixels?.snapsCamera) {
        const side = lens.width * crop.pixel;
        own.set(Math.round(own.x / side) * side, Math.round(own.y / side) * side, own.z);
      }
      own.add(new Vector3(...lens.shift, 0)).applyQuaternion(turn);
      Object.assign(camera, {
        left: -width / 2,
        right: width / 2,
        top: height / 2,
        bottom: -height / 2,
      });
      camera.updateProjectionMatrix();
    }
    camera.updateMatrixWorld();
    this.camera = camera;
  }
}
