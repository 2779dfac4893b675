// SPDX-License-Identifier: MIT
// The level's colliding triangles, sorted into squares of the land.
import { Box3, Ray, Triangle, Vector3 } from "three";

const SQUARE = 2;
// A triangle over more squares than this is tested everywhere instead.
const MOST_SQUARES = 1024;
const DOWN = new Vector3(0, -1, 0);

const squareOf = (meters: number) => Math.floor(meters / SQUARE);

export class Obstacles {
  /** The corners of the few triangles that move, which are tested everywhere. */
  moving: number[] = [];
  readonly #corners: Float32Array;
  readonly #radius: number;
  readonly #squares = new Map<string, number[]>();
  readonly #vast: number[] = [];
  readonly #triangle = new Triangle();

  /** `corners` has nine numbers a triangle, and `radius` is that of the ball that collides. */
  constructor(corners: Float32Array, radius: number) {
    this.#corners = corners;
    this.#radius = radius;
    const box = new Box3();
    for (let start = 0; start < corners.length; start += 9) {
      const { min, max } = box
        .setFromArray(corners.subarray(start, start + 9))
        .expandByScalar(radius);
      if ((max.x - min.x) * (max.z - min.z) > MOST_SQUARES * SQUARE ** 2) {
        this.#vast.push(start);
        continue;
      }
      for (let x = squareOf(min.x); x <= squareOf(max.x); x++) {
        for (let z = squareOf(min.z); z <= squareOf(max.z); z++) {
          const starts = this.#squares.get(`${x} ${z}`) ?? [];
          starts.push(start);
          this.#squares.set(`${x} ${z}`, starts);
        }
      }
    }
  }

  /** The height of the highest triangle below a point, or -Infinity. */
  floorUnder(point: Vector3): number {
    const [ray, hit] = [new Ray(point, DOWN), new Vector3()];
    let floor = -Infinity;
    for (const { a, b, c } of this.#near(point)) {
      floor = Math.max(floor, ray.intersectTriangle(a, b, c, false, hit)?.y ?? floor);
    }
    return floor;
  }

  /** Move the middle of a ball sideways, out of all triangles. */
  pushOut(middle: Vector3): void {
    const away = new Vector3();
    for (const triangle of this.#near(middle)) {
      away.subVectors(middle, triangle.closestPointToPoint(middle, away));
      const depth = this.#radius - away.length();
      if (depth > 0) {
        middle.addScaledVector(away.normalize().setY(0), depth);
      }
    }
  }

  *#near(point: Vector3): Generator<Triangle> {
    const here = this.#squares.get(`${squareOf(point.x)} ${squareOf(point.z)}`) ?? [];
    for (const start of [...here, ...this.#vast]) yield this.#read(this.#corners, start);
    for (let start = 0; start < this.moving.length; start += 9)
      yield this.#read(this.moving, start);
  }

  #read(corners: ArrayLike<number>, start: number): Triangle {
    const { a, b, c } = this.#triangle;
    a.fromArray(corners, start);
    b.fromArray(corners, start + 3);
    c.fromArray(corners, start + 6);
    return this.#triangle;
  }
}
