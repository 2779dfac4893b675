"""The look of a ground, which its grass shares: color patches, layers and the dirt of paths."""

from ..core.setting import Setting, factor, number, other, place, seed, switch, table
from .colors import color

PATCH_COUNT = 4


def _patch(index: int, hex_color: str, cover: float, size: float) -> tuple[Setting, ...]:
    shown = {f"patch_{index}_cover": True}
    # fmt: off
    return place(
        "Patches", "Patches",
        color(f"Patch {index} Color", hex_color, "Color of this kind of patch", **shown),
        factor(f"Patch {index} Cover", cover, "Share of the ground that it takes. Later patches lie on top"),
        number(f"Patch {index} Size", size, 0.01, 100_000, "m", "Width of a patch", **shown),
    )
    # fmt: on


# fmt: off
PATCHES = (
    place("Patches", "Colors", color("Color", "#6aa83c", "Color of the ground and its grass, between the patches"))
    + _patch(1, "#559a3d", 0.35, 6)
    + _patch(2, "#88ba42", 0.25, 4)
    + _patch(3, "#b0cc55", 0.08, 2.5)
    + _patch(4, "#3f8544", 0, 3)
    + place(
        "Patches", "Patches",
        factor("Patch Softness", 0, "Blurs the edges of patches"),
        seed("Patch Seed", "Picks another layout of patches"),
    )
)

BLENDING = place(
    "Blending", "Layer Edges",
    factor("Edge Softness", 0.05, "Width of the fade past a range's end. 1 is 30° of slope, 90° of exposure or the edge height"),
    factor("Edge Noise", 0, "How ragged the edges are, on the same scale as the softness"),
    number("Edge Size", 3, 0.01, 100_000, "m", "Width of the rags in an edge", edge_noise=True),
    number("Edge Height", 10, 0.01, 100_000, "m", "The span of elevation that softness and noise are shares of"),
    number("Layer Contrast", 1, 1, 12, "", "1 mixes overlapping layers by weight. Higher lets the strongest win, for toon edges"),
) + place(
    "Mix Layers", "Layer Edges",
    factor("Layer Patches", 0.6, "How much the patches vary the color of grassy layers"),
) + place(
    "Mix Layers", "Colors",
    number("Soil Brightness", 1, 0, 2, "", "Darkens the ground under the grass, to suit blades with dark roots"),
)

DIRT = place(
    "Dirt", "Dirt",
    color("Dirt Color", "#b8935f", "Color of bare paths"),
    color("Dirt Speck Color", "#9a7550", "Color of the edges of paths, and the specks in them"),
)

GROUND = table(PATCHES, BLENDING, DIRT)


def _condition(name: str, unit: str, low: float, high: float, span: tuple[float, float], tip: str) -> tuple[Setting, ...]:
    used = {name.lower(): True}
    return place(
        "rule", name,
        switch(name, False, tip),
        number(f"{name} Min", low, *span, unit, "Start of the range", **used),
        number(f"{name} Max", high, *span, unit, "End of the range", **used),
        factor(f"{name} Blend Min", 1, "Weight at the start of the range", **used),
        factor(f"{name} Blend Max", 1, "Weight at the end of the range", **used),
        switch(f"{name} And Above", False, "Everything past the end counts as the end", **used),
    )


CONDITIONS = {
    "elevation": _condition("Elevation", "m", 0, 10, (-1e6, 1e6), "Keep to a range of world height"),
    "slope": _condition("Slope", "°", 0, 30, (0, 180), "Keep to a range of steepness"),
    "exposure": _condition("Exposure", "°", 315, 45, (0, 360), "Keep to slopes that face a range of compass bearings, clockwise from north (+Y)"),
    "flow": _condition("Flow", "", 0.5, 1, (0, 1), "Keep to where erosion's streams run"),
    "sediment": _condition("Sediment", "", 0.5, 1, (0, 1), "Keep to where erosion left scree and silt"),
}
RULE = place("rule", "Layer", factor("Grass", 1, "How much grass grows on this layer")) + sum(CONDITIONS.values(), ())
PAINT = place(
    "paint", "Layer",
    color("Color", "#6aa83c", "Color of this layer, where it has no texture"),
) + place(
    "texture", "Layer",
    other("image", "Texture", None, "An image in place of the color, projected so that it does not stretch on cliffs"),
) + place(
    "projection", "Layer",
    number("Texture Size", 4, 0.001, 100_000, "m", "Width of one repeat of the texture", texture=True),
)
# fmt: on

LAYER = table(PAINT, RULE)
