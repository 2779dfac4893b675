"""The modifier that generates a terrain's land, and the grid that it makes."""

from typing import Any

import bpy
import numpy as np

from ...blender.evaluation import evaluated
from ...blender.modifiers import input_of, modifier_of
from ...blender.transactions import check_editable
from ...core.errors import GreenswardError
from ...core.found import Found
from ...nodes.land.terrain import terrain


def terrain_modifier(obj: bpy.types.Object) -> Found[bpy.types.Modifier]:
    """The modifier that generates the land, or None once the terrain is a plain mesh."""
    return modifier_of(obj, terrain.role)


def terrain_input(obj: bpy.types.Object, name: str) -> Any:
    modifier = terrain_modifier(obj)
    return modifier and input_of(modifier, name).value


def live_modifier(obj: bpy.types.Object, deed: str) -> bpy.types.Modifier:
    if not (modifier := terrain_modifier(obj)):
        raise GreenswardError(f"{obj.name!r} was converted to a mesh: {deed} before converting")
    check_editable(obj)
    return modifier


def as_map(obj: bpy.types.Object, values: np.ndarray) -> np.ndarray:
    """Arrange per-vertex values as a map, with the first row north.

    The vertices run south to north, in columns from west to east.
    """
    faces = evaluated(obj).data.polygons
    # The first face spans the first two columns, so its last vertex gives a column's length.
    rows = max(faces[0].vertices) - 1 if len(faces) else 0
    columns, rest = divmod(len(values), max(rows, 1))
    if rest or rows < 2 or len(faces) != (rows - 1) * (columns - 1):
        raise GreenswardError(
            f"{obj.name!r} is no longer a grid, since vertices were added or removed: "
            "read its mesh instead"
        )
    return np.ascontiguousarray(values.reshape(columns, rows).T[::-1])
