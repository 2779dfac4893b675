"""What a level's script needs to run the weather, and to check the settings that it is given."""

import math
from typing import Any, NamedTuple

import numpy as np
from bpy.types import Node

from ...art.daylight import daylight_curves
from ...core.setting import Setting
from ...settings import weather as declared
from ...settings.drift import DRIFT
from ...settings.ground import LAYER
from ...settings.scatter import SCATTER
from ...settings.terrain import TERRAIN
from ...shaders.seasons import tuft_season
from ...shaders.weather import weather_group
from ..description import Description
from ..timeline import Timeline
from ..translation.reader import Reader, identifier
from ..translation.values import Value, constant, uniform
from .inputs import FIXED_WEATHER, OWNERS, Inputs, uniform_name, weather_outputs
from .uniforms import track, vector

_OWNERS = OWNERS | {"plant": list(SCATTER.values()), "drift": list(DRIFT.values())}
_TRAVEL_OUTPUTS = [f"{name}_{part}" for name in declared.TRAVELS for part in ("way", "lap")]


class _SceneProperties(Reader):
    def __init__(self) -> None:
        super().__init__()
        self.defaults: dict[str, Any] = {}

    def source(self, node: Node, *inputs: Any) -> Any:
        if not node.label.startswith(("gs_", "render.")):
            return None
        key, numbers = identifier(node.label), [socket.default_value for socket in node.inputs]
        self.defaults[key] = tuple(numbers) or node.outputs[0].default_value
        return uniform(f"state.{key}", "vec3" if numbers else "float")


def _declaration(setting: Setting) -> dict[str, Any]:
    unit = math.radians(1) if setting.unit == "°" else 1.0
    found = {"kind": setting.kind, "low": setting.low, "high": setting.high, "unit": unit}
    return found | ({"choices": setting.choices} if setting.choices else {})


class Tables(NamedTuple):
    # The declarations of the weather's settings by name, and of the other settings by uniform.
    weather: dict[str, dict[str, Any]]
    uniforms: dict[str, dict[str, Any]]
    # The names of all settings, also of those that a level cannot change.
    names: list[str]
    travels: dict[str, dict[str, Any]]
    # The colors of the day, by scene property, at each phase.
    phases: list[float]
    daylight: dict[str, Any]


def tables_of(absent: tuple[str, ...]) -> Tables:
    fixed, key_of = (*FIXED_WEATHER, "shading", *absent), declared.property_name
    weather = {x.name: x for x in declared.WEATHER.values() if identifier(x.key) not in fixed}
    uniforms = {
        uniform_name(owner, setting): _declaration(setting)
        for owner, settings in _OWNERS.items()
        for setting in settings
        if setting.kind in ("float", "color")
    }
    names = {x.name for settings in _OWNERS.values() for x in settings}
    keys = {name: key_of(setting.key) for name, setting in declared.WEATHER.items()}
    travels = {
        what: {
            "direction": keys[way],
            "factors": [keys[x] for x in factors],
            "size_key": keys.get(size or "", ""),
        }
        for what, (way, factors, size) in declared.TRAVELS.items()
    }
    phases, curves = daylight_curves()
    return Tables(
        {name: _declaration(x) | {"key": keys[name]} for name, x in weather.items()},
        uniforms,
        sorted({*names, *keys, *TERRAIN, *LAYER}),
        travels,
        list(phases),
        {declared.daylight_property(part): rows for part, rows in curves.items()},
    )


def standing_share() -> Value:
    """The share of a typical tuft's height that season and snow leave, at `root` and `normal`."""
    reader = Inputs(False)
    graph, outputs = reader.graph, weather_outputs(weather_group.tree())
    painted = {name: uniform(f"painted.weather_{name}", kind) for name, kind in outputs.items()}
    reader.stand_ins[weather_group.role] = lambda *_: painted
    site = {name: uniform(name, "vec3") for name in ("root", "normal")}
    now = reader.call(tuft_season.tree(), site | {"random": constant(0.5)})
    return graph.same("multiply", now["size"], graph.same("cos", now["lodging"]))


def weather_formulas() -> tuple[dict[str, Value], dict[str, Any]]:
    """The weather's outputs, and the scene properties that they read, with their defaults."""
    reader, fixed = _SceneProperties(), (*FIXED_WEATHER, *_TRAVEL_OUTPUTS)
    outputs = reader.call(weather_group.tree(), {})
    return {name: x for name, x in outputs.items() if name not in fixed}, reader.defaults


def weather_state(
    description: Description, timeline: Timeline, defaults: dict[str, Any]
) -> dict[str, Any]:
    """The scene properties that the weather's formulas read, now and at each keyed frame."""
    scene, weather = description.scene, description.weather
    now = weather.state() | {
        "render_fps": scene.render.fps,
        "render_fps_base": scene.render.fps_base,
    }
    state = {key: now.get(key, default) for key, default in sorted(defaults.items())}
    ways = {name: state[declared.travel_property(name, "way")] for name in declared.TRAVELS}
    keyed = weather.keyed()
    timeline.note_played(scene, *(f'["{key}"]' for key in keyed))
    return {
        "state": {key: vector(x[:3]) if np.ndim(x) else float(x) for key, x in state.items()},
        "keyed": {key: track(x) for key, x in keyed.items()},
        "ways": {name: vector(way[:2]) for name, way in ways.items() if way[2]},
        "course": weather.course,
        "noon_color": vector(weather.noon_color),
    }
