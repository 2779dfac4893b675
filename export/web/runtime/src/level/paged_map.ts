// SPDX-License-Identifier: MIT
// A map of a ground, which has finer pages near paths, streams and obstacles.
import { Box2, Vector2, type Vector3 } from "three";
import type { PagedData } from "./data";
import type { Materials, UniformValue } from "./materials";
import type { Grid, Pack } from "./pack";
import { withFourChannels } from "./textures";

function pixelOf({ width, channels, values }: Grid, column: number, row: number): Float32Array {
  const first = (Math.round(row) * width + Math.round(column)) * channels;
  return values.subarray(first, first + channels);
}

export class PagedMap {
  /** What it covers, in Blender's X and Y. */
  readonly area: Box2;
  private readonly coarse: Grid;
  private readonly table: Grid;
  private readonly pages: Grid;

  constructor(
    private readonly data: PagedData,
    pack: Pack,
  ) {
    this.coarse = pack.grid(data.map);
    this.table = pack.grid(data.table);
    this.pages = pack.grid(data.pages);
    const [west, north, across, down] = data.grid;
    const [columns, rows] = [this.coarse.width - 1, this.coarse.height - 1];
    this.area = new Box2(
      new Vector2(west, north + rows * down),
      new Vector2(west + columns * across, north),
    );
  }

  /** The bytes of the nearest pixel to a place in the level's space, or null outside the map. */
  at(place: Vector3): Float32Array | null {
    const [column, row] = this.cell(place.x, -place.z);
    const { width, height } = this.coarse;
    const isInside = Math.min(column, row, width - 1 - column, height - 1 - row) > -1e-3;
    if (!isInside) return null;
    const [side, cells] = this.data.pageSides;
    const x = Math.min(Math.trunc(column / side), this.table.width - 1);
    const y = Math.min(Math.trunc(row / side), this.table.height - 1);
    const [pageX, pageY] = pixelOf(this.table, x, y);
    if (!pageX) return pixelOf(this.coarse, column, row);
    return pixelOf(
      this.pages,
      (pageX - 1) * (cells + 1) + (column / side - x) * cells,
      (pageY - 1) * (cells + 1) + (row / side - y) * cells,
    );
  }

  /** Whether the first channel may be above 0 in a square, given by its southwest corner. */
  hasAny(west: number, south: number, side: number): boolean {
    const { width, height, channels, values } = this.coarse;
    const [left, top] = this.cell(west, south + side).map((x) => Math.max(Math.floor(x), 0));
    const [right, bottom] = this.cell(west + side, south).map(Math.ceil);
    const page = this.data.pageSides[0];
    for (let row = top; row <= Math.min(bottom, height - 1); row++) {
      for (let column = left; column <= Math.min(right, width - 1); column++) {
        if (values[(row * width + column) * channels]) return true;
        const entry = Math.floor(row / page) * this.table.width + Math.floor(column / page);
        if (this.table.values[entry * 2]) return true;
      }
    }
    return false;
  }

  /** The uniforms of the include for endless grass. All maps share one texture. */
  uniforms({ pack, textures }: Materials): Record<string, UniformValue> {
    const others = [this.data.tints, this.data.rows].flatMap((x) => (x ? [pack.grid(x)] : []));
    const grids = [this.coarse, this.pages, this.table, ...others];
    const width = Math.max(this.coarse.width, this.pages.width);
    const height = grids.reduce((total, grid) => total + grid.height, 0);
    const stacked = new Uint8Array(width * height * 4);
    const starts = [0];
    for (const grid of grids) {
      const [pixels, start] = [withFourChannels(grid, 255), starts[starts.length - 1]];
      for (let row = 0; row < grid.height; row++) {
        const line = pixels.subarray(row * grid.width * 4, (row + 1) * grid.width * 4);
        stacked.set(line, (start + row) * width * 4);
      }
      starts.push(start + grid.height);
    }
    return {
      growth_maps: textures.image(stacked, width, height),
      growth_rows: starts.slice(1, 4),
      row_numbers_start: starts[starts.length - 2],
      growth_table_size: [this.table.width, this.table.height],
      growth_grid: this.data.grid,
      page_sides: this.data.pageSides,
    };
  }

  private cell(x: number, y: number): [number, number] {
    const [west, north, across, down] = this.data.grid;
    return [(x - west) / across, (y - north) / down];
  }
}
