"""Scatters of trees, bushes and stones, and single ones as props."""

from dataclasses import replace

from ..core.setting import (
    Setting,
    choice,
    factor,
    integer,
    number,
    other,
    place,
    seed,
    switch,
    table,
)
from .colors import color
from .grass import GRASS

_LEAFY = ("oak", "birch", "fir", "blossom", "tree", "pine", "bush", "fern", "reeds")
STONES = ("boulder", "rock")
KINDS = (*_LEAFY, *STONES, "log")
# The kind of a scatter of the user's own objects.
OWN = "objects"
SOW, SOW_PROP, PLACE = "geometry.sow_scatter", "geometry.sow_prop", "geometry.place_plants"
GROW, DRESS = "geometry.grow_plants", "geometry.dress_plants"
_OWN = (OWN,)
MAX_BAKED = 20_000

# fmt: off
_DEFAULTS = ("density", "spacing", "clearance", "grove_size", "alignment", "height", "detail_distance", "stiffness", "push_angle",
           "leaf_color", "highlight_color", "body_color", "autumn_color", "late_autumn_color")
# The defaults of each kind of plant.
KIND_DEFAULTS = {kind: dict(zip(_DEFAULTS, values, strict=True)) | {"follow_layers": kind not in STONES, "evergreen": kind in ("fir", "pine")} for kind, values in {
    "oak":     (0.008, 6,   1.5, 45, 0,   9,    90, 0.74, 0,  "#4c9a45", "#a9cf4f", "#94735a", "#e8962a", "#c2472a"),
    "birch":   (0.02,  3,   1,   30, 0,   10,   90, 0.7,  0,  "#72b24a", "#cfe26c", "#f1eee2", "#f7cf3a", "#eda52c"),
    "fir":     (0.02,  4,   1.5, 45, 0,   12,   90, 0.8,  0,  "#2e7658", "#6fae5c", "#84624c", "#3d7850", "#2f6c58"),
    "blossom": (0.012, 6,   1.2, 30, 0,   5.5,  70, 0.74, 0,  "#f2a0bd", "#ffe8ee", "#85604f", "#ee7f38", "#cc3a3c"),
    "tree":    (0.015, 4,   1,   25, 0,   4.5,  60, 0.72, 0,  "#5a9a44", "#b3d35c", "#8a6a50", "#e8b02a", "#c95a2a"),
    "pine":    (0.02,  3.5, 1,   35, 0,   6,    70, 0.8,  0,  "#35705a", "#7fae62", "#9a6a4c", "#3d7850", "#2f6c58"),
    "bush":    (0.03,  1.6, 0.8, 14, 0.5, 1.3,  35, 0.62, 30, "#428f4a", "#98c94f", "#80604a", "#d9a030", "#b8402f"),
    "fern":    (0.25,  0.7, 0.4, 8,  0.6, 0.7,  20, 0.42, 45, "#348a48", "#82c04c", "#80604a", "#d09a3c", "#b0602c"),
    "reeds":   (0.5,   0.5, 0,   6,  0,   1.7,  30, 0.42, 45, "#5f9d4a", "#b9cf66", "#7a5232", "#dcbc6a", "#bf9450"),
    "boulder": (0.008, 2.5, 1,   18, 0.8, 1.1,  40, 1,    0,  "#5c9444", "#a9c957", "#b1afad", "#8f9c44", "#7c8c40"),
    "rock":    (0.02,  1.5, 0.5, 12, 0.8, 0.62, 40, 1,    0,  "#5c9444", "#a9c957", "#9a9ca3", "#8f9c44", "#7c8c40"),
    "log":     (0.002, 5,   2,   25, 1,   0.55, 40, 1,    0,  "#659f45", "#a0c554", "#85634a", "#8f9c44", "#7c8c40"),
    OWN:       (0.02,  2,   0.5, 30, 0,   2,    90, 0.74, 0,  "#4c9a45", "#a9cf4f", "#80604a", "#e8962a", "#c2472a"),
}.items()}


def _shared(*names: str) -> list[Setting]:
    return [GRASS[name] for name in names]


_MODEL = place(
    GROW, "Plant",
    choice("kind", " ".join((*KINDS, OWN)), "What grows. Another kind brings its own size and colors"),
    number("height", 9, 0.001, 1000, "m", "Height of a plant of mean size"),
    number("crown_width", 1, 0.2, 3, "", "Width against the kind's own", kind=KINDS),
    factor("fullness", 0.75, "Share of the leaves that it has", kind=_LEAFY),
    number("leaf_size", 1, 0.2, 3, "", "Size of the leaves against the kind's own", kind=_LEAFY),
) + place(
    GROW, "Objects",
    other("object", "plant", None, "The object to scatter, with its children. Its origin is its root", kind=_OWN),
    other("collection", "plants", None, "Objects to scatter, each with its children, picked at random", kind=_OWN),
    switch("own_materials", True, "Objects keep their materials. Off gives them the leaf and body colors", kind=_OWN),
) + place(
    DRESS, "Colors",
    color("leaf_color", "#4c9a45", "Color of the leaves, or of moss").in_role("leaves"),
    color("highlight_color", "#a9cf4f", "Color of the leaves on top").in_role("leaves"),
    color("body_color", "#94735a", "Color of the bark or the stone").in_role("bark rock"),
    factor("color_variation", 0.5, "How much each plant's tint differs"),
) + place(
    GROW, "Colors",
    replace(GRASS["root_shadows"], tip="Under stylized shading, a plant's leaves are shaded where the land, an object or a taller kind hides its top from the sun"),
) + place(
    DRESS, "Seasons",
    *_shared("seasonal"),
    switch("evergreen", False, "It keeps its leaves and their color, and only takes snow", seasonal=True),
    color("autumn_color", "#e8962a", "What the first plants turn to", seasonal=True, evergreen=(False,)).in_role("accent"),
    color("late_autumn_color", "#c2472a", "What the last plants turn to", seasonal=True, evergreen=(False,)).in_role("accent"),
) + place(
    DRESS, "Motion",
    factor("stiffness", 0.74, "How little the wind and gusts move a plant. 1 stands still"),
    number("push_angle", 0, 0, 90, "°", "How far a character's full push turns a plant"),
) + place(
    DRESS, "Performance",
    switch("lod", True, "Give distant plants fewer and larger leaves, and leave out what the camera cannot see").labeled("LOD").stored_as("LOD"),
    number("detail_distance", 90, 0.1, 100_000, "m", "Where plants first get simpler, for a 50 mm lens", lod=True),
)

SCATTER = table(
    place(
        SOW, "Scatter",
        number("density", 0.008, 0, 1_000_000, "/m²", "Plants on each square meter, seen from above, as far as the spacing lets them"),
        number("spacing", 6, 0, 1000, "m", "The least distance between two plants"),
        factor("clustering", 0, "Gathers the plants into groves, with smaller ones at the edge"),
        number("grove_size", 45, 0.1, 100_000, "m", "Width of a grove", clustering=True),
        seed("seed", "Picks other places and shapes"),
    ),
    place(
        PLACE, "Scatter",
        factor("size_variation", 0.3, "How much smaller or larger than the mean a plant may be"),
        factor("alignment", 0, "0 stands upright, and 1 square to the slope"),
    ),
    _MODEL,
    place(
        PLACE, "Obstacles",
        number("clearance", 1.5, 0, 1000, "m", "Distance kept from paths, water and the feet of other scatters and props"),
        replace(GRASS["obstacles"], tip="Nothing grows inside these objects, or where it would touch them"),
        *_shared("obstacle_margin", "obstacle_softness"),
    ),
    place(SOW, "Obstacles", switch("follow_layers", True, "Grow only as much as the ground's layers let grass grow", floats=(False,))),
    place(
        SOW, "Water",
        switch("floats", False, "Plants lie on the surface of lakes and ponds, and nowhere else"),
        number("wading", 0, 0, 1000, "m", "Plants also stand on banks, and in water up to this deep", floats=(False,)),
    ),
    place(
        SOW, "Performance",
        integer("plant_limit", 200_000, 1, 2_000_000, "", "A scatter that would have more plants is thinned evenly"),
        *_shared("uv_map"),
    ),
)
PLANT = table(
    place(
        SOW_PROP, "Plant",
        seed("seed", "Picks another shape"),
        number("lift", 0, -1000, 1000, "m", "Height above the ground"),
        number("random", -1, -1, 1, "", "From 0 to 1, picks its tint and when it sways and turns. Below 0, the seed does"),
    ),
    _MODEL,
)
# fmt: on
