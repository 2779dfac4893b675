"""A scene's weather, kept in its custom properties."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import bpy
import numpy as np

from ..core.blocks import purge_unused
from ..core.setting import Setting, title
from ..core.stamps import role_of, stamp, with_role
from ..settings.weather import SUN_DIRECTION, SUN_LIGHT, WEATHER, property_name
from ..shaders.sky import new_world
from ..shaders.weather import as_number, weather_group
from .drivers import scene_targets
from .handle import Handle
from .lookup import depsgraph_of, is_editable
from .slots import Slot

_SUBTYPES = {"m": "DISTANCE", "°": "ANGLE", "s": "TIME_ABSOLUTE", "Hz": "FREQUENCY"}


@dataclass(frozen=True)
class _PropertySlot(Slot):
    def read(self, setting: Setting) -> Any:
        stored = self.owner[property_name(setting.name)]
        if setting.kind == "choice":
            return setting.choices[int(stored)]
        return bool(stored) if setting.kind == "boolean" else setting.shown(stored)

    def write(self, setting: Setting, value: Any) -> None:
        key, stored = property_name(setting.name), as_number(setting, value)
        if setting.kind == "color":
            # In place, which keeps the property's range and tooltip.
            self.owner[key][:] = stored
        else:
            self.owner[key] = stored
        self.owner.update_tag()


class Weather(Handle):
    """Wind, clouds, light and fog, shared by everything in a scene."""

    _SETTINGS = WEATHER

    def __init__(self, scene: Any) -> None:
        self._scene = scene

    def _slot(self, setting: Setting) -> Slot:
        if property_name(setting.name) not in self._scene:
            add_weather(self._scene)
        return _PropertySlot(self._scene, f'["{property_name(setting.name)}"]')

    def apply_sky(self) -> None:
        """Replace the scene's world with the sky that the fog fades into."""
        self._scene.world = new_world()
        purge_unused()


def has_weather(scene: Any) -> bool:
    return role_of(scene) == "scene"


def _declare(scene: Any, setting: Setting, value: Any) -> None:
    key, default = property_name(setting.name), as_number(setting, setting.default)
    scene[key] = value
    options: dict[str, Any] = {"description": setting.tip, "default": default}
    if setting.kind == "choice":
        options["items"] = [(name.upper(), title(name), "") for name in setting.choices]
    elif setting.kind == "color":
        options |= {"subtype": "COLOR", "min": 0.0, "soft_max": 1.0}
    elif setting.kind != "boolean":
        low, high = (type(default)(setting.stored(end)) for end in (setting.low, setting.high))
        options |= {"min": low, "max": high, "soft_min": low, "soft_max": high}
        if setting.kind == "float":
            is_factor = (low, high, setting.unit) == (0, 1, "")
            options["subtype"] = "FACTOR" if is_factor else _SUBTYPES.get(setting.unit, "NONE")
    scene.id_properties_ui(key).update(**options)


def _saved(fallbacks: dict[str, float], key: str, default: Any) -> Any:
    if isinstance(default, tuple):
        return tuple(fallbacks.get(f'["{key}"][{n}]', part) for n, part in enumerate(default))
    return type(default)(fallbacks.get(f'["{key}"]', default))


def add_weather(scene: Any, inherited: Any = None) -> None:
    """Give a scene the settings that it lacks: the defaults, or a Weather group's fallbacks."""
    targets = scene_targets(inherited) if inherited else ()
    fallbacks = {target.data_path: target.fallback_value for target in targets}
    for setting in WEATHER.values():
        key, default = property_name(setting.name), as_number(setting, setting.default)
        if key not in scene:
            _declare(scene, setting, _saved(fallbacks, key, default))
    for key in (SUN_DIRECTION, SUN_LIGHT) if inherited else ():
        scene[key] = _saved(fallbacks, key, (1.0, 1.0, 1.0))
    if not has_weather(scene):
        stamp(scene, "scene")
        scene.update_tag()


def weather_group_of(material: Any) -> Any:
    """The Weather group that a material came with."""
    waiting = [material.node_tree] if material else []
    while waiting:
        tree = waiting.pop()
        if role_of(tree) == weather_group.role:
            return tree
        waiting += [n.node_tree for n in tree.nodes if n.type == "GROUP" and n.node_tree]
    return None


def _number_at(scene: Any, path: str) -> Any:
    value = scene.path_resolve(path)
    # A choice resolves to its name.
    return scene[path.strip('["]')] if isinstance(value, str) else value


def remember_weather(scene: Any) -> None:
    """Copy the weather into the drivers' fallbacks, so that appended grass keeps its look."""
    readers = with_role(bpy.data.node_groups, weather_group.role)
    readers += with_role(bpy.data.objects, "grass")
    shown = scene.evaluated_get(depsgraph_of(scene))
    for block in filter(is_editable, readers):
        for target in scene_targets(block):
            with suppress(ValueError):
                value = float(np.float32(_number_at(shown, target.data_path)))
                if target.fallback_value != value:
                    target.fallback_value = value
