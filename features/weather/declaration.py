"""Weather, as the general machinery sees it."""

from typing import Any

import bpy

from ...blender.lights import lights_of
from ...blender.transactions import on_commit
from ...core.setting import with_defaults
from ...core.stamps import is_editable, role_of, with_role
from ...settings.weather import WEATHER
from ...shaders.sky import new_world
from ..feature import Feature, Visit
from ..records import Record, WeatherRecord
from ..sections import Saving, Section, Table, Target
from .colors import follow_working_space
from .handle import Weather, add_weather, declare_property, has_weather, weather
from .lights import wire_lights


def _find(scene: Any) -> list[Weather]:
    return [Weather(scene)] if has_weather(scene) else []


def _wire(visit: Visit) -> None:
    follow_working_space(visit.scene)
    wire_lights(visit.scene, lights_of(visit.scene))


def _relink(_rebuilt: list[Any]) -> None:
    for scene in filter(is_editable, with_role(bpy.data.scenes, "scene")):
        add_weather(scene)
        for setting in WEATHER.values():
            on_commit(declare_property, scene, setting)


def _build(target: Target, table: Table) -> None:
    sky = weather(target.scene)
    sky.update(**with_defaults(WEATHER, table))
    sky.apply_sky()


def _save(saving: Saving) -> Table | None:
    scene = saving.scene
    saving.note_keys(scene.name, scene)
    if role_of(scene.world) != "world":
        saving.lost.append("The world, for which Greensward's sky stands in")
    return saving.table(Weather(scene)) if has_weather(scene) else None


def _describe(scene: Any) -> list[Record]:
    fps = scene.render.fps / scene.render.fps_base
    return [WeatherRecord(None, Weather(scene).settings() | {"fps": fps})]


FEATURE = Feature(
    "weather",
    find=_find,
    wire=_wire,
    rebuilds={("WORLD", "world"): lambda _old, _replaced: new_world()},
    relink=_relink,
    sections=(Section("weather", WEATHER, _build, _save, _build),),
    describe=_describe,
)
