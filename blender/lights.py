"""A scene's sun and lamps."""

import math

import bpy
from bpy.types import Object, Scene

from ..core.found import Found
from ..core.stamps import role_of
from .lists import rendered_objects
from .objects import new_object

# The role of the lamp that the day cycle adds to light the night.
MOON = "moon"


def _shines(obj: Object) -> bool:
    drivers = obj.animation_data.drivers if obj.animation_data else ()
    # An animated lamp may be switched on later, so it counts even while it is hidden. The driver by
    # which the time of day turns the sun's constraint does not count as such animation.
    is_turned = any(curve.data_path.startswith("constraints[") for curve in drivers)
    is_keyed = obj.animation_data is not None and (obj.animation_data.action or not is_turned)
    return obj.type == "LIGHT" and bool(is_keyed or not obj.hide_render)


def sun_of(objects: list[Object]) -> Found[Object]:
    suns = [obj for obj in objects if _shines(obj) and obj.data.type == "SUN"]
    suns = [obj for obj in suns if role_of(obj) != MOON]
    return max(suns, key=lambda obj: obj.data.energy, default=None)


def lamps_of(objects: list[Object]) -> list[Object]:
    return [obj for obj in objects if _shines(obj) and obj.data.type != "SUN"]


def lights_of(scene: Scene) -> list[Object]:
    return [obj for obj in rendered_objects(scene) if obj.type == "LIGHT"]


def new_sun(scene: Scene, name: str, role: str) -> Object:
    light = bpy.data.lights.new(name, "SUN")
    # The shadows are hard, to match those that the grass finds with one ray.
    light.energy, light.angle, light.shadow_filter_radius = math.pi, 0, 0
    sun = new_object(name, role, scene.collection, light)
    # The lamp stands aside, so that its overlay line does not cross the picture.
    sun.location = (-30, -30, 20)
    return sun
