"""Drivers that copy a scene's sun and lamps into the properties that the shaders read."""

import math
from collections.abc import Sequence

import bpy
import numpy as np
from bpy.types import Object, Scene

from ...blender.drivers import drive, drive_axis, undrive
from ...blender.lights import lamps_of, sun_of
from ...core.stamps import with_role
from ...settings import weather as declared
from ...shaders.light import lamps, reserve_lamps
from .lamp_choice import chosen_lamps

_PARTS = ("place", "aim", "color", "cone")


def _path(key: str) -> str:
    return f'["{key}"]'


def set_still(
    scene: Scene, key: str, value: float | Sequence[float], is_forced: bool = False
) -> None:
    """Remove a property's drivers and set its value. Unless forced, an undriven value stays."""
    is_wrong = key not in scene or (is_forced and not np.allclose(scene[key], value))
    if undrive(scene, _path(key)) or is_wrong:
        scene[key] = value
        scene.update_tag()


def drive_color(scene: Scene, key: str, obj: Object, scale: float) -> None:
    for channel in range(3):
        drive(
            scene,
            _path(key),
            channel,
            f"color * energy * pow(2, exposure) * (1 - hidden) * {scale:.7g}",
            color=(obj.data, f"color[{channel}]"),
            energy=(obj.data, "energy"),
            exposure=(obj.data, "exposure"),
            hidden=(obj, "hide_render"),
        )


def _wire_sun(scene: Scene, sun: Object | None) -> None:
    defaults = {
        declared.SUN_DIRECTION: declared.DEFAULT_SUN,
        declared.SUN_LIGHT: (1.0, 1.0, 1.0),
        declared.SUN_SHADOWS: 0.0,
    }
    for key, default in defaults.items():
        if sun is None or key not in scene:
            set_still(scene, key, default)
    set_still(scene, declared.HAS_SUN, float(sun is not None), is_forced=True)
    if sun is not None:
        drive_axis(scene, _path(declared.SUN_DIRECTION), sun, 2)
        drive_color(scene, declared.SUN_LIGHT, sun, 1 / math.pi)
        drive(scene, _path(declared.SUN_SHADOWS), a=(sun.data, "use_shadow"))


def _wire_lamp(scene: Scene, slot: int, obj: Object) -> None:
    place, aim, color, cone = (declared.lamp_property(slot, part) for part in _PARTS)
    for key in (place, aim, color, cone):
        if key not in scene:
            scene[key] = (0.0, 0.0, 0.0)
    drive_axis(scene, _path(place), obj, 3)
    drive_axis(scene, _path(aim), obj, 2)
    is_area = obj.data.type == "AREA"
    # An area lamp sends all its power to one side.
    drive_color(scene, color, obj, 4.0 if is_area else 1.0)
    if obj.data.type == "SPOT":
        size = (obj.data, "spot_size")
        drive(scene, _path(cone), 0, "cos(a / 2)", a=size)
        drive(scene, _path(cone), 1, "(1 - cos(a / 2)) * b", a=size, b=(obj.data, "spot_blend"))
    else:
        drive(scene, _path(cone), 0, "-2")
        drive(scene, _path(cone), 1, "0")
    drive(scene, _path(cone), 2, str(int(is_area)))


def _lamp_count(scene: Scene) -> int:
    return sum(declared.lamp_property(n, "color") in scene for n in range(declared.MAX_LAMPS))


def wire_lights(scene: Scene, objects: list[Object]) -> None:
    _wire_sun(scene, sun_of(objects))
    found = chosen_lamps(scene, lamps_of(objects))
    for slot, obj in enumerate(found):
        _wire_lamp(scene, slot, obj)
    for slot in range(len(found), _lamp_count(scene)):
        for part in _PARTS:
            key = declared.lamp_property(slot, part)
            undrive(scene, _path(key))
            del scene[key]
    needed = max(_lamp_count(other) for other in bpy.data.scenes)
    for group in with_role(bpy.data.node_groups, lamps.role):
        if not group.library:
            reserve_lamps(group, needed)
