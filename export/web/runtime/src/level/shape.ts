// SPDX-License-Identifier: MIT
// A mesh's arrays, from which any number of geometries can be made.
import { BufferAttribute, type BufferGeometry } from "three";
import type { MeshData } from "./data";
import type { Pack } from "./pack";

interface Numbers {
  values: Float32Array | Uint8Array;
  width: number;
}

export interface Shape {
  attributes: Record<string, Numbers>;
  indices: Uint32Array;
}

export function shapeOf(data: MeshData, pack: Pack): Shape {
  const count = data.position.rows;
  // The shaders read a color whether the mesh has one or not.
  const colors = data.color ? pack.table(data.color) : new Uint8Array(count * 4).fill(255);
  const attributes: Shape["attributes"] = {
    position: { values: pack.table(data.position), width: 3 },
    normal: { values: pack.table(data.normal), width: 3 },
    uv: { values: data.uv ? pack.table(data.uv) : new Float32Array(count * 2), width: 2 },
    paintColor: { values: new Uint8Array(colors), width: 4 },
  };
  const custom = data.custom ? pack.table(data.custom) : new Float32Array();
  const all = custom.length / count;
  for (let first = 0; first < all; first += 4) {
    const width = Math.min(all - first, 4);
    const values = custom.filter((_, at) => at % all >= first && at % all < first + width);
    attributes[`CUSTOM${first / 4}`] = { values, width };
  }
  return { attributes, indices: new Uint32Array(pack.table(data.indices)) };
}

/** The shape of one of three.js's own geometries. */
export function shapeFrom({ attributes, index }: BufferGeometry): Shape {
  const numbers = Object.entries(attributes).map(([name, { array, itemSize }]) => [
    name,
    { values: new Float32Array(array), width: itemSize },
  ]);
  return { attributes: Object.fromEntries(numbers), indices: new Uint32Array(index?.array ?? []) };
}

export function vertexCount({ attributes }: Shape): number {
  return attributes.position.values.length / 3;
}

/** A shape some times over, with the number of each copy as an attribute. */
export function repeated(shape: Shape, times: number): Shape {
  const [count, corners] = [vertexCount(shape), shape.indices.length];
  const copies = Float32Array.from({ length: count * times }, (_, at) => Math.floor(at / count));
  const attributes: Shape["attributes"] = { copyNumber: { values: copies, width: 1 } };
  for (const [name, { values, width }] of Object.entries(shape.attributes)) {
    const all = new (values instanceof Uint8Array ? Uint8Array : Float32Array)(
      values.length * times,
    );
    for (let copy = 0; copy < times; copy++) all.set(values, copy * values.length);
    attributes[name] = { values: all, width };
  }
  const corner = (_: unknown, at: number) =>
    shape.indices[at % corners] + Math.floor(at / corners) * count;
  return { attributes, indices: Uint32Array.from({ length: corners * times }, corner) };
}

/** Each geometry has buffers of its own, so that one can be disposed of while the others draw. */
export function filled<T extends BufferGeometry>(geometry: T, shape: Shape): T {
  for (const [name, { values, width }] of Object.entries(shape.attributes)) {
    geometry.setAttribute(name, new BufferAttribute(values, width, values instanceof Uint8Array));
  }
  const indices = vertexCount(shape) < 0xffff ? new Uint16Array(shape.indices) : shape.indices;
  geometry.setIndex(new BufferAttribute(indices, 1));
  return geometry;
}
