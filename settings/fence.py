"""Fences, walls and hedges."""

from ..core.setting import choice, factor, number, other, place, seed, switch, table
from .colors import color
from .scatter import DRESS, OWN

FENCE_KINDS = ("rail", "picket", "wall", "hedge")
LINE, BUILD, PAINT = "geometry.fence_line", "geometry.build_fence", "geometry.paint_fence"
_HEDGE, _OWN = ("hedge",), (OWN,)
# The longest curve that a fence follows, in meters.
LONGEST = 10_000

# fmt: off
_DEFAULTS: tuple[str, ...] = ("height", "spacing", "thickness", "moss", "wood_color")
# The defaults of each kind of fence.
FENCE_DEFAULTS: dict[str, dict[str, object]] = {kind: dict(zip(_DEFAULTS, values, strict=True)) for kind, values in {
    "rail":   (1.2,  2.4, 0.55, 0.3,  "#c2976a"),
    "picket": (1.05, 2.0, 0.55, 0.1,  "#f7f0df"),
    "wall":   (1.1,  2.4, 0.55, 0.5,  "#c2976a"),
    "hedge":  (1.6,  2.4, 1.1,  0.3,  "#c2976a"),
    OWN:      (1.2,  2.4, 0.55, 0.3,  "#c2976a"),
}.items()}

FENCE = table(
    place(
        BUILD, "Fence",
        choice("kind", " ".join((*FENCE_KINDS, OWN)), "What is built. Another kind brings its own size and colors"),
        number("height", 1.2, 0.2, 6, "m", "Height above the ground", kind=FENCE_KINDS),
        number("spacing", 2.4, 0.3, 20, "m", "About how far apart the posts stand. A panel of your own sets that by its length", kind=("rail", "picket", OWN)),
        number("thickness", 0.55, 0.2, 4, "m", "Width at the foot", kind=("wall", "hedge")),
        factor("wear", 0.2, "Posts lean, rails sag and fall, a wall tumbles, and a hedge grows wild"),
        seed("seed", "Picks other flaws"),
    ),
    place(LINE, "Fence", number("offset", 0, -100, 100, "m", "Moves it to the left of an open curve, or out from a closed one")),
    place(
        BUILD, "Objects",
        other("object", "post", None, "The object for each post, with its children. Its origin is its foot", kind=_OWN),
        other("object", "panel", None, "The object between two posts, with its children. It is stretched along the longer of its X and Y", kind=_OWN),
    ),
    place(
        BUILD, "Gates and Grass",
        switch("gates", True, "Hangs a gate where a path runs through. Off leaves a gap"),
        factor("gate_opening", 1, "0 shuts the gates, and 1 swings them clear of the path", gates=True),
        number("tall_grass", 0.8, 0, 4, "", "How much taller the grass grows at its foot. 1 doubles its height"),
    ),
    place(
        PAINT, "Colors",
        color("wood_color", "#c2976a", "Color of the timber, and of the gates").in_role("bark"),
        color("stone_color", "#d6c8ad", "Color of the stones", kind=("wall",)).in_role("rock"),
        factor("moss", 0.3, "How much moss grows on timber and stone"),
    ),
    place(
        DRESS, "Leaves",
        color("leaf_color", "#3f8c47", "Color of the leaves", kind=_HEDGE).in_role("leaves"),
        color("highlight_color", "#9cc94f", "Color of the leaves on top", kind=_HEDGE).in_role("leaves"),
        switch("evergreen", False, "It keeps its leaves and their color, and only takes snow", kind=_HEDGE),
        color("autumn_color", "#dc9a30", "What the first leaves turn to", kind=_HEDGE, evergreen=(False,)).in_role("accent"),
        color("late_autumn_color", "#c25e2c", "What the last leaves turn to", kind=_HEDGE, evergreen=(False,)).in_role("accent"),
        factor("stiffness", 0.72, "How little the wind and gusts move it. 1 stands still", kind=_HEDGE),
    ),
)

FENCE_POINTS = table(place(
    "", "Fence",
    other("points", "points", ((-5, 0), (0, 1), (5, 0)), "X and Y of the points of its curve"),
    switch("closed", False, "The curve returns to its first point"),
    switch("corners", False, "The curve runs straight from point to point"),
))
# fmt: on
