"""Props, as the general machinery sees them. They are plain objects, and have no handle."""

import math
from pathlib import Path
from typing import Any

import bpy
import numpy as np

from ...blender.animation import keyframe_curves
from ...blender.transactions import link
from ...core.color_spaces import from_working_space
from ...core.errors import GreenswardError
from ...core.setting import with_defaults
from ...core.stamps import stamp, with_role
from ...formats.recipes import as_tables
from ...settings.actors import CHARACTER, MAX_CHARACTERS
from ...settings.shot import PROP
from ..characters.handle import add_character, characters
from ..feature import Feature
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
from .models import SEED_KEY, add_figure, add_still_props
from .toon import rebuilt_toon


def _check(tables: list[Table], folder: Path) -> list[Table]:
    walkers = 0
    for table in tables:
        if given := as_tables(table.pop("character", []), "props.character"):
            table["character"] = checked_table(CHARACTER, given[0], "character", folder)
            is_scattered = table.get("spread") and table.get("kind") != "figure"
            walkers += table.get("count", 1) if is_scattered else 1
    if walkers > MAX_CHARACTERS:
        raise GreenswardError(
            f"A scene has at most {MAX_CHARACTERS} characters, and this has {walkers}: remove some"
        )
    return tables


def _build(target: Target, tables: list[Table]) -> None:
    collections: dict[str, Any] = {}
    land = Terrain(target.ground)
    shore = land.water_level if land.water else -math.inf
    for table in tables:
        written = {key: value for key, value in table.items() if key != "character"}
        prop = with_defaults(PROP, written)
        name = "Rocks" if prop["kind"] == "rock" else "Props"
        if name not in collections:
            collections[name] = stamp(bpy.data.collections.new(name), name.lower())
            link(target.scene.collection.children, collections[name])
        if prop["kind"] == "figure":
            added = [add_figure(target.ground, prop, collections[name])]
        else:
            color = written.get("color")
            added = add_still_props(target.ground, prop, color, shore, collections[name])
        for obj in added:
            obj[RECIPE_KEY] = written
            if "character" in table:
                add_character(obj, **table["character"])
    target.obstacles = collections.get("Rocks")


def _saved_prop(obj: Any, ground: Any, lost: list[str]) -> Table:
    """One prop where it stands now, even if it was one of a scattered many."""
    entry = {key: value for key, value in entry_of(obj).items() if key not in ("count", "spread")}
    table = {k: v if isinstance(v, str | bool) else tidy_number(v) for k, v in entry.items()}
    table |= {key: written_color(entry[key]) for key in ("color", "lantern_color") if key in entry}
    place, turn, scale = obj.matrix_world.decompose()
    angles = turn.to_euler()
    if max(abs(angles.x), abs(angles.y), np.ptp(scale) / max(*scale, 1e-9)) > 1e-4:
        lost.append(f"The tilt or stretch of {obj.name!r}")
    if SEED_KEY in obj.data:
        table["seed"] = obj.data[SEED_KEY]
    table["scale"] = tidy_number(max(scale.z, 0.001))
    if not (is_on_its_route(obj) and keyframe_curves(obj)):
        table.pop("route", None)
        table["location"], table["lift"] = tidy_number(place.xy), written_lift(ground, place)
        table["rotation"] = written_degrees(angles.z)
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
            character = saving.table(cast.pop(obj)) if obj in cast else None
            tables.append(_saved_prop(obj, saving.ground, saving.lost) | {"character": character})
    for obj in filter(None, cast):
        saving.lost.append(f"The character {obj.name!r}")
        saving.hold(obj)
    rocks = with_role(saving.scene.collection.children_recursive, "rocks")
    saving.obstacles = next(iter(rocks), None)
    return tables


FEATURE = Feature(
    "props",
    rebuilds={("MATERIAL", "toon"): rebuilt_toon},
    sections=(
        Section("props", PROP, _build, _save, check=_check, other_keys=("character",), item="prop"),
    ),
)
