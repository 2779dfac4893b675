"""Converts the weather's and the palette's colors when the file's working space changes.

Blender converts the colors in nodes, but not those in custom properties such as the weather's.
"""

import numpy as np
from bpy.types import FCurve, Scene

from ...blender.animation import keyframe_curves
from ...core.color_spaces import working_matrix
from ...settings.palette import PALETTE, role_property
from ...settings.weather import WEATHER, property_name

# Custom property of the scene: the matrix from Rec.709 to the space of its stored colors.
_STORED_IN = "gs_working_space"


def _convert_keys(curves: list[FCurve], matrix: np.ndarray) -> None:
    """Convert a color's keyframes, assuming that its three channels are keyed together."""
    for keys in zip(*(curve.keyframe_points for curve in curves), strict=False):
        for part in ("co", "handle_left", "handle_right"):
            points = [getattr(key, part) for key in keys]
            for point, value in zip(points, [p.y for p in points] @ matrix, strict=True):
                point.y = value


def follow_working_space(scene: Scene) -> None:
    now = working_matrix()
    before = np.reshape(scene.get(_STORED_IN, now), (3, 3))
    if _STORED_IN in scene and np.allclose(before, now):
        return
    matrix = np.linalg.inv(before) @ now
    keys = [property_name(x.key) for x in WEATHER.values() if x.kind == "color"]
    for key in (*keys, *map(role_property, PALETTE)):
        if key in scene and _STORED_IN in scene:
            scene[key][:] = (np.array(scene[key]) @ matrix).clip(min=0).tolist()
            curves = [c for c in keyframe_curves(scene) if c.data_path == f'["{key}"]']
            if len(curves) == 3:
                _convert_keys(sorted(curves, key=lambda curve: curve.array_index), matrix)
    scene[_STORED_IN] = now.ravel().tolist()
    scene.update_tag()
