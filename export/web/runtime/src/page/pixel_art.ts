// SPDX-License-Identifier: MIT
// Draws a scene with the outlines and the palette of its pixel art.
import {
  AlwaysDepth,
  Data3DTexture,
  DepthTexture,
  Light,
  Mesh,
  OrthographicCamera,
  type PerspectiveCamera,
  PlaneGeometry,
  type Scene,
  ShaderMaterial,
  SRGBColorSpace,
  Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import { bytesOf } from "./base64";
import crownShader from "./crowns.glsl";
import finishShader from "./pixel_art.glsl";
import type { PixelData } from "./shot";

type Camera = PerspectiveCamera | OrthographicCamera;

// The layers of all that has `userData.outlined`, and of those among them where it is "crown".
const PROPS = 30;
const CROWNS = 31;

function newTarget(): WebGLRenderTarget {
  return new WebGLRenderTarget(1, 1, {
    colorSpace: SRGBColorSpace,
    depthTexture: new DepthTexture(1, 1),
  });
}

/** A mesh that runs a shader on each pixel. */
function newPass(
  shader: string,
  defines: Record<string, string | boolean>,
  values: Record<string, unknown>,
): Mesh {
  const material = new ShaderMaterial({
    vertexShader: "void main() { gl_Position = vec4(position.xy, 0.0, 1.0); }",
    fragmentShader: shader,
    defines,
    uniforms: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }])),
    depthFunc: AlwaysDepth,
  });
  return Object.assign(new Mesh(new PlaneGeometry(2, 2), material), { frustumCulled: false });
}

function paletteCube(base64: string): Data3DTexture {
  const bytes = bytesOf(base64);
  const side = Math.round(Math.cbrt(bytes.length / 4));
  const cube = new Data3DTexture(bytes, side, side, side);
  cube.needsUpdate = true;
  return cube;
}

export class PixelArt {
  readonly #renderer: WebGLRenderer;
  readonly #hasOutlines: boolean;
  readonly #picture = newTarget();
  readonly #props = newTarget();
  readonly #crowns = newTarget();
  readonly #grownCrowns = newTarget();
  readonly #lens = new Vector3();
  readonly #grow: Mesh;
  readonly #shrink: Mesh;
  readonly #finish: Mesh;

  /** Big pixels alone need no pass of their own. */
  static ifNeeded(renderer: WebGLRenderer, data: PixelData | null): PixelArt | null {
    return data && (data.palette || data.outlineLight !== null)
      ? new PixelArt(renderer, data)
      : null;
  }

  private constructor(renderer: WebGLRenderer, { outlineLight, palette }: PixelData) {
    this.#renderer = renderer;
    this.#hasOutlines = outlineLight !== null;
    const depths = this.#picture.depthTexture;
    this.#grow = newPass(
      crownShader,
      { GROWS: "true" },
      { depths, leaves: this.#crowns.depthTexture },
    );
    this.#shrink = newPass(
      crownShader,
      { GROWS: "false" },
      { depths, leaves: this.#grownCrowns.depthTexture },
    );
    this.#finish = newPass(
      finishShader,
      { OUTLINES: this.#hasOutlines, PALETTE: palette !== null },
      {
        picture: this.#picture.texture,
        depths,
        prop_depths: this.#props.depthTexture,
        crown_depths: this.#crowns.depthTexture,
        palette: palette && paletteCube(palette),
        outline_light: outlineLight,
        lens: this.#lens,
      },
    );
  }

  compileAsync(scene: Scene, camera: Camera): Promise<unknown> {
    // A shader for a render target differs from one for the screen.
    this.#renderer.setRenderTarget(this.#picture);
    return this.#renderer.compileAsync(scene, camera);
  }

  render(scene: Scene, camera: Camera): void {
    this.#draw(this.#picture, scene, camera);
    if (this.#hasOutlines) {
      this.#drawShapes(scene, camera);
    }
    this.#lens.set(camera.near, camera.far, Number(camera instanceof OrthographicCamera));
    this.#draw(null, this.#finish, camera);
  }

  #draw(target: WebGLRenderTarget | null, what: Scene | Mesh, camera: Camera): void {
    const { width, height } = this.#renderer.domElement;
    target?.setSize(width, height);
    this.#renderer.setRenderTarget(target);
    this.#renderer.render(what, camera);
  }

  /** Draw the props and the crowns alone. They show in the picture where the depths agree. */
  #drawShapes(scene: Scene, camera: Camera): void {
    let hasCrowns = false;
    scene.traverseVisible((node) => {
      // With other lights than the picture has, every shader would be compiled again.
      const isLight = node instanceof Light;
      const isCrown = node.userData.outlined === "crown";
      if (isLight || node.userData.outlined) node.layers.enable(PROPS);
      if (isLight || isCrown) node.layers.enable(CROWNS);
      hasCrowns ||= isCrown;
    });
    const { shadowMap } = this.#renderer;
    const { mask } = camera.layers;
    const { autoUpdate } = shadowMap;
    shadowMap.autoUpdate = false;
    camera.layers.set(PROPS);
    this.#draw(this.#props, scene, camera);
    camera.layers.set(CROWNS);
    this.#draw(this.#crowns, scene, camera);
    camera.layers.mask = mask;
    shadowMap.autoUpdate = autoUpdate;
    if (hasCrowns) {
      this.#draw(this.#grownCrowns, this.#grow, camera);
      this.#draw(this.#crowns, this.#shrink, camera);
    }
  }
}
