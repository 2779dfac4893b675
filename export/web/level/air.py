"""Drifts, and the characters, gusts and lamps that act on a level."""

from collections.abc import Iterator
from functools import partial

from bpy.types import Object

from ....features.records import CharacterRecord, DriftRecord, GustRecord
from ....nodes.forces.drift import HABITS
from ....settings.actors import CHARACTER, GUST
from ....settings.drift import DRIFT, DRIFT_DEFAULTS
from ...level.flakes import flake_mesh
from ...level.roofs import roofs_of
from ...level.shot import OF_LIGHT, Light, light_of, place_of
from ...shading.flakes import (
    SPLASHING,
    FlakeInputs,
    RainInputs,
    drift_values,
    habit_values,
    rain_values,
)
from ...shading.uniforms import color, tracks_of
from ...timeline import Timeline
from .materials import Materials
from .meshes import mesh_data
from .packing import Data

# A gust's axis in Blender, and in three.js.
_AXES = {"x": "x", "-x": "-x", "y": "-z", "-y": "z", "z": "y", "-z": "-y"}


def keyed(states: list[Data]) -> Data:
    """Values as they are now, which come first, and the tracks of those that the frames change."""
    return {"values": states[0], "keys": tracks_of(states[1:])}


def drift_data(drift: DriftRecord, materials: Materials) -> Data:
    own = drift.settings
    habit = HABITS[own["kind"]]
    material = drift.materials[1 if habit.glows or habit.streaks else 0]
    is_rain = own["kind"] == "rain"
    inputs = partial(RainInputs if is_rain else FlakeInputs, materials.is_scene_shaded)
    twin = materials.twin(material, None, inputs)
    rain = rain_values(roofs_of(materials.description), materials.pack) if is_rain else {}
    frames = [x.settings for x in materials.timeline.records(drift, DRIFT, DRIFT.keys() - {"kind"})]
    twin = twin.keyed(tracks_of(list(map(drift_values, frames))))
    return {
        "material": materials.new(twin, drift_values(own) | habit_values(habit) | rain),
        "splashing": SPLASHING * is_rain,
        "steadyRain": DRIFT_DEFAULTS["rain"]["count"] * is_rain,
        "flake": mesh_data(materials.pack, flake_mesh(habit)),
        "drawing": keyed([{"count": settings["count"]} for settings in (own, *frames)]),
    }


def _in_camel_case(settings: Data) -> Data:
    def renamed(name: str) -> str:
        first, *others = name.split("_")
        return first + "".join(map(str.title, others))

    return {renamed(name): value for name, value in settings.items()}


def _shine(light: Light) -> Data:
    return {
        "color": color(light.color),
        "energy": light.energy,
        "castsShadows": light.casts_shadows,
        "angle": float(light.spot_angle),
        "blend": float(light.spot_blend),
    }


def light_data(obj: Object, timeline: Timeline, starts: tuple[str, ...] = OF_LIGHT) -> Data:
    """`starts` begin the data paths that play."""
    now = light_of(obj, timeline.scene)
    frames = timeline.stepped(obj, light_of, *starts)
    return {"kind": now.kind, "shine": keyed(list(map(_shine, (now, *frames))))}


def actors_of(materials: Materials) -> Iterator[tuple[Object, str, Data]]:
    """Each actor's object, the list of that object's node which holds the actor, and its data."""
    description, timeline = materials.description, materials.timeline
    played = [name for name in CHARACTER if name != "step_rate"]
    for character in description.all(CharacterRecord):
        states = [character, *timeline.records(character, CHARACTER, played)]
        own = [_in_camel_case({name: x.settings[name] for name in played}) for x in states]
        place = place_of(character, description.scene)
        yield character.object, "characters", {"place": place, "settings": keyed(own)}
    for gust in description.all(GustRecord):
        states = [gust, *timeline.records(gust, GUST, GUST)]
        own = [_in_camel_case(x.settings | {"axis": _AXES[x.settings["axis"]]}) for x in states]
        yield gust.object, "gusts", keyed(own)
    for lamp in description.lamps:
        yield lamp, "lamps", light_data(lamp, timeline)
