"""Placing one prop of any kind."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from bpy.types import Object
from mathutils import Vector

from ...blender.actions import action, request_purge, request_upkeep
from ...blender.evaluation import ground_height
from ...blender.objects import home_collection, keep_on_ground, remove_object, scene_of
from ...blender.slots import checked
from ...core.errors import GreenswardError
from ...core.setting import with_defaults
from ...core.stamps import role_of
from ...settings.scatter import PLANT
from ...settings.shot import MODELS, PROP
from ..ground.handle import checked_ground
from ..handle import ObjectHandle
from ..scatter.handle import Plant, add_plant, flat_location
from ..scatter.species import Kind, check_kind, find_species
from ..sections import RECIPE_KEY, Table
from .models import add_model

_STEEPEST = math.tan(math.radians(32))
_PLACING = ("kind", "location", "rotation", "scale")
_OF_MODELS = {name: PROP[name] for name in (*_PLACING, "seed", "color")}
# The plant settings that a prop in a recipe takes, in addition to the prop settings.
OF_PLANTS = {
    name: x
    for name, x in PLANT.items()
    if name not in PROP and x.kind not in ("object", "collection")
}


class Prop(ObjectHandle):
    """A figure or a house. It is a plain mesh, with no settings."""

    @action()
    def remove(self) -> None:
        request_upkeep(scene_of(self.object))
        for obj in (*self.object.children_recursive, self.object):
            if role_of(obj) == "prop":
                remove_object(obj)
        request_purge()


def _scattered_places(ground: Object, prop: Table, shore: float) -> list[tuple[float, float]]:
    random = np.random.default_rng(prop["seed"])
    places = []
    for _ in range(prop["count"] * 8):
        radius, angle = prop["spread"] * math.sqrt(random.random()), random.random() * math.tau
        x, y = np.add(prop["location"], (radius * math.cos(angle), radius * math.sin(angle)))
        step = prop["scale"]
        z, east, north = (
            ground_height(ground, x + a, y + b) for a, b in ((0, 0), (step, 0), (0, step))
        )
        if z > shore and math.hypot(east - z, north - z) < _STEEPEST * step:
            places.append((float(x), float(y)))
        if len(places) == prop["count"]:
            break
    return places


def check_prop_kind(table: Table, folder: Path) -> None:
    if not check_kind(table, folder):
        raise GreenswardError("Your own objects need no prop: give another kind")


def _colors(kind: Kind, color: tuple[float, ...]) -> Table:
    """The plant settings that a prop's single `color` stands for."""
    if (species := find_species(kind)) and species.is_stone:
        return {"body_color": color}
    return {"leaf_color": color, "highlight_color": tuple(min(x * 1.5 + 0.1, 1.0) for x in color)}


def add_plants(
    ground: Object, table: Table, shore: float, collection: bpy.types.Collection
) -> list[Object]:
    """Add the objects for a prop that has one of the scatter kinds."""
    prop = with_defaults(PROP, table)
    values = {name: value for name, value in table.items() if name in PLANT} | {
        "kind": prop["kind"]
    }
    values = (_colors(prop["kind"], table["color"]) if "color" in table else {}) | values
    places = _scattered_places(ground, prop, shore) if prop["spread"] else [prop["location"]]
    # All heights are measured first, since each later query would evaluate the props added so far.
    places = [(x, y, ground_height(ground, x, y)) for x, y in places]
    sizes = np.random.default_rng(prop["seed"]).uniform(0.6, 1.3, len(places))
    added = []
    for number, place in enumerate(places):
        obj = add_plant(
            ground, values | {"seed": (prop["seed"] + number) % 2**31}, collection
        ).object
        obj.location, obj.scale = (
            place,
            (prop["scale"] * (sizes[number] if prop["spread"] else 1),) * 3,
        )
        obj.scale.xy *= Vector(prop["stretch"])
        obj.rotation_euler = [math.radians(angle) for angle in (*prop["tilt"], prop["rotation"])]
        obj.rotation_euler.z += number * 2.4
        added.append(obj)
    return added


@action()
def add_prop(
    ground: Object | ObjectHandle,
    kind: str | Path = "oak",
    location: Sequence[float] | Vector | None = None,
    **settings: Any,
) -> Plant | Prop:
    """Stand a prop on a ground, at X and Y or else under the 3D cursor. It stays on the ground."""
    ground = checked_ground(ground)
    place = flat_location(scene_of(ground).cursor.location if location is None else location)
    is_plant = PROP["kind"].checked(kind) not in MODELS
    known = _OF_MODELS | (OF_PLANTS | {"lift": PLANT["lift"]} if is_plant else {})
    table = checked(known, {"kind": kind, "location": place} | settings, "prop")
    collection = home_collection(ground)
    if is_plant:
        check_prop_kind(table, Path())
        return Plant(add_plants(ground, table, -math.inf, collection)[0])
    obj = add_model(ground, with_defaults(PROP, table), collection)
    obj[RECIPE_KEY] = table
    keep_on_ground(obj, ground)
    request_upkeep(scene_of(ground), needs_weather=True)
    return Prop(obj)
