"""Settings of drifts: leaves, petals, seeds, fireflies, snow and rain in the air."""

from typing import Any

from ..core.setting import choice, integer, number, place, seed, table
from .colors import color

# fmt: off
_DEFAULTS: tuple[str, ...] = ("count", "size", "fall_speed", "reach", "color", "second_color")
# The defaults of each kind of drift.
DRIFT_DEFAULTS: dict[str, dict[str, Any]] = {kind: dict(zip(_DEFAULTS, values, strict=True)) for kind, values in {
    "leaves":    (1000,  0.12,  0.9,  40, "#e9a231", "#c2472a"),
    "petals":    (2400,  0.055, 0.5,  30, "#ffe3ec", "#f6a3c0"),
    "seeds":     (900,   0.045, 0.05, 25, "#ffffff", "#fff3d0"),
    "fireflies": (700,   0.15,  0,    45, "#e4ff70", "#ffc94d"),
    "snow":      (12000, 0.02,  1,    30, "#ffffff", "#eef4ff"),
    "rain":      (9000,  0.4,   9,    24, "#dce9f5", "#a9c0d8"),
}.items()}

DRIFT = table(place(
    "geometry.drift", "Drift",
    choice("kind", " ".join(DRIFT_DEFAULTS), "What is in the air. Another kind brings its own size and colors"),
    integer("count", 1000, 0, 200_000, "", "How many are around the camera. Key it for a shower"),
    number("size", 0.12, 0.001, 100, "m", "Length of one. The far ones are drawn larger"),
    number("fall_speed", 0.9, -100, 100, "m/s", "How fast they sink. Below 0 they rise"),
    number("reach", 40, 1, 10_000, "m", "How far from the camera they go on"),
    color("color", "#e9a231", "Each has a color between this and the second").in_role("accent"),
    color("second_color", "#c2472a", "The other end of their colors").in_role("accent"),
    seed("seed", "Picks other places"),
))
# fmt: on
