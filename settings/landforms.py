"""Landforms and skylines."""

from ..core.setting import choice, factor, number, other, place, seed, switch, table

OUTLINED = ("hill", "hollow", "pad")
_ALONG_A_LINE = ("ridge", "valley", "cliff")
_NATURAL = ("hill", "hollow", *_ALONG_A_LINE)

# fmt: off
LANDFORM = table(place(
    "geometry.landform", "Landform",
    choice("kind", "hill hollow ridge valley cliff pad", "A hill, a hollow and a pad fill an outline. The others follow a line"),
    number("height", 5, -100_000, 100_000, "m", "How far the land rises, or falls for a hollow or a valley. A pad lies this far above the mean of its land"),
    number("width", 20, 0.01, 1_000_000, "m", "Width across the foot where the curve's radius is 1. For a cliff, how far the high ground reaches back", kind=_ALONG_A_LINE),
    number("falloff", 3, 0, 1_000_000, "m", "How far the foot melts into the land. For a cliff, the depth of its face, and for a pad, the width of its rounded edges"),
    factor("sharpness", 0.5, "From a flat top, over a round one, to a peak or a crest", kind=_NATURAL[:4]),
    factor("roughness", 0.6, "Strength of the spurs and gullies on the flanks", kind=_NATURAL),
    seed("seed", "Picks other spurs and gullies", kind=_NATURAL),
    switch("through_points", False, "Reach the heights of the curve's own points, in place of the height setting. A pad takes their mean", kind=("ridge", "valley", "pad")),
    switch("flip", False, "Put the high ground on the right of the curve's direction, and not on the left", kind=("cliff",)),
    number("cut_angle", 45, 5, 89, "°", "Steepness of the slopes that are cut into higher land", kind=("pad",)),
    number("fill_angle", 30, 5, 89, "°", "Steepness of the banks that are built on lower land", kind=("pad",)),
))

SKYLINE = table(place(
    "geometry.skyline", "Skyline",
    number("distance", 120, 0.1, 1_000_000, "m", "How far the crest is from the camera, over level ground. The outline stays as it was drawn"),
    number("width", 80, 0.01, 1_000_000, "m", "Depth of the range, from its near foot to its far foot"),
    factor("sharpness", 0.75, "From round shoulders to a sharp crest"),
    factor("roughness", 0.6, "Strength of the spurs and gullies on the flanks"),
    seed("seed", "Picks other spurs and gullies"),
))

# These are arguments and recipe keys. The curve holds them afterward.
LANDFORM_POINTS = table(place(
    "", "Landform",
    other("points", "points", ((-8, -5, 0, 1), (8, -5, 0, 1), (0, 9, 0, 1)), "X and Y of each point of the curve, with its Z and its radius if wanted"),
    switch("closed", False, "Join the ends of the curve. An outline is always closed"),
    switch("corners", False, "Run straight from point to point, and not in a smooth curve"),
))
SKYLINE_POINTS = table(place(
    "", "Skyline",
    other("points", "points", ((-30, 100, 10), (0, 100, 20), (30, 100, 10)), "X, Y and Z of each point of the crest"),
    other("points", "eye", (0, 0, 2), "The place from which the crest is the land's outline"),
))
# fmt: on
