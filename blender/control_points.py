"""The points of a line as the user placed them. Reading them evaluates nothing, so drawing may."""

from typing import Any

import bpy
import numpy as np
from bpy.types import Object

from .evaluation import attribute_array
from .lines import Line


def _lines(obj: Object) -> list[list[tuple[float, ...]]]:
    """Each line's local points. A fourth number is the radius, if that is a factor."""
    data = obj.data
    if isinstance(data, bpy.types.Curve):
        return [
            [(*x.co[:3], x.radius) for x in (*spline.points, *spline.bezier_points)]
            for spline in data.splines
        ]
    if isinstance(data, bpy.types.Curves):
        return [[(*x.position, 0) for x in curve.points] for curve in data.curves]
    if isinstance(data, bpy.types.GreasePencil):
        frames: list[Any] = [x for layer in data.layers if (x := layer.current_frame())]
        strokes = [stroke for frame in frames for stroke in frame.drawing.strokes]
        return [[(*x.position, 0) for x in stroke.points] for stroke in strokes]
    if isinstance(data, bpy.types.Mesh) and data.vertices:
        return [[(*place, 0) for place in attribute_array(data, "position").tolist()]]
    return []


def control_points(obj: Object) -> np.ndarray:
    """Local positions, (N, 3), whose bounds hold all of an object's lines."""
    splines = obj.data.splines if isinstance(obj.data, bpy.types.Curve) else ()
    knots = [knot for spline in splines for knot in spline.bezier_points]
    handles = [x[:] for knot in knots for x in (knot.handle_left, knot.handle_right)]
    return np.array([point[:3] for line in _lines(obj) for point in line] + handles)


def longest_line(obj: Object) -> Line | None:
    """The world positions of the line with the most points. A radius that is no factor is 0."""
    rows = np.array(max(_lines(obj), key=len, default=[]))
    if len(rows) < 2:
        return None
    matrix = np.array(obj.matrix_world)
    return Line(rows[:, :3] @ matrix[:3, :3].T + matrix[:3, 3], rows[:, 3])
