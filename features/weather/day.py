"""The time of day: drivers that move the sun, raise a moon, and paint the light."""

import hashlib
import math

import bpy
import numpy as np
from bpy.types import Light, Object, Scene
from mathutils import Vector

from ...art.daylight import daylight_curves
from ...blender.actions import request_purge
from ...blender.animation import all_curves
from ...blender.blocks import copy_with_own_keys
from ...blender.drivers import drive, drive_axis, map_driver, undrive
from ...blender.lights import MOON, lights_of, new_sun, sun_of
from ...blender.signatures import settings_facts
from ...core.color_spaces import to_working_space
from ...core.setting import snake
from ...core.stamps import ROLE, role_of, with_role
from ...settings import weather as declared
from .course import CYCLE, HOUR, release_course, sample_course, set_course
from .handle import may_be
from .lights import drive_color, set_still

# Custom property of a sun's light while the day drives its color: the color that the user gave it.
NOON_COLOR = "gs_noon_color"
# The role of the sun that the day adds to a scene that had none.
_STAND_IN = "day sun"
_FOLLOWS = '["gs_follow_sun"]'
# Custom property of a lamp that the day added: a signature of its settings at that time.
_AS_ADDED = "gs_as_added"


def has_daylight(scene: Scene) -> bool:
    return may_be(scene, "day_cycle", True) or may_be(scene, "follow_sun", True)


def _lamp_signature(obj: Object) -> str:
    """A signature of all that the user can change on one of our lamps, except what is driven."""
    is_moon = role_of(obj) == MOON
    facts = [settings_facts(obj.data, all_curves(obj.data)), obj.hide_render, obj.location[:]]
    facts += [len(all_curves(obj)), len(all_curves(obj.data)), len(obj.constraints)]
    facts += [obj.parent is None, obj.data.color[:], () if is_moon else obj.rotation_euler[:]]
    return hashlib.sha256(repr(facts).encode()).hexdigest()


def _shelf_key(role: str) -> str:
    """The scene's custom property that keeps a lamp the user changed, while no day needs it."""
    return f"gs_shelved_{snake(role)}"


def _add_light(scene: Scene, name: str, role: str, like: Light | None = None) -> Object:
    if shelved := scene.get(_shelf_key(role)):
        del scene[_shelf_key(role)]
        # A copy of the scene may have shelved the same lamp, so a lamp in use is copied.
        if shelved.users:
            shelved = copy_with_own_keys(shelved)
            shelved.data = copy_with_own_keys(shelved.data)
        scene.collection.objects.link(shelved)
        return shelved
    obj = new_sun(scene, name, role)
    for part in ("energy", "angle", "use_shadow", "shadow_filter_radius") if like else ():
        setattr(obj.data, part, getattr(like, part))
    obj.rotation_euler = Vector(declared.DEFAULT_SUN).to_track_quat("Z", "Y").to_euler()
    obj[_AS_ADDED] = _lamp_signature(obj)
    return obj


def _painted(scene: Scene, part: str, channel: int) -> tuple[Scene, str]:
    return scene, f'["{declared.daylight_property(part)}"][{channel}]'


def _tint(scene: Scene, light: Light) -> None:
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


def _release(sun: Object, keeps_color: bool = False) -> None:
    release_course(sun)
    if NOON_COLOR in sun.data and not (keeps_color or sun.data.library):
        undrive(sun.data, "color")
        sun.data.color = sun.data[NOON_COLOR][:]
        del sun.data[NOON_COLOR]
    for block in (sun, sun.data):
        own = block.animation_data
        if own and not (block.library or own.drivers or own.action or own.nla_tracks):
            block.animation_data_clear()


def _wire_moon(scene: Scene, moon: Object) -> None:
    """Drive the moon to stand across from the sun, and low enough for a level camera to see."""
    x, y, z = ((scene, f'["{declared.SUN_DIRECTION}"][{axis}]') for axis in range(3))
    # The direction reads as zero in a scene that has no weather.
    tilt = "1.4 + z / max(sqrt(x * x + y * y + z * z), 1e-6) * 0.45"
    drive(moon, "rotation_euler", 0, tilt, x=x, y=y, z=z)
    drive(moon, "rotation_euler", 1, "0")
    drive(moon, "rotation_euler", 2, "atan2(-x, y)", x=x, y=y)
    is_on = (scene, f'["{declared.HAS_DAYLIGHT}"]')
    for channel in range(3):
        drive(moon.data, "color", channel, "a * on", a=_painted(scene, "moon", channel), on=is_on)
    drive_axis(scene, f'["{declared.MOON_DIRECTION}"]', moon, 2)
    drive_color(scene, declared.MOON_LIGHT, moon, 1 / math.pi)


def _wire_palette(scene: Scene) -> None:
    cycle, phase = (scene, CYCLE), f'["{declared.SUN_PHASE}"]'
    drive(scene, f'["{declared.HAS_DAYLIGHT}"]', -1, "max(a, b)", a=cycle, b=(scene, _FOLLOWS))
    x, y, z = ((scene, f'["{declared.SUN_DIRECTION}"][{axis}]') for axis in range(3))
    side = "(1 if on and hour < 12 else -1)"
    tilt = "degrees(atan2(sqrt(x * x + y * y), z))"
    drive(scene, phase, -1, f"90 + {side} * {tilt}", x=x, y=y, z=z, on=cycle, hour=(scene, HOUR))
    phases, curves = daylight_curves()
    for part, rows in curves.items():
        values = rows if part == "amounts" else np.array([to_working_space(row) for row in rows])
        path = f'["{declared.daylight_property(part)}"]'
        for channel, line in enumerate(values.T):
            drive(scene, path, channel, a=(scene, phase))
            map_driver(scene, path, channel, [-90, *phases, 270], np.pad(line, 1, "edge"))


def _properties() -> dict[str, float | tuple[float, ...]]:
    vectors = [declared.MOON_DIRECTION, declared.MOON_LIGHT]
    vectors += map(declared.daylight_property, daylight_curves()[1])
    return {declared.SUN_PHASE: 90.0} | dict.fromkeys(vectors, (0.0, 0.0, 0.0))


def _remove(scene: Scene, lights: list[Object]) -> None:
    """Delete lamps that the day added.

    A lamp that the user changed only leaves the scene, and comes back when the day is on again.
    """
    for obj in [obj for obj in lights if not obj.library]:
        if any(map(has_daylight, set(obj.users_scene) - {scene})):
            continue
        if role_of(obj) == MOON:
            undrive(obj, "rotation_euler")
            undrive(obj.data, "color")
            obj.data.color = (1, 1, 1)
        if obj.get(_AS_ADDED) == _lamp_signature(obj):
            bpy.data.objects.remove(obj)
        else:
            scene[_shelf_key(obj[ROLE])] = obj
            for collection in obj.users_collection:
                collection.objects.unlink(obj)
        request_purge()


def seat_sun(scene: Scene) -> bool:
    """Add a sun and a moon while the day is on, and remove them when it is off.

    Returns True if the day is on or had left lamps, in which case objects may have come or gone.
    """
    lights = [obj for obj in scene.objects if obj.type == "LIGHT"]
    stand_ins, moons = with_role(lights, _STAND_IN), with_role(lights, MOON)
    sun = sun_of([obj for obj in lights_of(scene) if role_of(obj) != _STAND_IN])
    if not sun and may_be(scene, "day_cycle", True):
        sun = stand_ins.pop() if stand_ins else _add_light(scene, "Sun", _STAND_IN)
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
        _add_light(scene, "Moon", MOON, sun.data)
    return bool(is_day or stand_ins or moons)


def wire_day(scene: Scene) -> None:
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
        set_course(scene, sun)
    _tint(scene, sun.data)
    if not moons[0].library:
        _wire_moon(scene, moons[0])


def sample_day(scene: Scene) -> None:
    sun = sun_of(lights_of(scene))
    if sun and not sun.library and may_be(scene, "day_cycle", True):
        sample_course(scene, sun)
