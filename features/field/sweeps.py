"""The box that an object stays in on every frame, as far as its keyframes tell."""

import math
from itertools import product
from typing import NamedTuple

from bpy.types import FCurve, Object
from mathutils import Matrix, Vector

from ...blender.motion import moving_curves, strips_of, travels
from ...blender.objects import ON_GROUND
from .reach import Box, box_of, known_matrix, land_box

_OVERSHOOTING = ("BACK", "ELASTIC")


class Sweep(NamedTuple):
    # The world bounds of the object's origin, and the most by which the object is scaled.
    box: Box
    scale: float


def grown(box: Box, margin: float) -> Box:
    return tuple(x - margin for x in box[0]), tuple(x + margin for x in box[1])


def value_range(value: float, curves: list[FCurve]) -> tuple[float, float] | None:
    """The least and the greatest that a property can be, or None if its curves do not tell."""
    values = [value]
    for curve in curves:
        keys = list(curve.keyframe_points)
        is_open = curve.driver or curve.modifiers or curve.extrapolation != "CONSTANT"
        if is_open or curve.sampled_points or any(x.interpolation in _OVERSHOOTING for x in keys):
            return None
        # A Bézier segment stays between its keys and their handles.
        values += [point.y for x in keys for point in (x.co, x.handle_left, x.handle_right)]
    return min(values), max(values)


def _ranges(obj: Object, path: str, curves: list[FCurve]) -> list[tuple[float, float]] | None:
    own = [curve for curve in curves if curve.data_path == path]
    ranges = [
        value_range(value, [curve for curve in own if curve.array_index == axis])
        for axis, value in enumerate(getattr(obj, path))
    ]
    return None if None in ranges else list(filter(None, ranges))


def _most_scale(matrix: Matrix) -> float:
    return max(map(abs, matrix.to_scale()))


def _own_sweep(obj: Object) -> tuple[list[Vector], float] | None:
    """The corners of the box of an object's own location, and its own greatest scale."""
    curves, animation = moving_curves(obj), obj.animation_data
    is_blended = strips_of(obj) or (animation and animation.action_influence != 1)
    if is_blended or any(curve.data_path.startswith("delta_") for curve in curves):
        return None
    places, scales = (_ranges(obj, path, curves) for path in ("location", "scale"))
    if places is None or scales is None:
        return None
    scale = max(abs(x) for ends in scales for x in ends) * max(map(abs, obj.delta_scale))
    return [Vector(corner) + obj.delta_location for corner in product(*places)], scale


def sweep_of(obj: Object) -> Sweep | None:
    """Where an object can be, or None if constraints, drivers, strips or physics move it."""
    is_free = obj.rigid_body or any(not x.name.startswith(ON_GROUND) for x in obj.constraints)
    if is_free or obj.parent_type != "OBJECT" or not (own := _own_sweep(obj)):
        return None
    (corners, scale), parent = own, obj.parent
    above = obj.matrix_parent_inverse if parent else Matrix()
    if parent and not travels(parent) and (matrix := known_matrix(parent)):
        above, parent = matrix @ above, None
    corners, scale = [above @ corner for corner in corners], scale * _most_scale(above)
    box = box_of(corners)
    if parent:
        if not (carried := sweep_of(parent)):
            return None
        # The parent may turn any way.
        box = grown(carried.box, max(corner.length for corner in corners) * carried.scale)
        scale *= carried.scale
    if (drop := obj.constraints.get(ON_GROUND)) and drop.target:
        if not (land := land_box(drop.target)):
            return None
        rise = sum(x.to_min_z for x in obj.constraints if x.type == "TRANSFORM")
        heights = [x[2] + lift for x in land for lift in (0, rise)]
        box = box_of([Vector((*end[:2], z)) for end in box for z in (end[2], *heights)])
    return Sweep(box, scale) if all(map(math.isfinite, (*box[0], *box[1], scale))) else None
