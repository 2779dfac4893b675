// SPDX-License-Identifier: MIT
// The sun or the moon as a light of three.js, with a sharp shadow map around the camera and a
// coarse one for the rest of the view.
import {
  AmbientLight,
  type Box3,
  DepthTexture,
  DirectionalLight,
  Group,
  LessEqualCompare,
  Matrix4,
  Sphere,
  type Texture,
  Vector3,
} from "three";
import { live, type Materials } from "./materials";
import { frustumOf, LAYERS, type View, type Window } from "./view";
import type { Weather } from "./weather";

const MAP_SIDE = 2048;
/** The least radius of the sharp map in meters, and how many times as far the coarse one reaches. */
const [NEAREST_REACH, FAR_REACH] = [20, 12];
/** A map's size changes in steps of this ratio, since each change moves the shadows' edges. */
const SIZE_STEP = 1.25;
/** What stands on the ground may be this high, in meters. */
const HEADROOM = 60;
/** The coarse map is drawn again at least this often, in frames. */
const FAR_FRAMES = 30;

class ShadowMap {
  readonly light = new DirectionalLight(0xffffff, 0);
  readonly fromLand = new Matrix4();
  readonly covers = new Sphere();
  readonly way = new Vector3();

  constructor(layer: number) {
    this.light.shadow.mapSize.setScalar(MAP_SIDE);
    this.light.shadow.camera.layers.enable(layer);
  }

  get pixel(): number {
    return this.light.castShadow ? (this.covers.radius * 2) / MAP_SIDE : 0;
  }

  /** The map, if the renderer has drawn one that a shader can compare with. */
  get texture(): Texture | undefined {
    const depths = this.light.shadow.map?.depthTexture;
    return depths?.compareFunction ? depths : undefined;
  }

  aim(way: Vector3, covers: Sphere, land: Sphere): void {
    const { light } = this;
    const { radius } = this.covers.copy(covers);
    this.way.copy(way);
    // The map moves by whole pixels, so that the shadows' edges do not crawl.
    const axes = new Matrix4().lookAt(way, new Vector3(), light.up);
    const pixel = (radius * 2) / MAP_SIDE;
    const center = covers.center.clone().applyMatrix4(axes.clone().transpose());
    center.divideScalar(pixel).round().multiplyScalar(pixel).applyMatrix4(axes);
    const depth = land.radius + land.center.distanceTo(center) + HEADROOM;
    light.target.position.copy(center);
    light.position.copy(center).addScaledVector(way, depth);
    const sides = { left: -radius, right: radius, top: radius, bottom: -radius };
    Object.assign(light.shadow.camera, sides, { near: 0, far: depth * 2 }).updateProjectionMatrix();
    // This is for the materials of three.js, and ours have a bias of their own.
    light.shadow.normalBias = pixel * 2;
    light.shadow.needsUpdate = true;
  }

  window(levelToWorld: Matrix4, toLand: Matrix4): Window | undefined {
    const { light, pixel } = this;
    light.updateWorldMatrix(true, false);
    light.target.updateWorldMatrix(true, false);
    light.shadow.updateMatrices(light);
    this.fromLand.copy(toLand).invert().premultiply(light.shadow.matrix);
    return pixel ? { frustum: frustumOf(light.shadow.camera, levelToWorld), pixel } : undefined;
  }
}

export class Sunlight extends Group {
  readonly ambient = new AmbientLight(0xffffff, Math.PI);
  private readonly near = new ShadowMap(LAYERS.near);
  /** Its light is black, and is only there to have three.js draw the map. */
  private readonly far = new ShadowMap(LAYERS.far);
  private readonly land: Sphere;
  /** From the lowest ground to the highest, in meters. */
  private readonly relief: number;
  private farAge = Infinity;

  constructor(
    bounds: Box3,
    private readonly materials: Materials,
  ) {
    super();
    const { near, far } = this;
    this.name = "Sunlight";
    this.land = bounds.getBoundingSphere(new Sphere());
    this.relief = bounds.max.y - bounds.min.y;
    this.add(this.ambient, near.light, near.light.target, far.light, far.light.target);
    near.light.intensity = Math.PI;
    far.light.shadow.autoUpdate = false;
    const blank = materials.textures.keep(new DepthTexture(1, 1));
    blank.compareFunction = LessEqualCompare;
    // The renderer makes the maps while it draws, so they are looked up only when they are needed.
    materials.provide({
      nearShadows: live(() => near.texture ?? blank),
      farShadows: live(() => far.texture ?? blank),
      shadowPixels: live(() => [near, far].map((map) => (map.texture ? map.pixel : 0))),
      landToNear: { value: near.fromLand },
      landToFar: { value: far.fromLand },
    });
  }

  get sun(): DirectionalLight {
    return this.near.light;
  }

  /** Has the coarse map drawn again on the next frame. */
  renew(): void {
    this.farAge = Infinity;
  }

  /** Follows the weather, and adds the shadow maps' windows to a view. */
  follow(view: View, weather: Weather, groundAt: (place: Vector3) => number): void {
    const { near, far, land } = this;
    const [x, y, z] = weather.vector("weather_sun_direction");
    const way = new Vector3(x, z, -y);
    this.ambient.color.fromArray(weather.vector("weather_ambient"));
    near.light.color.fromArray(weather.vector("weather_sun_light"));
    view.sunSlope = z / Math.hypot(x, y);

    const around = (reach: number): Sphere => {
      const radius = SIZE_STEP ** Math.ceil(Math.log(reach) / Math.log(SIZE_STEP));
      if (land.radius < radius) return new Sphere(land.center, land.radius * 1.1);
      const center = view.focus.clone();
      if (!view.isParallel) center.addScaledVector(view.ahead, radius * 0.75);
      return new Sphere(center.setY(groundAt(center)), radius);
    };
    const { halfSides, ahead, eye } = view;
    const reach = view.isParallel
      ? Math.hypot(halfSides.x, halfSides.y / Math.max(-ahead.y, 0.2))
      : Math.max(NEAREST_REACH, (eye.y - groundAt(eye)) * 1.5);
    // The sharp map alone can hold all that an orthographic camera sees of gentle land.
    const slack = view.isParallel && -ahead.y > 0.2 ? this.relief / -ahead.y : Infinity;
    const holdsAll = slack < reach / 2;
    near.aim(way, around(holdsAll ? reach + slack : reach), land);
    near.light.castShadow = Boolean(weather.painted.weather_sun_shadows);
    const wide = around(reach * FAR_REACH);
    far.light.castShadow = near.light.castShadow && !holdsAll && wide.radius > near.covers.radius;
    far.light.visible = far.light.castShadow;
    const hasMoved = wide.center.distanceTo(far.covers.center) > wide.radius * 0.1;
    const isStale = hasMoved || wide.radius !== far.covers.radius || way.angleTo(far.way) > 0.002;
    if (isStale || ++this.farAge > FAR_FRAMES) {
      far.aim(way, wide, land);
      this.farAge = 0;
    }
    view.windows.near = near.window(this.matrixWorld, this.materials.toLand);
    view.windows.far = far.window(this.matrixWorld, this.materials.toLand);
  }

  override dispose(): void {
    this.near.light.dispose();
    this.far.light.dispose();
  }
}
