// SPDX-License-Identifier: MIT
// Marks on the land, in a bounded number of pages. The shaders see a window around the camera.
// Places are Blender's X and Y.
import { DataTexture, FloatType, RedFormat, RGBAFormat, UnsignedByteType } from "three";
import type { Materials } from "./materials";

export const PAGE = 64;
export const PIXELS_IN_A_METER = 8;

type Pixels = Float32Array | Uint8Array;
export type Pixel = [x: number, y: number];

export function pixelAt(x: number, y: number): Pixel {
  return [Math.floor(x * PIXELS_IN_A_METER), Math.floor(y * PIXELS_IN_A_METER)];
}

/** The pixels whose middles lie within a circle. */
export function* pixelsWithin(east: number, north: number, radius: number): Generator<Pixel> {
  const [middleX, middleY] = [east * PIXELS_IN_A_METER - 0.5, north * PIXELS_IN_A_METER - 0.5];
  const reach = Math.max(radius * PIXELS_IN_A_METER, Math.SQRT1_2);
  for (let y = Math.ceil(middleY - reach); y <= middleY + reach; y++) {
    const half = Math.sqrt(Math.max(reach ** 2 - (y - middleY) ** 2, 0));
    for (let x = Math.ceil(middleX - half); x <= middleX + half; x++) yield [x, y];
  }
}

const addressOf = ([x, y]: Pixel) => `${Math.floor(x / PAGE)} ${Math.floor(y / PAGE)}`;

export class Marks {
  /** The one that was written longest ago comes first. */
  readonly pages = new Map<string, Pixels>();
  private readonly changed = new Set<string>();
  private shown?: { pixels: Pixels; texture: DataTexture };
  private corner = "";

  /** A pixel is four floats, or one byte. `kind` starts the names of the shaders' uniforms. */
  constructor(
    private readonly kind: string,
    private readonly channels: 1 | 4,
    private readonly pagesAcross: number,
    private readonly mostPages: number,
  ) {}

  read(pixel: Pixel): Pixels {
    const page = this.pages.get(addressOf(pixel));
    return page?.subarray(this.offset(pixel), this.offset(pixel) + this.channels) ?? this.blank(1);
  }

  write(pixel: Pixel, values: number[]): void {
    const address = addressOf(pixel);
    const page = this.pages.get(address) ?? this.blank(PAGE);
    page.set(values, this.offset(pixel));
    if (!this.changed.has(address) || !this.pages.has(address)) this.setPage(address, page);
  }

  setPage(address: string, page: Pixels): void {
    this.pages.delete(address);
    this.pages.set(address, page);
    this.changed.add(address);
    const [oldest] = this.pages.keys();
    if (this.pages.size > this.mostPages) this.pages.delete(oldest);
  }

  clear(): void {
    this.pages.clear();
    this.corner = "";
  }

  /** Moves the window, and shows what was written. */
  follow(x: number, y: number, materials: Materials): void {
    if (!(this.shown || this.pages.size)) return;
    const side = PAGE * this.pagesAcross;
    const first = (place: number) => Math.round((place * PIXELS_IN_A_METER - side / 2) / PAGE);
    const [west, south] = [first(x), first(y)];
    const hasMoved = this.corner !== `${west} ${south}`;
    if (!(hasMoved || this.changed.size)) return;
    this.corner = `${west} ${south}`;
    this.shown ??= this.window(side, materials);
    const { pixels, texture } = this.shown;
    if (hasMoved) pixels.fill(0);
    for (let row = 0; row < this.pagesAcross; row++) {
      for (let column = 0; column < this.pagesAcross; column++) {
        const address = `${west + column} ${south + row}`;
        const page = (hasMoved || this.changed.has(address)) && this.pages.get(address);
        for (let line = 0; page && line < PAGE; line++) {
          const from = page.subarray(
            line * PAGE * this.channels,
            (line + 1) * PAGE * this.channels,
          );
          pixels.set(from, ((row * PAGE + line) * side + column * PAGE) * this.channels);
        }
      }
    }
    this.changed.clear();
    texture.needsUpdate = true;
    const meters = PAGE / PIXELS_IN_A_METER;
    materials.share(`${this.kind}_window`, [west * meters, south * meters, PIXELS_IN_A_METER]);
  }

  private window(side: number, materials: Materials) {
    const pixels = this.blank(side);
    const texture =
      this.channels === 1
        ? new DataTexture(pixels, side, side, RedFormat, UnsignedByteType)
        : new DataTexture(pixels, side, side, RGBAFormat, FloatType);
    materials.share(`${this.kind}_map`, materials.textures.keep(texture));
    return { pixels, texture };
  }

  private blank(side: number): Pixels {
    return this.channels === 1 ? new Uint8Array(side * side) : new Float32Array(side * side * 4);
  }

  private offset([x, y]: Pixel): number {
    return ((y & (PAGE - 1)) * PAGE + (x & (PAGE - 1))) * this.channels;
  }
}
