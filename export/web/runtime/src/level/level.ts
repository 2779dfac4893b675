// SPDX-License-Identifier: MIT
// The root of a level: its time and weather, and what a page may ask of its land.
import {
  AgXToneMapping,
  type AmbientLight,
  Box3,
  type Camera,
  type DirectionalLight,
  Group,
  LinearToneMapping,
  Mesh,
  NeutralToneMapping,
  type Object3D,
  PCFShadowMap,
  Quaternion,
  type Scene,
  type ToneMapping,
  Vector3,
  type WebGLRenderer,
} from "three";
import { Actors, CHARACTER, GUST, LARGEST_CUT, type Lamp, STUBBLE } from "./actors";
import { isShown, Share } from "./budget";
import type { CharacterSettings, CopiesData, GustSettings, LevelData, NodeData } from "./data";
import { Drift } from "./drift";
import { Field } from "./field";
import { Gate, OPENING, OPENINGS } from "./gate";
import { trackOf } from "./keys";
import { Land } from "./land";
import { PAGE } from "./marks";
import { Materials, Paint } from "./materials";
import { Mirror } from "./mirror";
import type { Pack } from "./pack";
import { type Plant, type PlantChanges, Plants } from "./plants";
import { Rings } from "./rings";
import { Scatter } from "./scatter";
import { find, type Setting, shown, stored } from "./settings";
import { Shafts } from "./shafts";
import { Sky } from "./sky";
import { Solids } from "./solids";
import { Sunlight } from "./sunlight";
import { Terrain } from "./terrain";
import { Thing } from "./things";
import { View, zUp } from "./view";
import type { Water } from "./water";
import { HOUR, SEASON, Weather } from "./weather";

/** A frame's triangles at a detail of 1, shadows included. The rest of 400,000 is the page's. */
const TRIANGLES = 390_000;
/** Each kind of drawing may take this share of what the kinds before it have left. */
const SHARES = { solids: 0.2, drifts: 0.25, terrains: 0.16, plants: 0.55, grass: 1 };
/** Rocks and foam get what other solids leave of that share, and at least this of the whole. */
const LEAST_FOR_ROCKS = 0.1;
/** However heavy the solids are, the other kinds keep this share of the whole. */
const LEAST_LEFT = 0.5;
/** How far from the line of sight leaves fade, in meters. */
const CLEAR_RADIUS = 1.3;
/** The tone mappings of three.js, by the view transforms that they resemble. */
const TONE_MAPPINGS: Record<string, ToneMapping> = {
  AgX: AgXToneMapping,
  Filmic: AgXToneMapping,
  "Khronos PBR Neutral": NeutralToneMapping,
};

/** What a page has done to a level, as plain data that JSON can hold. */
export interface Changes extends PlantChanges {
  /** The stubble's heights, in base64, for each square of the land that has any. */
  cuts: Record<string, string>;
}

/** A scene from Blender. Y is up, and positions are in world space. */
export class Level extends Group {
  playing = true;
  /** The time since the exported frame. */
  seconds = 0;
  /** Seconds in which a day goes by. At 0 the hour stands still, or follows its keyframes. */
  dayLength = 0;
  /** Seconds in which a year goes by. At 0 the season stands still, or follows its keyframes. */
  yearLength = 0;
  /** Scales the number of triangles that a frame may take, which is 400,000 at 1. */
  detail = 1;
  /** Leaves between the camera and this object fade away, as those before a player should. */
  keptInSight: Object3D | null = null;
  readonly fps: number;
  /** The frame at which keyframes start, and the number of frames after which they repeat. */
  readonly firstFrame: number;
  readonly frameCount: number;
  /** A box around the grounds, in the level's own space. */
  readonly bounds: Box3;
  /** The corners of the triangles that collide, but for grounds, plants and gates, in that space. */
  readonly colliders: Float32Array;
  /** Hide it to show a background of your own. */
  readonly sky: Mesh;

  private readonly data: LevelData;
  private readonly materials: Materials;
  private readonly weather: Weather;
  private readonly sunlight: Sunlight;
  private readonly mirror: Mirror;
  private readonly rings?: Rings;
  private readonly gates: Gate[] = [];
  private readonly actors: Actors;
  private readonly solids: Solids;
  private readonly lands: Land[];
  private readonly fields: Field[] = [];
  private readonly drifts: Drift[] = [];
  private readonly plants = new Plants();
  private readonly shares = {
    solids: new Share(),
    rocks: new Share(),
    drifts: new Share(),
    terrains: new Share(),
    plants: new Share(),
    grass: new Share(),
  };
  /** Each plays some keyframes. */
  private readonly players: ((frames: number) => void)[] = [];
  private lastSeconds = 0;

  /** Use `loadLevel`, which also runs `build`. */
  constructor(private readonly pack: Pack) {
    super();
    const data = pack.level;
    this.name = "Greensward";
    this.data = data;
    ({ fps: this.fps, firstFrame: this.firstFrame, frameCount: this.frameCount } = data);
    this.bounds = new Box3(new Vector3(...data.low), new Vector3(...data.high));
    this.colliders = pack.repeats(data.colliders);
    this.materials = new Materials(pack);
    this.sunlight = new Sunlight(this.bounds, this.materials);
    this.mirror = new Mirror(this.materials);
    this.materials.drawMirror = (renderer, scene) => this.mirror.draw(renderer, scene);
    this.weather = new Weather(data.weather, this.materials);
    this.actors = new Actors(this.materials, ({ x, y, z }) => this.ground(new Vector3(x, z, -y)));
    this.solids = new Solids(this.materials);
    this.lands = data.lands.map((land) => new Land(land, this.materials));
    this.sky = new Sky(this.materials);
    this.add(this.sunlight, this.sky);
    if (data.rings) {
      const waterAt = (place: Vector3) => this.landAt(place)?.waterAt(place) ?? null;
      this.rings = new Rings(data.rings, this.materials, waterAt);
      this.add(this.rings);
    }
    this.weather.update(this.frame);
  }

  /** The frame of Blender's timeline. */
  get frame(): number {
    return this.data.startFrame + this.seconds * this.fps;
  }

  /** The sun, or at night the moon. It lights the scene's other objects too. */
  get sun(): DirectionalLight {
    return this.sunlight.sun;
  }

  get ambient(): AmbientLight {
    return this.sunlight.ambient;
  }

  /** The corners of the gates' triangles that collide, as they stand now, in the level's space. */
  get gateColliders(): number[] {
    return this.gates.filter(isShown).flatMap((gate) => gate.corners(this.materials.toLevel));
  }

  /** Adds the level's children, and yields the share that is done after each. */
  *build(): Generator<number> {
    const { data, materials, lands, shares, pack } = this;
    const count = [data.things, data.fields, data.scatters, data.drifts].flat().length;
    let done = 0;
    for (const own of data.things) {
      const thing = this.adopt(new Thing(own, this.actors, pack), own);
      this.players.push((frames) => thing.play(frames));
      if (own.terrain) {
        const terrain = new Terrain(own.terrain, lands[own.terrain.land], materials);
        thing.add(terrain);
        shares.terrains.drawings.push(terrain);
      }
      for (const copies of own.copies) this.addCopies(copies, thing);
      for (const leaf of own.gates) {
        const gate = new Gate(leaf, pack);
        this.addCopies(leaf.leaf, gate);
        this.gates.push(gate);
        this.players.push((frames) => gate.play(frames));
        thing.add(gate);
      }
      yield ++done / count;
    }
    for (const own of data.fields) {
      const field = this.adopt(new Field(own, lands[own.land ?? -1], materials), own);
      this.fields.push(field);
      this.players.push((frames) => field.drawing.play(frames));
      shares.grass.drawings.push(...field.batches);
      yield ++done / count;
    }
    for (const own of data.scatters) {
      const scatter = this.adopt(new Scatter(own, materials), own);
      this.plants.scatters.push(scatter);
      this.players.push((frames) => scatter.drawing.play(frames));
      shares.plants.drawings.push(scatter);
      yield ++done / count;
    }
    for (const own of data.drifts) {
      const drift = this.adopt(new Drift(own, lands[own.land], materials), own);
      this.players.push((frames) => drift.drawing.play(frames));
      this.drifts.push(drift);
      shares.drifts.drawings.push(drift);
      yield ++done / count;
    }
    if (data.shafts) {
      const shafts = new Shafts(data.shafts, this.plants.scatters, this.weather, materials);
      this.add(shafts);
      shares.drifts.drawings.push(shafts);
    }
  }

  /** Turns on a renderer's shadows, and gives it the scene's view transform and exposure. */
  configure(renderer: WebGLRenderer): void {
    renderer.shadowMap.enabled = true;
    renderer.shadowMap.type = PCFShadowMap;
    renderer.toneMapping = TONE_MAPPINGS[this.data.viewTransform] ?? LinearToneMapping;
    renderer.toneMappingExposure = this.data.exposure;
    this.sunlight.renew();
  }

  /** Starts to compile the mirror's shaders, so that no frame waits when water comes into view. */
  compileMirror(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    if (this.lands.some(({ pools }) => pools.length)) this.mirror.compile(renderer, scene, camera);
  }

  /** Call this before each frame is drawn, with the seconds since the last. */
  update(delta: number, camera: Camera): void {
    if (!Number.isFinite(delta) || !camera?.isCamera) {
      throw new TypeError("update takes the seconds since the last frame, and the camera");
    }
    if (this.playing) this.seconds += delta;
    const { frame, materials, weather } = this;
    const passed = this.seconds - this.lastSeconds;
    this.lastSeconds = this.seconds;
    if (this.dayLength > 0) weather.advance(HOUR, passed / this.dayLength, 24);
    if (this.yearLength > 0) weather.advance(SEASON, passed / this.yearLength, 4);
    for (const play of this.players) play(frame - this.firstFrame);
    weather.change(
      "gs_rain",
      this.drifts.reduce((rain, drift) => rain + drift.rainfall, 0),
    );
    weather.update(frame);
    materials.play(frame - this.firstFrame);
    materials.share("frame", frame);
    this.plants.update(delta);

    this.updateWorldMatrix(true, true);
    camera.updateWorldMatrix(true, false);
    materials.place(this.matrixWorld);
    const nearestGround = (place: Vector3) =>
      (this.landAt(place) ?? this.lands[0])?.heightAt(place) ?? this.bounds.min.y;
    const view = new View(camera, this.matrixWorld, nearestGround, Math.max(this.detail || 0, 0));
    this.sunlight.follow(view, weather, nearestGround);
    this.mirror.follow(
      view,
      camera,
      this.lands.map((land) => land.pools),
      this.matrixWorld,
    );
    this.actors.update(new Vector3(...zUp(view.focus)), frame);
    this.clearSight(view);
    this.plan(view);
  }

  /** The height of the ground under or over a position, or NaN where there is none. */
  heightAt(position: Vector3): number {
    const place = this.local(position);
    return this.localToWorld(place.setY(this.ground(place))).y;
  }

  /**
   * The name of the strongest layer there, or "Path", "Water" or "Bank". A ground with no layers
   * gives "Ground", and no ground gives "".
   */
  layerAt(position: Vector3): string {
    const place = this.local(position);
    return this.landAt(place)?.layerAt(place) ?? "";
  }

  /** How high the grass stands there in meters, at this time of year. Thin grass counts for less. */
  grassAt(position: Vector3): number {
    const place = this.local(position);
    const land = this.landAt(place);
    const fields = this.fields.filter((field) => field.land === land && isShown(field));
    const tallest = Math.max(0, ...fields.map((field) => field.grassAt(place, this.weather)));
    return Math.min(tallest, this.actors.stubbleAt(place.x, -place.z));
  }

  /** The water under or over a position, or null on dry land. */
  waterAt(position: Vector3): Water | null {
    const place = this.local(position);
    const water = this.landAt(place)?.waterAt(place);
    if (!water) return null;
    const height = this.localToWorld(place.setY(water.height)).y;
    const flow = water.flow.applyQuaternion(this.getWorldQuaternion(new Quaternion()));
    return { height, depth: water.depth, flow };
  }

  /** Cuts the grass within a radius down to stubble. Returns whether any of it stood higher. */
  cut(position: Vector3, radius: number, height = STUBBLE): boolean {
    if (!(radius > 0 && radius <= LARGEST_CUT)) {
      const wanted = `a number above 0, and at most ${LARGEST_CUT}`;
      throw new RangeError(`radius cannot be ${radius}: give ${wanted}`);
    }
    const probes = Array.from({ length: 19 }, (_, probe) =>
      new Vector3().setFromCylindricalCoords(radius * Math.sqrt(probe / 24), probe * 2.4, 0),
    );
    const hasStood = probes.some((offset) => this.grassAt(offset.add(position)) > height + 0.011);
    const { x, z } = this.local(position);
    this.actors.cut(x, -z, radius, height);
    return hasStood;
  }

  /** The plants whose roots lie within a radius, nearest first. */
  plantsNear(position: Vector3, radius: number): Plant[] {
    const found = this.plants.near(this.local(position), radius);
    for (const plant of found) this.localToWorld(plant.position);
    return found;
  }

  /** Returns false if the plant no longer stands. */
  shakePlant(id: number): boolean {
    return this.plants.shake(id);
  }

  /** The plant falls toward a direction, and stays lying. Returns whether it still stood. */
  fellPlant(id: number, direction: Vector3): boolean {
    return this.plants.fell(id, this.local(direction).sub(this.local(new Vector3())));
  }

  /** Returns whether the plant was still there. */
  removePlant(id: number): boolean {
    return this.plants.remove(id);
  }

  /** The cuts, and the plants that were felled or removed. */
  saveChanges(): Changes {
    const pages = [...this.actors.cuts.pages];
    const cuts = pages.map(([address, page]) => [address, btoa(String.fromCharCode(...page))]);
    return { ...this.plants.save(), cuts: Object.fromEntries(cuts) };
  }

  /** Takes back all changes, and makes those that `saveChanges` gave for the same export. */
  loadChanges(changes: Changes): void {
    const isWhole =
      changes?.cuts && Array.isArray(changes.removed) && Array.isArray(changes.felled);
    const pages = isWhole ? Object.entries(changes.cuts).map(([at, page]) => [at, atob(page)]) : [];
    if (!isWhole || pages.some(([, page]) => page.length !== PAGE ** 2)) {
      throw new TypeError("loadChanges takes what saveChanges gave");
    }
    this.plants.load(changes);
    this.actors.cuts.clear();
    for (const [address, page] of pages) {
      this.actors.cuts.setPage(
        address,
        Uint8Array.from(page, (letter) => letter.charCodeAt(0)),
      );
    }
  }

  /**
   * Changes a setting, as in `setSetting("wind_strength", 1.5)`. Names and units are the sidebar's.
   * With an object, only what lies below that changes. Throws a RangeError if it cannot be done.
   */
  setSetting(name: string, value: Setting, under: Object3D = this): void {
    const { tables } = this.data.weather;
    if (Object.hasOwn(tables.weather, name)) {
      this.weather.change(tables.weather[name].key, stored(name, tables.weather[name], value));
      // So that grassAt answers for a new season at once.
      this.weather.update(this.frame);
      return;
    }
    if (name === OPENING) {
      const [gates, opening] = [this.gatesUnder(under), Number(stored(name, OPENINGS, value))];
      for (const gate of gates) gate.opening = opening;
      return;
    }
    const { uniform, declared, holders } = find(name, this.paintsUnder(under), tables);
    const now = stored(name, declared, value);
    for (const paint of holders) {
      if (uniform === "grass_density" && Number(now) > paint.vector("grown_with")[1] * 1.0001) {
        console.warn("density cannot rise past that of the export: raise it in Blender");
      }
      paint.set({ [uniform]: now });
      paint.tracks.delete(uniform);
    }
  }

  /** Reads what `setSetting` would change. */
  getSetting(name: string, under: Object3D = this): Setting {
    const { tables } = this.data.weather;
    if (Object.hasOwn(tables.weather, name)) {
      return shown(tables.weather[name], this.weather.get(tables.weather[name].key));
    }
    if (name === OPENING) return this.gatesUnder(under)[0].opening;
    const { uniform, declared, holders } = find(name, this.paintsUnder(under), tables);
    return shown(declared, holders[0].uniforms[uniform].value);
  }

  /** Has an object part the grass. Returns its settings, which you may go on changing. */
  addCharacter(object: Object3D, settings: Partial<CharacterSettings> = {}): CharacterSettings {
    const gap = object.getWorldPosition(new Vector3()).y - new Box3().setFromObject(object).min.y;
    const own = { ...CHARACTER, drop: Math.max(gap, 0), ...settings };
    this.actors.characters.set(object, own);
    return own;
  }

  /** Has an object blow on the grass. Returns its settings, which you may go on changing. */
  addGust(object: Object3D, settings: Partial<GustSettings> = {}): GustSettings {
    const own = { ...GUST, startFrame: this.frame, ...settings };
    this.actors.gusts.set(object, own);
    return own;
  }

  /** Has a point light or a spot light shine on the level. */
  addLamp(lamp: Lamp): void {
    this.actors.lamps.set(lamp, { isArea: false });
  }

  removeActor(object: Object3D): void {
    const { characters, gusts, lamps } = this.actors;
    for (const actors of [characters, gusts, lamps] as Map<Object3D, object>[]) {
      actors.delete(object);
    }
  }

  /** A new copy of a model that the export added, such as the player's figure. */
  model(name: string): Object3D {
    if (!Object.hasOwn(this.data.models, name)) throw new RangeError(`There is no model '${name}'`);
    return this.solids.model(this.data.models[name]);
  }

  /** Has one of the level's materials draw a mesh that three.js deforms. */
  paintSkin(mesh: Mesh, material: number): void {
    const paint = this.materials.paint(material, "SKINS");
    mesh.material = paint;
    this.materials.follow(mesh, paint);
  }

  /** Takes the level out of its scene, and frees its memory on the GPU. */
  override dispose(): void {
    this.removeFromParent();
    this.traverse((object) => {
      if (object instanceof Mesh && object.material instanceof Paint) {
        object.geometry.dispose();
        object.dispose();
      }
    });
    for (const part of [this.solids, this.sunlight, this.mirror, this.materials]) part.dispose();
    super.dispose();
  }

  private adopt<T extends Object3D>(child: T, { name, visible }: NodeData): T {
    const track = visible && trackOf(visible, this.pack);
    if (track) this.players.push((frames) => Object.assign(child, { visible: !!track(frames) }));
    this.add(Object.assign(child, { name }));
    return child;
  }

  private addCopies(copies: CopiesData, parent: Object3D): void {
    const matrices = this.pack.table(copies.matrices);
    for (const part of this.solids.parts(this.data.shapes[copies.shape], matrices, copies)) {
      parent.add(part);
      this.shares[part.canGiveWay ? "rocks" : "solids"].drawings.push(part);
    }
  }

  private clearSight({ eye, ahead, isParallel }: View): void {
    const seen = this.keptInSight?.parent ? this.keptInSight : null;
    const middle = new Vector3();
    if (seen) this.worldToLocal(new Box3().setFromObject(seen).getCenter(middle));
    this.materials.share("clear_from", zUp(isParallel ? middle.clone().sub(ahead) : eye));
    this.materials.share("clear_to", [...zUp(middle), seen ? CLEAR_RADIUS : 0]);
  }

  private plan(view: View): void {
    const whole = TRIANGLES * view.detail - (this.rings?.update(this.actors, this.seconds) ?? 0);
    const { solids, rocks, drifts, terrains, plants, grass } = this.shares;
    const fixed = solids.fit(view, Infinity);
    const forRocks = Math.max(whole * SHARES.solids - fixed, whole * LEAST_FOR_ROCKS);
    let left = Math.max(whole - fixed - rocks.fit(view, forRocks), whole * LEAST_LEFT);
    left -= drifts.fit(view, left * SHARES.drifts);
    left -= terrains.fit(view, left * SHARES.terrains);
    left -= plants.fit(view, left * (grass.drawings.some(isShown) ? SHARES.plants : 1));
    grass.fit(view, left * SHARES.grass);
  }

  private local({ x, y, z }: Vector3): Vector3 {
    return this.worldToLocal(new Vector3(x, y, z));
  }

  private ground(place: Vector3): number {
    return this.landAt(place)?.heightAt(place) ?? Number.NaN;
  }

  /** Of those that lie over one another, the highest that is not over the place. */
  private landAt(place: Vector3): Land | undefined {
    const rank = (land: Land) => {
      const depth = place.y + 0.5 - land.heightAt(place);
      return depth >= 0 ? depth : 1e6 - depth;
    };
    return this.lands.filter((land) => land.layerAt(place)).sort((a, b) => rank(a) - rank(b))[0];
  }

  private gatesUnder(top: Object3D): Gate[] {
    const gates = this.gates.filter((gate) => top.getObjectById(gate.id));
    if (!gates.length) throw new RangeError(`Nothing here has ${OPENING}: no fence has a gate`);
    return gates;
  }

  private paintsUnder(top: Object3D): Paint[] {
    const paints = new Set<Paint>();
    top.traverse((object) => {
      if (object instanceof Mesh && object.material instanceof Paint) paints.add(object.material);
    });
    return [...paints];
  }
}
