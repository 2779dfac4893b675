"""Turns a stroke over the camera's frame into the points of a crest."""

from collections.abc import Sequence

import bpy
import numpy as np

from ...blender.evaluation import depsgraph_of, evaluated
from ...core.errors import GreenswardError
from ...core.setting import other

_STROKE = other("points", "stroke", ((0, 0.55), (0.3, 0.8), (1, 0.6)), "")
# A stroke that ends this near a side of the frame is carried on past it.
_NEAR_SIDE, _PAST_SIDE = 0.04, 0.06
# An orthographic camera counts as an eye that is this many frame widths behind it.
_FAR_BEHIND = 100
_STEEPEST = np.tan(np.radians(70))


def checked_stroke(stroke: Sequence[Sequence[float]]) -> np.ndarray:
    """A stroke's points from left to right, without those at which it turns back."""
    points = np.array(_STROKE.checked(stroke))
    if np.abs(points - 0.5).max() > 2:
        raise _STROKE.refusal(stroke, "shares of the camera's frame, from 0 to 1")
    points = points[:: 1 if points[-1, 0] >= points[0, 0] else -1]
    points = points[points[:, 0] >= np.maximum.accumulate(points[:, 0])]
    if points[-1, 0] - points[0, 0] < 0.02:
        raise GreenswardError(
            "A skyline needs a stroke that runs across the frame, from side to side"
        )
    (left, left_height), (right, right_height) = points[0], points[-1]
    before = [(-_PAST_SIDE, left_height)] if -_PAST_SIDE < left < _NEAR_SIDE else []
    after = [(1 + _PAST_SIDE, right_height)] if -_PAST_SIDE < 1 - right < _NEAR_SIDE else []
    return np.array([*before, *points, *after])


def crest_of(
    scene: bpy.types.Scene, stroke: np.ndarray, distance: float
) -> tuple[np.ndarray, np.ndarray]:
    """The eye, and the world points at which a stroke's rays reach a level distance."""
    if not (scene.camera and scene.camera.type == "CAMERA"):
        raise GreenswardError("A skyline is drawn over the camera's view: add a camera first")
    camera = scene.camera.evaluated_get(depsgraph_of(scene))
    lens, matrix = camera.data, np.array(evaluated(scene.camera).matrix_world.normalized())
    if lens.type not in ("PERSP", "ORTHO"):
        raise GreenswardError("A skyline needs a perspective or an orthographic camera")
    _, right, origin, top = np.array(lens.view_frame(scene=scene))
    on_frame = origin + stroke @ np.array([right - origin, top - origin])
    is_parallel = lens.type == "ORTHO"
    starts = on_frame * (1, 1, 0) * is_parallel @ matrix[:3, :3].T + matrix[:3, 3]
    ways = (np.zeros_like(on_frame) + (0, 0, -1) if is_parallel else on_frame) @ matrix[:3, :3].T
    runs = np.linalg.norm(ways[:, :2], axis=1, keepdims=True)
    if np.any(np.abs(ways[:, 2:]) > runs * _STEEPEST):
        raise GreenswardError("The camera looks too steeply up or down for a skyline: level it")
    behind = starts.mean(axis=0) - ways[0] * lens.ortho_scale * _FAR_BEHIND
    return behind if is_parallel else matrix[:3, 3], starts + ways / runs * distance
