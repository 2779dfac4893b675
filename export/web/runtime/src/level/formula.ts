// SPDX-License-Identifier: MIT
// Works through the steps that the export wrote from Blender's nodes.
import { MathUtils } from "three";
import type { FormulaData, Quantity } from "./data";
import type { Grid } from "./pack";

const divide = (a: number, b: number) => (b ? a / b : 0);
const dot = (a: number[], b: number[]) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const unit = (a: number[]) => a.map((part) => divide(part, Math.hypot(...a)));

/** These work on numbers, and on each part of vectors. They keep to Blender's edge cases. */
const BY_PART: Record<string, (a: number, b: number, c: number) => number> = {
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  multiply: (a, b) => a * b,
  divide,
  power: (a, b) => a ** b || 0,
  min: (a, b) => Math.min(a, b),
  max: (a, b) => Math.max(a, b),
  abs: Math.abs,
  sign: Math.sign,
  floor: Math.floor,
  ceil: Math.ceil,
  trunc: Math.trunc,
  rounded: Math.round,
  fract: (a) => a - Math.floor(a),
  modulo: (a, b) => (b ? MathUtils.euclideanModulo(a, b) : 0),
  remainder: (a, b) => (b ? a % b : 0),
  square_root: (a) => Math.sqrt(Math.max(a, 0)),
  exp: Math.exp,
  sin: Math.sin,
  cos: Math.cos,
  tanh: Math.tanh,
  arccosine: (a) => Math.acos(MathUtils.clamp(a, -1, 1)),
  arctangent: Math.atan2,
  above: (a, b) => Number(a > b),
  near: (a, b, gap) => Number(Math.abs(a - b) <= Math.max(gap, 1e-5)),
  saturate: (a) => MathUtils.clamp(a, 0, 1),
  clamp: MathUtils.clamp,
  mix: MathUtils.lerp,
  eased: (start, end, a) => MathUtils.smoothstep(divide(a - start, end - start), 0, 1),
  switch: (condition, off, on) => (condition > 0 ? on : off),
};

/** These take whole vectors. A number comes as a vector of one. */
const WHOLE: Record<string, (a: number[], b: number[], c: number[]) => Quantity> = {
  vec3: (x, y, z) => [x[0], y[0], z[0]],
  splat: ([a]) => [a, a, a],
  x: (a) => a[0],
  y: (a) => a[1],
  z: (a) => a[2],
  length: (a) => Math.hypot(...a),
  dot,
  unit,
};

function splineWeight(offset: number): number {
  const gap = Math.abs(offset);
  return (Math.max(2 - gap, 0) ** 3 - 4 * Math.max(1 - gap, 0) ** 3) / 6;
}

/** A cubic B-spline through the noise image's pixels, as the shaders read it. */
function noiseAt({ width, height, channels, values }: Grid, [u, v]: number[]): number[] {
  const [x, y] = [u * width - 0.5, (1 - v) * height - 0.5];
  const total = [0.5, 0.5, 0.5];
  for (let row = Math.floor(y) - 1; row < Math.floor(y) + 3; row++) {
    for (let column = Math.floor(x) - 1; column < Math.floor(x) + 3; column++) {
      const weight = splineWeight(column - x) * splineWeight(row - y);
      const pixel =
        MathUtils.euclideanModulo(row, height) * width + MathUtils.euclideanModulo(column, width);
      for (let part = 0; part < 3; part++) total[part] += values[pixel * channels + part] * weight;
    }
  }
  return total;
}

function operate(operation: string, parts: Quantity[], noise?: Grid): Quantity {
  const [a, b, c] = parts.map((part) => (typeof part === "number" ? [part] : part));
  if (operation === "noise" && noise) return noiseAt(noise, a);
  if (operation in WHOLE) return WHOLE[operation](a, b, c);
  const each = BY_PART[operation];
  if (!each) throw new Error(`The weather's nodes use ${operation}, which a page cannot work out`);
  const part = (axis: number) => each(a[axis] ?? a[0], b?.[axis] ?? b?.[0], c?.[axis] ?? c?.[0]);
  return parts.every((x) => typeof x === "number") ? part(0) : [part(0), part(1), part(2)];
}

export function workOut(
  { steps, outputs }: FormulaData,
  inputs: Record<string, Quantity>,
  noise?: Grid,
): Record<string, Quantity> {
  const values: Quantity[] = [];
  for (const step of steps) {
    if ("constant" in step) values.push(step.constant);
    else if ("input" in step) values.push(inputs[step.input] ?? 0);
    else {
      const parts = step.of.map((place) => values[place]);
      values.push(operate(step.operation, parts, noise));
    }
  }
  return Object.fromEntries(Object.entries(outputs).map(([name, place]) => [name, values[place]]));
}
