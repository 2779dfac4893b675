"""A scene's weather, kept in its custom properties."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import bpy

from ..core.setting import Setting, title
from ..core.stamps import role_of, stamp, with_role
from ..settings.weather import WEATHER, property_name
from ..shaders.weather import as_number, weather_group
from .handle import Handle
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


def _targets(group: Any) -> dict[str, Any]:
    """The scene paths that a Weather group reads. Each has a fallback value."""
    targets = (curve.driver.variables[0].targets[0] for curve in group.animation_data.drivers)
    return {target.data_path: target for target in targets}


def add_weather(scene: Any, inherited: Any = None) -> None:
    """Give a scene the settings that it lacks: the defaults, or a Weather group's fallbacks."""
    saved = {path: t.fallback_value for path, t in _targets(inherited).items()} if inherited else {}
    for setting in WEATHER.values():
        key, default = property_name(setting.name), as_number(setting, setting.default)
        if setting.kind == "color":
            value: Any = tuple(saved.get(f'["{key}"][{n}]', c) for n, c in enumerate(default))
        else:
            value = type(default)(saved.get(f'["{key}"]', default))
        if key not in scene:
            _declare(scene, setting, value)
    if not has_weather(scene):
        stamp(scene, "scene")
        scene.update_tag()


def remember_weather(scene: Any) -> None:
    """Copy the weather into the file's Weather groups, so that appended grass keeps its look."""
    for group in with_role(bpy.data.node_groups, weather_group.role):
        for path, target in _targets(group).items() if not group.library else ():
            with suppress(ValueError):
                target.fallback_value = scene.path_resolve(path)
