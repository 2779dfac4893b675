// SPDX-License-Identifier: MIT
// Textures, which filter and repeat as the hints of their samplers say.
import {
  DataArrayTexture,
  DataTexture,
  DataUtils,
  FloatType,
  HalfFloatType,
  LinearFilter,
  LinearMipmapLinearFilter,
  NearestFilter,
  RepeatWrapping,
  RGBAFormat,
  SRGBColorSpace,
  type Texture,
} from "three";
import type { UniformData } from "./data";
import type { Grid, Pack } from "./pack";

/** The longest side that every device takes. */
const LARGEST = 2048;

/** Four channels a pixel. Those that the grid lacks are 0, and `opaque` for alpha. */
export function withFourChannels({ values, channels }: Grid, opaque: number): Float32Array {
  if (channels === 4) return values;
  const pixels = new Float32Array((values.length / channels) * 4);
  for (let from = 0, to = 0; from < values.length; to += 4) {
    for (let channel = 0; channel < channels; channel++) pixels[to + channel] = values[from++];
    pixels[to + 3] = opaque;
  }
  return pixels;
}

export function halfFloats(values: Float32Array): Uint16Array {
  const halves = new Uint16Array(values.length);
  for (let place = 0; place < values.length; place++) {
    halves[place] = DataUtils.toHalfFloat(values[place]);
  }
  return halves;
}

export class Textures {
  private readonly made = new Map<string, Texture>();
  private readonly all: Texture[] = [];

  constructor(private readonly pack: Pack) {}

  /** A texture for a sampler. Without a number it is black, or white if the sampler asks so. */
  forSampler(sampler: UniformData, number?: number): Texture {
    const key = `${number} ${sampler.type} ${sampler.hints}`;
    const texture = this.made.get(key) ?? this.read(sampler, number);
    this.made.set(key, texture);
    return texture;
  }

  /** Bytes or half floats in four channels, with linear filtering. */
  image(pixels: Uint8Array | Uint16Array, width: number, height: number, layers = 0): Texture {
    const texture = layers
      ? new DataArrayTexture(pixels, width, height, layers)
      : new DataTexture(pixels, width, height);
    if (pixels instanceof Uint16Array) texture.type = HalfFloatType;
    texture.minFilter = texture.magFilter = LinearFilter;
    return this.keep(texture);
  }

  /** Numbers for a shader to fetch, four to a pixel. */
  rows(values: Float32Array, widest = LARGEST): Texture {
    const width = Math.min(values.length / 4, widest);
    const height = Math.ceil(values.length / 4 / width);
    const padded = new Float32Array(width * height * 4);
    padded.set(values);
    return this.keep(new DataTexture(padded, width, height, RGBAFormat, FloatType));
  }

  keep<T extends Texture>(texture: T): T {
    texture.needsUpdate = true;
    this.all.push(texture);
    return texture;
  }

  dispose(): void {
    for (const texture of this.all) texture.dispose();
  }

  private read({ type, hints = [] }: UniformData, number?: number): Texture {
    const isArray = type === "sampler2DArray";
    if (number === undefined) {
      const level = hints.includes("hint_default_white") ? 255 : 0;
      return this.image(new Uint8Array(4).fill(level), 1, 1, Number(isArray));
    }
    const data = this.pack.textures[number];
    const values = withFourChannels(this.pack.grid(data), data.isHalf ? 1 : 255);
    const pixels = data.isHalf ? halfFloats(values) : new Uint8Array(values);
    const layers = isArray ? data.layers : 0;
    const texture = this.image(pixels, data.width, data.height / data.layers, layers);
    if (hints.includes("filter_nearest")) texture.minFilter = texture.magFilter = NearestFilter;
    if (data.hasMipmaps && hints.includes("filter_linear_mipmap")) {
      texture.minFilter = LinearMipmapLinearFilter;
      texture.generateMipmaps = true;
    }
    if (hints.includes("repeat_enable")) texture.wrapS = texture.wrapT = RepeatWrapping;
    if (hints.includes("source_color") && !data.isHalf) texture.colorSpace = SRGBColorSpace;
    return texture;
  }
}
