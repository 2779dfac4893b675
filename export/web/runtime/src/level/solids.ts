// SPDX-License-Identifier: MIT
// Meshes that are drawn as they are: sheets of water and dirt, props, fences and bridges.
import {
  Box3,
  BufferGeometry,
  type Frustum,
  Group,
  InstancedMesh,
  Matrix4,
  type Object3D,
} from "three";
import type { Drawing } from "./budget";
import type { ModelData, PartData, Traits } from "./data";
import type { Materials, Paint } from "./materials";
import { filled, shapeOf } from "./shape";
import { LAYERS, type Pass, passesOf, type View } from "./view";

/** A shader may move a vertex this far, in meters. */
const MARGIN = 0.25;
/** Solids can give up little, so past this stretch they would only lose their rocks and foam. */
const COARSEST = 8;
const OF_MODELS: Traits = { castsShadows: true, isOutlined: true, isMirrored: true };
const AT_ORIGIN = new Float32Array(new Matrix4().elements);

/** The faces of a mesh that have one material, at each place where the mesh stands. */
export class Part extends InstancedMesh<BufferGeometry, Paint> implements Drawing {
  private isInBand = true;

  constructor(
    geometry: BufferGeometry,
    paint: Paint,
    matrices: Float32Array,
    private readonly materials: Materials,
    private readonly data: PartData,
  ) {
    super(geometry, paint, matrices.length / 16);
    materials.follow(this, paint);
    this.instanceMatrix.array.set(matrices);
    this.computeBoundingBox();
  }

  /** Whether it is one of several copies, which get coarser with distance. */
  get canGiveWay(): boolean {
    const [start, end] = this.data.band ?? [0];
    return start > 0 || end !== undefined;
  }

  /** A box fits a flat sheet much better than the usual sphere does. */
  override intersectsFrustum(frustum: Frustum): boolean {
    return this.isInBand && frustum.intersectsBox(this.box(this.matrixWorld));
  }

  plan(view: View, stretch: number): number {
    const box = this.box(this.materials.toLevel.clone().multiply(this.matrixWorld));
    const [start, end] = this.data.band ?? [0];
    const remoteness = view.remoteness(box.distanceToPoint(view.eye)) * Math.min(stretch, COARSEST);
    this.isInBand = remoteness >= start && remoteness < (end ?? Infinity);
    if (!this.isInBand) return 0;
    const traits = { castsShadows: this.castShadow, isMirrored: this.userData.mirrored !== false };
    const drawn: Pass[] = this.layers.isEnabled(LAYERS.near) ? ["near"] : passesOf(traits);
    const passes = drawn.filter((pass) => view.windows[pass]?.frustum.intersectsBox(box)).length;
    return (passes * this.count * (this.geometry.index?.count ?? 0)) / 3;
  }

  private box(matrix: Matrix4): Box3 {
    return (this.boundingBox?.clone() ?? new Box3()).applyMatrix4(matrix).expandByScalar(MARGIN);
  }
}

export class Solids {
  private readonly geometries = new Map<PartData, BufferGeometry>();

  constructor(private readonly materials: Materials) {}

  parts(shape: PartData[], matrices: Float32Array, traits: Traits): Part[] {
    const { materials, geometries } = this;
    return shape.flatMap((data) => {
      const geometry =
        geometries.get(data) ?? filled(new BufferGeometry(), shapeOf(data.mesh, materials.pack));
      geometries.set(data, geometry);
      const part = new Part(
        geometry,
        materials.paint(data.material, "SOLIDS"),
        matrices,
        materials,
        data,
      );
      part.castShadow = traits.castsShadows;
      part.userData = { outlined: traits.isOutlined, mirrored: traits.isMirrored };
      if (!data.castsNearby) return part;
      const caster = new Part(geometry, part.material, matrices, materials, data);
      caster.castShadow = true;
      caster.layers.set(LAYERS.near);
      return [part, caster];
    });
  }

  model(data: ModelData): Object3D {
    const model = new Group();
    model.name = data.name;
    model.applyMatrix4(new Matrix4().fromArray(data.matrix));
    const children = data.children.map((child) => this.model(child));
    for (const child of [...children, ...this.parts(data.parts, AT_ORIGIN, OF_MODELS)]) {
      model.add(child);
    }
    return model;
  }

  dispose(): void {
    for (const geometry of this.geometries.values()) geometry.dispose();
  }
}
