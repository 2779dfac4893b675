// SPDX-License-Identifier: MIT
// What export/web/level writes. Meshes and matrices have Y up. Maps keep Blender's X and Y.

export type Triple = [number, number, number];
export type Quadruple = [number, number, number, number];

/** Whole numbers of steps, as differences to the rows that lie `lags` before. */
export interface Column {
  start: number;
  /** The bytes of each number. All first bytes come first. */
  planes: number;
  step: number;
  lags: number[];
  isBytes: boolean;
  /** Whether the numbers are also differences to the column before. */
  isRelative: boolean;
}

export interface Table {
  rows: number;
  columns: Column[];
}

export interface GridData {
  width: number;
  height: number;
  pixels: Table;
}

/** The layers lie one below the other, so `height` is that of all together. */
export interface TextureData extends GridData {
  layers: number;
  isHalf: boolean;
  hasMipmaps: boolean;
}

export type TrackData = { words: string[] } | { samples: Table; isStepped: boolean };

export interface KeyedData<T> {
  values: T;
  keys: Record<string, TrackData>;
}

export interface UniformData {
  type: string;
  count?: number;
  hints?: string[];
  start?: number[];
}

export interface CodeData {
  includes: string[];
  uniforms: Record<string, UniformData>;
  code: string;
}

export type ValueData = number | boolean | number[] | { texture: number };

export interface MaterialData extends KeyedData<Record<string, ValueData>> {
  program: string;
}

export interface MeshData {
  position: Table;
  normal: Table;
  indices: Table;
  uv?: Table;
  color?: Table;
  custom?: Table;
}

export interface PartData {
  mesh: MeshData;
  material: number;
  /** Of several copies, each is drawn from one remoteness up to another, if it has an end. */
  band?: [start: number, end?: number];
  /** Whether it casts a shadow near the camera, though its object casts none. */
  castsNearby?: boolean;
}

export interface ModelData {
  name: string;
  matrix: number[];
  parts: PartData[];
  children: ModelData[];
}

export interface PagedData {
  map: GridData;
  table: GridData;
  pages: GridData;
  tints?: GridData;
  rows?: GridData;
  /** The northwest corner, and the way to the next column and row. */
  grid: Quadruple;
  pageSides: [number, number];
}

export interface WaterData {
  lake: number;
  samples: Table;
  values: Table;
  /** The rectangles of water that may get the mirror: see pools.ts. */
  pools?: Table;
}

/** In seconds and meters. */
export interface RingsData {
  material: number;
  interval: number;
  life: number;
  firstRadius: number;
  spread: number;
  width: number;
  collarReach: number;
  lift: number;
}

export interface ShaftsData {
  material: number;
  /** A lower plant has no room for a shaft under its crown. */
  lowest: number;
  perCrown: number;
}

export interface LandData {
  grid: Quadruple;
  falls: boolean;
  heights: GridData;
  normals: GridData;
  erosion?: GridData;
  chunkSide: number;
  chunks: GridData[];
  layerNames: string[];
  layers: PagedData;
  water?: WaterData;
}

export interface TerrainData {
  land: number;
  material: number;
  castsShadows: boolean;
  isMirrored: boolean;
  chunk: MeshData;
}

export interface Shine {
  color: Triple;
  /** At 1, a white surface that faces the light shows as white. For a lamp, that is from 1 m. */
  energy: number;
  castsShadows: boolean;
  angle: number;
  blend: number;
}

export interface LightData {
  kind: "SUN" | "POINT" | "SPOT" | "AREA";
  shine: KeyedData<Shine>;
}

/** A character's settings, as in the sidebar. */
export interface CharacterSettings {
  radius: number;
  strength: number;
  trail: number;
  permanent: boolean;
  cut: boolean;
  cutHeight: number;
  falloff: number;
  drop: number;
}

/** A gust's settings, as in the sidebar. The axis is one of the object's own in three.js. */
export interface GustSettings {
  kind: "blast" | "swirl" | "jet";
  radius: number;
  strength: number;
  duration: number;
  repeat: boolean;
  startFrame: number;
  axis: "x" | "y" | "z" | "-x" | "-y" | "-z";
  spread: number;
}

export interface NodeData {
  name: string;
  visible?: TrackData;
}

export interface Traits {
  castsShadows: boolean;
  isOutlined: boolean;
  isMirrored: boolean;
}

/** One of the level's shapes, at each place where it stands. */
export interface CopiesData extends Traits {
  shape: number;
  matrices: Table;
}

export interface GateData {
  /** The matrix of the shut leaf. */
  hinge: number[];
  /** From shut to open, in radians. */
  swing: number;
  /** How steeply the leaf rises from its hinge, at even steps from shut to open. */
  slopes: number[];
  state: KeyedData<{ opening: number }>;
  leaf: CopiesData;
  collider: Table;
}

export interface ThingData extends NodeData {
  matrix: number[];
  poses?: TrackData;
  terrain?: TerrainData;
  copies: CopiesData[];
  gates: GateData[];
  /** A character's place is in the level's space. */
  characters?: { place: KeyedData<{ place: Triple }>; settings: KeyedData<CharacterSettings> }[];
  gusts?: KeyedData<GustSettings>[];
  lamps?: LightData[];
}

export interface BatchData {
  material: number;
  meshes: MeshData[];
  tufts: Table;
  chunks: { low: Triple; high: Triple; size: number }[];
  /** The side of the pattern that is sown, or 0 if the tufts are stored where they stand. */
  plotSide: number;
  margin: number;
}

export interface FieldDrawing {
  castsShadows: boolean;
  detailDistance: number;
  /** 0 if the field is not endless. */
  reach: number;
}

export interface FieldData extends NodeData {
  land?: number;
  growth?: PagedData;
  isSeasonal: boolean;
  isThinned: boolean;
  drawing: KeyedData<FieldDrawing>;
  batches: BatchData[];
}

export interface DriftData extends NodeData {
  land: number;
  material: number;
  flake: MeshData;
  /** Of rain: the droplets of splashes for each drop, and the count that wets the ground fully. */
  splashing: number;
  steadyRain: number;
  drawing: KeyedData<{ count: number }>;
}

/** A table whose rows come in an order, in which many come more than once. */
export interface RepeatsData {
  rows: Table;
  order: Table;
}

export interface ScatterData extends NodeData {
  kind: string;
  isStone: boolean;
  plants: Table;
  spheres: Table;
  /** For a plant one unit high: its top and width, its reach from its middle, its solid radius. */
  shapes: { top: number; width: number; radius: number; solid: number }[];
  paints: { material: number; isLeafy: boolean; shapes?: RepeatsData }[];
  tiers: { mesh: MeshData; paint: number; shape: number }[][];
  /** Where each tier starts and ends, in detail distances. */
  bands: [number, number][];
  thinning: number;
  margin: number;
  /** The height or the width of a typical plant, whichever is larger. */
  size: number;
  castsShadows: boolean;
  isMirrored: boolean;
  /** A detail distance of 0 draws every plant in full at any distance. */
  drawing: KeyedData<{ detailDistance: number }>;
}

export type Quantity = number | number[];

export interface FormulaData {
  steps: ({ constant: Quantity } | { input: string } | { operation: string; of: number[] })[];
  outputs: Record<string, number>;
}

export interface Declaration {
  kind: string;
  low: number;
  high: number;
  unit: number;
  choices?: string[];
}

export interface Tables {
  weather: Record<string, Declaration & { key: string }>;
  uniforms: Record<string, Declaration>;
  names: string[];
  travels: Record<string, { direction: string; factors: string[]; size_key: string }>;
  phases: number[];
  daylight: Record<string, Triple[]>;
}

export interface WeatherData {
  sun?: LightData;
  moon?: LightData;
  state: KeyedData<Record<string, Quantity>>;
  ways: Record<string, [number, number]>;
  noonColor: Triple;
  toSun: KeyedData<{ way: Triple }>;
  course: FormulaData;
  formula: FormulaData;
  standing: FormulaData;
  tables: Tables;
}

export interface LevelData {
  includes: Record<string, CodeData>;
  programs: Record<string, CodeData>;
  materials: MaterialData[];
  noise: number;
  models: Record<string, ModelData>;
  things: ThingData[];
  shapes: PartData[][];
  colliders: RepeatsData;
  lands: LandData[];
  fields: FieldData[];
  scatters: ScatterData[];
  drifts: DriftData[];
  rings?: RingsData;
  shafts?: ShaftsData;
  sky: number;
  weather: WeatherData;
  low: Triple;
  high: Triple;
  startFrame: number;
  firstFrame: number;
  frameCount: number;
  fps: number;
  viewTransform: string;
  exposure: number;
}
