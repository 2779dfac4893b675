"""A ground's look: the one group that colors both it and its grass."""

from typing import Any

import bpy

from ..core.attributes import FLOW, SEDIMENT
from ..core.nodebpy import s
from ..core.stamps import stamp
from ..core.trees import Builder, building, framed, setting_inputs, shader_group
from ..formulas import layers
from ..formulas.basics import above, equals, mix, mix_vectors, scaled, skewed, times, vector
from ..formulas.noise import BLOTCHY, noise
from ..formulas.patches import patch
from ..formulas.paths import bareness
from ..formulas.seasons import snow_cover
from ..formulas.switches import always_on, is_on, switch_floats, switch_vectors
from ..settings.ground import BLENDING, DIRT, PAINT, PATCH_COUNT, PATCHES
from .seasons import ground_season
from .solid import attribute
from .weather import read_weather


@shader_group("Color Patches")
def color_patches(tree: Builder) -> None:
    """A base color, and patches of others where their noises pass their thresholds."""
    position = tree.inputs.vector("Position", description="World position")
    look = setting_inputs(tree, PATCHES)
    keeps_all = always_on(tree)
    color, point = look.color, skewed(position)
    for index in range(1, PATCH_COUNT + 1):
        with framed(f"Patch {index}"):
            tint, size, cover = (
                getattr(look, f"patch_{index}_{part}") for part in ("color", "size", "cover")
            )
            seed = look.patch_seed + index / 8
            inside = patch(point, seed, size, cover, look.patch_softness)
            color = switch_vectors(is_on(cover, keeps_all), color, mix_vectors(color, tint, inside))
    color >> tree.outputs.color("Color")
    variation = s.VectorMath.divide(color, s.VectorMath.maximum(look.color, 0.01)).o.vector
    variation >> tree.outputs.vector("Variation", description="The color over the base color")


@shader_group("Layer Site")
def layer_site(tree: Builder) -> None:
    """What layers judge a point by."""
    layers.build_site(tree, attribute(FLOW).factor, attribute(SEDIMENT).factor)


@shader_group("Layer")
def layer(tree: Builder) -> None:
    """Adds one layer to the sums. Drivers copy its rule from the ground's geometry group."""
    colors, sums = tree.inputs.vector("Colors"), tree.inputs.vector("Sums")
    color = setting_inputs(tree, PAINT, "paint").color
    weight, grass = layers.rule_inputs(tree)
    is_shown = equals(s.GroupInput().o.number, read_weather().debug_layer)
    (colors + scaled(color, weight)) >> tree.outputs.vector("Colors")
    (sums + scaled(vector(1.0, grass, is_shown), weight)) >> tree.outputs.vector("Sums")


@shader_group("Layer Projection")
def layer_projection(tree: Builder) -> None:
    """Texture coordinates along the axis that a surface faces most, with ragged borders."""
    position, normal = tree.inputs.vector("Position"), tree.inputs.vector("Normal")
    point = scaled(position, 1.0 / setting_inputs(tree, PAINT, "projection").texture_size)
    rags = noise(skewed(point), size=1 / 6) * 0.3
    x, y, z = normal.x.abs(), normal.y.abs() + rags, normal.z.abs() - rags
    wall = mix_vectors(vector(point.x, point.z), vector(point.y, point.z), above(x, y))
    mix_vectors(wall, point, above(z, x.max(y))) >> tree.outputs.vector("Vector")


@shader_group("Mix Layers")
def mix_layers(tree: Builder) -> None:
    """The weighted mean of the layers, or the patches on a ground with none."""
    patches, variation = tree.inputs.color("Patches"), tree.inputs.vector("Variation")
    colors, sums = tree.inputs.vector("Colors"), tree.inputs.vector("Sums")
    look = setting_inputs(tree, BLENDING, "Mix Layers")
    layered = tree.inputs.boolean("Has Layers")
    grass = sums.y / sums.x
    varied = mix_vectors((1.0, 1.0, 1.0), variation, grass * look.layer_patches)
    color = switch_vectors(layered, patches, times(scaled(colors, 1.0 / sums.x), varied))
    color >> tree.outputs.color("Color")
    soil = mix(1.0, look.soil_brightness, switch_floats(layered, 1.0, grass))
    turned = ground_season(
        color=color,
        position=tree.inputs.vector("Position"),
        normal=tree.inputs.vector("Normal", (0, 0, 1)),
        grass=switch_floats(layered, 1.0, grass),
        brightness=soil,
        seasonal=look.seasonal_ground,
    )
    turned.o.color >> tree.outputs.color("Soil")
    (sums.z / sums.x) >> tree.outputs.float("Layer")
    look.seasonal_ground >> tree.outputs.float("Seasonal")


@shader_group("Dirt")
def dirt(tree: Builder) -> None:
    """The bare earth of a path, with a ragged edge."""
    position = tree.inputs.vector("Position")
    track = tree.inputs.float("Track", description="Above 0 where a path has worn through")
    look = setting_inputs(tree, DIRT)
    bare = bareness(position, track)
    specks = above(noise(position, BLOTCHY, 1 / 7), 0.16) * 0.7
    damp = above(noise(position, BLOTCHY, 1 / 1.1), 0.05) * 0.25
    darkening = specks.max(damp).max(above(0.16, bare) * 0.8)
    color = mix_vectors(look.dirt_color, look.dirt_speck_color, darkening)
    with framed("Trodden snow"):
        weather = read_weather()
        slush = mix_vectors(
            color, mix_vectors((0.64, 0.7, 0.84), (0.45, 0.5, 0.66), darkening), 0.85
        )
        snowy = mix_vectors(color, slush, snow_cover(weather, position, vector(z=1.0)))
        is_on = tree.inputs.float("Seasonal", 1.0) * weather.has_seasons
    switch_vectors(is_on, color, snowy) >> tree.outputs.color("Color")
    above(bare, 0.0) >> tree.outputs.float("Cover")


def new_look() -> Any:
    """One ground's own group. Its layers are added between Blending and Mix Layers."""
    look = stamp(bpy.data.node_groups.new("GS Ground Look", "ShaderNodeTree"), "look")
    with building(look) as tree:
        position = tree.inputs.vector("Position", description="World position")
        normal = tree.inputs.vector("Normal", (0, 0, 1))
        track = tree.inputs.float("Track", description="From the dirt of a path")
        patches = color_patches("Patches", position=position).o
        layer_site("Blending", position=position, normal=normal)
        mixed = mix_layers(
            "Mix Layers",
            patches=patches.color,
            variation=patches.variation,
            position=position,
            normal=normal,
        ).o
        mixed.color >> tree.outputs.color("Color", description="For the grass")
        mixed.soil >> tree.outputs.color("Soil", description="For the ground")
        mixed.layer >> tree.outputs.float("Layer", description="For the debug view")
        path = dirt("Dirt", position=position, track=track, seasonal=mixed.seasonal).o
        path.color >> tree.outputs.color("Dirt")
        path.cover >> tree.outputs.float("Dirt Cover")
    return look


def add_layer_nodes(name: str) -> None:
    """Add one layer's nodes to the look that is being built."""
    site = s.GroupInput().o
    projection = layer_projection(f"{name} Projection", position=site.position, normal=site.normal)
    texture = s.ImageTexture(projection.o.vector).node
    texture.name = texture.label = f"{name} Texture"
    layer(name)
