// SPDX-License-Identifier: MIT
// A field of grass. Each child draws its tufts of one shape.
import { Group, type Vector3 } from "three";
import type { FieldData, FieldDrawing } from "./data";
import { Keyed } from "./keys";
import type { Land } from "./land";
import type { Materials } from "./materials";
import { PagedMap } from "./paged_map";
import { Tufts } from "./tufts";
import { zUp } from "./view";
import type { Weather } from "./weather";

export class Field extends Group {
  readonly batches: Tufts[];
  readonly drawing: Keyed<FieldDrawing>;
  private readonly growth?: PagedMap;

  constructor(
    private readonly data: FieldData,
    readonly land: Land | undefined,
    materials: Materials,
  ) {
    super();
    this.drawing = new Keyed(data.drawing, materials.pack);
    const growth = data.growth && new PagedMap(data.growth, materials.pack);
    const sowing = { drawing: this.drawing.values, isThinned: data.isThinned, land, growth };
    const isSown = data.batches.some((batch) => batch.plotSide);
    const maps = isSown ? { ...land?.uniforms, ...growth?.uniforms(materials) } : {};
    this.growth = growth;
    this.batches = data.batches.map((batch) => new Tufts(batch, sowing, materials));
    for (const batch of this.batches) {
      batch.paint.set(maps);
      this.add(batch);
    }
  }

  /** In meters, at a place in the level's space. Thin grass counts for less. */
  grassAt(place: Vector3, weather: Weather): number {
    const [batch] = this.batches;
    const here = this.growth?.at(place);
    if (!(batch && here && this.land)) return 0;
    const thickness = Math.min((here[0] / 255) * batch.thinning * 2, 1);
    const height = batch.paint.number("grass_height") * (here[1] / 255) * thickness;
    if (!(height && this.data.isSeasonal)) return height;
    return height * weather.standing(zUp(place), this.land.normalAt(place));
  }
}
