"""The points of a drawn curve, as a recipe holds them."""

import bpy
import numpy as np
from bpy.types import Object

from ..blender.lines import lines_of
from ..blender.modifiers import input_of
from ..nodes.lines import UNIT_RADIUS
from .curves import kind_of


def _splines(curve: Object) -> list[bpy.types.Spline]:
    return curve.data.splines[:] if isinstance(curve.data, bpy.types.Curve) else []


def _handle_types(curve: Object) -> set[str]:
    knots = [knot for spline in _splines(curve) for knot in spline.bezier_points]
    return {kind for knot in knots for kind in (knot.handle_left_type, knot.handle_right_type)}


def sharpen(curve: Object) -> None:
    """Give a curve from `new_curve` straight sides between its points."""
    for knot in _splines(curve)[0].bezier_points:
        knot.handle_left_type = knot.handle_right_type = "VECTOR"


def is_sharp(curve: Object) -> bool:
    return _handle_types(curve) == {"VECTOR"}


def is_cyclic(curve: Object) -> bool:
    return any(spline.use_cyclic_u for spline in _splines(curve))


def saved_lines(
    curve: Object, is_closed: bool = False, has_corners: bool = False
) -> tuple[list[np.ndarray], bool]:
    """Each line's world X, Y, Z and radius, and whether `new_curve` rebuilds the lines exactly.

    With `has_corners`, the question is whether `new_curve` and `sharpen` together do.
    """
    splines, stages = _splines(curve), curve.modifiers[:]
    is_exact = (
        bool(splines)
        and len(stages) == bool(kind_of(curve))
        and all(spline.bezier_points and spline.use_cyclic_u == is_closed for spline in splines)
        and _handle_types(curve) == {"VECTOR" if has_corners else "AUTO"}
    )
    if not is_exact:
        rows = [np.column_stack([x.points, x.radii]) for x in lines_of(curve)]
        return [x[:-1] if is_closed and np.allclose(x[0], x[-1]) else x for x in rows], False
    unit = input_of(stages[0], UNIT_RADIUS).value if stages else 1.0
    rows = [
        np.array([(*(curve.matrix_world @ x.co), x.radius / unit) for x in each.bezier_points])
        for each in splines
    ]
    return [row for row in rows if len(row) > 1], True


def saved_points(curve: Object, is_closed: bool = False) -> tuple[list[np.ndarray], bool]:
    """As `saved_lines`, without the heights."""
    lines, is_exact = saved_lines(curve, is_closed)
    return [line[:, [0, 1, 3]] for line in lines], is_exact
