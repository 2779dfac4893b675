// SPDX-License-Identifier: MIT
// Draws the level while something moves and someone can see it.
import { Scene, type WebGLRenderer } from "three";
import type { Level } from "../level/index";
import { framesInto } from "../tracks";
import { element, isTouchScreen, reducedMotion, showState } from "./dom";
import { watchDragging } from "./dragging";
import { fitCrisp, fitSmooth } from "./frame";
import { Pace } from "./pace";
import { Panel } from "./panel";
import { PixelArt } from "./pixel_art";
import { Player } from "./player";
import type { Shot } from "./shot";
import { Steering } from "./steering";
import { View } from "./view";

// After a longer frame than this, the player and the camera slow down rather than leap.
const LONGEST_STEP = 0.25;
// How fast the keys turn the view where there is no player, in radians a second.
const KEY_TURN = 1.2;
const MILLISECONDS_TO_READ = 7000;

/** Scripts in the page find this as `greensward`. */
export class Stage {
  readonly level: Level;
  readonly renderer: WebGLRenderer;
  readonly scene = new Scene();
  readonly player: Player | null;
  readonly #shot: Shot;
  readonly #view: View;
  readonly #steering: Steering;
  readonly #panel: Panel | null;
  readonly #pixelArt: PixelArt | null;
  readonly #pace = new Pace();
  #isOpen = false;
  #isInView = true;
  #request = 0;
  /** The time of the frame before, unless the page has rested since. */
  #lastTime: number | null = null;

  constructor(renderer: WebGLRenderer, level: Level, shot: Shot) {
    this.level = level;
    this.renderer = renderer;
    this.#shot = shot;
    this.scene.add(level);
    level.configure(renderer);
    level.playing = !reducedMotion.matches;
    this.player = shot.player && new Player(shot.player, level);
    this.#view = new View(shot, level);
    this.#steering = new Steering(this.player !== null, this.wake);
    this.#panel = shot.hasPanel ? new Panel(level, this.wake, this.goHome) : null;
    this.#pixelArt = PixelArt.ifNeeded(renderer, shot.pixels);
    renderer.domElement.classList.toggle("crisp", shot.pixels !== null);
  }

  /** Draw the first frame, and answer the visitor from then on. */
  async open(): Promise<void> {
    // Shaders that compile side by side take less time, and leave the browser free meanwhile.
    this.#advance(0);
    this.level.compileMirror(this.renderer, this.scene, this.camera);
    await (this.#pixelArt ?? this.renderer).compileAsync(this.scene, this.camera);
    this.draw();
    this.#listen();
    this.#showHint();
    this.#isOpen = true;
  }

  get camera(): View["camera"] {
    return this.#view.camera;
  }

  /** Move everything on by some seconds, and draw it now. */
  draw(delta = 0): void {
    this.#advance(delta);
    (this.#pixelArt ?? this.renderer).render(this.scene, this.camera);
    this.#panel?.update(this.#view.isHome);
  }

  #advance(delta: number): void {
    const { renderer, level } = this;
    const { pixels, camera } = this.#shot;
    const crop = pixels
      ? fitCrisp(renderer, pixels)
      : fitSmooth(renderer, camera.aspect, this.#pace.sharpness);
    const step = Math.min(delta, LONGEST_STEP);
    this.#steer(step);
    // The level's update needs the camera, so the camera goes ahead to the time that it will reach.
    this.#view.update(step, crop, framesInto(level, level.playing ? delta : 0));
    level.update(delta, this.camera);
  }

  /** Draw a frame soon, and go on for as long as anything moves. */
  readonly wake = (): void => {
    this.#request ||= requestAnimationFrame(this.#onFrame);
  };

  /** Go back to the scene's camera. */
  readonly goHome = (): void => {
    this.player?.leave();
    this.#view.follow(null);
    this.wake();
  };

  readonly #onFrame = (time: number): void => {
    const delta = this.#lastTime === null ? 0 : (time - this.#lastTime) / 1000;
    this.#request = 0;
    this.#lastTime = null;
    if (!this.#isOpen || !this.#isInView || this.renderer.getContext().isContextLost()) return;
    if (delta > 0 && this.level.playing) {
      // A script may have set a detail of its own, so the pace only scales it.
      const before = this.#pace.detail;
      this.#pace.note(delta);
      this.level.detail *= this.#pace.detail / before;
    }
    this.draw(delta);
    if (
      this.level.playing ||
      this.#view.isMoving ||
      this.#steering.isActive ||
      this.player?.isMoving
    ) {
      this.#lastTime = time;
      this.wake();
    }
  };

  #steer(delta: number): void {
    const { player } = this;
    if (player && !player.isWalking && this.#steering.isActive) {
      player.enter();
      this.#view.follow(player);
    }
    if (player?.isWalking) {
      player.update(delta, this.#steering, this.#view.heading);
    } else if (this.#steering.isActive) {
      const { x, y } = this.#steering.way.multiplyScalar(delta * KEY_TURN);
      this.#view.nudge(x, -y);
    }
  }

  #listen(): void {
    const canvas = this.renderer.domElement;
    watchDragging(canvas, (...change) => {
      this.#view.nudge(...change);
      this.wake();
    });
    canvas.addEventListener("dblclick", this.goHome);
    addEventListener("keydown", (event) => event.code === "Escape" && this.goHome());
    addEventListener("resize", this.wake);
    // A hidden tab gets no frames, and its time away must not count as one.
    document.addEventListener("visibilitychange", () => {
      this.#lastTime = null;
    });
    reducedMotion.addEventListener("change", () => {
      this.level.playing = !reducedMotion.matches;
      this.wake();
    });
    new IntersectionObserver((entries) => {
      const wasInView = this.#isInView;
      this.#isInView = entries[entries.length - 1].isIntersecting;
      if (!wasInView) this.#lastTime = null;
      if (!wasInView || this.level.playing) this.wake();
    }).observe(canvas);
    canvas.addEventListener("webglcontextlost", () => {
      showState(
        "lost",
        "The browser has reset its graphics. If the picture stays away, reload the page.",
      );
    });
    canvas.addEventListener("webglcontextrestored", () => {
      this.level.configure(this.renderer);
      this.draw();
      showState("ready");
      this.wake();
    });
  }

  #showHint(): void {
    const hint = element("hint");
    const walking = isTouchScreen
      ? "Walk with the stick"
      : "WASD to walk  ·  Shift to run  ·  Space to jump";
    hint.textContent = `${this.player ? `${walking}  ·  ` : ""}Drag to look around`;
    hint.hidden = !this.#shot.hasPanel;
    setTimeout(() => hint.classList.add("read"), MILLISECONDS_TO_READ);
  }
}
