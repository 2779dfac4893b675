"""The time of day: drivers that move the sun, raise a moon, and paint the light.

The sun keeps its own rotation, which is its place at noon. A constraint turns it from there.
"""

import math
from typing import Any

import bpy
import numpy as np
from mathutils import Matrix, Vector

from ...art.daylight import daylight_curves
from ...blender.actions import request_purge
from ...blender.animation import keyframe_curves
from ...blender.drivers import drive, drive_axis, map_driver, undrive
from ...blender.lights import MOON, lights_of, new_sun, sun_of
from ...core.color_spaces import to_working_space
from ...core.stamps import role_of, with_role
from ...settings import weather as declared
from .handle import may_be
from .lights import drive_color, set_still

# On a sun's light, while the day drives its color: the color that the user gave it.
NOON_COLOR = "gs_noon_color"
# The sun of a scene that had none.
_STAND_IN = "day sun"
_COURSE = "Day Cycle"
_CYCLE, _HOUR, _FOLLOWS = (f'["gs_{name}"]' for name in ("day_cycle", "time_of_day", "follow_sun"))
# The sun sets when the sky has turned this far from noon.
_SUNSET = math.radians(100)
_LOWEST_NOON = math.radians(35)


def has_daylight(scene: Any) -> bool:
    return may_be(scene, "day_cycle", True) or may_be(scene, "follow_sun", True)


def noon_direction(sun: Any) -> Vector:
    if _COURSE not in sun.constraints:
        return sun.matrix_world.col[2].xyz.normalized()
    parent = sun.parent.matrix_world @ sun.matrix_parent_inverse if sun.parent else Matrix()
    return (parent @ sun.matrix_basis).col[2].xyz.normalized()


def _new_light(scene: Any, name: str, role: str, like: Any = None) -> Any:
    obj = new_sun(scene, name, role)
    for part in ("energy", "angle", "use_shadow", "shadow_filter_radius") if like else ():
        setattr(obj.data, part, getattr(like, part))
    obj.rotation_euler = Vector(declared.DEFAULT_SUN).to_track_quat("Z", "Y").to_euler()
    return obj


def _course(noon: Vector) -> dict[str, str]:
    """The sun's tilt and turn by the hour, on the circle through its noon that sets on time."""
    bearing = math.atan2(noon.x, -noon.y) if noon.xy.length > 1e-6 else 0.0
    from_zenith = math.pi / 2 - max(math.asin(min(max(noon.z, -1), 1)), _LOWEST_NOON)
    # tan(latitude) × tan(declination) = -cos(sunset), and the two differ by the noon's tilt.
    half = math.tan(from_zenith) * (1 - math.cos(_SUNSET)) / 2
    declination = math.atan(math.sqrt(half**2 - math.cos(_SUNSET)) - half)
    sine, cosine = math.sin(declination + from_zenith), math.cos(declination + from_zenith)
    slope, turn = math.tan(declination), "(hour - 12) * pi / 12"
    rise = f"{math.cos(declination):.7g} * ({sine * slope:.7g} + {cosine:.7g} * cos({turn}))"
    around = f"atan2(sin({turn}), {sine:.7g} * cos({turn}) - {slope * cosine:.7g})"
    return {"x": f"acos(min({rise}, 1))", "z": f"{bearing:.7g} - {around}"}


def _turn(scene: Any, sun: Any) -> None:
    course = sun.constraints.get(_COURSE)
    # A sun with keys of its own has no one noon, so it keeps the course that it was given.
    if course and keyframe_curves(sun):
        return
    if not course:
        course = sun.constraints.new("LIMIT_ROTATION")
        course.name, course.euler_order = _COURSE, "XYZ"
        course.use_limit_x = course.use_limit_y = course.use_limit_z = True
    drive(sun, course.path_from_id("influence"), a=(scene, _CYCLE))
    for axis, angle in _course(noon_direction(sun)).items():
        for end in ("min", "max"):
            drive(sun, course.path_from_id(f"{end}_{axis}"), -1, angle, hour=(scene, _HOUR))


def _painted(scene: Any, part: str, channel: int) -> tuple[Any, str]:
    return scene, f'["{declared.daylight_property(part)}"][{channel}]'


def _tint(scene: Any, light: Any) -> None:
    if NOON_COLOR not in light:
        drivers = light.animation_data.drivers if light.animation_data else ()
        if light.library or any(curve.data_path == "color" for curve in drivers):
            return
        light[NOON_COLOR] = light.color[:]
        tip = "The sun's own color, which the time of day tints"
        light.id_properties_ui(NOON_COLOR).update(subtype="COLOR", min=0.0, description=tip)
    for channel in range(3):
        drive(
            light,
            "color",
            channel,
            "noon * lerp(1, tint, on)",
            noon=(light, f'["{NOON_COLOR}"][{channel}]'),
            tint=_painted(scene, "sun", channel),
            on=(scene, f'["{declared.HAS_DAYLIGHT}"]'),
        )


def _release(sun: Any, keeps_color: bool = False) -> None:
    if course := sun.constraints.get(_COURSE):
        undrive(sun, course.path_from_id())
        sun.constraints.remove(course)
    if NOON_COLOR in sun.data and not (keeps_color or sun.data.library):
        undrive(sun.data, "color")
        sun.data.color = sun.data[NOON_COLOR][:]
        del sun.data[NOON_COLOR]
    for block in (sun, sun.data):
        own = block.animation_data
        if own and not (block.library or own.drivers or own.action or own.nla_tracks):
            block.animation_data_clear()


def _wire_moon(scene: Any, moon: Any) -> None:
    """Across from the sun, and low enough for a level camera to see."""
    x, y, z = ((scene, f'["{declared.SUN_DIRECTION}"][{axis}]') for axis in range(3))
    drive(moon, "rotation_euler", 0, "1.4 + z / sqrt(x * x + y * y + z * z) * 0.45", x=x, y=y, z=z)
    drive(moon, "rotation_euler", 1, "0")
    drive(moon, "rotation_euler", 2, "atan2(-x, y)", x=x, y=y)
    is_on = (scene, f'["{declared.HAS_DAYLIGHT}"]')
    for channel in range(3):
        drive(moon.data, "color", channel, "a * on", a=_painted(scene, "moon", channel), on=is_on)
    drive_axis(scene, f'["{declared.MOON_DIRECTION}"]', moon, 2)
    drive_color(scene, declared.MOON_LIGHT, moon, 1 / math.pi)


def _wire_palette(scene: Any) -> None:
    cycle, phase = (scene, _CYCLE), f'["{declared.SUN_PHASE}"]'
    drive(scene, f'["{declared.HAS_DAYLIGHT}"]', -1, "max(a, b)", a=cycle, b=(scene, _FOLLOWS))
    x, y, z = ((scene, f'["{declared.SUN_DIRECTION}"][{axis}]') for axis in range(3))
    side = "(1 if on and hour < 12 else -1)"
    tilt = "degrees(atan2(sqrt(x * x + y * y), z))"
    drive(scene, phase, -1, f"90 + {side} * {tilt}", x=x, y=y, z=z, on=cycle, hour=(scene, _HOUR))
    phases, curves = daylight_curves()
    for part, rows in curves.items():
        values = rows if part == "amounts" else np.array([to_working_space(row) for row in rows])
        path = f'["{declared.daylight_property(part)}"]'
        for channel, line in enumerate(values.T):
            drive(scene, path, channel, a=(scene, phase))
            map_driver(scene, path, channel, [-90, *phases, 270], np.pad(line, 1, "edge"))


def _properties() -> dict[str, Any]:
    vectors = [declared.MOON_DIRECTION, declared.MOON_LIGHT]
    vectors += map(declared.daylight_property, daylight_curves()[1])
    return {declared.SUN_PHASE: 90.0} | dict.fromkeys(vectors, (0.0, 0.0, 0.0))


def _remove(scene: Any, lights: list[Any]) -> None:
    for obj in [obj for obj in lights if not obj.library]:
        if not any(map(has_daylight, set(obj.users_scene) - {scene})):
            bpy.data.objects.remove(obj)
            request_purge()


def seat_sun(scene: Any) -> bool:
    """Give a day its sun and its moon, and take them away after it. True if it had any."""
    lights = [obj for obj in scene.objects if obj.type == "LIGHT"]
    stand_ins, moons = with_role(lights, _STAND_IN), with_role(lights, MOON)
    sun: Any = sun_of([obj for obj in lights_of(scene) if role_of(obj) != _STAND_IN])
    if not sun and may_be(scene, "day_cycle", True):
        sun = stand_ins.pop() if stand_ins else _new_light(scene, "Sun", _STAND_IN)
    is_day = bool(sun) and has_daylight(scene)
    for obj in [obj for obj in lights if obj.data.type == "SUN" and not obj.library]:
        is_others = any(map(has_daylight, set(obj.users_scene) - {scene}))
        is_own = is_day and obj.data == sun.data
        if not (
            is_others or role_of(obj) == MOON or (obj == sun and may_be(scene, "day_cycle", True))
        ):
            _release(obj, keeps_color=is_own)
    _remove(scene, stand_ins + moons[is_day:])
    if is_day and not moons:
        _new_light(scene, "Moon", MOON, sun.data)
    return bool(is_day or stand_ins or moons)


def wire_day(scene: Any) -> None:
    sun, moons = sun_of(lights_of(scene)), with_role(scene.objects, MOON)
    if not (sun and moons and has_daylight(scene)):
        set_still(scene, declared.HAS_DAYLIGHT, 0.0, is_forced=True)
        for key in _properties() if declared.SUN_PHASE in scene else ():
            undrive(scene, f'["{key}"]')
            scene.pop(key, None)
        return
    for key, value in (_properties() | {declared.HAS_DAYLIGHT: 1.0}).items():
        if key not in scene:
            scene[key] = value
    _wire_palette(scene)
    if may_be(scene, "day_cycle", True) and not sun.library:
        _turn(scene, sun)
    _tint(scene, sun.data)
    if not moons[0].library:
        _wire_moon(scene, moons[0])
