// SPDX-License-Identifier: MIT
// A ground as maps, in the level's space. Their first row is north.
import { type Box3, DataUtils, MathUtils, Vector3 } from "three";
import type { LandData } from "./data";
import type { Materials, UniformValue } from "./materials";
import type { Grid } from "./pack";
import { PagedMap } from "./paged_map";
import { halfFloats } from "./textures";
import { type Water, WaterChart } from "./water";

export class Land {
  /** For chunks of each size: the lowest and highest point, the error and the steepest slope. */
  readonly chunks: Grid[];
  /** The uniforms of the include for lands. */
  readonly uniforms: Record<string, UniformValue>;
  readonly heights: Grid;
  /** The rectangles of water that may get the mirror. */
  readonly pools: Float32Array;
  private readonly layers: PagedMap;
  private readonly water?: WaterChart;

  constructor(
    readonly data: LandData,
    { pack, textures }: Materials,
  ) {
    this.heights = pack.grid(data.heights);
    this.chunks = data.chunks.map((table) => pack.grid(table));
    this.layers = new PagedMap(data.layers, pack);
    const { width, height, values } = this.heights;
    this.water = data.water && new WaterChart(data.water, width, pack);
    this.pools = data.water?.pools ? pack.table(data.water.pools) : new Float32Array();
    const others = [data.normals, data.erosion].flatMap((x) => (x ? [pack.table(x.pixels)] : []));
    const maps = new Float32Array(values.length * 4 * (others.length + 1));
    values.forEach((level, at) => {
      // Phones filter no 32-bit floats, so a height is a half float and its remainder.
      maps[at * 4] = DataUtils.fromHalfFloat(DataUtils.toHalfFloat(level));
      maps[at * 4 + 1] = level - maps[at * 4];
      others.forEach((pairs, layer) => {
        maps[((layer + 1) * values.length + at) * 4] = pairs[at * 2];
        maps[((layer + 1) * values.length + at) * 4 + 1] = pairs[at * 2 + 1];
      });
    });
    const texture = textures.image(halfFloats(maps), width, height, others.length + 1);
    this.uniforms = { land_grid: data.grid, land_falls: data.falls, land_maps: texture };
  }

  /** The name of what covers a place, or "" where there is no ground. */
  layerAt(place: Vector3): string {
    return this.data.layerNames[this.layers.at(place)?.[0] ?? 0];
  }

  /** The height on the very triangles that are drawn. Past the edges, that of the nearest edge. */
  heightAt(place: Vector3): number {
    const { width, height, values } = this.heights;
    const [column, row] = this.cellAt(place.x, place.z);
    const along = this.data.falls ? 1 : -1;
    const left = Math.min(Math.floor(column), width - 2) + (this.data.falls ? 0 : 1);
    const top = Math.min(Math.floor(row), height - 2);
    const [across, down] = [Math.abs(column - left), row - top];
    const start = top * width + left;
    const middle = values[start + (across > down ? along : width)];
    const rest = (values[start + along + width] - middle) * Math.min(across, down);
    return MathUtils.lerp(values[start], middle, Math.max(across, down)) + rest;
  }

  waterAt(place: Vector3): Water | null {
    return this.water?.at(...this.cellAt(place.x, place.z), this.heightAt(place)) ?? null;
  }

  /** In Blender's axes. */
  normalAt(place: Vector3): number[] {
    const step = this.data.grid[2];
    const at = (x: number, z: number) => this.heightAt(new Vector3(x, 0, z).add(place));
    const normal = new Vector3(at(-step, 0) - at(step, 0), at(0, step) - at(0, -step), step * 2);
    return normal.normalize().toArray();
  }

  /** Sets the bottom and the top of a box to enclose the ground under it. */
  enclose(box: Box3): Box3 {
    const [left, top] = this.cellAt(box.min.x, box.min.z);
    const [right, bottom] = this.cellAt(box.max.x, box.max.z);
    [box.min.y, box.max.y] = [Infinity, -Infinity];
    // A box that is smaller than a chunk fits the samples themselves much more tightly.
    if (Math.max(right - left, bottom - top) < this.data.chunkSide) {
      for (let row = Math.floor(top); row <= Math.ceil(bottom); row++) {
        for (let column = Math.floor(left); column <= Math.ceil(right); column++) {
          const level = this.heights.values[row * this.heights.width + column];
          box.min.y = Math.min(box.min.y, level);
          box.max.y = Math.max(box.max.y, level);
        }
      }
      return box;
    }
    const fitting = Math.log2(Math.max(right - left, bottom - top) / this.data.chunkSide);
    const level = MathUtils.clamp(Math.floor(fitting), 0, this.chunks.length - 1);
    const { width, height, values } = this.chunks[level];
    const chunk = (cell: number, count: number) =>
      Math.min(Math.floor(cell / (this.data.chunkSide << level)), count - 1);
    for (let row = chunk(top, height); row <= chunk(bottom, height); row++) {
      for (let column = chunk(left, width); column <= chunk(right, width); column++) {
        box.min.y = Math.min(box.min.y, values[(row * width + column) * 4]);
        box.max.y = Math.max(box.max.y, values[(row * width + column) * 4 + 1]);
      }
    }
    return box;
  }

  private cellAt(x: number, z: number): [number, number] {
    const [west, north, across, down] = this.data.grid;
    return [
      MathUtils.clamp((x - west) / across, 0, this.heights.width - 1),
      MathUtils.clamp((-z - north) / down, 0, this.heights.height - 1),
    ];
  }
}
