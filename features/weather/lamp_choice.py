"""Chooses the lamps that light stylized surfaces, in a scene that has too many."""

import math

import numpy as np
from bpy.types import Object, Scene

from ...blender.lists import real_objects
from ...blender.motion import moving_curves, travels
from ...blender.objects import cameras_of
from ...formulas.basics import LUMINANCE
from ...settings.weather import MAX_LAMPS
from ..ground_groups import is_ground

# A lamp within this many meters of the camera's view lights part of the picture.
_NEAR = 5.0


def _power(lamp: Object) -> float:
    """A lamp's brightness. Keyed power counts at its peak, so that the frame does not matter."""
    light = lamp.data
    curves = [curve for curve in moving_curves(light) if curve.data_path == "energy"]
    keys = [key.co.y for curve in curves for key in curve.keyframe_points]
    peak = max(map(abs, keys or [light.energy]))
    return peak * 2**light.exposure * float(np.dot(light.color[:], LUMINANCE))


def _gap(lamp: Object, ground: Object) -> float:
    """The distance from a lamp to a ground's bounds."""
    corners = np.array([corner[:] for corner in ground.bound_box])
    matrix, place = np.array(ground.matrix_world), np.array(lamp.matrix_world.translation)
    corners = corners @ matrix[:3, :3].T + matrix[:3, 3]
    return float(np.linalg.norm(place - place.clip(corners.min(axis=0), corners.max(axis=0))))


def _share_of_view(lamp: Object, camera: Object) -> float:
    """How much of a camera's picture the lamp's light covers, from 0 to 1."""
    lens = camera.data
    seen = camera.matrix_world.normalized().inverted_safe() @ lamp.matrix_world.translation
    if lens.type == "ORTHO":
        aside, distance = seen.xy.length - lens.ortho_scale * 0.6, 0.0
    elif lens.type == "PERSP":
        aside, distance = seen.xy.length + seen.z * math.tan(lens.angle / 2) * 1.2, seen.length
    else:
        aside, distance = 0.0, seen.length
    return (_NEAR / max(distance, _NEAR) * _NEAR / max(aside, _NEAR)) ** 2


def chosen_lamps(scene: Scene, lamps: list[Object]) -> list[Object]:
    """The lamps whose light on the grounds shows most, sorted by name to keep their slots.

    A lamp or a camera that moves may come close at any time, so its place does not count.
    """
    lamps = sorted(lamps, key=lambda lamp: lamp.name)
    if len(lamps) <= MAX_LAMPS:
        return lamps
    grounds, cameras = list(filter(is_ground, real_objects(scene))), cameras_of(scene)
    cameras = [] if any(map(travels, cameras)) else cameras

    def weight(lamp: Object) -> float:
        if travels(lamp):
            return _power(lamp)
        gap = min((_gap(lamp, ground) for ground in grounds), default=0.0)
        share = max((_share_of_view(lamp, camera) for camera in cameras), default=1.0)
        return _power(lamp) * share * (_NEAR / max(gap, _NEAR)) ** 2

    best = set(sorted(lamps, key=weight, reverse=True)[:MAX_LAMPS])
    return [lamp for lamp in lamps if lamp in best]
