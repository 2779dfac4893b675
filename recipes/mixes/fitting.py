"""Fits a mix to one land: its heights, its water and its layers."""

from typing import NamedTuple

import numpy as np
from bpy.types import Object

from ...blender.evaluation import attribute_array, evaluated
from ...blender.modifiers import input_of, modifier_of
from ...features.field.regions import Place
from ...features.levels import pinned_matrix
from ...features.sections import Table
from ...features.streams.beds import LAKE, has_beds
from ...nodes.land.water import water
from ...settings.grass import GRASS, MASK, STYLE_DEFAULTS
from .files import ELEVATION_FROM, NEEDS_WATER, Mix

_ENDS = ("elevation_min", "elevation_max")
# An end of a range that lies this far out is open, and stays so.
_OPEN = MASK["elevation_max"].high
# A flatter land counts as this many meters high, so that all of it is lowland.
_LEAST_RELIEF = 1.0
# Grass is made endless on a ground that would hold more tufts than the first number, unless it is
# in a region with fewer than the second.
_MOST_TUFTS, _FEW_TUFTS = 400_000, 20_000
# Its reach, in detail distances. A region's goes further, since its edge shows from far away.
_REACH, _REGION_REACH = 4, 12


class Survey(NamedTuple):
    """A land's dry heights, as its masks and layers measure them."""

    low: float
    relief: float
    has_water: bool

    @classmethod
    def of(cls, ground: Object) -> "Survey":
        land = evaluated(ground)
        upward = np.array(pinned_matrix(ground) or land.matrix_world)[2]
        heights = attribute_array(land.data, "position") @ upward[:3] + upward[3]
        low, high = float(heights.min()), float(heights.max())
        has_water = has_beds(ground)
        if stage := modifier_of(ground, water.role):
            has_lake, level = (input_of(stage, name).value for name in LAKE.values())
            if has_lake and (level := float(level * upward[2] + upward[3])) > low:
                low, has_water = level, True
        return cls(low, max(high - low, _LEAST_RELIEF), has_water)

    def in_meters(self, table: Table) -> Table:
        """A layer or a mask with world heights."""
        table = dict(table)
        origin = table.pop(ELEVATION_FROM.name)
        unit = self.relief if origin == "range" else 1.0
        for end in _ENDS if origin != "world" else ():
            if abs(table.get(end, _OPEN)) < _OPEN:
                table[end] = float(np.clip(self.low + table[end] * unit, -_OPEN, _OPEN))
        return table

    def in_shares(self, table: Table) -> Table:
        """A layer or a mask whose heights suit another land too."""
        ends = [end for end in _ENDS if abs(table.get(end, _OPEN)) < _OPEN]
        shares = {end: round((table[end] - self.low) / self.relief, 6) for end in ends}
        return table | shares | {ELEVATION_FROM.name: "range"}


def _sized(table: Table, place: Place) -> Table:
    """Grass that is endless if its land is large, unless the mix says which it is."""
    defaults = {name: GRASS[name].default for name in ("density", "detail_distance")}
    own = defaults | STYLE_DEFAULTS.get(table.get("style", ""), {}) | table
    whole, part = (x.area() * own["density"] for x in (Place(place.ground), place))
    reach = own["detail_distance"] * (_REGION_REACH if place.region else _REACH)
    reach = min(max(reach, GRASS["reach"].low), GRASS["reach"].high)
    return {"endless": whole > _MOST_TUFTS and part > _FEW_TUFTS, "reach": reach} | table


def fitted_fields(
    mix: Mix, place: Place, survey: Survey, layers: dict[str, str | None]
) -> dict[str, list[Table]]:
    """The scatters and the grass of a mix that can grow on a land, as a recipe's sections.

    `layers` maps the names that masks may give to the land's layers. None stands for all the land.
    """
    tables = [table for section in mix.fields.values() for table in section]
    left_out = [x for x in tables if x[NEEDS_WATER.name] and not survey.has_water]

    def value(mask: Table) -> float | None:
        """What a mask multiplies by all over this land, or None if that varies."""
        source, names = mask.get("source"), [table["name"] for table in left_out]
        if source == "layer" and layers.get(mask.get("layer", "")) is None:
            is_kept = mask.get("layer") in layers
        elif source == "scatter" and mask.get("scatter") in names:
            is_kept = False
        else:
            return None
        return 1.0 if is_kept != mask.get("invert", False) else 1.0 - mask.get("influence", 1.0)

    # A scatter that is left out may take along those that keep near to it.
    while lost := [x for x in tables if x not in left_out and 0.0 in map(value, x["masks"])]:
        left_out += lost

    def fitted(table: Table) -> Table:
        masks = [survey.in_meters(mask) for mask in table["masks"] if value(mask) is None]
        masks = [x | {"layer": layers.get(x["layer"]) or ""} if "layer" in x else x for x in masks]
        return {k: x for k, x in table.items() if k != NEEDS_WATER.name} | {"masks": masks}

    kept = {key: [fitted(x) for x in own if x not in left_out] for key, own in mix.fields.items()}
    return kept | {"grass": [_sized(table, place) for table in kept["grass"]]}
