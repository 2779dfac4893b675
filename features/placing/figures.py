"""A figure that walks along a path, and parts the grass."""

import numpy as np
from bpy.types import Object

from ...blender.actions import action, request_upkeep
from ...blender.evaluation import world_corners
from ...blender.lines import lines_of
from ...blender.objects import home_collection, keep_on_ground, scene_of
from ...core.setting import with_defaults
from ...settings.shot import PROP
from ..characters.handle import add_character
from ..props.handle import add_prop
from ..props.models import add_figure
from ..sections import RECIPE_KEY
from .walking import follow_path

# The walking speed, in meters a second.
_PACE = 1.3


def _line(ground: Object, curve: Object | None) -> np.ndarray:
    """The line to walk: the curve's longest, or else one across the ground at the 3D cursor."""
    if curve is None:
        corners, cursor = world_corners(ground)[:, :2], scene_of(ground).cursor.location
        low, high = corners.min(axis=0), corners.max(axis=0)
        y = np.clip(cursor.y, low[1], high[1])
        return np.array([(low[0], y), (high[0], y)])
    lines = [line.points[:, :2] for line in lines_of(curve)]
    return max(lines, key=lambda line: np.linalg.norm(np.diff(line, axis=0), axis=1).sum())


@action()
def add_walker(ground: Object, curve: Object | None = None) -> Object:
    """Add a figure that walks, over the frame range, the stretch nearest to the 3D cursor.

    On a curve it walks by Follow Path, so it keeps to the curve's edits and to the scene's loop.
    """
    scene, line = scene_of(ground), _line(ground, curve)
    along = np.append(np.float64(0), np.linalg.norm(np.diff(line, axis=0), axis=1).cumsum())

    def places(distances: np.ndarray) -> np.ndarray:
        return np.column_stack([np.interp(distances, along, axis) for axis in line.T])

    frames = np.linspace(scene.frame_start, max(scene.frame_end, scene.frame_start + 4), 16)
    length = min(np.ptp(frames) / scene.render.fps * scene.render.fps_base * _PACE, along[-1])
    middles = np.linspace(length / 2, along[-1] - length / 2, 200)
    middle = middles[np.linalg.norm(places(middles) - scene.cursor.location.xy, axis=1).argmin()]
    start = max(float(middle - length / 2), 0.0)
    route = places(np.linspace(start, start + length, len(frames)))
    if curve:
        figure = add_prop(ground, "figure", route[0].tolist()).object
        follow_path(figure, curve, character=False, speed=_PACE, start=start, loop=True)
    else:
        table = {"kind": "figure", "route": np.column_stack([frames, route]).tolist()}
        figure = add_figure(ground, with_defaults(PROP, table), home_collection(ground))
        figure[RECIPE_KEY] = table
        keep_on_ground(figure, ground)
    request_upkeep(scene, needs_weather=True)
    add_character(figure, radius=0.7)
    return figure
