"""Streams."""

from dataclasses import replace

from ..core.setting import factor, integer, number, place, table
from .colors import color
from .terrain import WATER

# fmt: off
CHANNEL = place(
    "geometry.stream", "Stream",
    number("width", 3, 0.05, 1000, "m", "Width of the water where the curve's radius is 1"),
    number("depth", 0.5, 0.01, 100, "m", "Depth of the water in its middle"),
    number("speed", 1, 0.05, 20, "m/s", "How fast the water runs on level ground"),
    number("fall_height", 0, 0, 100, "m", "Gathers the descent into waterfalls this high, with pools between. 0 follows the land").labeled("Falls"),
    factor("rocks", 0.3, "How many rocks stand in the water and along it"),
    number("bank_width", 0.4, 0, 100, "m", "Width of the bare strip on each side").labeled("Bank"),
    color("bank_color", "#a39a86", "Color of the pebbles and the rocks"),
)
# The water's colors are its ground's, so that streams, ponds and the lake match.
WATER_COLORS = [replace(setting, when={}) for setting in WATER if setting.kind == "color"]
STREAM = table(CHANNEL, place("Water", "Stream", *WATER_COLORS))

FIND_STREAMS = table(place(
    "", "Stream",
    integer("count", 3, 1, 16, "", "The most streams to propose, largest first"),
))
# fmt: on
