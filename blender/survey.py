"""Any ground as a grid of heights, seen from above."""

import numpy as np
from bpy.types import Object
from mathutils import Vector
from mathutils.bvhtree import BVHTree

from ..core.attributes import DEPTH
from ..landform.survey import Survey
from .evaluation import attribute_array, evaluated, integers_of, reveal, world_positions
from .objects import scene_of


def survey(ground: Object, samples: int = 128) -> Survey:
    points = world_positions(ground)
    low, high = points.min(axis=0), points.max(axis=0)
    margin = np.maximum((high - low) * 1e-3, 1e-4)
    xs, ys = (np.linspace(low[n] + margin[n], high[n] - margin[n], samples) for n in (0, 1))
    return survey_between(ground, xs, ys)


def survey_between(ground: Object, xs: np.ndarray, ys: np.ndarray) -> Survey:
    """The ground at each pair of these world coordinates, which must be evenly spaced."""
    points, result = world_positions(ground), evaluated(ground)
    # `Object.ray_cast` may give face indices from before the modifiers, as in Weight Paint mode, so
    # the rays go through a BVH tree of the evaluated mesh.
    surface = BVHTree.FromObject(
        ground, reveal([ground], scene_of(ground)), deform=True, cage=False, epsilon=0.0
    )
    low, high = points.min(axis=0), points.max(axis=0)
    inverse = result.matrix_world.inverted_safe()
    down = inverse.to_3x3() @ Vector((0, 0, -1))
    heights, faces = (
        np.full((len(ys), len(xs)), low[2], np.float32),
        np.full((len(ys), len(xs)), -1),
    )
    for row, column in np.ndindex(heights.shape):
        start = inverse @ Vector((xs[column], ys[row], high[2] + 1))
        place, _, face, _ = surface.ray_cast(start, down)
        if place is not None:
            heights[row, column], faces[row, column] = (result.matrix_world @ place).z, face
    is_dry, mesh = faces >= 0, result.data
    if DEPTH in mesh.attributes:
        first = integers_of(mesh.loops, "vertex_index")[integers_of(mesh.polygons, "loop_start")]
        is_dry &= attribute_array(mesh, DEPTH)[first[faces]] <= 0
    return Survey(xs, ys, heights, faces >= 0, is_dry)
