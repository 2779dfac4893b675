// SPDX-License-Identifier: MIT
// A level's weather as time goes by: keyframes, the day and the year.
import { MathUtils, Vector2 } from "three";
import type { LightData, Quantity, Shine, Triple, WeatherData } from "./data";
import { workOut } from "./formula";
import { Keyed } from "./keys";
import type { Materials } from "./materials";
import type { Grid } from "./pack";
import { Travel } from "./travel";

export const HOUR = "gs_time_of_day";
export const SEASON = "gs_season";
const WHITE_SUN: Shine = { color: [1, 1, 1], energy: 1, castsShadows: false, angle: 0, blend: 0 };

/** The direction to a light, by its tilt from the zenith and its turn as Blender has them. */
function aimed(tilt: number, turn: number): Triple {
  return [Math.sin(turn) * Math.sin(tilt), -Math.cos(turn) * Math.sin(tilt), Math.cos(tilt)];
}

export class Weather {
  /** What the shaders read, by the names of their uniforms. */
  painted: Record<string, Quantity> = {};
  /** By the names of Blender's scene properties, in its units. */
  private readonly state: Keyed<Record<string, Quantity>>;
  private readonly toSun: Keyed<{ way: Triple }>;
  private readonly sun?: Keyed<Shine>;
  private readonly moon?: Keyed<Shine>;
  private readonly travels = new Map<string, Travel>();
  private paintedFrom = "";
  private noise?: Grid;

  constructor(
    private readonly data: WeatherData,
    private readonly materials: Materials,
  ) {
    const shine = (light?: LightData) => light && new Keyed(light.shine, materials.pack);
    this.state = new Keyed(data.state, materials.pack);
    this.toSun = new Keyed(data.toSun, materials.pack);
    [this.sun, this.moon] = [shine(data.sun), shine(data.moon)];
    for (const what in data.tables.travels) this.travels.set(what, new Travel(data.ways[what]));
  }

  get(key: string): Quantity {
    return this.state.values[key];
  }

  /** The value takes the place of any keyframes. An hour turns the day cycle on. */
  change(key: string, value: Quantity): void {
    this.state.values[key] = value;
    this.state.tracks.delete(key);
    if (key === HOUR) this.change("gs_day_cycle", 1);
  }

  /** Moves the hour or the season on by some days or years. */
  advance(key: string, rounds: number, span: number): void {
    this.change(key, MathUtils.euclideanModulo(this.number(key) + rounds * span, span));
  }

  /** One of the vectors that the shaders read. */
  vector(name: string): number[] {
    return [this.painted[name]].flat();
  }

  /** The share of a typical tuft's height that season and snow leave, in Blender's axes. */
  standing(root: number[], normal: number[]): number {
    if (!this.painted.weather_has_seasons) return 1;
    const { pack } = this.materials;
    this.noise ??= pack.grid(pack.textures[pack.level.noise]);
    const inputs = { ...this.painted, root, normal };
    return Number(workOut(this.data.standing, inputs, this.noise).share);
  }

  update(frame: number): void {
    const { firstFrame, fps } = this.materials.pack.level;
    const state = this.state.play(frame - firstFrame);
    state.gs_has_seasons = Number(state[SEASON] !== 1);
    this.light(frame - firstFrame);
    const from = Object.values(state).join();
    if (from !== this.paintedFrom) {
      this.paintedFrom = from;
      this.painted = workOut(this.data.formula, state);
      for (const [name, value] of Object.entries(this.painted)) this.materials.share(name, value);
    }
    for (const [what, travel] of this.travels) {
      const { direction, factors, size_key } = this.data.tables.travels[what];
      const speed = factors.reduce((product, key) => product * this.number(key), 1);
      const velocity = new Vector2(speed, 0).rotateAround(new Vector2(), this.number(direction));
      const size = size_key ? this.number(size_key) : 1;
      const [way, lap] = travel.at(velocity, size, frame, fps, this.number("gs_loop_frames"));
      this.materials.share(`weather_${what}_way`, way);
      this.materials.share(`weather_${what}_lap`, lap);
    }
  }

  private number(key: string): number {
    return Number(this.state.values[key]);
  }

  /** Does what drivers do in Blender: moves the sun, raises the moon and paints the day. */
  private light(frames: number): void {
    const state = this.state.values;
    const sun = this.sun?.play(frames) ?? WHITE_SUN;
    const hasCycle = this.number("gs_day_cycle") > 0;
    let way = this.toSun.play(frames).way;
    if (hasCycle) {
      const { tilt, turn } = workOut(this.data.course, { hour: state[HOUR] });
      way = aimed(Number(tilt), Number(turn));
    }
    state.gs_has_daylight = Number(hasCycle || this.number("gs_follow_sun") > 0);
    state.gs_sun_direction = way;
    state.gs_sun_shadows = Number(sun.castsShadows && sun.energy !== 0);
    state.gs_sun_light = sun.color.map((part) => part * sun.energy);
    if (!state.gs_has_daylight) return;

    const { phases, daylight } = this.data.tables;
    const [x, y, z] = way;
    const fromZenith = MathUtils.radToDeg(Math.atan2(Math.hypot(x, y), z));
    const phase = 90 + fromZenith * (hasCycle && this.number(HOUR) < 12 ? 1 : -1);
    const before = phases.findLastIndex((known) => known < phase);
    const last = MathUtils.clamp(before, 0, phases.length - 2);
    const share = MathUtils.clamp(
      MathUtils.inverseLerp(phases[last], phases[last + 1], phase),
      0,
      1,
    );
    const color = (key: string) =>
      daylight[key][last].map((part, at) =>
        MathUtils.lerp(part, daylight[key][last + 1][at], share),
      );
    for (const key in daylight) state[key] = color(key);
    const { noonColor } = this.data;
    const moon = this.moon?.play(frames) ?? sun;
    state.gs_sun_light = color("gs_daylight_sun").map((x, at) => x * noonColor[at] * sun.energy);
    state.gs_moon_light = color("gs_daylight_moon").map((part) => part * moon.energy);
    // Across from the sun, and low enough for a level camera to see.
    state.gs_moon_direction = aimed(1.4 + (z / Math.hypot(x, y, z)) * 0.45, Math.atan2(-x, y));
  }
}
