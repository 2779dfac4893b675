// SPDX-License-Identifier: MIT
// The user's own objects, from the glTF file that export/web/props.py writes.
import {
  type AnimationClip,
  AnimationMixer,
  Color,
  Group,
  MathUtils,
  Mesh,
  MeshStandardMaterial,
  type Object3D,
  SkinnedMesh,
  Texture,
  Vector3,
  type WebGLProgramParametersWithUniforms,
} from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import type { Level } from "./level/index";
import { framesInto, poseAt, rowAt, stepAt } from "./tracks";

interface Prop {
  title: string;
  /** A skin has none, since its bones place it. */
  poses: number[][] | null;
  hidden: boolean[];
  castsShadow: boolean;
  isMirrored: boolean;
}

// Ambient light in three.js is the same from all sides. Here the land takes the place of its lower
// half, as it does in Cycles.
const SURROUNDINGS = `
#include <lights_fragment_maps>
#ifndef USE_ENVMAP
  vec3 up = viewMatrix[1].xyz;
  irradiance += (land_light - ambientLightColor) * (0.5 - 0.5 * dot(geometryNormal, up));
  float blur = 0.03 + material.roughness * material.roughness * 2.0;
  float sky = smoothstep(-blur, blur, dot(reflect(-geometryViewDir, geometryNormal), up));
  radiance = max(radiance + (land_light - ambientLightColor) * (1.0 - sky) * RECIPROCAL_PI, 0.0);
#endif`;
// Stands for the land in the seasons that have turned or covered its own color.
const BARE_LAND = new Color(0.35, 0.33, 0.28);

function free(node: Object3D): void {
  if (!(node instanceof Mesh)) return;
  const textures = Object.values(node.material).filter((value) => value instanceof Texture);
  for (const part of [node, node.geometry, node.material, ...textures]) part.dispose();
}

/** Poses itself for the level's frame whenever the scene is drawn. */
class Props extends Group {
  readonly #level: Level;
  readonly #props = new Map<Object3D, Prop>();
  readonly #colors = new Map<MeshStandardMaterial, number[][]>();
  readonly #mixer: AnimationMixer;
  readonly #landColor: Color;
  readonly #landLight = new Color();

  constructor(level: Level, root: Object3D, clips: AnimationClip[]) {
    super();
    this.name = "Props";
    this.#level = level;
    this.#landColor = new Color().fromArray(root.userData.landColor);
    this.add(root);
    level.addEventListener("dispose", () => this.traverse(free));
    this.#mixer = new AnimationMixer(root);
    for (const clip of clips) {
      // A clip ends on the last frame, which has to last as long as the others.
      clip.duration = level.frameCount / level.fps;
      this.#mixer.clipAction(clip).play();
    }
    // The clips find their nodes by name, so the nodes get the user's names only now.
    root.traverse((node) => node.userData.prop && this.#adopt(node, node.userData.prop));
  }

  readonly #surround = (shader: WebGLProgramParametersWithUniforms): void => {
    const text = shader.fragmentShader.replace("#include <lights_fragment_maps>", SURROUNDINGS);
    shader.fragmentShader = `uniform vec3 land_light;\n${text}`;
    shader.uniforms.land_light = { value: this.#landLight };
  };

  /** Work out the light that level land throws back. */
  #lightLand(): void {
    const { sun, ambient } = this.#level;
    const height = new Vector3().subVectors(sun.position, sun.target.position).normalize().y;
    const fromWinter = Math.abs(Number(this.#level.getSetting("season")) - 2.8);
    this.#landLight
      .copy(sun.color)
      .multiplyScalar(sun.intensity * Math.max(height, 0))
      .add(ambient.color.clone().multiplyScalar(ambient.intensity))
      .multiply(
        BARE_LAND.clone().lerp(this.#landColor, MathUtils.smoothstep(fromWinter, 0.6, 1.2)),
      );
  }

  #adopt(node: Object3D, prop: Prop): void {
    node.name = prop.title;
    if (prop.poses) {
      // The matrix is set whole, since it may have a shear.
      node.matrixAutoUpdate = false;
      poseAt(prop.poses, 0, node.matrix);
    }
    this.#props.set(node, prop);
    node.traverse((mesh) => {
      if (!(mesh instanceof Mesh)) return;
      mesh.castShadow = prop.castsShadow;
      mesh.receiveShadow = true;
      Object.assign(mesh.userData, { outlined: true, mirrored: prop.isMirrored });
      // The bounds of a skin are those of one pose.
      mesh.frustumCulled = !(mesh instanceof SkinnedMesh);
      if ("paint" in mesh.material.userData) {
        const { _paint_uv: uv, _paint_color: paintColor } = mesh.geometry.attributes;
        mesh.geometry.setAttribute("uv", uv).setAttribute("paintColor", paintColor);
        this.#level.paintSkin(mesh, mesh.material.userData.paint);
      } else if (mesh.material instanceof MeshStandardMaterial) {
        mesh.material.onBeforeCompile = this.#surround;
        if (mesh.material.userData.colors) {
          this.#colors.set(mesh.material, mesh.material.userData.colors);
        }
      }
    });
  }

  override updateMatrixWorld(force?: boolean): void {
    const frames = framesInto(this.#level);
    this.#mixer.setTime(frames / this.#level.fps);
    for (const [node, { poses, hidden }] of this.#props) {
      if (hidden.length > 1) {
        node.visible = !stepAt(hidden, frames);
      }
      if (poses && poses.length > 1) {
        node.matrixWorldNeedsUpdate = true;
        poseAt(poses, frames, node.matrix);
      }
    }
    for (const [material, colors] of this.#colors) {
      material.color.fromArray(rowAt(colors, frames));
    }
    this.#lightLand();
    super.updateMatrixWorld(force);
  }
}

export async function loadProps(glb: ArrayBuffer, level: Level): Promise<Group> {
  const { scene, animations } = await new GLTFLoader().parseAsync(glb, "");
  return new Props(level, scene, animations);
}
