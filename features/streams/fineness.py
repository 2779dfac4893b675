"""Whether a ground has the vertices to hold a stream."""

import math

import numpy as np
from bpy.types import Object

from ...blender.evaluation import evaluated, world_corners
from ...blender.subdivision import subdivide
from ...settings.stream import STREAM
from ...settings.terrain import MAX_NOISE_RESOLUTION
from ..terrain.handle import Terrain
from ..terrain.land import terrain_modifier

# Numbers of cells across the water: the least that can be carved, and the aim of refining.
_TOO_FEW, _ENOUGH = 1.6, 4.0
_MOST_FACES = 600_000


def cell_size(ground: Object) -> float:
    """The side of the faces that most of the ground lies on, in meters."""
    if terrain_modifier(ground):
        land = Terrain(ground)
        return land.size * max(map(abs, ground.scale.xy)) / (land.resolution - 1)
    result = evaluated(ground, leaves_modes=False)
    areas = np.empty(len(result.data.polygons), np.float32)
    result.data.polygons.foreach_get("area", areas)
    areas.sort()
    usual = areas[np.searchsorted(areas.cumsum(dtype=float), areas.sum(dtype=float) / 2)]
    return math.sqrt(usual) * max(map(abs, result.matrix_world.to_scale().xy))


def fitted_size(ground: Object) -> dict[str, float]:
    """The width, depth and bank width of a new stream.

    Small land gets a brook, and a large terrain gets the narrowest stream that its grid can hold.
    """
    width = min(STREAM["width"].default, float(np.ptp(world_corners(ground), axis=0).max()) / 20)
    width = max(width, cell_size(ground) * 2 if terrain_modifier(ground) else 0, 0.05)
    scale = min(width, 1000) / STREAM["width"].default
    return {
        name: min(STREAM[name].default * scale, STREAM[name].high)
        for name in ("width", "depth", "bank_width")
    }


def coarseness(
    ground: Object, width: float, noun: str = "stream", faces: float = _TOO_FEW
) -> str | None:
    """A message if the ground has fewer faces than that across a width, and otherwise None."""
    if (cell := cell_size(ground)) * faces <= width:
        return None
    return f"{ground.name!r} has faces of {cell:.2g} m, too coarse for a {noun} of {width:.3g} m"


def refine(ground: Object, width: float) -> None:
    """Make a ground fine enough, if it is too coarse."""
    if not coarseness(ground, width):
        return
    if terrain_modifier(ground):
        land = Terrain(ground)
        wanted = math.ceil((land.resolution - 1) * cell_size(ground) * 2.5 / width) + 1
        land.resolution = max(land.resolution, min(wanted, MAX_NOISE_RESOLUTION))
    else:
        scale = max(map(abs, ground.matrix_world.to_scale().xy))
        subdivide(ground, width / _ENOUGH * 1.5 / scale, _MOST_FACES)
