// SPDX-License-Identifier: MIT
// Instances of a shape for one pass, which are chosen anew on each frame.
import {
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type Matrix4,
  Mesh,
} from "three";
import type { Materials, Paint } from "./materials";
import { filled, type Shape } from "./shape";
import { LAYERS, type Pass } from "./view";

const ROW = new Float32Array(16);

export class Copies extends Mesh<InstancedBufferGeometry, Paint> {
  private buffer: InstancedInterleavedBuffer;
  private used = 0;
  private hasChanged = false;

  /** An instance has `width` numbers, which the shader gets as `placed0` and so on. */
  constructor(
    shape: Shape,
    paint: Paint,
    materials: Materials,
    pass: Pass,
    private readonly width: number,
  ) {
    super(filled(new InstancedBufferGeometry(), shape), paint);
    materials.follow(this, paint, pass);
    this.frustumCulled = this.visible = false;
    this.castShadow = pass === "near" || pass === "far";
    this.userData.mirrored = pass === "mirror";
    this.layers.set(LAYERS[pass]);
    this.buffer = this.allot(new Float32Array(width * 64));
  }

  push(numbers: ArrayLike<number>): void {
    if (this.used + this.width > this.buffer.array.length) {
      const room = new Float32Array(this.buffer.array.length * 2);
      room.set(this.buffer.array);
      // three.js remembers how many instances a geometry has room for, until it is disposed of.
      this.geometry.dispose();
      this.buffer = this.allot(room);
    }
    const held = this.buffer.array;
    for (let part = 0; part < this.width; part++, this.used++) {
      this.hasChanged ||= held[this.used] !== Math.fround(numbers[part]);
      held[this.used] = numbers[part];
    }
  }

  /** Pushes an instance for a material that draws PLACED, with four numbers of its own. */
  pushPlaced({ elements }: Matrix4, custom: number[]): void {
    for (let at = 0; at < 12; at++) ROW[at] = elements[(at % 4) * 4 + (at >> 2)];
    ROW.set(custom, 12);
    this.push(ROW);
  }

  /** Draws what was pushed since the last call, and returns the number of its triangles. */
  show(): number {
    const count = this.used / this.width;
    if (this.hasChanged) this.buffer.needsUpdate = true;
    this.geometry.instanceCount = count;
    this.visible = count > 0;
    this.used = 0;
    this.hasChanged = false;
    return (count * (this.geometry.index?.count ?? 0)) / 3;
  }

  /** Only the shader knows where the instances are. */
  override raycast(): void {}

  private allot(numbers: Float32Array): InstancedInterleavedBuffer {
    const buffer = new InstancedInterleavedBuffer(numbers, this.width).setUsage(DynamicDrawUsage);
    for (let first = 0; first < this.width; first += 4) {
      const attribute = new InterleavedBufferAttribute(buffer, 4, first);
      this.geometry.setAttribute(`placed${first / 4}`, attribute);
    }
    return buffer;
  }
}
