// SPDX-License-Identifier: MIT
// Draws the scene upside down for the level of water that fills most of the view.
import {
  type Box2,
  type Camera,
  Color,
  Matrix4,
  Mesh,
  type Object3D,
  OrthographicCamera,
  PerspectiveCamera,
  Plane,
  type Scene,
  SRGBColorSpace,
  Vector2,
  Vector3,
  Vector4,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import { live, type Materials } from "./materials";
import { largestInView } from "./pools";
import { frustumOf, LAYERS, type View } from "./view";

/** The picture's rows at a detail of 1. */
const MOST_ROWS = 540;
/** The picture reaches this share of the view past the water, for what ripples shift into it. */
const MARGIN = 0.04;
/** Nothing shows below this height over the water, since lilies and foam would fill the picture. */
const LIFT = 0.025;
const FLIP_X = new Matrix4().makeScale(-1, 1, 1);

/** Moves a projection's near plane to a plane in the camera's space, and keeps what lay beyond. */
function clipAt(projection: Matrix4, { normal, constant }: Plane): void {
  const inverse = projection.clone().invert();
  const plane = new Vector4(normal.x, normal.y, normal.z, constant);
  const { x, y, z, w } = plane.clone().applyMatrix4(inverse.transpose());
  // This is the plane's value at the corner of the view that lies farthest over it.
  plane.multiplyScalar(2 / (Math.abs(x) + Math.abs(y) + Math.abs(z) + w));
  for (let column = 0; column < 4; column++) {
    const { elements } = projection;
    elements[column * 4 + 2] = plane.getComponent(column) - elements[column * 4 + 3];
  }
}

/** Has a part of a picture, given in the coordinates from -1 to 1, fill the whole. */
function cropTo({ min, max }: Box2): Matrix4 {
  return new Matrix4().makeOrthographic(min.x, max.x, max.y, min.y, 1, -1);
}

export class Mirror {
  private readonly target = new WebGLRenderTarget(1, 1, { colorSpace: SRGBColorSpace });
  private readonly cameras = [new PerspectiveCamera(), new OrthographicCamera()];
  private readonly landToPicture = new Matrix4();
  private readonly window = new Vector2(1, 1);
  /** The water's height in the level, and how far from that other water may use the picture. */
  private water = { height: 0, reach: 0 };
  /** The camera of a picture that is still to be drawn, and the share of the view that it has. */
  private waiting?: { camera: Camera; share: Vector2; rows: number };

  constructor(private readonly materials: Materials) {
    for (const camera of this.cameras) {
      camera.matrixAutoUpdate = false;
      camera.layers.enable(LAYERS.mirror);
    }
    materials.provide({
      mirrorPicture: { value: this.target.texture },
      landToMirror: { value: this.landToPicture },
      mirrorWindow: live(() => this.window.toArray()),
      mirrorLevel: live(() => this.water.height),
      mirrorReach: live(() => this.water.reach),
    });
  }

  /** Picks the water, and adds the mirror's window to a view. */
  follow(view: View, seen: Camera, pools: Float32Array[], levelToWorld: Matrix4): void {
    const found = largestInView(pools, view);
    this.water = found ?? { height: 0, reach: 0 };
    this.waiting = undefined;
    if (!found) return;
    const flip = new Matrix4().makeScale(1, -1, 1).setPosition(0, found.height * 2, 0);
    const camera = this.cameras[Number(view.isParallel)];
    // A mirrored camera would turn faces inside out, so its X axis is flipped as well.
    camera.matrix.copy(levelToWorld).multiply(flip).multiply(this.materials.toLevel);
    camera.matrix.multiply(seen.matrixWorld).multiply(FLIP_X);
    camera.updateMatrixWorld(true);
    const crop = found.bounds.expandByScalar(MARGIN * 2);
    const projection = camera.projectionMatrix.copy(FLIP_X).multiply(cropTo(crop));
    projection.multiply(seen.projectionMatrix).multiply(FLIP_X);
    const surface = new Plane(new Vector3(0, 1, 0), -found.height - LIFT);
    clipAt(projection, surface.applyMatrix4(levelToWorld).applyMatrix4(camera.matrixWorldInverse));
    camera.projectionMatrixInverse.copy(projection).invert();
    this.landToPicture.copy(this.materials.toLand).invert();
    this.landToPicture.premultiply(camera.matrixWorldInverse).premultiply(projection);
    view.windows.mirror = { frustum: frustumOf(camera, levelToWorld), pixel: 0 };
    const share = crop.getSize(new Vector2()).divideScalar(2);
    this.waiting = { camera, share, rows: MOST_ROWS * Math.sqrt(Math.min(view.detail, 1)) };
  }

  /** Call it just before water is drawn, when the renderer has drawn the frame's shadow maps. */
  draw(renderer: WebGLRenderer, scene: Scene): void {
    if (!this.waiting) return;
    const { camera, share, rows } = this.waiting;
    const { target, window } = this;
    this.waiting = undefined;
    const screen = renderer.getCurrentViewport(new Vector4());
    const whole = new Vector2(screen.z, screen.w).multiplyScalar(Math.min(rows / screen.w, 1));
    window.copy(whole).multiply(share).ceil();
    // The target keeps its size, and only the part that the water needs is drawn.
    const [width, height] = whole.toArray().map((side) => Math.ceil(side * (1 + MARGIN * 2)) + 1);
    target.setSize(width, height);
    target.viewport.set(0, 0, window.x, window.y);

    const hidden: Object3D[] = [];
    scene.traverseVisible((node) => {
      if (node.userData.mirrored === false) hidden.push(node);
    });
    const { shadowMap, info, xr, autoClear } = renderer;
    const before = {
      target: renderer.getRenderTarget(),
      face: renderer.getActiveCubeFace(),
      color: renderer.getClearColor(new Color()),
      alpha: renderer.getClearAlpha(),
      switches: [shadowMap.autoUpdate, info.autoReset, xr.enabled, autoClear],
    };
    for (const node of hidden) node.visible = false;
    shadowMap.autoUpdate = info.autoReset = xr.enabled = false;
    renderer.autoClear = true;
    renderer.setClearColor(0, 0);
    renderer.setRenderTarget(target);
    renderer.render(scene, camera);
    renderer.setRenderTarget(before.target, before.face);
    renderer.setClearColor(before.color, before.alpha);
    [shadowMap.autoUpdate, info.autoReset, xr.enabled, renderer.autoClear] = before.switches;
    for (const node of hidden) node.visible = true;
  }

  /** Starts to compile the picture's shaders, which differ from those for the screen. */
  compile(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    const before = renderer.getRenderTarget();
    renderer.setRenderTarget(this.target);
    scene.traverse((node) => {
      if (node instanceof Mesh && node.userData.mirrored) renderer.compile(node, camera, scene);
    });
    renderer.setRenderTarget(before);
  }

  dispose(): void {
    this.target.dispose();
  }
}
