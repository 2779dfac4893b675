"""Ponds."""

from ..core.setting import factor, number, other, place, table
from .colors import color
from .stream import WATER_COLORS

# fmt: off
BASIN = place(
    "geometry.pond", "Pond",
    number("depth", 1.5, 0.01, 100, "m", "Depth of the water in its middle"),
    number("height", 0, -1000, 1000, "m", "Raises or lowers the water from the level that the land gives it"),
    number("bank_width", 0.6, 0, 100, "m", "Mean width of the bare shore").labeled("Shore"),
    factor("rocks", 0.3, "How many rocks stand along the shore"),
    factor("lilies", 0.3, "How much of the shallows water lilies cover"),
    color("bank_color", "#a39a86", "Color of the pebbles and the rocks"),
)
POND = table(BASIN, place("Water", "Pond", *WATER_COLORS))

POND_POINTS = table(place(
    "", "Pond",
    other("points", "points", ((-5, 0), (0, -4), (6, 0), (0, 4)), "X and Y of the points of a smooth outline"),
))
# fmt: on
