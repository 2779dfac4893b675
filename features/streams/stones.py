"""The shapes of the rocks in streams, as one hidden mesh that all grounds share."""

import bpy
import numpy as np

from ...art.solids import join
from ...art.stones import stone
from ...blender.objects import new_object
from ...core.attributes import VARIANT
from ...core.stamps import find_shared

STONES = "library.stream_stones"
_SHAPES, _DIVISIONS = 6, 5


def stream_stones() -> bpy.types.Object:
    if found := find_shared(bpy.data.objects, STONES):
        return found
    solids = [stone(np.random.default_rng(seed), (_DIVISIONS,))[0] for seed in range(_SHAPES)]
    vertices, faces = join(solids)
    mesh = bpy.data.meshes.new("GS Stream Stones")
    mesh.from_pydata(vertices.tolist(), [], faces, shade_flat=False)
    numbers = np.repeat(range(_SHAPES), len(solids[0].vertices)).tolist()
    mesh.attributes.new(VARIANT, "INT8", "POINT").data.foreach_set("value", numbers)
    return new_object(mesh.name, STONES, data=mesh)
