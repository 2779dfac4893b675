"""The look of a ground, which its grass shares: color patches, layers and the dirt of paths."""

from ..core.setting import (
    Condition,
    Setting,
    choice,
    factor,
    number,
    other,
    place,
    seed,
    switch,
    table,
    title,
)
from ..formats.layer_types import PATTERNS
from .colors import color

PATCH_COUNT = 4


def _patch(index: int, hex_color: str, cover: float, size: float) -> tuple[Setting, ...]:
    shown: dict[str, Condition] = {f"patch_{index}_cover": True}
    # fmt: off
    return place(
        "Patches", "Patches",
        color(f"patch_{index}_color", hex_color, "Color of this kind of patch", **shown).in_role("grass"),
        factor(f"patch_{index}_cover", cover, "Share of the ground that it takes. Later patches lie on top"),
        number(f"patch_{index}_size", size, 0.01, 100_000, "m", "Width of a patch", **shown),
    )
    # fmt: on


# fmt: off
PATCHES = (
    place("Patches", "Colors", color("color", "#6aa83c", "Color of the ground and its grass, between the patches").in_role("grass"))
    + _patch(1, "#559a3d", 0.35, 6)
    + _patch(2, "#88ba42", 0.25, 4)
    + _patch(3, "#b0cc55", 0.08, 2.5)
    + _patch(4, "#3f8544", 0, 3)
    + place(
        "Patches", "Patches",
        factor("patch_softness", 0, "Blurs the edges of patches"),
        seed("patch_seed", "Picks another layout of patches"),
    )
)

BLENDING = place(
    "Blending", "Layer Edges",
    factor("edge_softness", 0.05, "Width of the fade past a range's end. 1 is 30° of slope, 90° of exposure or the edge height"),
    factor("edge_noise", 0, "How ragged the edges are, on the same scale as the softness"),
    number("edge_size", 3, 0.01, 100_000, "m", "Width of the rags in an edge", edge_noise=True),
    number("edge_height", 10, 0.01, 100_000, "m", "The span of elevation that softness and noise are shares of"),
    number("layer_contrast", 1, 1, 12, "", "1 mixes overlapping layers by weight. Higher lets the strongest win, for toon edges"),
) + place(
    "Mix Layers", "Layer Edges",
    factor("layer_patches", 0.6, "How much the patches vary the color of grassy layers"),
) + place(
    "Mix Layers", "Colors",
    number("soil_brightness", 1, 0, 2, "", "Darkens the ground under the grass, to suit blades with dark roots"),
    switch("seasonal_ground", True, "The ground turns with the season, and takes snow"),
    factor("shade_light", 0.4, "Light that the land throws into its shaded slopes, so that they keep their form and color"),
    factor("far_grass", 0.8, "Paints grain, wind waves and flowers on distant ground, so that it reads as grass"),
) + place(
    "Mix Layers", "Water",
    factor("reflection", 1, "How strongly the lake, ponds and streams mirror the scene and glint in the sun"),
)

DIRT = place(
    "Dirt", "Dirt",
    color("dirt_color", "#b8935f", "Color of bare paths").in_role("earth"),
    color("dirt_speck_color", "#9a7550", "Color of the edges of paths, and the specks in them").in_role("earth"),
)

GROUND = table(PATCHES, BLENDING, DIRT)


def _condition(name: str, unit: str, low: float, high: float, span: tuple[float, float], tip: str) -> tuple[Setting, ...]:
    used: dict[str, Condition] = {name: True}
    return place(
        "rule", title(name),
        switch(name, False, tip),
        number(f"{name}_min", low, *span, unit, "Start of the range", **used),
        number(f"{name}_max", high, *span, unit, "End of the range", **used),
        factor(f"{name}_blend_min", 1, "Weight at the start of the range", **used),
        factor(f"{name}_blend_max", 1, "Weight at the end of the range", **used),
        switch(f"{name}_and_above", False, "Everything past the end counts as the end", **used),
    )


CONDITIONS = {
    "elevation": _condition("elevation", "m", 0, 10, (-1e6, 1e6), "Keep to a range of world height"),
    "slope": _condition("slope", "°", 0, 30, (0, 180), "Keep to a range of steepness"),
    "exposure": _condition("exposure", "°", 315, 45, (0, 360), "Keep to slopes that face a range of compass bearings, clockwise from north (+Y)"),
    "flow": _condition("flow", "", 0.5, 1, (0, 1), "Keep to where erosion's streams run"),
    "sediment": _condition("sediment", "", 0.5, 1, (0, 1), "Keep to where erosion left scree and silt"),
}
RULE = place("rule", "Layer", factor("grass", 1, "How much grass grows on this layer")) + sum(CONDITIONS.values(), ())
PAINT = place(
    "paint", "Layer",
    color("color", "#6aa83c", "Color of this layer, where it has no texture"),
    choice("pattern", " ".join(PATTERNS), "A painted surface in the layer's color. Snow keeps to ledges and gullies"),
) + place(
    "texture", "Layer",
    other("image", "texture", None, "An image in place of the color, projected so that it does not stretch on cliffs"),
) + place(
    "projection", "Layer",
    number("texture_size", 4, 0.001, 100_000, "m", "Width of one repeat of the texture, or of a pattern's facets"),
)
# fmt: on

LAYER = table(PAINT, RULE)
