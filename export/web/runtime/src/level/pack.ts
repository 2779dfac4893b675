// SPDX-License-Identifier: MIT
// Reads the file that export/web/level/packing.py writes.
import type { Column, GridData, LevelData, RepeatsData, Table, TextureData } from "./data";

const MAGIC = "GSL1";
const GZIP_MAGIC = 0x1f;

/** Numbers by row, column and channel. */
export interface Grid {
  width: number;
  height: number;
  channels: number;
  values: Float32Array;
}

export class Pack {
  readonly level: LevelData;
  readonly textures: TextureData[];
  private readonly bytes: Uint8Array;

  private constructor(file: Uint8Array) {
    const decoder = new TextDecoder();
    if (decoder.decode(file.subarray(0, 4)) !== MAGIC) {
      throw new Error("This is not a level for this version of Greensward: export it again");
    }
    const end = 8 + new DataView(file.buffer, file.byteOffset).getUint32(4, true);
    ({ level: this.level, textures: this.textures } = JSON.parse(
      decoder.decode(file.subarray(8, end)),
    ));
    this.bytes = file.subarray(end);
  }

  /** A server may have unzipped the file on its way. */
  static async of(file: Uint8Array): Promise<Pack> {
    if (file[0] !== GZIP_MAGIC) return new Pack(file);
    const stream = new Blob([file.slice()]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Pack(new Uint8Array(await new Response(stream).arrayBuffer()));
  }

  /** A table's numbers, row by row. */
  table({ rows, columns }: Table): Float32Array {
    const values = new Float32Array(rows * columns.length);
    let numbers: Int32Array = new Int32Array(0);
    columns.forEach((column, place) => {
      numbers = this.column(column, rows, numbers);
      for (let row = 0; row < rows; row++) {
        values[row * columns.length + place] = numbers[row] * column.step;
      }
    });
    return values;
  }

  repeats({ rows, order }: RepeatsData): Float32Array {
    const [values, width] = [this.table(rows), rows.columns.length];
    const all = new Float32Array(order.rows * width);
    this.table(order).forEach((row, at) => {
      all.set(values.subarray(row * width, (row + 1) * width), at * width);
    });
    return all;
  }

  grid({ width, height, pixels }: GridData): Grid {
    return { width, height, channels: pixels.columns.length, values: this.table(pixels) };
  }

  private column(column: Column, rows: number, before: Int32Array): Int32Array {
    const { start, planes, lags, isBytes, isRelative } = column;
    const numbers = new Int32Array(rows);
    for (let plane = 0; plane < planes; plane++) {
      const bytes = this.bytes.subarray(start + plane * rows);
      for (let row = 0; row < rows; row++) numbers[row] |= bytes[row] << (plane * 8);
    }
    // The lowest bit is the sign.
    for (let row = 0; row < rows; row++) numbers[row] = (numbers[row] >>> 1) ^ -(numbers[row] & 1);
    for (const lag of lags) {
      for (let row = lag; row < rows; row++) numbers[row] += numbers[row - lag];
    }
    for (let row = 0; row < rows && isRelative; row++) numbers[row] += before[row];
    for (let row = 0; row < rows && isBytes; row++) numbers[row] &= 255;
    return numbers;
  }
}
