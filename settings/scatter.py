"""Scatters of trees, bushes and stones, and single ones as props."""

from dataclasses import replace
from typing import Any

from ..core.setting import (
    AllBut,
    Condition,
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
from ..formats.colors import to_hex
from .colors import color
from .grass import GRASS
from .rows import row_settings
from .species import OWN, SPECIES, Species
from .weather import WEATHER

KINDS = tuple(SPECIES)
_GROWN = AllBut((OWN,))
_LEAFY = AllBut((OWN, *(name for name, x in SPECIES.items() if x.form == "body")))
SOW, SOW_PROP, PLACE = "geometry.sow_scatter", "geometry.sow_prop", "geometry.place_plants"
GROW, DRESS = "geometry.grow_plants", "geometry.dress_plants"
_OWN = (OWN,)
# Plants stand at random while they are in neither rows nor an avenue.
_AT_RANDOM: dict[str, Condition] = {"rows": (0,), "along": (None,)}
MAX_BAKED = 20_000


# fmt: off
def _shared(*names: str) -> list[Setting]:
    return [GRASS[name] for name in names]


_MODEL = place(
    GROW, "Plant",
    replace(choice("kind", " ".join((*KINDS, OWN)), "What grows: a name, or the path of a species' file. Another kind brings its own size and colors"), is_open=True),
    number("height", 9, 0.001, 1000, "m", "Height of a plant of mean size"),
    number("crown_width", 1, 0.2, 3, "", "Width against the kind's own", kind=_GROWN),
    factor("age", 0.5, "0 is a sapling, 0.5 is full-grown at its height, and 1 is a veteran", kind=_GROWN),
    factor("age_variation", 0, "How much younger or older than that a plant may be", kind=_GROWN),
    factor("lean", 0, "How far a prevailing wind has bent it. A prop leans along its own X axis", kind=_GROWN),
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
    color("flower_color", "#f27bb4", "Color of the flowers or the fruit, on kinds that have any").in_role("accent"),
    factor("color_variation", 0.5, "How much each plant's tint differs"),
) + place(
    GROW, "Colors",
    replace(GRASS["root_shadows"], tip="Under stylized shading, a plant's leaves are shaded where the land, an object or a taller kind hides its top from the sun"),
) + place(
    DRESS, "Seasons",
    *_shared("seasonal"),
    switch("evergreen", False, "It keeps its leaves and their color, and only takes snow", seasonal=True),
    color("blossom_color", "#ffe3ea", "Color of the blossom in spring, on kinds that have any", seasonal=True, evergreen=(False,)).in_role("accent"),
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
        number("density", 0.008, 0, 1_000_000, "/m²", "Plants on each square meter, seen from above, as far as the spacing lets them", **_AT_RANDOM),
        number("spacing", 6, 0, 1000, "m", "The least distance between two plants. In rows and avenues, the step from one to the next"),
        factor("clustering", 0, "Gathers the plants into groves, with smaller ones at the edge", **_AT_RANDOM),
        number("grove_size", 45, 0.1, 100_000, "m", "Width of a grove", clustering=True, **_AT_RANDOM),
        seed("seed", "Picks other places and shapes"),
    ),
    place(
        PLACE, "Scatter",
        factor("size_variation", 0.3, "How much smaller or larger than the mean a plant may be"),
        factor("alignment", 0, "0 stands upright, and 1 square to the slope"),
    ),
    row_settings(SOW, along=(None,)),
    place(
        SOW, "Avenue",
        other("object", "along", None, "A curve or a path, along which the plants stand as an avenue"),
        number("offset", 3, 0, 10_000, "m", "Distance from the middle of the curve. 0 is one line, on the curve itself", along=True),
        choice("sides", "both left right", "The sides with plants, looking from the curve's start to its end", along=True, offset=True),
    ),
    _MODEL,
    place(GROW, "Plant", replace(WEATHER["wind_direction"], name="lean_direction", label="Lean Direction", key="Lean Direction", tip="Where the plants lean to, as the wind's direction is given", when={"lean": True})),
    place(
        PLACE, "Obstacles",
        number("clearance", 1.5, 0, 1000, "m", "Distance kept from paths, water and the feet of other scatters and props"),
        replace(GRASS["obstacles"], tip="Nothing grows inside these objects, or where it would touch them"),
        *_shared("obstacle_margin", "obstacle_softness"),
    ),
    place(SOW, "Obstacles", switch("follow_layers", True, "Grow only as much as the ground's layers let grass grow", floats=(False,), along=(None,))),
    place(
        SOW, "Water",
        switch("floats", False, "Plants lie on the surface of lakes and ponds, and nowhere else"),
        number("wading", 0, 0, 1000, "m", "Plants also stand on banks, and in water up to this deep", floats=(False,)),
    ),
    place(DRESS, "Performance", switch("stand_ins", True, "In EEVEE's renders of a wide wood, far plants cast their shadows from coarse shapes, and the farthest are one card each", lod=True).labeled("Stand-Ins")),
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

# A species may give any setting that does not tie a scatter to its scene.
_OF_SCENES = ("kind", "seed", "plant", "plants", "own_materials", "obstacles", "uv_map", "plant_limit", "stand_ins", "lean_direction", "along", "offset", "sides")
OF_SPECIES = {name: setting for name, setting in SCATTER.items() if name not in _OF_SCENES}
# Every kind sets these, to the general default if its file leaves them out.
_ALWAYS_SET = ("density", "spacing", "clearance", "grove_size", "alignment", "height", "detail_distance", "stiffness", "push_angle",
               "leaf_color", "highlight_color", "body_color", "autumn_color", "late_autumn_color", "follow_layers", "evergreen")
_OF_OBJECTS = {"density": 0.02, "spacing": 2, "clearance": 0.5, "grove_size": 30, "height": 2, "body_color": "#80604a"}
# fmt: on


def kind_defaults(species: Species | None) -> dict[str, Any]:
    """The settings that a species starts with. None stands for the user's own objects."""
    general = {name: SCATTER[name].default for name in _ALWAYS_SET}
    written = {n: to_hex(x) if SCATTER[n].kind == "color" else x for n, x in general.items()}
    return written | dict(species.settings if species else _OF_OBJECTS)


KIND_DEFAULTS = {kind: kind_defaults(SPECIES.get(kind)) for kind in (*KINDS, OWN)}
