"""Covers a ground or a region with a mix, in place of the mix before."""

import json
from pathlib import Path
from typing import NamedTuple

from bpy.types import Object

from ...blender.actions import action, request_purge
from ...blender.objects import scene_of
from ...blender.transactions import set_property
from ...core.setting import with_defaults
from ...features.field.handle import Field
from ...features.field.regions import Place, checked_place
from ...features.finding import fields_at
from ...features.grass.handle import Grass
from ...features.ground.handle import Ground, ground
from ...features.ground_groups import MIX_KEY
from ...features.handle import Handle, ObjectHandle, settings_of
from ...features.regions.handle import Region
from ...features.sections import Table, Target
from ...features.weather.handle import has_weather, weather
from ...settings.ground import GROUND, PATCHES
from ..plans import SECTIONS
from .files import Mix, read_mix
from .fitting import Survey, fitted_fields
from .layers import lay_layers, layer_names, take_back_layers

# Every mix sets these, to their defaults if it names none. The sizes of patches suit the land.
COLORS = (*(x.name for x in PATCHES if not x.name.endswith(("size", "seed"))), "soil_brightness")
# Custom property of the grass and the scatters that a mix brought.
_OF_MIX = "gs_of_mix"


class Applied(NamedTuple):
    """What the last mix did to a place, so that the next can take it back."""

    title: str
    # The former values of the settings that it changed besides the colors.
    settings: Table
    # The names of the layers that it added, and the former paint of those that it repainted.
    layers: list[str]
    repainted: dict[str, Table]


def applied_to(obj: Object) -> Applied | None:
    return Applied(**json.loads(obj[MIX_KEY])) if MIX_KEY in obj else None


def cover_of(place: Place) -> Handle:
    """The handle that has a place's colors."""
    return Region(place.region) if place.region else Ground(place.ground)


def _clear(place: Place) -> None:
    """Take back the last mix. The first mix on a place replaces whatever grass grows there."""
    before = applied_to(place.object)
    for field in fields_at(place):
        if _OF_MIX in field.object or (isinstance(field, Grass) and before is None):
            field.remove()
    if before:
        cover_of(place).update(**before.settings)
    if before and not place.region:
        take_back_layers(place.ground, before.layers, before.repainted)


def _paint(place: Place, mix: Mix, survey: Survey) -> Applied:
    cover, values = cover_of(place), with_defaults(GROUND, mix.ground)
    others = [name for name in mix.ground if name in settings_of(cover) and name not in COLORS]
    former = {name: getattr(cover, name) for name in others}
    cover.update(**{name: values[name] for name in (*COLORS, *others)})
    if place.region:
        return Applied(mix.title, former, [], {})
    if not any(slot.material for slot in place.ground.material_slots):
        Ground(place.ground).apply_material()
    layers = [survey.in_meters(table) for table in mix.layers]
    return Applied(mix.title, former, *lay_layers(place.ground, layers, values["color"]))


@action()
def apply_mix(obj: Object | ObjectHandle, mix: str | Path) -> list[Field]:
    """Cover a ground or a region with a built-in mix or a .toml file, and return its grass.

    All that the last mix brought is replaced. What was added since stays, and so does the weather.
    """
    place, cover = checked_place(obj), read_mix(mix)
    target = Target(scene_of(place.ground), place.ground, region=place.region)
    is_new = not has_weather(target.scene)
    ground(place.ground)
    if is_new:
        # Stepped wind makes the blades of the mixes stutter.
        weather(target.scene).step_rate = 0
    survey = Survey.of(place.ground)
    _clear(place)
    set_property(place.object, MIX_KEY, json.dumps(_paint(place, cover, survey)._asdict()))
    layers = layer_names(place.ground, cover.layers)
    for key, tables in fitted_fields(cover, place, survey, layers).items():
        SECTIONS[key].build(target, tables)
    for brought in (*target.scatters.values(), *(grass.object for grass in target.fields)):
        set_property(brought, _OF_MIX, True)
    request_purge()
    return target.fields


def apply_named_mixes(target: Target, tables: list[Table]) -> None:
    """Give a recipe's regions the mixes that they name. A region's own colors then win."""
    for table in [table for table in tables if "mix" in table]:
        apply_mix(region := Region(target.regions[table["name"]]), table["mix"])
        region.update(**{name: x for name, x in table.items() if name in settings_of(region)})
