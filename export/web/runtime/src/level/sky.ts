// SPDX-License-Identifier: MIT
// The sky, as one triangle behind everything.
import { BufferAttribute, BufferGeometry, Mesh } from "three";
import type { Materials, Paint } from "./materials";

export class Sky extends Mesh<BufferGeometry, Paint> {
  constructor(materials: Materials) {
    super(new BufferGeometry(), materials.paint(materials.pack.level.sky, "SKY"));
    const corners = new Float32Array([-1, -1, 0, 3, -1, 0, -1, 3, 0]);
    this.geometry.setAttribute("position", new BufferAttribute(corners, 3));
    materials.follow(this, this.material);
    this.name = "Sky";
    // Water works out the sky for itself, at each of its own pixels.
    this.userData.mirrored = false;
    this.frustumCulled = this.material.depthWrite = false;
    // It comes after all that is opaque, so that only the pixels that show it are worked out.
    this.renderOrder = 1000;
  }

  override raycast(): void {}
}
