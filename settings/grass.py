"""A field of grass."""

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

ACCENT_COUNT = 3
STYLES = ("sprite", "cross", "blade", "object")
_CARDS = ("sprite", "cross")
_BLADE = ("blade",)
SCATTER, TUFTS = "geometry.scatter", "geometry.tufts"

# What `add_grass` starts a style with, where the plain defaults would not suit it.
STYLE_STARTS = {
    "cross": {"density": 24, "width": 0.45, "height": 0.4, "sprite": "fine_tufts", "card_shading": 0.6},
    "blade": {"density": 300, "height": 0.45, "accent_1_share": 0, "accent_2_share": 0.03, "accent_3_share": 0.03,
              "accent_2_sprite": "fine_flowers", "accent_3_sprite": "fine_flowers", "accent_1_sprite": "fine_stalks"},
    "object": {"density": 4, "height": 0.5},
}  # fmt: skip


# fmt: off
def _sprite(name: str, panel: str, sheet: str, colorings: str, prefix: str, **when: object) -> tuple[Setting, ...]:
    return place(
        f"{name} Image", panel,
        other("sprite", "Sprite", sheet, "A built-in sheet's name, an image file or an image", **when),
        prefix=prefix,
    ) + place(
        f"{name} Atlas", panel,
        integer("Columns", 4, 1, 64, "", "Sprites across the image. Each tuft picks one", **when),
        integer("Rows", 1, 1, 64, "", "Sprites down the image", **when),
        prefix=prefix,
    ) + place(
        name, panel,
        choice("Coloring", colorings, "Tinted: light and dark of one color. Own: the image's colors. Petals: gray is tinted, pure green is grass, the rest is kept", **when),
        prefix=prefix,
    )


def _accent(index: int, sheet: str, hex_color: str, share: float, scale: float) -> tuple[Setting, ...]:
    name = f"Accent {index}"
    shown = {f"accent_{index}_share": True}
    return place(
        TUFTS, name,
        number(f"{name} Share", share, 0, 100, "%", "How many tufts in a hundred become this accent"),
        number(f"{name} Scale", scale, 0.01, 100, "", "Its height against the grass's", **shown),
        number(f"{name} Aspect", 1, 0.01, 100, "", "Its width against its height", **shown),
        number(f"{name} Lift", 0.05, 0, 10, "m", "Raises it above its root", **shown),
    ) + place(
        name, name, color("Color", hex_color, "Its tint", **shown), prefix=name,
    ) + _sprite(name, name, sheet, "petals tinted own", name, **shown)


GRASS = table(
    place(TUFTS, "Grass", choice("Style", " ".join(STYLES), "Camera-facing sprites, crossed quads, real blades, or your own objects")),
    place(SCATTER, "Grass", number("Density", 48, 0, 1_000_000, "/m²", "Tufts on each square meter of ground")),
    place(
        TUFTS, "Grass",
        number("Height", 0.3, 0.001, 100, "m", "Mean height of a tuft"),
        number("Width", 0.2, 0.001, 100, "m", "Mean width of a tuft", style=_CARDS),
        factor("Height Deviation", 0.12, "Standard deviation of the height, as a share of it"),
    ),
    place(SCATTER, "Grass", seed("Seed", "Picks other places for the tufts")),
    _sprite("Tuft", "Sprites", "tufts", "tinted own petals", "", style=_CARDS),
    place("Pose", "Sprites", number("Fake Perspective", 0.3, 0, 2, "", "Widens tips that lean toward the camera, and narrows those that lean away")),
    place("Shading", "Sprites", factor("Card Shading", 0, "How much of the blades' shading the other styles take", style=_CARDS)),
    place(
        TUFTS, "Crosses",
        integer("Quads", 2, 2, 4, "", "Upright quads in a tuft", style=("cross",)),
        number("Cap Share", 0, 0, 100, "%", "How many tufts in a hundred carry a flat cap of flowers", style=("cross",)),
    ),
    place("Cap", "Crosses", color("Color", "#fff3c4", "Tint of the flowers on caps", style=("cross",), cap_share=True), prefix="Cap"),
    _sprite("Cap", "Crosses", "caps", "petals tinted own", "Cap", style=("cross",), cap_share=True),
    place(
        TUFTS, "Blades",
        number("Blade Width", 0.025, 0.0001, 10, "m", "Mean width of a blade", style=_BLADE),
        factor("Width Deviation", 0.2, "Standard deviation of the width, as a share of it", style=_BLADE),
        number("Inclination", 22, 0, 80, "°", "Mean angle between upright and the line from root to tip", style=_BLADE),
        number("Inclination Deviation", 10, 0, 45, "°", "Standard deviation of the inclination", style=_BLADE),
        number("Rotation", 0, -360, 360, "°", "Mean direction of the lean, counterclockwise from +X", style=(*_BLADE, "cross", "object")),
        number("Rotation Deviation", 180, 0, 360, "°", "Standard deviation of the rotation", style=(*_BLADE, "cross", "object")),
        factor("Curve", 0.8, "0 is a straight blade, and 1 an arc that leaves the ground upright", style=_BLADE),
    ),
    place(
        TUFTS, "Clumps",
        factor("Clumping", 0, "How much neighbors share their height, facing and tint"),
        number("Clump Size", 0.7, 0.01, 1000, "m", "Width of a clump", clumping=True),
    ),
    place(
        "Shading", "Blade Shading",
        number("Root Brightness", 0.3, 0, 4, "", "Multiplies the color at the root"),
        number("Tip Brightness", 1.5, 0, 4, "", "Multiplies the color at the tip"),
        color("Tip Tint", "#ffffff", "Colors the tips"),
        factor("Color Map", 0.3, "How much a broad noise varies the color"),
        number("Color Map Size", 3, 0.01, 10_000, "m", "Width of its blotches", color_map=True),
        factor("Sheen", 0.35, "Shine of tips that a gust presses down"),
        factor("Backlight", 0.3, "Glow of tips seen against the sun"),
        factor("Relief", 0.3, "How much each blade's own lean changes its light", style=_BLADE),
    ),
    place(
        TUFTS, "Objects",
        other("object", "Plant", None, "The object to plant. Its origin is its root", style=("object",)),
        other("collection", "Plants", None, "Objects to plant, each picked at random", style=("object",)),
        switch("Own Materials", True, "Plants keep their materials. Off colors them like the grass", style=("object",)),
    ),
    _accent(1, "stalks", "#d5dc7a", 0.5, 1.7),
    _accent(2, "flowers", "#fffbea", 0.25, 1.2),
    _accent(3, "flowers", "#f5c542", 0.15, 1.1),
    place(
        SCATTER, "Color Source",
        choice("Color Source", "ground image attribute", "The ground's patches and layers, an image on its UVs, or its color attribute"),
        other("image", "Color Image", None, "The image read at each root", color_source=("image",)),
        other("string", "Color Attribute", "", "The color attribute read at each root", color_source=("attribute",)),
        other("string", "UV Map", "", "The UV map for images. Without one, an image spans the ground from above"),
    ),
    place(
        TUFTS, "Obstacles",
        other("collection", "Obstacles", None, "No grass grows under these objects"),
        number("Obstacle Margin", 0.05, 0, 1000, "m", "Bare ground around an obstacle", obstacles=True),
        number("Obstacle Softness", 0.3, 0, 1000, "m", "Further distance over which the grass comes back", obstacles=True),
    ),
    place(TUFTS, "Reactions", switch("Root Shadows", True, "Each tuft is wholly in or out of the sun's shadows, judged at its root")),
    place("Pose", "Reactions", number("Push Angle", 60, 0, 90, "°", "How far a character's full push turns a tuft")),
    place(
        SCATTER, "Performance",
        switch("LOD", True, "Thin distant grass and leave out what the camera cannot see"),
        number("Detail Distance", 30, 0.1, 100_000, "m", "Where thinning starts, for a 50 mm lens. Other lenses and orthographic cameras go by size on screen", lod=True),
        switch("Endless", False, "Grow grass only around the camera, on land of any size"),
        number("Reach", 80, 1, 100_000, "m", "Distance at which endless grass has melted into the ground", endless=True),
        factor("Viewport Share", 1, "Share of the tufts that the viewport shows. Renders show them all"),
        integer("Tuft Limit", 2_000_000, 1, 50_000_000, "", "A field that would have more tufts is thinned evenly"),
    ),
)

_BANDED = ("noise", "slope", "elevation")
MASK = table(place(
    "geometry.mask", "Mask",
    choice("Source", "vertex_group image noise slope elevation layer", "What the mask reads"),
    choice("Target", "density height both", "What the mask multiplies"),
    other("string", "Group", "", "A vertex group or attribute of the ground", source=("vertex_group",)),
    other("image", "Image", None, "White keeps the grass and black removes it", source=("image",)),
    other("string", "Layer", "", "The name of a ground layer", source=("layer",)),
    number("Noise Size", 5, 0.01, 100_000, "m", "Width of the noise's blotches", source=("noise",)),
    factor("Noise Cover", 0.6, "Share of the ground that keeps its grass", source=("noise",)),
    seed("Seed", "Picks another noise", source=("noise",)),
    number("Slope Min", 0, 0, 180, "°", "The gentlest slope with grass", source=("slope",)),
    number("Slope Max", 35, 0, 180, "°", "The steepest slope with grass", source=("slope",)),
    number("Elevation Min", 0, -1e6, 1e6, "m", "The lowest world height with grass", source=("elevation",)),
    number("Elevation Max", 10, -1e6, 1e6, "m", "The highest world height with grass", source=("elevation",)),
    factor("Softness", 0.1, "Width of the fade at the edge, as a share of the range", source=_BANDED),
    switch("Invert", False, "Swap what is kept and what is removed"),
    factor("Influence", 1, "How much the mask counts"),
))
# fmt: on
