"""The feature declaration for props. Props of a scatter's kinds belong to the scatter feature."""

import math
from pathlib import Path

import bpy
import numpy as np
from bpy.types import Object
from mathutils import Matrix

from ...blender.animation import keyframe_curves
from ...blender.applied import applied_transform, give_back
from ...blender.evaluation import ground_height
from ...blender.objects import ON_GROUND
from ...blender.transactions import link
from ...core.color_spaces import from_working_space
from ...core.errors import GreenswardError
from ...core.setting import with_defaults
from ...core.stamps import is_editable, stamp, with_role
from ...formats.recipes import as_tables
from ...settings.actors import CHARACTER, MAX_CHARACTERS
from ...settings.scatter import OWN
from ...settings.shot import MODELS, PROP
from ..characters.handle import add_character, characters
from ..feature import Chapter, Feature, UpkeepPass
from ..field.picked import is_picked_from
from ..scatter.handle import Plant, plants_in
from ..scatter.pools import is_pool
from ..scatter.recipe import saved_plants
from ..sections import (
    RECIPE_KEY,
    Saving,
    Section,
    Table,
    Target,
    checked_table,
    entry_of,
    is_on_its_route,
    tidy_number,
    written_color,
    written_degrees,
    written_lift,
    written_power,
)
from ..terrain.handle import Terrain
from .clouds import add_cloud_shadows
from .edits import is_model_edited
from .handle import OF_PLANTS, add_plants, add_prop, check_prop_kind
from .models import add_model, note_parts
from .toon import apply_toon_material, rebuilt_toon


def _check(tables: list[Table], folder: Path) -> list[Table]:
    walkers = 0
    for table in tables:
        is_plant = table.get("kind") not in MODELS
        if is_plant and "kind" in table:
            check_prop_kind(table, folder)
        own = {name: value for name, value in table.items() if name in OF_PLANTS}
        table |= checked_table(OF_PLANTS if is_plant else PROP, own, "prop", folder)
        if given := as_tables(table.pop("character", []), "props.character"):
            table["character"] = checked_table(CHARACTER, given[0], "character", folder)
            is_scattered = table.get("spread") and is_plant
            walkers += table.get("count", 1) if is_scattered else 1
    if walkers > MAX_CHARACTERS:
        raise GreenswardError(
            f"A scene has at most {MAX_CHARACTERS} characters, and this has {walkers}: remove some"
        )
    return tables


def _build(target: Target, tables: list[Table]) -> None:
    collection = None
    land = Terrain(target.ground)
    shore = land.water_level if land.water else -math.inf
    for table in tables:
        written = {key: value for key, value in table.items() if key != "character"}
        prop = with_defaults(PROP, written)
        # Another seed may have put a lake where the recipe has a tree.
        is_single = not prop["spread"] and prop["kind"] not in MODELS
        if (
            target.seed != 1
            and is_single
            and ground_height(target.ground, *prop["location"]) < shore
        ):
            continue
        if not collection:
            collection = stamp(bpy.data.collections.new("Props"), "props")
            link(target.scene.collection.children, collection)
        if prop["kind"] in MODELS:
            added = [add_model(target.ground, prop, collection)]
        else:
            added = add_plants(target.ground, written, shore, collection)
        for obj in added:
            obj[RECIPE_KEY] = written
            if prop["scatter"] and prop["kind"] not in MODELS:
                target.picked.setdefault(prop["scatter"], []).append(obj)
            if "character" in table:
                add_character(obj, **table["character"])


def _wire(upkeep: UpkeepPass) -> None:
    for obj in filter(is_editable, with_role(upkeep.objects, "prop")):
        is_watched = ON_GROUND in obj.constraints and upkeep.touches(obj, obj.data)
        # A figure is dropped onto the ground at its origin, which must therefore stay at its foot.
        if is_watched and (applied := applied_transform(obj)) and not obj.location.length:
            give_back(obj, Matrix.Translation(applied.translation[:]))


def _placing(obj: Object, lost: list[str]) -> Table:
    place, turn, scale = obj.matrix_world.decompose()
    angles = turn.to_euler()
    if max(abs(angles.x), abs(angles.y), np.ptp(scale) / max(*scale, 1e-9)) > 1e-4:
        lost.append(f"The tilt or stretch of {obj.name!r}")
    return {
        "scale": tidy_number(max(scale.z, 0.001)),
        "location": tidy_number(place.xy),
        "rotation": written_degrees(angles.z),
    }


def _plant_placing(obj: Object, scatters: list[Object]) -> Table:
    """A plant's whole transform, and the scatter that it was picked from."""
    _, turn, scale = obj.matrix_world.decompose()
    tilt = [written_degrees(angle) for angle in (turn.to_euler().x, turn.to_euler().y)]
    stretch = tidy_number(np.round(np.divide(scale.xy, max(scale.z, 0.001)), 5))
    return _placing(obj, []) | {
        "tilt": tilt if any(tilt) else None,
        "stretch": stretch if stretch != [1, 1] else None,
        "scatter": next((x.name for x in scatters if is_picked_from(obj, x)), None),
    }


def _saved_prop(obj: Object, ground: Object, lost: list[str]) -> Table:
    """The table for one prop where it stands now, even if a recipe placed it as one of many."""
    entry = {key: value for key, value in entry_of(obj).items() if key not in ("count", "spread")}
    table = {k: v if isinstance(v, str | bool) else tidy_number(v) for k, v in entry.items()}
    table |= {key: written_color(entry[key]) for key in ("color", "lantern_color") if key in entry}
    placing = _placing(obj, lost)
    if is_on_its_route(obj) and keyframe_curves(obj):
        table["scale"] = placing["scale"]
    else:
        table.pop("route", None)
        table |= placing | {"lift": written_lift(ground, obj.matrix_world.translation)}
    for lantern in [child.data for child in obj.children_recursive if child.type == "LIGHT"]:
        table |= {
            "lantern_color": written_color(from_working_space(lantern.color)),
            "lantern_power": written_power(lantern),
        }
    return table


def _save(saving: Saving) -> list[Table]:
    cast = {member.object: member for member in characters(saving.scene)}
    tables = []
    for obj in with_role(saving.objects, "prop"):
        if RECIPE_KEY in obj:
            saving.hold(obj)
            saving.held.update(with_role(obj.children_recursive, "prop"))
            if is_model_edited(obj):
                saving.lost.append(f"Your edits to the meshes or colors of {obj.name!r}")
            character = saving.table(cast.pop(obj)) if obj in cast else None
            tables.append(_saved_prop(obj, saving.ground, saving.lost) | {"character": character})
    saving.held.update(filter(is_pool, shown := set(saving.objects)))
    plants = plants_in(saving.scene)
    scatters = [x.object for x in plants if not isinstance(x, Plant) and x.object in shown]
    for plant in plants:
        if isinstance(plant, Plant) and plant.object in shown and plant.kind != OWN:
            table = _plant_placing(plant.object, scatters) | saved_plants(saving, plant)
            table = {name: table[name] for name in table if name in PROP | OF_PLANTS}
            member = cast.pop(plant.object, None)
            tables.append(table | {"character": member and saving.table(member)})
    for obj in filter(None, cast):
        saving.lost.append(f"The character {obj.name!r}")
        saving.hold(obj)
    return tables


FEATURE = Feature(
    "props",
    icon="HOME",
    api=(
        add_prop,
        add_cloud_shadows,
        apply_toon_material,
    ),
    reference=(Chapter("Prop", PROP, "`add_prop()`, `[[props]]`"),),
    wire=_wire,
    remember=note_parts,
    rebuilds={("MATERIAL", "toon"): rebuilt_toon},
    sections=(
        Section(
            "props",
            PROP,
            _build,
            _save,
            check=_check,
            other_keys=("character", *OF_PLANTS),
            item="prop",
            seed="seed",
            places={"location": 0, "route": 1},
        ),
    ),
)
