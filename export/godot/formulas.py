"""The weather for the root node's script."""

import json
from collections.abc import Callable
from typing import Any

from ..shading.text import HEADER
from ..shading.weather import standing_share, tables_of, weather_formulas
from ..translation.dialects import SCRIPT
from ..translation.printer import Printer


def _table(name: str, rows: dict[str, Any], spell: Callable[[Any], str] = json.dumps) -> str:
    lines = [f"\t{json.dumps(key)}: {spell(value)}," for key, value in rows.items()]
    return "\n".join([f"const {name} := {{", *lines, "}"])


def _tables(absent: tuple[str, ...]) -> list[str]:
    tables = tables_of(absent)
    return [
        _table("WEATHER", tables.weather),
        _table("UNIFORMS", tables.uniforms),
        f"const NAMES := {json.dumps(tables.names)}",
        _table("TRAVELS", tables.travels),
        f"const PHASES: Array[float] = {json.dumps(tables.phases)}",
        _table(
            "DAYLIGHT",
            tables.daylight,
            lambda rows: (
                f"[{', '.join('Vector3({:.6g}, {:.6g}, {:.6g})'.format(*x) for x in rows)}]"
            ),
        ),
    ]


def _standing_text() -> str:
    printer = Printer(["painted", "standing", "root", "normal"], SCRIPT)
    lines, (text,) = printer.body([standing_share()], {})
    head = "func standing(painted: Dictionary, root: Vector3, normal: Vector3) -> float:"
    return "\n\t".join([head, *lines, f"return {text}"])


def weather_script(absent: tuple[str, ...]) -> tuple[str, dict[str, Any]]:
    """The weather script's text, and the scene properties that it reads, with their defaults."""
    outputs, defaults = weather_formulas()
    lines, texts = Printer(["state", "weather"], SCRIPT).body(list(outputs.values()), {})
    ends = [f'\t&"weather_{name}": {text},' for name, text in zip(outputs, texts, strict=True)]
    function = "\n\t".join(
        ["static func weather(state: Dictionary) -> Dictionary:", *lines, "return {", *ends, "}"]
    )
    about = "## Written from the settings' declarations, and the nodes of the weather and the year."
    head = "\n".join([f"# {HEADER}", "@tool", 'extends "maths.gd"', about])
    return "\n\n".join(
        [head, *_tables(absent)]
    ) + f"\n\n\n{function}\n\n\n{_standing_text()}\n", defaults
