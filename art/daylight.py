"""The painted colors of light and sky through a day, by the sun's height.

A scene with the `USUAL` colors gets exactly these. Other scenes keep a part of their own colors.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from ..formats.colors import parse_hex

USUAL = {"shade": "#8aa5c0", "horizon": "#cfe6ee", "overhead": "#4f97de"}
# Clouds of this color show the light as it is. A palette would leave pure white alone.
USUAL_CLOUD = "#fcfcfc"
# The exponent with which a scene's own color shows through a painted one.
OWN_SHARE = 0.4
# The horizon's color under an overcast sky, relative to its brightness under a clear sky.
GLOOM = (0.36, 0.46, 0.62)
# Under this elevation, in degrees, the sun gives no light and the moon takes over.
MOONRISE = -3.0


class Light(NamedTuple):
    sun: tuple[float, float, float]  # multiplies the sun's color
    # At twilight the moon's lamp also stands for the bright sky, so that land keeps its form.
    moon: tuple[float, float, float]
    shade: str
    horizon: str
    overhead: str
    glow: str  # added low in the sky, on the sun's side
    cloud_lit: str
    cloud_shade: str
    # The weight of these colors, the extra light wrap, and how much color the land loses.
    amounts: tuple[float, float, float]


_OFF = (0.0, 0.0, 0.0)
# fmt: off
_NIGHT = Light(_OFF, (0.045, 0.105, 0.21), "#283c74", "#24406f", "#091230", "#000000", "#4d648f", "#1a2850", (1, 0.15, 0.52))
_DAY = Light((1, 1, 1), _OFF, USUAL["shade"], USUAL["horizon"], USUAL["overhead"], "#000000", "#ffffff", "#b3c8e4", _OFF)
_EVENING = {
    -16: _NIGHT,
    -9:  Light(_OFF, (0.09, 0.16, 0.42), "#42589c", "#5b68b0", "#182562", "#7c4238", "#8480b8", "#353c7e", (1, 0.25, 0.56)),
    -6:  Light(_OFF, (0.19, 0.17, 0.42), "#586aa4", "#a07eb0", "#28387e", "#ac622e", "#ce90a6", "#545092", (1, 0.34, 0.45)),
    -4:  Light(_OFF, _OFF, "#6a78aa", "#c48cb0", "#32448f", "#c87428", "#f5999a", "#665a9e", (1, 0.4, 0.3)),
    -1:  Light(_OFF, _OFF, "#848cb4", "#f3a08e", "#4a5aa8", "#e08a20", "#ffab88", "#8a6fae", (1, 0.45, 0.3)),
    1.5: Light((2.3, 0.9, 0.22), _OFF, "#8092ba", "#ffb489", "#5a72bd", "#e09a28", "#ffc08e", "#a07fb4", (1, 0.6, 0.3)),
    8:   Light((2.1, 1.12, 0.32), _OFF, "#7c9ac0", "#ffdca6", "#6096d4", "#a87e28", "#ffe6b8", "#b9a6c4", (1, 0.42, 0.2)),
    18:  Light((1.3, 1.03, 0.66), _OFF, "#84a0c0", "#efe8cf", "#559add", "#50401a", "#fff6e0", "#b7bedc", (1, 0.25, 0.06)),
    34:  _DAY,
}
_MORNING = {
    -16: _NIGHT,
    -9:  Light(_OFF, (0.07, 0.17, 0.42), "#3e5a98", "#5078b8", "#162a66", "#54404a", "#7c8cc0", "#33457f", (1, 0.25, 0.56)),
    -6:  Light(_OFF, (0.14, 0.19, 0.42), "#5470a8", "#9294c6", "#2a488c", "#926252", "#c8a0bd", "#53629c", (1, 0.34, 0.45)),
    -4:  Light(_OFF, _OFF, "#627eb2", "#b4a4cf", "#3558a2", "#b07458", "#eeaabb", "#6572ad", (1, 0.4, 0.3)),
    -1:  Light(_OFF, _OFF, "#7e94bc", "#f0b8c0", "#5580c2", "#c08c48", "#ffc2bc", "#8f90c4", (1, 0.45, 0.28)),
    1.5: Light((1.5, 0.8, 0.5), _OFF, "#7e9ac2", "#ffcfc0", "#6698d4", "#c09c58", "#ffdcc8", "#a6a4d0", (1, 0.5, 0.26)),
    8:   Light((1.3, 1.02, 0.68), _OFF, "#7ea0c4", "#fbe8d4", "#68a8e0", "#8c7848", "#fff2de", "#b4bede", (1, 0.42, 0.14)),
    18:  Light((1.08, 1.03, 0.92), _OFF, "#86a6c4", "#dfeeee", "#58a2e2", "#38321f", "#fffdf4", "#b3c8e4", (1, 0.25, 0.04)),
    34:  _DAY,
}
# fmt: on
# The key is the sun's phase: its elevation in the evening, and 180 minus that in the morning.
_LIGHTS = dict(sorted((_EVENING | {180 - up: light for up, light in _MORNING.items()}).items()))


@cache
def daylight_curves() -> tuple[list[float], dict[str, np.ndarray]]:
    """The sun's phases, and for each field of `Light` its three linear values at each phase."""
    rows = [[parse_hex(x) if isinstance(x, str) else x for x in row] for row in _LIGHTS.values()]
    return list(_LIGHTS), dict(zip(Light._fields, np.swapaxes(rows, 0, 1), strict=True))
