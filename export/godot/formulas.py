"""The formulas that the runtime's shaders call, and the weather for the root node's script."""

import json
import math
from collections.abc import Callable
from typing import Any

from bpy.types import Node

from ...art.daylight import daylight_curves
from ...core.setting import Setting
from ...formulas.gusts import Gust
from ...nodes.forces.characters import push
from ...nodes.forces.drift import drift_motion
from ...nodes.plants.seasons import shed_leaves, turn_plants
from ...settings import weather as declared
from ...settings.drift import DRIFT
from ...settings.ground import LAYER
from ...settings.scatter import SCATTER
from ...settings.terrain import TERRAIN
from ...shaders.exported import across_row, local_gust, plant_pose, shedding, stem
from ...shaders.light import lamp
from ...shaders.mirror import mirrored_sky
from ...shaders.plants import plant_sway
from ...shaders.seasons import tuft_season
from ...shaders.solid import toon_material
from ...shaders.weather import weather_group
from ..translation.closures import BLACK, ONE
from ..translation.dialects import SCRIPT
from ..translation.printer import Printer
from ..translation.reader import Reader, identifier
from ..translation.values import Source, constant, given, uniform
from .inputs import FIXED_WEATHER, OWNERS, Inputs, uniform_name, weather_outputs
from .shaders import HEADER

_OWNERS = OWNERS | {"plant": list(SCATTER.values()), "drift": list(DRIFT.values())}
_TRAVEL_OUTPUTS = [f"{name}_{part}" for name in declared.TRAVELS for part in ("way", "lap")]


# Each function's node group and input parameters. The group's outputs follow as parameters.
_FUNCTIONS = {
    "lamp": (lamp, "position normal place aim color cone"),
    "character_push": (push, "away force drop"),
    "stem": (stem, "bend curve along length"),
    "gust_push": (local_gust, " ".join(["root", "away", *Gust._fields])),
    "plant_pose": (plant_pose, "root random rank push eye view stiffness angle"),
    "row_profile": (across_row, "number furrows"),
    "drift_motion": (drift_motion, "chance phases fall_speed carried flutter rate"),
}


def formulas_text(printer: Printer) -> str:
    """The text of formulas.gdshaderinc, whose functions also stay in the printer.

    This may build node groups, so call it in a scratch.
    """
    # These groups are built now, since building one later would disturb the evaluated data that is
    # then being read.
    of_plants = (shedding, plant_sway, shed_leaves, turn_plants)
    for group in (*of_plants, tuft_season, toon_material, mirrored_sky):
        group.tree()
    outputs = weather_outputs(weather_group.tree())
    names = {f"weather_{name}": kind for name, kind in outputs.items() if name not in FIXED_WEATHER}
    printer.taken |= {*names, *_FUNCTIONS}
    for name, (group, parameters) in _FUNCTIONS.items():
        reader, tree = Inputs(False), group.tree()
        items = [x for x in tree.interface.items_tree if getattr(x, "in_out", "") == "INPUT"]
        kinds = {
            identifier(x.name): "vec3" if "Vector" in x.socket_type else "float" for x in items
        }
        own = {key: given(key, kinds[key], Source()) for key in parameters.split()}
        weather = reader.weather(weather_group.tree())
        # Things in the air go by the wind's strength as well as its speed.
        fixed = weather | {"wind_way": weather["air_way"], "wind_lap": weather["air_lap"]}
        fixed |= {"fps_base": ONE, "light": BLACK}
        inputs = {key: own.get(key) or fixed[key] for key in kinds}
        printer.function(name, tree.description, own, reader.call(tree, inputs))
    head = [f"// {HEADER}", "// Written from the scene's nodes.", '#include "basics.gdshaderinc"']
    uniforms = [f"uniform {kind} {name};" for name, kind in names.items()]
    uniforms = ["group_uniforms set_by_the_script;", *uniforms, "group_uniforms;"]
    return "\n\n".join(["\n".join(head), "\n".join(uniforms), *printer.functions]) + "\n"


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


def _table(name: str, rows: dict[str, Any], spell: Callable[[Any], str] = json.dumps) -> str:
    lines = [f"\t{json.dumps(key)}: {spell(value)}," for key, value in rows.items()]
    return "\n".join([f"const {name} := {{", *lines, "}"])


def _tables(absent: tuple[str, ...]) -> list[str]:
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
    return [
        _table(
            "WEATHER", {name: _declaration(x) | {"key": keys[name]} for name, x in weather.items()}
        ),
        _table("UNIFORMS", uniforms),
        f"const NAMES := {json.dumps(sorted({*names, *keys, *TERRAIN, *LAYER}))}",
        _table("TRAVELS", travels),
        f"const PHASES: Array[float] = {json.dumps(phases)}",
        _table(
            "DAYLIGHT",
            {declared.daylight_property(part): rows for part, rows in curves.items()},
            lambda rows: (
                f"[{', '.join('Vector3({:.6g}, {:.6g}, {:.6g})'.format(*x) for x in rows)}]"
            ),
        ),
    ]


def _standing_text() -> str:
    """A GDScript function for the share of a typical tuft's height that season and snow leave."""
    reader = Inputs(False)
    graph, outputs = reader.graph, weather_outputs(weather_group.tree())
    painted = {name: uniform(f"painted.weather_{name}", kind) for name, kind in outputs.items()}
    reader.stand_ins[weather_group.role] = lambda *_: painted
    site = {name: uniform(name, "vec3") for name in ("root", "normal")}
    now = reader.call(tuft_season.tree(), site | {"random": constant(0.5)})
    share = graph.same("multiply", now["size"], graph.same("cos", now["lodging"]))
    lines, (text,) = Printer(["painted", "standing", *site], SCRIPT).body([share], {})
    head = "func standing(painted: Dictionary, root: Vector3, normal: Vector3) -> float:"
    return "\n\t".join([head, *lines, f"return {text}"])


def weather_script(absent: tuple[str, ...]) -> tuple[str, dict[str, Any]]:
    """The weather script's text, and the scene properties that it reads, with their defaults."""
    reader = _SceneProperties()
    outputs = reader.call(weather_group.tree(), {})
    outputs = {k: x for k, x in outputs.items() if k not in (*FIXED_WEATHER, *_TRAVEL_OUTPUTS)}
    lines, texts = Printer(["state", "weather"], SCRIPT).body(list(outputs.values()), {})
    ends = [f'\t&"weather_{name}": {text},' for name, text in zip(outputs, texts, strict=True)]
    function = "\n\t".join(
        ["static func weather(state: Dictionary) -> Dictionary:", *lines, "return {", *ends, "}"]
    )
    about = "## Written from the settings' declarations, and the nodes of the weather and the year."
    head = "\n".join([f"# {HEADER}", "@tool", 'extends "maths.gd"', about])
    return "\n\n".join(
        [head, *_tables(absent)]
    ) + f"\n\n\n{function}\n\n\n{_standing_text()}\n", reader.defaults
