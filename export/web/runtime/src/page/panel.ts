// SPDX-License-Identifier: MIT
// The sliders for the hour, the season and the wind, and the buttons beside them.
import type { Level } from "../level/index";
import { element, isTouchScreen } from "./dom";

const SEASONS = ["Spring", "Summer", "Autumn", "Winter", "Spring"];
// Each wind's name, and the strength up to which it holds.
const WINDS = { Still: 0.02, Light: 0.35, Breeze: 0.9, Strong: 1.5, Gale: Infinity };
const MILLISECONDS_TO_FADE = 3500;

function clockTime(hours: number): string {
  const minutes = Math.round(hours * 60);
  return `${Math.floor(minutes / 60) % 24}:${String(minutes % 60).padStart(2, "0")}`;
}

const WORDS: Record<string, (value: number) => string> = {
  time_of_day: clockTime,
  season: (value) => SEASONS[Math.round(value)],
  wind_strength: (value) => Object.entries(WINDS).find(([, most]) => value < most)?.[0] ?? "",
};

export class Panel {
  readonly #level: Level;
  readonly #sliders: HTMLInputElement[];
  readonly #shown = new Map<HTMLInputElement, number>();

  /** `wake` is called after each change to the level. */
  constructor(level: Level, wake: () => void, goHome: () => void) {
    const panel = element("panel");
    this.#level = level;
    this.#sliders = [...panel.querySelectorAll("input")];
    for (const slider of this.#sliders) {
      slider.addEventListener("input", () => {
        level.setSetting(slider.name, slider.valueAsNumber);
        wake();
      });
    }
    const open = (isOpen: boolean) => {
      element("open").ariaExpanded = String(panel.classList.toggle("open", isOpen));
    };
    open(!isTouchScreen && innerWidth > 620 && innerHeight > 300);
    element("open").addEventListener("click", () => open(!panel.classList.contains("open")));
    element("home").addEventListener("click", goHome);
    element("play").addEventListener("click", () => {
      level.playing = !level.playing;
      wake();
    });
    // A button that kept the focus after a click would take Space from the player.
    panel.addEventListener("click", (event) => {
      if (event.detail > 0 && !(event.target instanceof HTMLInputElement))
        element("picture").focus();
    });
    panel.hidden = false;
    this.#fadeWhenIdle();
  }

  /** Show the level's values, which keyframes and scripts change too. */
  update(isHome: boolean): void {
    for (const slider of this.#sliders) {
      const value = Number(this.#level.getSetting(slider.name));
      if (value !== this.#shown.get(slider)) {
        this.#shown.set(slider, value);
        slider.valueAsNumber = value;
        slider.ariaValueText = WORDS[slider.name](value);
        (slider.previousElementSibling as HTMLElement).textContent = slider.ariaValueText;
      }
    }
    element("home").toggleAttribute("hidden", isHome);
    element("play").ariaPressed = String(this.#level.playing);
  }

  #fadeWhenIdle(): void {
    let timer = 0;
    const stir = () => {
      document.body.classList.remove("idle");
      clearTimeout(timer);
      timer = setTimeout(() => document.body.classList.add("idle"), MILLISECONDS_TO_FADE);
    };
    for (const kind of ["pointermove", "pointerdown", "focusin"]) {
      addEventListener(kind, stir);
    }
    stir();
  }
}
