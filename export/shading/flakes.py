"""The things in a drift as a shader's inputs."""

from typing import Any

import numpy as np

from ...core import attributes as names
from ...nodes.forces.drift import CEILING, DROPLET_WIDTH, HABITS, SHELLS, Habit
from ...nodes.forces.rain import DROPLETS, DROPS_A_SPLASH, SPLASH_RATE, SPLASH_SIZE
from ..level.roofs import Roofs
from ..translation.values import Rate, Source, Value, given
from .images import Images, as_halves
from .inputs import Inputs
from .uniforms import Built, color, vector

# The droplets of splashes that there are for each drop of rain.
SPLASHING = DROPLETS / DROPS_A_SPLASH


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


class RainInputs(FlakeInputs):
    """A script adds `SPLASHING` instances for each drop, and gives the drops as `drift_count`."""

    includes = ("land", "rain")
    start = ("Flake flake = place_rain(INSTANCE_ID, VERTEX, VIEW_TO_LAND, PROJECTION_MATRIX);",)
    key = "rain"


def rain_values[T](roofs: Roofs | None, library: Images[T]) -> dict[str, Built | T]:
    widening = DROPLET_WIDTH / np.array(HABITS["rain"].width).item()
    splashes = {"splash_habit": vector([DROPLETS, SPLASH_SIZE, SPLASH_RATE, widening])}
    if roofs is None:
        return {**splashes}
    heights = library.texture(as_halves(roofs.heights))
    return {**splashes, "roof_area": vector(roofs.area), "roof_map": heights}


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
