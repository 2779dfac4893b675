// SPDX-License-Identifier: MIT
// The level's materials, and the uniforms that they share.
import {
  type Camera,
  DoubleSide,
  type IUniform,
  Matrix4,
  type Mesh,
  type Scene,
  ShaderMaterial,
  type Texture,
  type WebGLRenderer,
} from "three";
import type { CodeData, MaterialData, Quantity, UniformData, ValueData } from "./data";
import light from "./glsl/light.glsl";
import mirror from "./glsl/mirror.glsl";
import stage from "./glsl/stage.glsl";
import start from "./glsl/start.glsl";
import { type Track, tracksOf } from "./keys";
import type { Pack } from "./pack";
import { Textures } from "./textures";
import type { Pass } from "./view";

export type UniformValue = Quantity | boolean | Float32Array | Matrix4 | Texture;
type Uniforms = Record<string, IUniform<UniformValue>>;
/** How a material finds its vertices: see stage.glsl. */
export type Draws = "SOLIDS" | "CHUNKS" | "TUFTS" | "PLACED" | "SKINS" | "FLAKES" | "SKY";

/** From a level's space to Blender's, in which the shaders work. */
export const Z_UP = new Matrix4().set(1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1);
const WIDTHS: Record<string, number> = { vec2: 2, vec3: 3, vec4: 4, mat3: 9, mat4: 16 };

/** A uniform whose value is looked up each time that it is needed. */
export function live<T>(read: () => T): IUniform<T> {
  return {
    get value() {
      return read();
    },
  };
}

export class Paint extends ShaderMaterial {
  /** The material that draws the same into a shadow map. */
  readonly shadow = new ShaderMaterial();
  /** The uniforms that it shares with no other material. */
  readonly own = new Set<string>();
  tracks = new Map<string, Track>();
  showsMirror = false;

  set(values: Record<string, UniformValue>): void {
    for (const [name, value] of Object.entries(values)) {
      if (this.own.has(name)) this.uniforms[name].value = value;
      else this.uniforms[name] = { value };
      this.own.add(name);
    }
  }

  number(name: string): number {
    return this.uniforms[name].value;
  }

  vector(name: string): number[] {
    return this.uniforms[name].value;
  }
}

export class Materials {
  readonly textures: Textures;
  /** From the world to the level's space, and to Blender's. */
  readonly toLevel = new Matrix4();
  readonly toLand = new Matrix4();
  /** The pass of the mesh that is being drawn. */
  pass: Pass = "picture";
  /** Called before each mesh that shows the water's mirror is drawn. */
  drawMirror?: (renderer: WebGLRenderer, scene: Scene) => void;
  private readonly paints = new Map<number, Paint>();
  private readonly viewToLand = new Matrix4();
  private readonly landToView = new Matrix4();
  /** The uniforms of the files in glsl/. */
  private readonly fixed: Uniforms = {
    toLevel: { value: this.toLevel },
    viewToLand: { value: this.viewToLand },
    landToView: { value: this.landToView },
  };
  private readonly shared: Uniforms = {};

  constructor(readonly pack: Pack) {
    this.textures = new Textures(pack);
    for (const { uniforms } of Object.values(pack.level.includes)) this.declare(uniforms);
  }

  get all(): Iterable<Paint> {
    return this.paints.values();
  }

  /** Adds uniforms of light.glsl or mirror.glsl. Call it before any material is made. */
  provide(uniforms: Uniforms): void {
    Object.assign(this.fixed, uniforms);
  }

  /** Gives all materials a value, apart from those that have their own. */
  share(name: string, value: UniformValue): void {
    this.shared[name] ??= { value };
    this.shared[name].value = value;
  }

  /** The numbers of a shared list, to be written in place. */
  list(name: string): Float32Array {
    const { value } = this.shared[name];
    if (value instanceof Float32Array) return value;
    throw new TypeError(`${name} is not a list`);
  }

  paint(number: number, draws: Draws): Paint {
    const paint = this.paints.get(number) ?? this.make(this.pack.level.materials[number], draws);
    this.paints.set(number, paint);
    return paint;
  }

  /** Has a mesh tell the shaders about each camera that draws it. */
  follow(mesh: Mesh, paint: Paint, pass: Pass = "picture"): void {
    mesh.customDepthMaterial = paint.shadow;
    // Water comes first, so that the mirror's picture is drawn before the frame's own has begun.
    if (paint.showsMirror) mesh.renderOrder = -1;
    mesh.onBeforeRender = (renderer, scene, camera) => {
      if (paint.showsMirror) this.drawMirror?.(renderer, scene);
      this.look(camera, pass);
    };
    mesh.onBeforeShadow = (_renderer, _object, _camera, shadowCamera) =>
      this.look(shadowCamera, pass);
  }

  place(levelToWorld: Matrix4): void {
    this.toLevel.copy(levelToWorld).invert();
    this.toLand.multiplyMatrices(Z_UP, this.toLevel);
  }

  play(frames: number): void {
    for (const paint of this.all) {
      for (const [name, track] of paint.tracks) paint.uniforms[name].value = track(frames);
    }
  }

  dispose(): void {
    for (const paint of this.all) {
      paint.dispose();
      paint.shadow.dispose();
    }
    this.textures.dispose();
  }

  private look(camera: Camera, pass: Pass): void {
    this.pass = pass;
    this.landToView.copy(this.toLand).invert().premultiply(camera.matrixWorldInverse);
    this.viewToLand.copy(this.landToView).invert();
  }

  private declare(uniforms: Record<string, UniformData>): void {
    for (const [name, uniform] of Object.entries(uniforms)) {
      this.shared[name] ??= { value: this.startOf(uniform) };
    }
  }

  private startOf(uniform: UniformData): UniformValue {
    const { type, count, start = [] } = uniform;
    if (type.startsWith("sampler")) return this.textures.forSampler(uniform);
    if (count) return new Float32Array(count * (WIDTHS[type] ?? 1));
    const part = (_: unknown, place: number) => start[place] ?? start[0] ?? 0;
    return type in WIDTHS ? Array.from({ length: WIDTHS[type] }, part) : part(0, 0);
  }

  /** The includes that some code needs, each after those that it needs itself. */
  private included(code: CodeData, found = new Set<CodeData>()): Set<CodeData> {
    for (const name of code.includes) {
      const include = this.pack.level.includes[name];
      this.included(include, found).add(include);
    }
    return found;
  }

  private make(data: MaterialData, draws: Draws): Paint {
    const program = this.pack.level.programs[data.program];
    const includes = [...this.included(program)];
    const declared: Record<string, UniformData> = {};
    for (const { uniforms } of [...includes, program]) Object.assign(declared, uniforms);
    this.declare(declared);
    const uniforms = { ...this.fixed };
    for (const name of Object.keys(declared)) uniforms[name] = this.shared[name];

    const code = [
      start,
      ...includes.map((include) => include.code),
      stage,
      light,
      mirror,
      program.code,
      "",
    ];
    const fragmentShader = [`#define DRAWS_${draws}`, ...code].join("\n");
    const vertexShader = `#define VERTEX_STAGE\n${fragmentShader}`;
    const both = { name: data.program, uniforms, vertexShader, fragmentShader, side: DoubleSide };
    const paint = new Paint(both);
    paint.shadow.setValues({ ...both, defines: { SHADOW_PASS: 1 } });
    const isAdded = program.code.includes("#define IS_ADDED");
    paint.transparent = isAdded || program.code.includes("#define IS_BLENDED");
    paint.showsMirror = program.code.includes("mirrored_scene(");
    paint.depthWrite = !paint.transparent;
    paint.premultipliedAlpha = isAdded;
    for (const [name, value] of Object.entries(data.values)) {
      if (name in declared) paint.set({ [name]: this.read(value, declared[name]) });
    }
    paint.tracks = new Map([...tracksOf(data.keys, this.pack)].filter(([x]) => paint.own.has(x)));
    return paint;
  }

  private read(value: ValueData, uniform: UniformData): UniformValue {
    const isTexture = typeof value === "object" && "texture" in value;
    return isTexture ? this.textures.forSampler(uniform, value.texture) : value;
  }
}
