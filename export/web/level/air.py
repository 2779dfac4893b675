"""Drifts, shafts, and the characters, gusts and lamps that act on a level."""

from collections.abc import Iterator

from bpy.types import Object

from ....blender.motion import rig_of
from ....blender.sampling import sampled_places
from ....features.characters.handle import characters
from ....features.markers import marker_of
from ....features.records import CharacterRecord, DriftRecord, GustRecord
from ....nodes.forces.drift import HABITS
from ....nodes.plants.shafts import LOWEST_CROWN, SHAFT_FADE, SHAFTS_PER_CROWN
from ....settings.actors import CHARACTER, GUST
from ....settings.drift import DRIFT_DEFAULTS
from ...level.axes import y_up
from ...level.flakes import flake_mesh
from ...level.shot import OF_LIGHT, Light, light_of, place_of
from ...shading.flakes import SPLASHING, drift_twin
from ...shading.shafts import shaft_twin
from ...shading.uniforms import color, track, tracks_of
from ...timeline import Timeline
from .materials import Materials
from .meshes import mesh_data
from .packing import Data, in_camel_case

# A gust's axis in Blender, and in three.js.
_AXES = {"x": "x", "-x": "-x", "y": "-z", "-y": "z", "z": "y", "-z": "-y"}


def keyed(states: list[Data]) -> Data:
    """Values as they are now, which come first, and the tracks of those that the frames change."""
    return {"values": states[0], "keys": tracks_of(states[1:])}


def drift_data(drift: DriftRecord, materials: Materials) -> Data:
    own = drift.settings
    habit, is_rain = HABITS[own["kind"]], own["kind"] == "rain"
    twin, frames = drift_twin(drift, materials, materials.pack)
    return {
        "material": materials.new(twin),
        "splashing": SPLASHING * is_rain,
        "steadyRain": DRIFT_DEFAULTS["rain"]["count"] * is_rain,
        "flake": mesh_data(materials.pack, flake_mesh(habit)),
        "drawing": keyed([{"count": settings["count"]} for settings in (own, *frames)]),
    }


def shafts_data(materials: Materials) -> Data | None:
    twin, shape = shaft_twin(materials), {"lowest": LOWEST_CROWN, "perCrown": SHAFTS_PER_CROWN}
    return twin and {"material": materials.new(twin, {"shaft_fade": SHAFT_FADE}), **shape}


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


def _place_data(character: CharacterRecord, timeline: Timeline) -> Data:
    """Where a character is in the level. Only that of a rig can move apart from its object."""
    scene, keys = timeline.scene, {}
    if rig_of(character.object):
        own = (character.object, character.bone)
        markers = [marker_of(x) for x in characters(scene) if (x.object, x.bone) == own]
        keys["place"] = track(y_up(sampled_places(scene, markers, timeline.frames)[:, 0]))
    return {"values": {"place": place_of(character, scene)}, "keys": keys}


def actors_of(materials: Materials) -> Iterator[tuple[Object, str, Data]]:
    """Each actor's object, the list of that object's node which holds the actor, and its data."""
    description, timeline = materials.description, materials.timeline
    played = [name for name in CHARACTER if name != "step_rate"]
    for character in description.all(CharacterRecord):
        states = [character, *timeline.records(character, CHARACTER, played)]
        own = [in_camel_case({name: x.settings[name] for name in played}) for x in states]
        place = _place_data(character, timeline)
        yield character.object, "characters", {"place": place, "settings": keyed(own)}
    for gust in description.all(GustRecord):
        states = [gust, *timeline.records(gust, GUST, GUST)]
        own = [in_camel_case(x.settings | {"axis": _AXES[x.settings["axis"]]}) for x in states]
        yield gust.object, "gusts", keyed(own)
    for lamp in description.lamps:
        yield lamp, "lamps", light_data(lamp, timeline)
