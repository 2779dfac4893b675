// SPDX-License-Identifier: MIT
// Finds a setting by its name in the sidebar, and checks and converts what a script gives for it.
import { Color } from "three";
import type { Declaration, Quantity, Tables } from "./data";
import type { Paint } from "./materials";

/** A number, a switch, a choice, or a color as a Color or as hex digits such as "#6aa83c". */
export type Setting = number | boolean | string | Color;

/** The uniform of a setting starts with its owner. A name that several have goes to the first. */
const OWNERS = ["ground", "water", "grass", "plant", "drift"];
const HEX_COLOR = /^#([\da-f]{3}){1,2}$/i;

/** What Blender would store for a value. */
export function stored(name: string, declared: Declaration, value: Setting): Quantity {
  let wanted = `a number from ${declared.low} to ${declared.high}`;
  if (declared.kind === "color") {
    const isColor = value instanceof Color || (typeof value === "string" && HEX_COLOR.test(value));
    if (isColor) return new Color(value).toArray();
    wanted = 'a Color, or a hex color such as "#6aa83c"';
  } else if (declared.choices) {
    if (declared.choices.includes(`${value}`)) return declared.choices.indexOf(`${value}`);
    wanted = `one of ${declared.choices.join(", ")}`;
  } else if (typeof value === "number" || typeof value === "boolean") {
    const number = Number(value);
    if (number >= declared.low && number <= declared.high) return number * declared.unit;
  }
  throw new RangeError(`${name} cannot be ${String(value)}: give ${wanted}`);
}

export function shown(declared: Declaration, value: Quantity): Setting {
  if (typeof value !== "number") return new Color().fromArray(value);
  if (declared.choices) return declared.choices[value];
  return declared.kind === "boolean" ? value > 0 : value / declared.unit;
}

/** The share of their pairs of letters that two names have in common. */
function likeness(one: string, other: string): number {
  const pairs = [...one.slice(1)].map((_, at) => one.slice(at, at + 2));
  return pairs.filter((pair) => other.includes(pair)).length / (one.length + other.length);
}

/** The uniform that holds a setting, its declaration, and those of some materials that have it. */
export function find(name: string, paints: Paint[], { uniforms, names }: Tables) {
  for (const uniform of [...OWNERS.map((owner) => `${owner}_${name}`), name]) {
    const holders = paints.filter((paint) => paint.own.has(uniform));
    if (holders.length && Object.hasOwn(uniforms, uniform)) {
      return { uniform, declared: uniforms[uniform], holders };
    }
  }
  if (names.includes(name)) {
    const remedy = "change it in Blender and export again";
    throw new RangeError(`${name} is fixed here, or nothing here has it: ${remedy}`);
  }
  const words = String(name).toLowerCase();
  const nearest = names.reduce((a, b) => (likeness(words, b) > likeness(words, a) ? b : a));
  throw new RangeError(`Unknown setting '${name}': did you mean '${nearest}'?`);
}
