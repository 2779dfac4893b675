"""Saving a scene as a recipe, which `add_preset` builds again."""

from pathlib import Path
from typing import Any

import bpy
import numpy as np
from mathutils.geometry import interpolate_bezier

from ..core.errors import GreenswardError
from ..core.setting import Setting, title
from ..core.stamps import role_of, with_role
from ..formats.images import write_image
from ..formats.recipes import write_recipe
from ..settings.grass import GRASS
from ..settings.ground import GROUND
from ..settings.terrain import TERRAIN
from . import restaging
from .characters import characters
from .drivers import keyframe_curves
from .finding import fields, grounds
from .grass import GROUND_KEY, Grass
from .handle import Handle
from .images import SOURCE, pixels_of
from .layers import LOOK, RULES, image_file
from .lights import lamps_of, sun_of
from .lookup import depsgraph_of, real_objects
from .paths import paths_of
from .pixel_art import pixel_art_settings
from .props import RECIPE_KEY
from .restaging import Table, tidy_number, written_color
from .terrain import _ARGUMENTS, Terrain
from .weather import Weather, has_weather

# Points for each segment of a Bézier curve whose handles a recipe cannot hold.
_SAMPLES = 6
_SEEN = ("MESH", "CURVE", "SURFACE", "META", "FONT", "CURVES", "POINTCLOUD", "VOLUME", "LIGHT")


def _spline_points(spline: Any) -> tuple[list[Any], bool]:
    """Places along a spline, and whether a recipe's path through them is the very same curve."""
    knots = spline.bezier_points[:]
    is_plain = not spline.use_cyclic_u and all(
        (knot.handle_left_type, knot.handle_right_type, knot.radius) == ("AUTO", "AUTO", 1)
        for knot in knots
    )
    if knots and is_plain:
        return [knot.co for knot in knots], True
    if not knots:
        places = [point.co.xyz for point in spline.points]
        return places + places[: spline.use_cyclic_u], False
    knots += knots[: spline.use_cyclic_u]
    places = [knots[0].co]
    for a, b in zip(knots, knots[1:], strict=False):
        places += interpolate_bezier(a.co, a.handle_right, b.handle_left, b.co, _SAMPLES + 1)[1:]
    return places, False


class _Reader:
    """Reads one ground and its scene into tables, and notes what they cannot hold."""

    def __init__(self, scene: Any, land: Any, path: Path) -> None:
        self.scene, self.land, self.path = scene, land, path
        self.is_live = isinstance(land, Terrain) and bool(land._modifier)
        self.lost: list[str] = []
        self.held: set[Any] = {land.object}

    def file_name(self, file: Path) -> str:
        """Files beside or below the recipe can move with it."""
        file, folder = file.resolve(), self.path.parent
        return (file.relative_to(folder) if file.is_relative_to(folder) else file).as_posix()

    def value(self, setting: Setting, value: Any) -> Any:
        if isinstance(value, bpy.types.Image):
            return self.file_name(image_file(value, self.path))
        if setting.kind == "color":
            return written_color(value)
        return int(value) if setting.kind == "float" and value.is_integer() else value

    def table(self, handle: Handle, settings: dict[str, Setting] | None = None) -> Table:
        """Every setting that shows or was changed, so that no default can alter the picture."""
        table = {}
        for name, setting in (settings or handle._SETTINGS).items():
            if setting.kind not in ("object", "collection"):
                value = self.value(setting, getattr(handle, name))
                if handle._has_effect(setting) or value != self.value(setting, setting.default):
                    table[name] = value
        return table

    def heightmap(self, image: Any) -> Table:
        source = Path(image.get(SOURCE, ""))
        if source.is_file():
            return {"heightmap": self.file_name(source), **image[_ARGUMENTS]}
        copy = self.path.with_name(f"{self.path.stem}_heightmap.exr")
        write_image(copy, pixels_of(image)[..., 0], np.float32)
        spans = np.subtract(image.size, 1)
        if not np.allclose(self.land._data("Map Aspect")[:2], spans / spans.max(), atol=1e-3):
            self.lost.append(f"The proportions of {source.name}, since that file is gone")
        return {"heightmap": copy.name}

    def terrain(self) -> Table:
        land, name = self.land, self.land.object.name
        if not self.is_live:
            self.lost.append(f"The mesh of {name!r}, for which the default terrain stands in")
            return {}
        if not land.object.matrix_world.is_identity:
            self.lost.append(f"The location, rotation and scale of {name!r}")
        if any(m.type != "NODES" or not role_of(m.node_group) for m in land.object.modifiers):
            self.lost.append(f"Your own modifiers on {name!r}")
        image = land._data("Heightmap")
        return (self.heightmap(image) if image else {}) | self.table(land, TERRAIN)

    def erosion(self) -> Table | None:
        eroded = self.is_live and self.land._data("Erosion Map")
        if eroded and self.land._erosion_is_stale:
            self.lost.append("Erosion that was computed for another shape of the land")
        return eroded[_ARGUMENTS].to_dict() if eroded else None

    def field(self, grass: Grass, rocks: Any) -> Table:
        name = grass.object.name
        table = {"name": name} | self.table(grass, GRASS)
        self.held.add(grass.object)
        if grass.obstacles != rocks:
            self.lost.append(f"The obstacles of {name!r}, since a recipe's are its rocks")
        if grass.style == "object":
            self.lost.append(f"The plants of {name!r}")
        if not self.is_live:
            table |= {"uv_map": None, "color_attribute": None}
        painted = self.land.object.vertex_groups.keys()
        table["masks"] = []
        for mask in grass.masks:
            if mask.group and (mask.group in painted or not self.is_live):
                self.lost.append(f"The painted mask {mask.group!r} of {name!r}")
            else:
                table["masks"].append(self.table(mask))
        return table

    def paths(self) -> list[Table]:
        tables = []
        for path in paths_of(self.land.object):
            curve = path.object
            self.held.add(curve)
            for places, is_exact in map(_spline_points, curve.data.splines):
                points = [tidy_number((curve.matrix_world @ place).xy) for place in places]
                if len(points) > 1:
                    tables.append(self.table(path) | {"points": points})
                if not is_exact:
                    self.lost.append(f"The exact curve and radii of the path {curve.name!r}")
        return tables

    def props(self, objects: list[Any]) -> list[Table]:
        cast = {member.object: member for member in characters(self.scene)}
        tables = []
        for obj in with_role(objects, "prop"):
            if RECIPE_KEY in obj:
                self.held |= {obj, *with_role(obj.children_recursive, "prop")}
                character = self.table(cast.pop(obj)) if obj in cast else None
                table = restaging.prop_table(obj, self.land.object, self.lost)
                tables.append(table | {"character": character})
        self.lost += [f"The character {obj.name!r}" for obj in cast if obj]
        self.held |= set(cast)
        return tables

    def pixel_art(self) -> Table | None:
        options = pixel_art_settings(self.scene)
        if options and options["palette"]:
            palette = Path(bpy.path.abspath(options["palette"]))
            options["palette"] = self.file_name(palette) if palette.is_file() else ""
            if not palette.is_file():
                self.lost.append(f"The palette {palette.name}, since that file is gone")
        return options

    def note_the_rest(self, objects: list[Any], own: list[Grass]) -> None:
        scene, ground = self.scene, self.land.object
        others = [o for o in objects if o not in self.held and o.type in _SEEN]
        if others:
            names = ", ".join(repr(obj.name) for obj in others[:8])
            more = f" and {len(others) - 8} more" if others[8:] else ""
            self.lost.append(f"The objects {names}{more}")
        if role_of(scene.world) != "world":
            self.lost.append("The world, for which Greensward's sky stands in")
        if any(role_of(slot.material) != "ground" for slot in ground.material_slots):
            self.lost.append(f"The materials of {ground.name!r}")
        owners = {scene.name: [scene], ground.name: [ground[LOOK], ground[RULES]]}
        owners |= {g.object.name: [g._field, g._material.node_tree] for g in own}
        for obj in self.held:
            blocks = [obj.data] if restaging.is_on_its_route(obj) else [obj, obj.data]
            if role_of(obj.parent) != "prop":
                owners.setdefault(obj.name, []).extend(blocks)
        keyed = sorted(name for name, blocks in owners.items() if any(map(keyframe_curves, blocks)))
        self.lost += [f"The keyframes of {name!r}" for name in keyed]

    def recipe(self) -> Table:
        scene, ground, lost = self.scene, self.land.object, self.lost
        objects = [obj for obj in real_objects(scene) if not obj.hide_render]
        own = [g for g in fields(scene) if g.object in objects and g.object[GROUND_KEY] == ground]
        rocks = next(iter(with_role(scene.collection.children_recursive, "rocks")), None)
        props, sun = self.props(objects), sun_of(objects)
        lamps = [lamp for lamp in lamps_of(objects) if lamp not in self.held]
        self.held |= {obj for obj in (sun, scene.camera, *lamps) if obj}
        render = restaging.render_table(scene, lost)
        recipe = {
            "title": title(self.path.stem),
            "terrain": self.terrain(),
            "erosion": self.erosion(),
            "ground": self.table(self.land, GROUND),
            "layers": [{"name": layer.name} | self.table(layer) for layer in self.land.layers],
            "grass": [self.field(grass, rocks) for grass in own],
            "paths": self.paths(),
            "props": props,
            "lamps": [restaging.lamp_table(lamp) for lamp in lamps],
            "weather": self.table(Weather(scene)) if has_weather(scene) else None,
            "sun": restaging.sun_table(sun, lost),
            "camera": restaging.camera_table(scene.camera, ground, render["size"], lost),
            "render": render,
            "pixel_art": self.pixel_art(),
        }
        self.note_the_rest(objects, own)
        return recipe


def save_recipe(path: str | Path, scene: Any = None) -> list[str]:
    """Write a scene, by default the current one, as a recipe. Returns what that cannot hold.

    Images that have no file any more are written beside it.
    """
    scene = scene or bpy.context.scene
    if not (isinstance(path, str | Path) and Path(path).suffix.lower() == ".toml"):
        raise GreenswardError(f"A recipe cannot be saved as {path!r:.80}: give a .toml path")
    depsgraph_of(scene)  # Brings the objects' world matrices up to date.
    lands = sorted(grounds(scene), key=lambda land: not isinstance(land, Terrain))
    if not lands:
        raise GreenswardError("The scene has no ground to save: add a terrain or grass first")
    path = Path(bpy.path.abspath(str(path))).resolve()
    reader = _Reader(scene, lands[0], path)
    write_recipe(path, reader.recipe())
    return list(dict.fromkeys(reader.lost))
