// SPDX-License-Identifier: MIT
// The user's own objects, from the glTF file that export/web/props.py writes.
import {
  type AnimationClip,
  AnimationMixer,
  Group,
  Mesh,
  MeshStandardMaterial,
  type Object3D,
  SkinnedMesh,
  Texture,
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
}

// Ambient light has no reflection in three.js, so a metal would be black outside the sun's glint.
const SKY_REFLECTION = `
#include <lights_fragment_maps>
#ifndef USE_ENVMAP
  vec3 mirrored = inverseTransformDirection(reflect(-geometryViewDir, geometryNormal), viewMatrix);
  float blur = 0.05 + material.roughness;
  radiance += ambientLightColor * RECIPROCAL_PI * mix(0.5, 1.2, smoothstep(-blur, blur, mirrored.y));
#endif`;

function mirrorSky(shader: WebGLProgramParametersWithUniforms): void {
  const chunk = "#include <lights_fragment_maps>";
  shader.fragmentShader = shader.fragmentShader.replace(chunk, SKY_REFLECTION);
}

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

  constructor(level: Level, root: Object3D, clips: AnimationClip[]) {
    super();
    this.name = "Props";
    this.#level = level;
    this.add(root);
    level.addEventListener("dispose", () => this.traverse(free));
    root.traverse((node) => node.userData.prop && this.#adopt(node, node.userData.prop));
    this.#mixer = new AnimationMixer(root);
    for (const clip of clips) {
      // A clip ends on the last frame, which has to last as long as the others.
      clip.duration = level.frameCount / level.fps;
      this.#mixer.clipAction(clip).play();
    }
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
      mesh.userData.outlined = true;
      // The bounds of a skin are those of one pose.
      mesh.frustumCulled = !(mesh instanceof SkinnedMesh);
      if (mesh.material instanceof MeshStandardMaterial) {
        mesh.material.onBeforeCompile = mirrorSky;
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
    super.updateMatrixWorld(force);
  }
}

export async function loadProps(glb: ArrayBuffer, level: Level): Promise<Group> {
  const { scene, animations } = await new GLTFLoader().parseAsync(glb, "");
  return new Props(level, scene, animations);
}
