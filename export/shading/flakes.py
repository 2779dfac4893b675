"""The things in a drift as a shader's inputs."""

from typing import Any

import numpy as np

from ...core import attributes as names
from ...nodes.forces.drift import CEILING, SHELLS, Habit
from ..translation.values import Rate, Source, Value, given
from .inputs import Inputs
from .uniforms import color, vector


class FlakeInputs(Inputs):
    includes = ("land", "drift")
    start = ("Flake flake = place_flake(INSTANCE_ID, VERTEX, VIEW_TO_LAND, PROJECTION_MATRIX);",)
    position_source = Source("flake.position", "LAND_POSITION")
    normal_source = Source("UP", "UP")
    key = "flakes"

    def attribute(self, name: str) -> Value | None:
        point = given("point", "vec3", Source(None, "vec3(UV, float(habit_glows))"), Rate.PIXEL)
        return {names.TINT: given("tint", "vec3", Source("flake.tint")), names.POINT: point}.get(
            name
        )


def drift_values(own: dict[str, Any]) -> dict[str, Any]:
    values = {f"drift_{name}": float(own[name]) for name in ("size", "fall_speed", "reach")}
    colors = {f"drift_{name}": color(own[name]) for name in ("color", "second_color")}
    return values | colors | {"drift_seed": float(own["seed"] % 65521)}


def habit_values(habit: Habit) -> dict[str, Any]:
    switches = {f"habit_{x}": bool(getattr(habit, x)) for x in ("tumbles", "streaks", "glows")}
    paces = vector(np.array(habit[:3]))
    return switches | {
        "habit_paces": paces,
        "habit_shells": vector(SHELLS),
        "habit_ceiling": CEILING,
    }
