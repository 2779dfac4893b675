"""The weather, the sun and the moon, and the formulas that run the day and the year."""

from contextlib import suppress

import numpy as np
from bpy.types import Object
from mathutils import Vector

from ....features.weather.course import course_angles
from ....settings.weather import DEFAULT_SUN
from ...description import Description
from ...level.axes import Y_UP
from ...level.shot import light_of
from ...shading.inputs import absent_air
from ...shading.uniforms import track
from ...shading.weather import standing_share, tables_of, weather_formulas, weather_state
from ...timeline import Timeline
from .air import light_data
from .formulas import expression_value, formula_data
from .packing import Data


def _toward(light: Object | None, timeline: Timeline) -> np.ndarray:
    if light is None:
        return np.array(Vector(DEFAULT_SUN).normalized())
    return (Y_UP.T @ light_of(light, timeline.scene).matrix)[:3, 2]


def _course(own: list[str], toward: np.ndarray) -> Data:
    """The sun's tilt and turn by the hour. Without a day cycle, it now stands at its noon."""

    def formula(tilt: str, turn: str) -> Data:
        return formula_data({"tilt": expression_value(tilt), "turn": expression_value(turn)})

    with suppress(ValueError):
        if own:
            return formula(*own)
    return formula(*course_angles(Vector(toward.tolist())).values())


def weather_data(
    description: Description, timeline: Timeline, sun_motion: np.ndarray | None
) -> Data:
    """`sun_motion` has the sun's matrix at each frame, if it moves other than by the day."""
    weather, (outputs, defaults) = description.weather, weather_formulas()
    state, toward = weather_state(description, timeline, defaults), _toward(weather.sun, timeline)
    return {
        "sun": weather.sun and light_data(weather.sun, timeline),
        # The day gives the moon its color.
        "moon": weather.moon and light_data(weather.moon, timeline, ("energy", "exposure")),
        "state": {"values": state["state"], "keys": state["keyed"]},
        "ways": state["ways"],
        "noonColor": state["noon_color"],
        "toSun": {
            "values": {"way": toward},
            "keys": {} if sun_motion is None else {"way": track(sun_motion[:, :3, 2])},
        },
        "course": _course(weather.course, toward),
        "formula": formula_data({f"weather_{name}": value for name, value in outputs.items()}),
        "standing": formula_data({"share": standing_share()}),
        "tables": tables_of(absent_air(weather))._asdict(),
    }
