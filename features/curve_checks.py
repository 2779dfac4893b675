"""Refuses curves and strokes that cannot serve, with a message that says why."""

from collections.abc import Sequence

import bpy
import numpy as np
from bpy.types import Object

from ..blender.evaluation import evaluated, world_corners
from ..blender.lines import lines_of, may_draw_lines
from ..core.errors import GreenswardError

# A line counts as an outline if its ends are nearer than this share of its length.
_NEARLY_CLOSED = 0.25


def check_lines(curve: Object, noun: str) -> None:
    data = curve.data
    if curve.type == "MESH":
        evaluated(curve, leaves_modes=False)
    if not may_draw_lines(curve):
        what = "a mesh with faces" if curve.type == "MESH" else f"of the type {curve.type.lower()}"
        raise GreenswardError(
            f"The {noun} {curve.name!r} is {what}: "
            "give a curve, Grease Pencil strokes or a mesh of bare edges"
        )
    if isinstance(data, bpy.types.Curve) and (data.bevel_depth or data.bevel_object):
        raise GreenswardError(
            f"The curve {curve.name!r} is beveled, which makes it a solid: "
            "clear that in its data, or use a plain copy"
        )
    if not (lines := lines_of(curve)):
        raise GreenswardError(f"The curve {curve.name!r} has no points to follow: give it two")
    if not any(line.radii.any() for line in lines):
        raise GreenswardError(
            f"The curve {curve.name!r} has a radius of 0, and so no width: set its points' to 1"
        )


def check_over_land(curve: Object, grounds: Sequence[Object]) -> None:
    """Refuse a curve that lies wholly beside the grounds, as seen from above."""
    points = np.concatenate([line.points[:, :2] for line in lines_of(curve)])
    for ground in grounds:
        corners = world_corners(ground)[:, :2]
        if np.all((points.min(axis=0) < corners.max(axis=0)) & (points.max(0) > corners.min(0))):
            return
    raise GreenswardError(
        f"The curve {curve.name!r} does not run over {grounds[0].name!r}: move it above the land"
    )


def check_outline(curve: Object, noun: str) -> None:
    """Refuse a curve that encloses nothing. One that nearly closes counts as closed."""
    for line in lines_of(curve):
        points = line.points[:, :2] - line.points[0, :2]
        length = np.linalg.norm(np.diff(points, axis=0), axis=1).sum()
        if np.linalg.norm(points[-1]) > length * _NEARLY_CLOSED:
            raise GreenswardError(
                f"The curve {curve.name!r} is open, and a {noun} needs an outline: "
                "end it near where it began, or make it cyclic"
            )
        if np.linalg.svd(points, compute_uv=False)[-1] < length * 1e-3:
            raise GreenswardError(
                f"The curve {curve.name!r} encloses no area as seen from above: "
                f"draw the {noun}'s outline around the place"
            )


def outline_points[T: Sequence[float]](stroke: Sequence[T]) -> Sequence[T]:
    """A stroke's points for a closed curve, without those that run on past its start.

    A stroke that does not nearly close is refused.
    """
    places = np.array([tuple(point)[:2] for point in stroke])
    steps = np.linalg.norm(np.diff(places, axis=0), axis=1)
    gaps = np.linalg.norm(places - places[0], axis=1)
    tail = len(places) * 2 // 3
    end = tail + int(gaps[tail:].argmin())
    if len(places) < 3 or gaps[end] > steps.sum() * _NEARLY_CLOSED:
        raise GreenswardError("The stroke is open, and an outline is needed: end near its start")
    return stroke[: end + 1 if gaps[end] > steps.mean() / 2 or end < 3 else end]
