"""Keeps a terrain's shape while the whole level around it is moved."""

import bpy
import numpy as np
from mathutils import Matrix

from ...blender.modifiers import input_of, set_inputs
from ...nodes.land.terrain import IS_PINNED, PINNED_AT
from ..levels import LEVEL, pinned_matrix


def noise_location(obj: bpy.types.Object) -> list[float]:
    """The terrain's X and Y after the last move that changed its shape."""
    return list(obj[LEVEL]["location"] if LEVEL in obj else obj.location[:2])


def keep_land(obj: bpy.types.Object, modifier: bpy.types.Modifier) -> None:
    """Read the noise where the terrain is pinned, if it was moved as part of a level."""
    pinned = pinned_matrix(obj)
    place, turn, scale = (Matrix() if pinned is None else pinned).decompose()
    for name, value in zip(PINNED_AT, (place, turn.to_euler(), scale), strict=True):
        if not np.allclose(input_of(modifier, name).value, value, rtol=1e-6, atol=1e-6):
            set_inputs(modifier, {name: tuple(value)})
    set_inputs(modifier, {IS_PINNED: pinned is not None})
