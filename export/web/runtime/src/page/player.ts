// SPDX-License-Identifier: MIT
// A figure that walks over the level, and parts its grass.
import { MathUtils, type Object3D, Vector3 } from "three";
import type { Level } from "../level/index";
import { Obstacles } from "./obstacles";
import type { PlayerData } from "./shot";
import type { Steering } from "./steering";

const UP = new Vector3(0, 1, 0);
// In meters and seconds, as for the player in Godot.
const WALKING_SPEED = 3;
const RUNNING_SPEED = 8;
const JUMP_SPEED = 4.5;
const ACCELERATION = 30;
const GRAVITY = 9.8;
const RADIUS = 0.3;
const STRIDE = 1.3;
const STEEPEST = Math.tan(MathUtils.degToRad(55));
// The figure steps onto anything this low, and keeps to a floor that drops away by this much.
const STEP = 0.45;
// In deeper water than this the figure floats.
const CHEST = 1.05;
// A run covers less than the figure's radius in this time, so it passes through no wall.
const LONGEST_TICK = 1 / 60;

export class Player {
  readonly data: PlayerData;
  /** The figure, whose origin is at its feet. It faces its own X axis. */
  readonly figure: Object3D;
  /** The feet, with steps and jumps smoothed out for a camera. */
  readonly focus = new Vector3();
  readonly #level: Level;
  readonly #obstacles: Obstacles;
  readonly #velocity = new Vector3();
  #isStanding = true;
  #phase = 0;

  constructor(data: PlayerData, level: Level) {
    this.data = data;
    this.#level = level;
    this.#obstacles = new Obstacles(level.colliders, RADIUS);
    this.figure = level.model("figure");
    this.figure.rotation.set(0, data.heading + Math.PI / 2, 0);
  }

  get isWalking(): boolean {
    return this.figure.parent !== null;
  }

  get isMoving(): boolean {
    const isSettled = this.focus.distanceTo(this.figure.position) < 0.01;
    return this.isWalking && !(isSettled && this.#isStanding && this.#velocity.lengthSq() === 0);
  }

  /** Appear at the start. */
  enter(): void {
    this.focus.copy(this.figure.position.fromArray(this.data.position));
    this.#velocity.set(0, 0, 0);
    this.#level.add(this.figure);
    this.#level.addCharacter(this.figure, { radius: 0.7, trail: 5 });
    this.#level.keptInSight = this.figure;
  }

  leave(): void {
    this.#level.removeActor(this.figure);
    this.figure.removeFromParent();
  }

  /** `heading` is the camera's turn about Y. */
  update(delta: number, steering: Steering, heading: number): void {
    const feet = this.figure.position;
    const { x, y } = steering.way;
    const isWading = (this.#level.waterAt(feet)?.height ?? -Infinity) > feet.y + STEP;
    const speed = (steering.wants("run") ? RUNNING_SPEED : WALKING_SPEED) * (isWading ? 0.55 : 1);
    const wanted = new Vector3(x, 0, -y).applyAxisAngle(UP, heading).multiplyScalar(speed);
    const trunks = this.#level.plantsNear(feet, 4).filter((plant) => plant.radius > 0);
    this.#obstacles.moving = this.#level.gateColliders;
    const ticks = Math.ceil(delta / LONGEST_TICK);
    for (let tick = 0; tick < ticks; tick++) {
      const change = wanted.clone().sub(this.#velocity).setY(0);
      this.#velocity.add(change.clampLength(0, (ACCELERATION * delta) / ticks));
      this.#advance(delta / ticks, trunks);
      this.#fall(delta / ticks, steering.wants("jump"));
    }
    if (wanted.lengthSq() === 0 && Math.hypot(this.#velocity.x, this.#velocity.z) < 1e-3) {
      this.#velocity.multiply(UP);
    }
    if (steering.wants("cut")) {
      this.#level.cut(this.figure.localToWorld(new Vector3(0.7, 0, 0)), 0.8);
    }
    this.focus.set(feet.x, MathUtils.damp(this.focus.y, feet.y, 8, delta), feet.z);
    this.#swing(wanted, delta);
  }

  #advance(delta: number, trunks: ReturnType<Level["plantsNear"]>): void {
    const feet = this.figure.position;
    const { x, z } = this.#velocity;
    // Where the way ahead is barred, the figure slides along the edge or the cliff.
    const ways = [new Vector3(x, 0, z), new Vector3(x, 0, 0), new Vector3(0, 0, z)];
    for (const way of ways) {
      const next = way.multiplyScalar(delta).add(feet);
      for (const { position, radius, height } of trunks) {
        const away = next.clone().sub(position).setY(0);
        if (away.length() < radius + RADIUS && feet.y < position.y + height) {
          next
            .copy(position)
            .add(away.setLength(radius + RADIUS))
            .setY(feet.y);
        }
      }
      for (const height of [STEP + RADIUS, 1.3]) {
        this.#obstacles.pushOut(next.setY(feet.y + height));
      }
      // Off the land the height is not a number, and the test fails.
      const rise = this.#level.heightAt(next.setY(feet.y)) - feet.y;
      if (rise <= next.distanceTo(feet) * STEEPEST + 1e-4) {
        feet.copy(next);
        return;
      }
    }
  }

  #fall(delta: number, jumps: boolean): void {
    const feet = this.figure.position;
    const floor = Math.max(
      this.#level.heightAt(feet),
      this.#obstacles.floorUnder(feet.clone().addScaledVector(UP, STEP)),
      (this.#level.waterAt(feet)?.height ?? -Infinity) - CHEST,
    );
    const velocity = this.#velocity;
    velocity.y = this.#isStanding && jumps ? JUMP_SPEED : velocity.y - GRAVITY * delta;
    feet.y += velocity.y * delta;
    this.#isStanding = feet.y <= floor + (this.#isStanding && !jumps ? STEP : 0);
    if (this.#isStanding) {
      feet.y = floor;
      velocity.y = 0;
    }
  }

  #swing(way: Vector3, delta: number): void {
    const speed = Math.hypot(this.#velocity.x, this.#velocity.z);
    if (way.lengthSq() > 0) {
      const turn = Math.atan2(-way.z, way.x) - this.figure.rotation.y;
      const shortest = MathUtils.euclideanModulo(turn + Math.PI, 2 * Math.PI) - Math.PI;
      this.figure.rotation.y += shortest * Math.min(delta * 12, 1);
    }
    this.#phase += ((Math.sqrt(speed) * delta) / STRIDE) * 2 * Math.PI;
    const reach = Math.sin(this.#phase) * Math.min(speed / WALKING_SPEED, 1.3);
    for (const limb of this.figure.children) {
      limb.rotation.z = (this.data.swings[limb.name] ?? 0) * reach;
    }
  }
}
