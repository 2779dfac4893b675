"""A scene's sun and lamps."""

from typing import Any

from .lists import rendered_objects


def _shines(obj: Any) -> bool:
    is_keyed = obj.animation_data is not None
    return obj.type == "LIGHT" and (is_keyed or not obj.hide_render)


def sun_of(objects: list[Any]) -> Any:
    suns = [obj for obj in objects if _shines(obj) and obj.data.type == "SUN"]
    return max(suns, key=lambda obj: obj.data.energy, default=None)


def lamps_of(objects: list[Any]) -> list[Any]:
    return [obj for obj in objects if _shines(obj) and obj.data.type != "SUN"]


def lights_of(scene: Any) -> list[Any]:
    return [obj for obj in rendered_objects(scene) if obj.type == "LIGHT"]
