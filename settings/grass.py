"""A field of grass."""

from ..core.setting import (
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
from .colors import color
from .rows import row_settings

ACCENT_COUNT = 3
STYLES = ("sprite", "cross", "blade", "object")
_CARDS = ("sprite", "cross")
_BLADE = ("blade",)
SCATTER, TUFTS = "geometry.scatter", "geometry.tufts"
# The home of a setting that is a property of the grass object.
OBJECT = "object"

# The defaults that `add_grass` gives a style, where the general ones would not suit it.
STYLE_DEFAULTS = {
    "cross": {"density": 24, "width": 0.45, "height": 0.4, "sprite": "fine_tufts", "card_shading": 0.6},
    "blade": {"density": 300, "height": 0.45, "accent_1_share": 0, "accent_2_share": 0.03, "accent_3_share": 0.03,
              "accent_2_sprite": "fine_flowers", "accent_3_sprite": "fine_flowers", "accent_1_sprite": "fine_stalks"},
    "object": {"density": 4, "height": 0.5},
}  # fmt: skip


# fmt: off
def _sprite(name: str, panel: str, sheet: str, colorings: str, prefix: str, **when: Condition) -> tuple[Setting, ...]:
    # The tuft's own grid needs a prefix too, since `rows` is the distance between rows of grass.
    return place(
        f"{name} Image", panel,
        other("sprite", "sprite", sheet, "A built-in sheet's name, an image file or an image", **when),
        prefix=prefix,
    ) + place(
        f"{name} Atlas", panel,
        integer("columns", 4, 1, 64, "", "Sprites across the image. Each tuft picks one", **when),
        integer("rows", 1, 1, 64, "", "Sprites down the image", **when),
        prefix=prefix or "Sprite",
    ) + place(
        name, panel,
        choice("coloring", colorings, "Tinted: light and dark of one color. Own: the image's colors. Petals: gray is tinted, pure green is grass, the rest is kept", **when),
        prefix=prefix,
    )


def _accent(index: int, sheet: str, hex_color: str, share: float, scale: float) -> tuple[Setting, ...]:
    name, panel = f"accent_{index}", f"Accent {index}"
    shown: dict[str, Condition] = {f"accent_{index}_share": True}
    return place(
        TUFTS, panel,
        number(f"{name}_share", share, 0, 100, "%", "How many tufts in a hundred become this accent"),
        number(f"{name}_scale", scale, 0.01, 100, "", "Its height against the grass's", **shown),
        number(f"{name}_aspect", 1, 0.01, 100, "", "Its width against its height", **shown),
        number(f"{name}_lift", 0.05, 0, 10, "m", "Raises it above its root, by at most 0.6 of the grass's height there", **shown),
    ) + place(
        panel, panel, color("color", hex_color, "Its tint", **shown), prefix=panel,
    ) + _sprite(panel, panel, sheet, "petals tinted own", panel, **shown)


GRASS = table(
    place(TUFTS, "Grass", choice("style", " ".join(STYLES), "Camera-facing sprites, crossed quads, real blades, or your own objects")),
    place(SCATTER, "Grass", number("density", 48, 0, 1_000_000, "/m²", "Tufts on each square meter of ground")),
    place(
        TUFTS, "Grass",
        number("height", 0.3, 0.001, 100, "m", "Mean height of a tuft"),
        number("width", 0.2, 0.001, 100, "m", "Mean width of a tuft", style=_CARDS),
        factor("height_deviation", 0.12, "Standard deviation of the height, as a share of it"),
    ),
    place(
        SCATTER, "Grass",
        seed("seed", "Picks other places for the tufts"),
        switch("undersides", False, "Grow on the underside of a closed mesh too, as on a planet", endless=(False,)),
    ),
    row_settings(SCATTER),
    _sprite("Tuft", "Sprites", "tufts", "tinted own petals", "", style=_CARDS),
    place("Pose", "Sprites", number("fake_perspective", 0.3, 0, 2, "", "Widens tips that lean toward the camera, and narrows those that lean away", style=_CARDS)),
    place("Shading", "Sprites", factor("card_shading", 0, "How much of the blades' shading the other styles take", style=_CARDS)),
    place(
        TUFTS, "Crosses",
        integer("quads", 2, 2, 4, "", "Upright quads in a tuft", style=("cross",)),
        number("cap_share", 0, 0, 100, "%", "How many tufts in a hundred carry a flat cap of flowers", style=("cross",)),
    ),
    place("Cap", "Crosses", color("color", "#fff3c4", "Tint of the flowers on caps", style=("cross",), cap_share=True), prefix="Cap"),
    _sprite("Cap", "Crosses", "caps", "petals tinted own", "Cap", style=("cross",), cap_share=True),
    place(
        TUFTS, "Blades",
        number("blade_width", 0.025, 0.0001, 10, "m", "Mean width of a blade", style=_BLADE),
        factor("width_deviation", 0.2, "Standard deviation of the width, as a share of it", style=_BLADE),
        number("inclination", 22, 0, 80, "°", "Mean angle between upright and the line from root to tip", style=_BLADE),
        number("inclination_deviation", 10, 0, 45, "°", "Standard deviation of the inclination", style=_BLADE),
        number("rotation", 0, -360, 360, "°", "Mean direction of the lean, counterclockwise from +X", style=(*_BLADE, "cross", "object")),
        number("rotation_deviation", 180, 0, 360, "°", "Standard deviation of the rotation", style=(*_BLADE, "cross", "object")),
        factor("curve", 0.8, "0 is a straight blade, and 1 an arc that leaves the ground upright", style=_BLADE),
    ),
    place(
        TUFTS, "Clumps",
        factor("clumping", 0, "How much neighbors share their height, facing and tint"),
        number("clump_size", 0.7, 0.01, 1000, "m", "Width of a clump", clumping=True),
    ),
    place(
        "Shading", "Blade Shading",
        number("root_brightness", 0.3, 0, 4, "", "Multiplies the color at the root"),
        number("tip_brightness", 1.5, 0, 4, "", "Multiplies the color at the tip"),
        color("tip_tint", "#ffffff", "Colors the tips"),
        factor("color_map", 0.3, "How much a broad noise varies the color"),
        number("color_map_size", 3, 0.01, 10_000, "m", "Width of its blotches", color_map=True),
        factor("sheen", 0.35, "Shine of tips that a gust presses down"),
        factor("backlight", 0.3, "Glow of tips seen against the sun"),
        factor("relief", 0.3, "How much each blade's own lean changes its light", style=_BLADE),
    ),
    place(
        TUFTS, "Objects",
        other("object", "plant", None, "The object to plant. Its origin is its root", style=("object",)),
        other("collection", "plants", None, "Objects to plant, each picked at random", style=("object",)),
        switch("own_materials", True, "Plants keep their materials. Off colors them like the grass", style=("object",)),
    ),
    _accent(1, "stalks", "#d5dc7a", 0.5, 1.7),
    _accent(2, "flowers", "#fffbea", 0.25, 1.2),
    _accent(3, "flowers", "#f5c542", 0.15, 1.1),
    place(
        SCATTER, "Color Source",
        choice("color_source", "ground image attribute", "The ground's patches and layers, an image on its UVs, or its color attribute"),
        other("image", "color_image", None, "The image read at each root", color_source=("image",)),
        other("string", "color_attribute", "", "The color attribute read at each root", color_source=("attribute",)),
        other("string", "uv_map", "", "The UV map for images. Without one, an image spans the ground from above").labeled("UV Map").stored_as("UV Map"),
    ),
    place(
        TUFTS, "Obstacles",
        other("collection", "obstacles", None, "No grass grows inside these objects, or where it would touch them"),
        number("obstacle_margin", 0.05, 0, 1000, "m", "Bare ground around an obstacle", obstacles=True),
        number("obstacle_softness", 0.3, 0, 1000, "m", "Further distance over which the grass comes back", obstacles=True),
    ),
    place(TUFTS, "Light", switch("root_shadows", True, "Under stylized shading, each tuft is wholly in or out of the sun's shadows, judged at its root")),
    place(OBJECT, "Light", switch("cast_shadows", False, "Tufts cast real shadows, which move with the wind").stored_as("visible_shadow")),
    place("Surface", "Light", factor("natural_light", 0, "Under scene shading, blends from the ground's normal to each blade's own, with light shining through")),
    place(
        "Pose", "Reactions",
        factor("stiffness", 0, "How little the wind and gusts move a tuft. 1 stands still"),
        number("push_angle", 60, 0, 90, "°", "How far a character's full push, or a local gust's, turns a tuft"),
    ),
    place("Season", "Reactions", switch("seasonal", True, "It turns with the season")),
    place(
        SCATTER, "Performance",
        switch("lod", True, "Thin distant grass and leave out what the camera cannot see").labeled("LOD").stored_as("LOD"),
        number("detail_distance", 30, 0.1, 100_000, "m", "Where thinning starts, for a 50 mm lens. Other lenses and orthographic cameras go by size on screen", lod=True),
        switch("endless", False, "Grow grass only around the camera, on land of any size"),
        number("reach", 80, 1, 100_000, "m", "Distance at which endless grass has melted into the ground", endless=True),
        factor("viewport_share", 1, "Share of the tufts that the viewport shows. Renders show them all"),
        integer("tuft_limit", 2_000_000, 1, 50_000_000, "", "A field that would have more tufts is thinned evenly"),
    ),
)

_NEAR = ("path", "water", "scatter", "curve", "shade")
_BANDED = ("noise", "slope", "elevation", "altitude", "exposure", *_NEAR)
MASK = table(place(
    "geometry.mask", "Mask",
    choice("source", "vertex_group image noise slope elevation layer path water scatter curve shade exposure altitude", "What the mask reads"),
    choice("target", "density height both", "What the mask multiplies"),
    other("string", "group", "", "A vertex group or attribute of the ground", source=("vertex_group",)),
    other("image", "image", None, "White keeps the grass and black removes it", source=("image",)).holding_data(),
    choice("channel", "gray red green blue alpha", "What counts as white: the brightness times the alpha, or one channel of a splat map", source=("image",)),
    other("string", "layer", "", "The name of a ground layer", source=("layer",)),
    other("object", "scatter", None, "The scatter or prop to stay near", source=("scatter",)),
    other("collection", "props", None, "A collection of props to stay near, such as Convert to Props makes", source=("scatter",)),
    other("object", "curve", None, "An outline to stay inside, or an open curve to stay near, seen from above", source=("curve",)),
    number("distance", 3, 0, 100_000, "m", "How far from the path's edge, the shore, a plant's foot, an open curve or a tree's crown still counts as near", source=_NEAR),
    switch("required", False, "Where there is nothing to be near to, such as no water, nothing counts as near. Off leaves the field alone then", source=_NEAR),
    number("noise_size", 5, 0.01, 100_000, "m", "Width of the noise's blotches", source=("noise",)),
    factor("noise_cover", 0.6, "Share of the ground that keeps its grass", source=("noise",)),
    seed("seed", "Picks another noise", source=("noise",)),
    number("slope_min", 0, 0, 180, "°", "The gentlest slope with grass", source=("slope",)),
    number("slope_max", 35, 0, 180, "°", "The steepest slope with grass", source=("slope",)),
    number("elevation_min", 0, -1e6, 1e6, "m", "The lowest world height with grass", source=("elevation",)),
    number("elevation_max", 10, -1e6, 1e6, "m", "The highest world height with grass", source=("elevation",)),
    factor("altitude_min", 0, "The lowest place with grass, from 0 at the foot of the dry land to 1 at its summit", source=("altitude",)),
    factor("altitude_max", 0.6, "The highest place with grass, from 0 at the foot of the dry land to 1 at its summit", source=("altitude",)),
    number("bearing", 0, -360, 360, "°", "The way that slopes with grass face, clockwise from north, which is +Y", source=("exposure",)),
    number("bearing_spread", 70, 0, 180, "°", "How far to either side of the bearing a slope may face", source=("exposure",)),
    factor("softness", 0.1, "Width of the fade at the edge, as a share of the range", source=_BANDED),
    switch("invert", False, "Swap what is kept and what is removed"),
    factor("influence", 1, "How much the mask counts"),
))
# fmt: on
