"""The feature declaration for the weather."""

from typing import Any

import bpy
from bpy.types import ID, Scene

from ...blender.lights import MOON, lights_of, sun_of
from ...blender.lists import real_objects
from ...blender.transactions import on_commit
from ...core.setting import with_defaults
from ...core.stamps import is_editable, role_of, with_role
from ...settings.weather import AOVS, HAS_SEASONS, IS_KEYED, OF_THE_AIR, OPTIONAL, WEATHER
from ...shaders.shafts import SHAFTS_ROLE, new_shaft_material
from ...shaders.sky import new_world
from ...shaders.surface import aovs, fill_aovs
from ..feature import Chapter, Feature, UpkeepPass
from ..records import Record
from ..sections import Saving, Section, Table, Target
from .colors import follow_working_space
from .day import sample_day, seat_sun, wire_day
from .floors import sample_floors
from .handle import (
    Weather,
    add_weather,
    declare_property,
    has_seasons,
    has_weather,
    is_animated,
    may_be,
    weather,
)
from .lights import set_still, wire_lights
from .probes import weather_record
from .travel import renew_travel
from .world import sample_world, wire_world


def _find(scene: Scene) -> list[Weather]:
    return [Weather(scene)] if has_weather(scene) else []


def _wire_aovs(scene: Scene) -> None:
    is_wanted = may_be(scene, "aovs", True)
    for layer in scene.view_layers:
        for name, kind in AOVS.items():
            if is_wanted and name not in layer.aovs:
                aov: Any = layer.aovs.add()
                aov.name, aov.type = name, kind
            elif not is_wanted and name in layer.aovs:
                layer.aovs.remove(layer.aovs[name])
    is_wanted = any(may_be(other, "aovs", True) for other in bpy.data.scenes)
    for group in filter(is_editable, with_role(bpy.data.node_groups, aovs.role)):
        fill_aovs(group, is_wanted)


def _sample(upkeep: UpkeepPass) -> None:
    sample_day(upkeep.scene)
    sample_world(upkeep.scene)
    sample_floors(upkeep)
    renew_travel(upkeep.scene, may_step=True)


def _wire(upkeep: UpkeepPass) -> None:
    follow_working_space(upkeep.scene)
    if seat_sun(upkeep.scene):
        upkeep.objects = real_objects(upkeep.scene)
    wire_lights(upkeep.scene, lights_of(upkeep.scene))
    wire_day(upkeep.scene)
    renew_travel(upkeep.scene, may_step=False)
    set_still(upkeep.scene, HAS_SEASONS, float(has_seasons(upkeep.scene)), is_forced=True)
    wire_world(upkeep.scene)
    _wire_aovs(upkeep.scene)
    is_keyed = any(is_animated(upkeep.scene, name) for name in OPTIONAL)
    set_still(upkeep.scene, IS_KEYED, float(is_keyed), is_forced=True)
    for name, key in OF_THE_AIR.items():
        set_still(upkeep.scene, key, float(is_animated(upkeep.scene, name)), is_forced=True)


def _relink(_rebuilt: list[ID]) -> None:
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
    for moon in with_role(saving.objects, MOON):
        saving.hold(moon, ours=("rotation_euler", "color"))
        sun = sun_of(saving.objects)
        if sun and moon.data.energy != sun.data.energy:
            saving.lost.append(f"The strength of {moon.name!r}, which starts at the sun's")
    if role_of(scene.world) != "world":
        saving.lost.append("The world, for which Greensward's sky stands in")
    return saving.table(Weather(scene)) if has_weather(scene) else None


def _describe(scene: Scene) -> list[Record]:
    return [weather_record(scene)]


FEATURE = Feature(
    "weather",
    api=(weather,),
    reference=(Chapter("Weather", WEATHER, "`weather()`, `[weather]`"),),
    find=_find,
    wire=_wire,
    sample=_sample,
    rebuilds={
        ("WORLD", "world"): lambda _old, _replaced: new_world(),
        ("MATERIAL", SHAFTS_ROLE): lambda _old, _replaced: new_shaft_material(),
    },
    relink=_relink,
    sections=(Section("weather", WEATHER, _build, _save, _build, seed="sky_seed"),),
    describe=_describe,
)
