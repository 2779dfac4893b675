// SPDX-License-Identifier: MIT
// How far the wind or the clouds have come. The way is the sum of all paces so far, so that a
// change of wind moves no gust.
import { MathUtils, Vector2 } from "three";

/** A frame that lies this little before a loop's end counts as the next round's first. */
const EARLY = 0.05;

export class Travel {
  /** In its own sizes: where it would have been at time 0, and its pace. */
  private start?: Vector2;
  private pace = new Vector2();
  /** In a loop, how far apart the two copies of each noise lie, and for which round that was set. */
  private lap = new Vector2();
  private lapped?: { loop: number; round: number };

  /** `exported` is the way in meters at the first frame, where Blender has sampled one. */
  constructor(private readonly exported?: [number, number]) {}

  /** The way and the lap as the shaders read them. The velocity is in meters a second. */
  at(velocity: Vector2, size: number, frame: number, fps: number, loop: number): number[][] {
    const pace = velocity.clone().divideScalar(size);
    const seconds = (loop ? MathUtils.euclideanModulo(frame + EARLY, loop) - EARLY : frame) / fps;
    if (this.start) this.start.addScaledVector(this.pace.clone().sub(pace), seconds);
    else if (!this.exported) this.start = new Vector2();
    else
      this.start = new Vector2(...this.exported).divideScalar(size).addScaledVector(pace, -seconds);
    // A lap may change only between two rounds, where one of the copies is faded out.
    const round = loop ? Math.floor((frame + EARLY) / loop) : 0;
    if (this.lapped?.loop !== loop || this.lapped.round !== round) {
      if (this.lapped?.loop === loop)
        this.start.addScaledVector(this.pace, loop / fps).sub(this.lap);
      this.lapped = { loop, round };
      this.lap = pace.clone().multiplyScalar(loop / fps);
    }
    this.pace = pace;
    const way = this.start.clone().addScaledVector(pace, seconds).multiplyScalar(size);
    return [
      [way.x, way.y, 1],
      [this.lap.x * size, this.lap.y * size, 0],
    ];
  }
}
