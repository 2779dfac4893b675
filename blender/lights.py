"""A scene's sun and lamps."""

from typing import Any

from ..core.stamps import role_of
from .lists import rendered_objects

# The role of the light that a day adds for its night.
MOON = "moon"


def _shines(obj: Any) -> bool:
    drivers = obj.animation_data.drivers if obj.animation_data else ()
    # A time of day drives a constraint, which does not keep a sun from being switched off.
    is_turned = any(curve.data_path.startswith("constraints[") for curve in drivers)
    is_keyed = obj.animation_data is not None and (obj.animation_data.action or not is_turned)
    return obj.type == "LIGHT" and (is_keyed or not obj.hide_render)


def sun_of(objects: list[Any]) -> Any:
    suns = [obj for obj in objects if _shines(obj) and obj.data.type == "SUN"]
    suns = [obj for obj in suns if role_of(obj) != MOON]
    return max(suns, key=lambda obj: obj.data.energy, default=None)


def lamps_of(objects: list[Any]) -> list[Any]:
    return [obj for obj in objects if _shines(obj) and obj.data.type != "SUN"]


def lights_of(scene: Any) -> list[Any]:
    return [obj for obj in rendered_objects(scene) if obj.type == "LIGHT"]
