"""The drawn things that lie at a place of the land.

Water, dirt, bridges and hills are all part of their ground's object, so Blender cannot tell a
click on one of them from a click on the ground.
"""

import bpy
import numpy as np
from bpy.types import Object, Scene
from mathutils import Vector
from mathutils.geometry import interpolate_bezier

from ..blender.control_points import longest_line
from ..settings.landforms import OUTLINED
from .curves import CurveHandle, kind_of
from .finding import handles_of, listed
from .landforms.handle import Landform
from .paths.handle import Path
from .ponds.handle import Pond
from .regions.handle import Region
from .skylines.handle import Skyline
from .streams.handle import Stream

# What lies on top of the grass and what lies below it, each from the top down.
OVER_GRASS, UNDER_GRASS = (Path, Stream, Pond), (Region, Landform, Skyline)
# A path counts this many meters beyond its edge, where a bridge has its rails.
_VERGE = 0.3
_STEPS = 8


def _lines(curve: Object) -> list[np.ndarray]:
    """World X and Y along each of a curve's lines.

    They come from its control points, since a probe would make Blender evaluate the land again.
    """
    if not isinstance(curve.data, bpy.types.Curve):
        return [line.points[:, :2]] if (line := longest_line(curve)) else []
    found = []
    for spline in curve.data.splines:
        knots, points = list(spline.bezier_points), [x.co.xyz for x in spline.points]
        for a, b in zip(knots, knots[1:] + knots[: int(spline.use_cyclic_u)], strict=False):
            points += interpolate_bezier(a.co, a.handle_right, b.handle_left, b.co, _STEPS)
        if points:
            points += points[: int(spline.use_cyclic_u)]
            found.append(np.array([(curve.matrix_world @ point).xy for point in points]))
    return found


def _gap(line: np.ndarray) -> float:
    """The distance of a line from the origin."""
    starts, steps = line, np.diff(line, axis=0, append=line[-1:])
    shares = -(starts * steps).sum(axis=1) / np.maximum((steps**2).sum(axis=1), 1e-12)
    return float(np.linalg.norm(starts + steps * shares.clip(0, 1)[:, None], axis=1).min())


def _surrounds(line: np.ndarray) -> bool:
    """Whether a line winds around the origin."""
    bearings = np.unwrap(np.arctan2(*np.vstack([line, line[:1]]).T))
    return bool(abs(bearings[-1] - bearings[0]) > np.pi)


def _covers(handle: CurveHandle, lines: list[np.ndarray]) -> bool:
    """Whether a drawn thing covers the origin of its lines."""
    is_outlined = isinstance(handle, Landform) and handle.kind in OUTLINED
    if is_outlined or isinstance(handle, Pond | Region):
        # An outline inside another is a hole.
        return sum(map(_surrounds, lines)) % 2 == 1
    reach = handle.width / 2 + _VERGE * isinstance(handle, Path)
    return min(map(_gap, lines)) <= reach


def drawn_at(scene: Scene, place: Vector, kinds: tuple[type[CurveHandle], ...]) -> list[Object]:
    """The curves of these kinds that cover a place, as seen from above.

    They come in the order of `kinds`. Within a kind, the upper region and the smaller thing lead.
    """
    found = []
    for curve in [obj for _, obj in listed(scene) if kind_of(obj)]:
        handle = next((x for x in handles_of(curve) if isinstance(x, kinds)), None)
        lines = [line - place.xy for line in _lines(curve)] if handle else []
        if handle and lines and _covers(handle, lines):
            order = handle.order if isinstance(handle, Region) else 0
            size = float(np.ptp(np.concatenate(lines), axis=0).sum())
            found.append(((kinds.index(type(handle)), -order, size), curve))
    return [curve for _, curve in sorted(found, key=lambda pair: pair[0])]
