// SPDX-License-Identifier: MIT
// Things in the air. The shader places each by its number.
import { InstancedBufferGeometry, Mesh } from "three";
import { type Drawing, isShown } from "./budget";
import type { DriftData } from "./data";
import { Keyed } from "./keys";
import type { Land } from "./land";
import type { Materials, Paint } from "./materials";
import { filled, shapeOf } from "./shape";
import type { View } from "./view";

export class Drift extends Mesh<InstancedBufferGeometry, Paint> implements Drawing {
  readonly drawing: Keyed<{ count: number }>;

  constructor(
    private readonly data: DriftData,
    land: Land | undefined,
    materials: Materials,
  ) {
    const flake = filled(new InstancedBufferGeometry(), shapeOf(data.flake, materials.pack));
    super(flake, materials.paint(data.material, "FLAKES"));
    materials.follow(this, this.material);
    this.material.set({ ...land?.uniforms, drift_count: 0 });
    this.drawing = new Keyed(data.drawing, materials.pack);
    this.frustumCulled = false;
    this.userData = { outlined: true, mirrored: false };
  }

  /** 1 in a steady rain. */
  get rainfall(): number {
    const { steadyRain } = this.data;
    return steadyRain && isShown(this) ? this.drawing.values.count / steadyRain : 0;
  }

  plan(_view: View, stretch: number): number {
    const count = Math.round(this.drawing.values.count / stretch);
    this.material.set({ drift_count: count });
    this.geometry.instanceCount = Math.floor(count * (1 + this.data.splashing));
    return (this.geometry.instanceCount * (this.geometry.index?.count ?? 0)) / 3;
  }

  /** Only the shader knows where the flakes are. */
  override raycast(): void {}
}
