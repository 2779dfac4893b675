// SPDX-License-Identifier: MIT
// Shafts of sun that fall through the tall plants near the camera. The shader lays them along the
// light.
import { CylinderGeometry, Group, Matrix4, Sphere, Vector3 } from "three";
import { type Drawing, isShown } from "./budget";
import { Copies } from "./copies";
import type { ShaftsData } from "./data";
import type { Materials } from "./materials";
import type { Scatter } from "./scatter";
import { shapeFrom } from "./shape";
import { type View, zUp } from "./view";
import type { Weather } from "./weather";

/** At a detail of 1. */
const MOST_PLANTS = 150;
/** In meters: the detail distance of a plant that has none, and the farthest shaft. */
const [PLAIN_DETAIL_DISTANCE, FARTHEST] = [60, 150];
/** A shaft under a low sun ends this many heights from its plant. */
const LONGEST = 3;

interface Crown {
  distance: number;
  /** At the root, and as large as the plant. */
  pose: Matrix4;
  random: number;
  detailDistance: number;
}

export class Shafts extends Group implements Drawing {
  private readonly tubes: Copies;

  constructor(
    private readonly data: ShaftsData,
    private readonly scatters: Scatter[],
    private readonly weather: Weather,
    materials: Materials,
  ) {
    super();
    const tube = shapeFrom(new CylinderGeometry(1, 1, 1, 10, 1, true));
    const paint = materials.paint(data.material, "PLACED");
    paint.set({ shaft_eye: [0, 0, 0], shaft_spread: [0, 0] });
    this.name = "Shafts";
    this.tubes = new Copies(tube, paint, materials, "picture", 16);
    this.add(this.tubes);
  }

  plan(view: View, stretch: number): number {
    const { tubes, data } = this;
    tubes.material.set({ shaft_eye: zUp(view.eye), shaft_spread: view.spread.toArray() });
    const shines = Number(this.weather.painted.weather_sun_shafts) > 0;
    const crowns = shines ? this.scatters.flatMap((scatter) => this.crownsOf(scatter, view)) : [];
    crowns.sort((one, other) => one.distance - other.distance);
    for (const crown of crowns.slice(0, (MOST_PLANTS * Math.min(view.detail, 1)) / stretch)) {
      for (let shaft = 0; shaft < data.perCrown; shaft++) {
        tubes.pushPlaced(crown.pose, [crown.random, shaft, crown.detailDistance, 0]);
      }
    }
    return tubes.show();
  }

  private crownsOf(scatter: Scatter, view: View): Crown[] {
    const { plants, data, poses } = scatter;
    if (!isShown(scatter) || data.isStone || data.margin < this.data.lowest) return [];
    const detailDistance = scatter.drawing.values.detailDistance || PLAIN_DETAIL_DISTANCE;
    const gone = this.tubes.material.vector("shaft_fade")[1] * detailDistance;
    const [crowns, reach]: [Crown[], Sphere] = [[], new Sphere()];
    const matters = ({ center, radius }: Sphere) => {
      const distance = center.distanceTo(view.focus) - radius;
      if (distance > FARTHEST || view.remoteness(distance) > gone) return false;
      reach.set(center, radius + data.margin * LONGEST);
      return view.windows.picture?.frustum.intersectsSphere(reach) ?? false;
    };
    plants.eachRun(matters, (first, end) => {
      for (let number = first; number < end; number++) {
        const root = plants.rootOf(number);
        // A felled plant has a pose in which its top lies low.
        const pose = poses.has(number) ? poses.get(number) : plants.poseOf(number);
        if (!pose || !matters(new Sphere(root, 0))) continue;
        const { top, width } = data.shapes[plants.traitOf(number, 2)];
        const { x, y } = new Vector3().setFromMatrixScale(pose);
        if (top * pose.elements[5] < this.data.lowest) continue;
        crowns.push({
          distance: root.distanceTo(view.focus),
          pose: new Matrix4().makeScale(width * x, top * y, width * x).setPosition(root),
          random: plants.randomOf(number),
          detailDistance,
        });
      }
    });
    return crowns;
  }
}
