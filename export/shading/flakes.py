"""The things in a drift as a shader's inputs."""

from functools import partial
from typing import Any

import numpy as np

from ...core import attributes as names
from ...features.records import DriftRecord, Values
from ...nodes.forces.drift import CEILING, DROPLET_WIDTH, HABITS, SHELLS, Habit
from ...nodes.forces.rain import DROPLETS, DROPS_A_SPLASH, SPLASH_RATE, SPLASH_SIZE
from ...settings.drift import DRIFT
from ..level.roofs import Roofs, roofs_of
from ..translation.values import Rate, Source, Value, given
from .images import Images, as_halves
from .inputs import Inputs
from .materials import Twin, Twins
from .uniforms import Built, color, tracks_of, vector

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


def _rain_values[T](roofs: Roofs | None, library: Images[T]) -> dict[str, Built | T]:
    widening = DROPLET_WIDTH / np.array(HABITS["rain"].width).item()
    splashes = {"splash_habit": vector([DROPLETS, SPLASH_SIZE, SPLASH_RATE, widening])}
    if roofs is None:
        return {**splashes}
    heights = library.texture(as_halves(roofs.heights))
    return {**splashes, "roof_area": vector(roofs.area), "roof_map": heights}


def _drift_values(own: dict[str, Any]) -> dict[str, Any]:
    values = {f"drift_{name}": float(own[name]) for name in ("size", "fall_speed", "reach")}
    colors = {f"drift_{name}": color(own[name]) for name in ("color", "second_color")}
    return values | colors | {"drift_seed": float(own["seed"] % 65521)}


def _habit_values(habit: Habit) -> dict[str, Any]:
    switches = {f"habit_{x}": bool(getattr(habit, x)) for x in ("tumbles", "streaks", "glows")}
    paces = vector(np.array(habit[:3]))
    return switches | {
        "habit_paces": paces,
        "habit_shells": vector(SHELLS),
        "habit_ceiling": CEILING,
    }


def drift_twin[T](
    drift: DriftRecord, twins: Twins[T], library: Images[T]
) -> tuple[Twin, list[Values]]:
    """A drift's material, and its settings at each frame if any of them are keyed."""
    habit, is_rain = HABITS[drift.settings["kind"]], drift.settings["kind"] == "rain"
    material = drift.materials[1 if habit.glows or habit.streaks else 0]
    inputs = partial(RainInputs if is_rain else FlakeInputs, twins.is_scene_shaded)
    twin = twins.twin(material, None, inputs)
    frames = [x.settings for x in twins.timeline.records(drift, DRIFT, DRIFT.keys() - {"kind"})]
    values = twin.values | _drift_values(drift.settings) | _habit_values(habit)
    values |= _rain_values(roofs_of(twins.description), library) if is_rain else {}
    return twin._replace(values=values).keyed(tracks_of(list(map(_drift_values, frames)))), frames
