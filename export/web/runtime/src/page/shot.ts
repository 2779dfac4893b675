// SPDX-License-Identifier: MIT
// What export/web/shot.py writes for a page.

export interface Lens {
  isOrthographic: boolean;
  /** The width of Blender's picture in meters. In perspective, it is measured at one meter. */
  width: number;
  /** The offset of the picture's middle, in the same measure. */
  shift: [number, number];
  near: number;
  far: number;
}

export interface CameraData {
  poses: number[][];
  lenses: Lens[];
  /** The width of Blender's picture over its height. */
  aspect: number;
  /** How far a camera that leaves its place may have to see. */
  reach: number;
}

/** A crisp picture, whose pixels are shown as squares. */
export interface PixelData {
  columns: number;
  rows: number;
  snapsCamera: boolean;
  /** The share of its light that an outlined pixel keeps, or null for no outlines. */
  outlineLight: number | null;
  /** A cube of sRGB colors in base64, or null for no palette. */
  palette: string | null;
}

export interface PlayerData {
  position: [number, number, number];
  /** The turn about Y, from looking north. */
  heading: number;
  /** How far behind the player its camera is. */
  arm: number;
  /** By the name of a limb, how far it swings. */
  swings: Record<string, number>;
}

export interface Shot {
  camera: CameraData;
  pixels: PixelData | null;
  player: PlayerData | null;
  hasPanel: boolean;
}
