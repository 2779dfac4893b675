"""Whether an object that stands still is near enough to the planted land to shade it.

The answer is generous, so that it still holds when the sun is turned without the add-on.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

from bpy.types import Object
from mathutils import Matrix, Vector

from ...blender.motion import deforms, movers_of, moving_curves
from ...blender.objects import parented_matrix

type Point = tuple[float, ...]
type Box = tuple[Point, Point]

# The rise per meter of the lowest sun that is allowed for, if the sun stands still and if it moves.
_LOWEST_STILL, _LOWEST_MOVING = 0.1, 0.01
# From this many of its own sizes away, an object is too small to cover the sun's disc.
_SIZES = 110


class Reach(NamedTuple):
    # The world bounds of the planted grounds, or None if they are not known for every frame.
    lands: tuple[Box, ...] | None
    # The direction toward a still sun.
    sun: Point | None


def known_matrix(obj: Object) -> Matrix | None:
    """An object's world matrix, if that can be told without evaluating the scene."""
    for mover in movers_of(obj, set()):
        if mover.constraints or mover.rigid_body or mover.parent_type != "OBJECT":
            return None
    return parented_matrix(obj)


def _corners(obj: Object) -> list[Vector] | None:
    """World points around all that an object shows in a render, or None if they are not known."""
    if (matrix := known_matrix(obj)) is None or obj.instance_type in ("VERTS", "FACES"):
        return None
    if collection := obj.instance_collection:
        parts = [_corners(part) for part in collection.all_objects]
        if None in parts or not parts:
            return None
        return [matrix @ (x - collection.instance_offset) for part in parts for x in part or ()]
    # Bounds come from the viewport, and leave out the modifiers that it has not evaluated.
    stages = obj.modifiers
    if stages and not (obj.visible_get() and all(x.show_viewport >= x.show_render for x in stages)):
        return None
    corners = [matrix @ Vector(corner) for corner in obj.bound_box]
    return None if stages and corners[0] == corners[6] else corners


def box_of(corners: list[Vector]) -> Box:
    axes = list(zip(*corners, strict=True))
    return tuple(map(min, axes)), tuple(map(max, axes))


def land_box(ground: Object) -> Box | None:
    """A ground's bounds, rounded outward so that they stay the same while the land is shaped."""
    curves = [curve for mover in movers_of(ground, set()) for curve in moving_curves(mover)]
    # Our own drivers only pass settings from one stage to another.
    is_keyed = any(not (x.driver and x.data_path.startswith("modifiers[")) for x in curves)
    if is_keyed or deforms(ground) or (corners := _corners(ground)) is None:
        return None
    low, high = box_of(corners)
    step = 2.0 ** math.ceil(math.log2(max(math.dist(low, high), 1.0) / 32))
    return (
        tuple((math.floor(x / step) - 1) * step for x in low),
        tuple((math.ceil(x / step) + 1) * step for x in high),
    )


def reach_of(grounds: Iterable[Object], still_sun: Object | None) -> Reach:
    lands = [land_box(ground) for ground in grounds]
    matrix = still_sun and (known_matrix(still_sun) or still_sun.matrix_world)
    toward = matrix.col[2].xyz.normalized()[:] if matrix else None
    return Reach(None if None in lands else tuple(filter(None, lands)), toward)


def _is_in_line(caster: Box, land: Box, sun: Point) -> bool:
    """Whether a ray from some point of the land toward the sun meets the caster."""
    first, last = 0.0, math.inf
    for axis, step in enumerate(sun):
        gaps = caster[0][axis] - land[1][axis], caster[1][axis] - land[0][axis]
        enters, leaves = sorted(gap / (step or 1e-9) for gap in gaps)
        first, last = max(first, enters), min(last, leaves)
    return first <= last


def gap_between(first: Box, second: Box) -> float:
    """The distance between two boxes, seen from above."""
    gaps = (max(first[0][n] - second[1][n], second[0][n] - first[1][n], 0) for n in (0, 1))
    return math.hypot(*gaps)


def box_may_shade(caster: Box, land: Box, sun: Point | None) -> bool:
    low, high = caster
    lowest = _LOWEST_STILL if sun else _LOWEST_MOVING
    longest = min((high[2] - land[0][2]) / lowest, math.dist(low, high) * _SIZES)
    is_near = gap_between(caster, land) <= max(longest, 0)
    return is_near or bool(sun and _is_in_line(caster, land, sun))


def may_shade_land(obj: Object, reach: Reach) -> bool:
    if reach.lands is None:
        return True
    # Most objects stand on the land, and need no closer look.
    x, y, _ = obj.location
    for low, high in () if obj.parent else reach.lands:
        if low[0] <= x <= high[0] and low[1] <= y <= high[1]:
            return True
    if (corners := _corners(obj)) is None:
        return True
    return any(box_may_shade(box_of(corners), land, reach.sun) for land in reach.lands)
