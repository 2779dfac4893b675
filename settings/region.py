"""Regions."""

from ..core.setting import integer, number, other, place, switch, table
from .ground import GROUND, PATCHES

# fmt: off
OUTLINE = place(
    "geometry.region", "Region",
    number("raggedness", 0.3, 0, 1000, "m", "How far the edge wanders to either side of the curve"),
    number("softness", 0.3, 0, 1000, "m", "Width of the band in which it breaks up and mingles with what lies around it"),
    integer("order", 1, -1_000_000, 1_000_000, "", "Where regions overlap, the one with the higher order lies on top"),
    switch("follow_layers", True, "Leave the ground's bare layers, such as rock, sand and snow, as they are"),
)
# The settings of a ground's look that a region has for itself. It follows its ground in the others.
COVER = (*PATCHES, GROUND["soil_brightness"], GROUND["far_grass"])
REGION = table(OUTLINE, COVER)

REGION_SHAPE = table(place(
    "", "Region",
    other("points", "points", ((-5, 0), (0, -4), (6, 0), (0, 4)), "X and Y of the points of its outline"),
    switch("corners", False, "Join the points by straight sides"),
))
# fmt: on
