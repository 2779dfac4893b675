"""A scene's weather, kept in its custom properties."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

import bpy
import numpy as np
from bpy.types import Material, NodeTree, Object, Scene

from ...blender.actions import action, hooks, request_purge, request_upkeep
from ...blender.blocks import exists
from ...blender.drivers import scene_targets
from ...blender.evaluation import depsgraph_of
from ...blender.lists import real_objects
from ...blender.modifiers import blocks_read_by
from ...blender.objects import checked_scene
from ...blender.slots import Slot
from ...blender.transactions import assign, set_property, tag
from ...core.found import Found
from ...core.setting import Setting, title
from ...core.stamps import (
    FORMAT_VERSION,
    ROLE,
    VERSION,
    is_editable,
    role_of,
    version_of,
    with_role,
)
from ...settings.weather import (
    MOOD,
    MOODS,
    OF_THE_AIR,
    SUMMER,
    SUN_DIRECTION,
    SUN_LIGHT,
    TRAVELS,
    WEATHER,
    property_name,
)
from ...shaders.sky import new_world
from ...shaders.weather import ENGINE, as_number, weather_group
from ..handle import Handle
from .appending import note_keys_and_sky, take_keys_and_sky

_SUBTYPES = {"m": "DISTANCE", "°": "ANGLE", "s": "TIME_ABSOLUTE", "Hz": "FREQUENCY"}
# Changing one of these settings adds or removes stages and drivers.
_STRUCTURAL = {"shading", "follow_world", "aovs", "day_cycle", "follow_sun", "season"}
_STRUCTURAL |= {*OF_THE_AIR, "wetness"}
_OF_TRAVEL = {x for way, speeds, size in TRAVELS.values() for x in (way, *speeds, size) if x}


@dataclass(frozen=True)
class _PropertySlot(Slot):
    def read(self, setting: Setting) -> Any:
        stored = self.owner.get(property_name(setting.key))
        if stored is None:
            return setting.default
        if setting.kind == "choice":
            return setting.choices[int(stored)]
        return bool(stored) if setting.kind == "boolean" else setting.shown(stored)

    def write(self, setting: Setting, value: Any) -> None:
        add_weather(self.owner)
        set_property(self.owner, property_name(setting.key), as_number(setting, value))
        tag(self.owner)

    def keyframe(self, setting: Setting, frame: float) -> None:
        add_weather(self.owner)
        super().keyframe(setting, frame)
        request_upkeep(self.owner)


class Weather(Handle):
    """Wind, clouds, the day, the year, light and fog, shared by everything in a scene."""

    _SETTINGS = WEATHER

    def __init__(self, scene: Scene) -> None:
        self._scene = scene

    @property
    def _block(self) -> Scene:
        if not exists(self._scene):
            raise self._gone()
        return self._scene

    def _slot(self, setting: Setting) -> Slot:
        return _stored_slot(self._scene, setting.name)

    def _changed(self, values: dict[str, Any]) -> None:
        is_timed = any(is_animated(self._scene, name) for name in _OF_TRAVEL)
        if values.keys() & _STRUCTURAL or (
            is_timed and values.keys() & {*_OF_TRAVEL, "loop_frames"}
        ):
            request_upkeep(self._scene)
        if (values.get("day_cycle") or values.get("follow_sun")) and not self._scene.world:
            self.apply_sky()

    @action()
    def apply_mood(self, mood: str) -> None:
        """Set wind, clouds and fog to "calm", "breezy", "storm" or "mist". Colors stay."""
        self.update(**MOODS[MOOD.checked(mood)])

    @action()
    def apply_sky(self) -> None:
        """Replace the scene's world with the sky that the fog fades into."""
        assign(self._block, world=new_world())
        request_upkeep(self._scene)
        request_purge()


@action()
def weather(scene: Scene | None = None) -> Weather:
    """The weather of a scene, by default the current one."""
    scene = checked_scene(scene)
    request_upkeep(scene, needs_weather=True)
    return Weather(scene)


def loop_frames_of(scene: Scene) -> int:
    """Read the loop's length without a handle, since rendering must not upgrade an older file."""
    return scene.get(property_name(WEATHER["loop_frames"].key), 0)


def _stored_slot(scene: Scene, name: str) -> Slot:
    return _PropertySlot(scene, f'["{property_name(WEATHER[name].key)}"]')


def is_animated(scene: Scene, name: str) -> bool:
    return _stored_slot(scene, name).is_animated()


def may_be(scene: Scene, name: str, value: float | str) -> bool:
    """Whether a switch or choice has this value now, or is animated and so may take it."""
    slot = _stored_slot(scene, name)
    return slot.read(WEATHER[name]) == value or slot.is_animated()


def may_shade(scene: Scene, shading: str) -> bool:
    return may_be(scene, "shading", shading)


def has_seasons(scene: Scene) -> bool:
    return not may_be(scene, "season", SUMMER) or is_animated(scene, "season")


def may_show(scene: Scene, name: str) -> bool:
    """Whether an amount is above 0 now, or is animated and so may be."""
    return not may_be(scene, name, 0) or is_animated(scene, name)


def sheds_leaves(scene: Scene) -> bool:
    season = _stored_slot(scene, "season")
    return season.is_animated() or 2 < season.read(WEATHER["season"]) < 4


@contextmanager
def stylized(scene: Scene) -> Iterator[None]:
    """Switch a scene to stylized shading for an export, which holds computed light.

    The light follows the world meanwhile, as it does under scene shading.
    """
    keys = [property_name(WEATHER[name].key) for name in ("shading", "follow_world")]
    if not (is_editable(scene) and scene.get(keys[0])):
        yield
        return

    def put(*values: int) -> None:
        for key, value in zip(keys, values, strict=True):
            scene[key] = value
        scene.update_tag()
        hooks.look_after(scene, False)

    before = [scene[key] for key in keys]
    try:
        put(0, True)
        yield
    finally:
        put(*before)


def has_weather(scene: Scene) -> bool:
    return role_of(scene) == "scene"


def declare_property(scene: Scene, setting: Setting) -> None:
    """Give a weather property its range, unit and tooltip."""
    key, default = property_name(setting.key), as_number(setting, setting.default)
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


def add_weather(scene: Scene, inherited: NodeTree | None = None) -> None:
    """Give a scene the settings that it lacks: the defaults, or a Weather group's fallbacks."""
    targets = scene_targets(inherited) if inherited else ()
    fallbacks = {target.data_path: target.fallback_value for target in targets}
    for setting in WEATHER.values():
        key, default = property_name(setting.key), as_number(setting, setting.default)
        if key not in scene:
            set_property(scene, key, _saved(fallbacks, key, default))
            declare_property(scene, setting)
    for key in (SUN_DIRECTION, SUN_LIGHT) if inherited else ():
        scene[key] = _saved(fallbacks, key, (1.0, 1.0, 1.0))
    if not has_weather(scene):
        set_property(scene, ROLE, "scene")
        set_property(scene, VERSION, FORMAT_VERSION)
        scene.update_tag()


def adopt_weather(scene: Scene) -> None:
    """Give a scene the weather that came with an object appended from another file."""
    for obj in real_objects(scene):
        is_ours = role_of(obj) and version_of(obj) == FORMAT_VERSION
        if is_ours and (group := _weather_group_of(_materials_of(obj))):
            add_weather(scene, group)
            take_keys_and_sky(scene, group)
            return


def _materials_of(obj: Object) -> Iterator[Material]:
    """The materials of an object, of its stages, and of our objects that those read."""
    found = [obj]
    for reader in found:
        found += [x for x in blocks_read_by(reader, Object) if role_of(x) and x not in found]
        yield from (slot.material for slot in reader.material_slots if slot.material)
        yield from blocks_read_by(reader, Material)


def _weather_group_of(materials: Iterable[Material]) -> Found[NodeTree]:
    """The Weather group that some materials came with."""
    waiting = [material.node_tree for material in materials]
    while waiting:
        tree = waiting.pop()
        if role_of(tree) == weather_group.role:
            return tree
        waiting += [n.node_tree for n in tree.nodes if n.type == "GROUP" and n.node_tree]
    return None


def _number_at(scene: Scene, path: str) -> float:
    value = scene.path_resolve(path)
    if path == ENGINE:
        return value != "BLENDER_EEVEE"
    # A choice resolves to its name, so its number is read from the custom property.
    return scene[path.strip('["]')] if isinstance(value, str) else value


def remember_weather(scene: Scene) -> None:
    """Copy the weather into the drivers' fallbacks, so that appended grass keeps its look."""
    readers: list[NodeTree | Object] = with_role(bpy.data.node_groups, weather_group.role)
    for group in filter(is_editable, with_role(bpy.data.node_groups, weather_group.role)):
        note_keys_and_sky(scene, group)
    readers += filter(role_of, bpy.data.objects)
    shown = scene.evaluated_get(depsgraph_of(scene))
    for block in filter(is_editable, readers):
        for target in scene_targets(block):
            with suppress(ValueError):
                value = float(np.float32(_number_at(shown, target.data_path)))
                if target.fallback_value != value:
                    target.fallback_value = value
