"""A ground's look: the one group that colors both it and its grass."""

import bpy
from bpy.types import NodeTree

from ..core.attributes import FLOW, SEDIMENT
from ..core.nodebpy import s
from ..core.setting import snake
from ..core.socket_types import Builder, Socket
from ..core.stamps import stamp
from ..core.trees import building, framed, setting_inputs, shader_group
from ..formulas import layers
from ..formulas.basics import above, equals, mix, mix_vectors, scaled, skewed, times, vector
from ..formulas.noise import BLOTCHY, noise
from ..formulas.patches import patch
from ..formulas.paths import bareness
from ..formulas.seasons import snow_cover
from ..formulas.switches import always_on, is_on, switch_floats, switch_vectors
from ..settings.ground import BLENDING, DIRT, PAINT, PATCH_COUNT, PATCHES
from .distance import FLOWER_COUNT, far_grass, shade_light
from .level import AXES, LEVEL_NODE, along, level
from .patterns import pattern
from .rain import rainfall_at, wet_color
from .seasons import ground_season
from .solid import attribute
from .weather import read_weather

PATTERN_SUMS = ("Paints", "Tilts", "Shares")
HAS_PATTERNS = "Has Patterns"
# These suffixes name a layer's nodes: its own image, its cell in an atlas, and the atlas's image.
TEXTURE, CELL, PACKED = " Texture", " Cell", " Packed"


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
    """The measures of a point that layer rules test."""
    layers.build_site(tree, attribute(FLOW).factor, attribute(SEDIMENT).factor)


@shader_group("Layer")
def layer(tree: Builder) -> None:
    """Adds one layer to the sums. Drivers copy its rule from the ground's geometry group."""
    colors, sums = tree.inputs.vector("Colors"), tree.inputs.vector("Sums")
    own = setting_inputs(tree, PAINT, "paint")
    weight, grass = layers.rule_inputs(tree)
    given = s.GroupInput().o
    is_shown = equals(given.number, read_weather().debug_layer)
    (colors + scaled(own.color, weight)) >> tree.outputs.vector("Colors")
    (sums + scaled(vector(1.0, grass, is_shown), weight)) >> tree.outputs.vector("Sums")
    with framed("Patterns have sums of their own, which the grass's shader does without"):
        drawn = pattern(
            pattern=own.pattern,
            point=tree.inputs.vector("Point", hide_value=True),
            normal=tree.inputs.vector("Normal", hide_value=True),
            flow=given.land.x,
            share=weight ** (1.0 / given.edges.z),
        ).o
        weight = weight * drawn.weight
        added = (times(own.color, drawn.tint), drawn.tilt, vector(1.0, grass))
        for name, value in zip(PATTERN_SUMS, added, strict=True):
            total = tree.inputs.vector(name, hide_value=True) + scaled(value, weight)
            total >> tree.outputs.vector(name)


@shader_group("Layer Projection")
def layer_projection(tree: Builder) -> None:
    """Texture coordinates along the axis that a surface faces most, with ragged borders."""
    position, normal = tree.inputs.vector("Position"), tree.inputs.vector("Normal")
    point = scaled(position, 1.0 / setting_inputs(tree, PAINT, "projection").texture_size)
    rags = noise(skewed(point), size=1 / 6) * 0.3
    x, y, z = normal.x.abs(), normal.y.abs() + rags, normal.z.abs() - rags
    wall = mix_vectors(vector(point.x, point.z), vector(point.y, point.z), above(x, y))
    mix_vectors(wall, point, above(z, x.max(y))) >> tree.outputs.vector("Vector")
    point >> tree.outputs.vector("Point")


@shader_group("Layer Cell")
def layer_cell(tree: Builder) -> None:
    """Where a point of a layer's texture lies in an atlas that several layers share."""
    point = tree.inputs.vector("Vector")
    cell = tree.inputs.vector("Cell", description="Left, bottom and side")
    (scaled(point.fraction(), cell.z) + cell) >> tree.outputs.vector("Vector")


@shader_group("Mix Layers")
def mix_layers(tree: Builder) -> None:
    """The weighted mean of the layers, or the patches on a ground with none."""
    patches, variation = tree.inputs.color("Patches"), tree.inputs.vector("Variation")
    colors, sums = tree.inputs.vector("Colors"), tree.inputs.vector("Sums")
    look = setting_inputs(tree, BLENDING, "Mix Layers")
    layered = tree.inputs.boolean("Has Layers")
    position, normal = tree.inputs.vector("Position"), tree.inputs.vector("Normal", (0, 0, 1))
    place, axes = tree.inputs.vector("Place"), [tree.inputs.vector(name) for name in AXES]
    keeps_all, has_patterns = always_on(tree), tree.inputs.boolean(HAS_PATTERNS)
    paints, tilts, shares = (tree.inputs.vector(name) for name in PATTERN_SUMS)

    def lit(color: Socket, facing: Socket) -> Socket:
        tint = shade_light(normal=facing, amount=look.shade_light).o.tint
        return switch_vectors(is_on(look.shade_light, keeps_all), color, times(color, tint))

    def mean(colors: Socket, sums: Socket) -> tuple[Socket, Socket]:
        grass = sums.y / sums.x
        varied = mix_vectors((1.0, 1.0, 1.0), variation, grass * look.layer_patches)
        color = switch_vectors(layered, patches, times(scaled(colors, 1.0 / sums.x), varied))
        return color, switch_floats(layered, 1.0, grass)

    with framed("For the grass"):
        color, grass = mean(colors, sums)
        lit(color, normal) >> tree.outputs.color("Color")
    with framed("Patterns"):
        painted, turf = mean(paints, shares)
        color, grass = (
            switch_vectors(has_patterns, color, painted),
            switch_floats(has_patterns, grass, turf),
        )
        tilted = (normal + scaled(along(axes, tilts), 1.0 / shares.x)).normalize()
        facing = switch_vectors(has_patterns, normal, tilted)
        facing >> tree.outputs.vector("Facing")
        color = lit(color, facing)
    with framed("Far grass"):
        flowers = {
            snake(name): (tree.inputs.color if name.startswith("Flower") else tree.inputs.float)(
                name
            )
            for number in range(1, FLOWER_COUNT + 1)
            for name in (f"Flower {number}", f"Share {number}")
        }
        far = far_grass(
            color=color,
            position=position,
            place=place,
            distance=tree.inputs.float("Distance"),
            amount=look.far_grass * grass,
            **flowers,
        )
        color = switch_vectors(is_on(look.far_grass, keeps_all), color, far.o.color)
    turned = ground_season(
        color=color,
        position=position,
        normal=normal,
        grass=grass,
        brightness=mix(1.0, look.soil_brightness, grass),
        seasonal=look.seasonal_ground,
    )
    turned.o.color >> tree.outputs.color("Soil")
    (sums.z / sums.x) >> tree.outputs.float("Layer")
    look.seasonal_ground >> tree.outputs.float("Seasonal")
    grass >> tree.outputs.float("Grass")
    look.reflection >> tree.outputs.float("Reflection")
    is_on(look.reflection, keeps_all) >> tree.outputs.float("Mirrors")


@shader_group("Dirt")
def dirt(tree: Builder) -> None:
    """The bare earth of a path, with a ragged edge."""
    position = tree.inputs.vector("Position")
    place = tree.inputs.vector("Place", description="The position in the ground's level")
    track = tree.inputs.float("Track", description="Above 0 where a path has worn through")
    look = setting_inputs(tree, DIRT)
    bare = bareness(place, track)
    specks = above(noise(place, BLOTCHY, 1 / 7), 0.16) * 0.7
    damp = above(noise(place, BLOTCHY, 1 / 1.1), 0.05) * 0.25
    darkening = specks.max(damp).max(above(0.16, bare) * 0.8)
    color = mix_vectors(look.dirt_color, look.dirt_speck_color, darkening)
    with framed("A path's own color"):
        tint = tree.inputs.vector("Tint", description="Zero for none")
        own = mix_vectors(tint, times(tint, (0.68, 0.61, 0.68)), darkening)
        color = mix_vectors(color, own, tint.length().sign())
    with framed("Trodden snow"):
        weather = read_weather()
        slush = mix_vectors(
            color, mix_vectors((0.64, 0.7, 0.84), (0.45, 0.5, 0.66), darkening), 0.85
        )
        snowy = mix_vectors(color, slush, snow_cover(weather, position, vector(z=1.0)))
        is_on = tree.inputs.float("Seasonal", 1.0) * weather.has_seasons
    switch_vectors(is_on, color, snowy) >> tree.outputs.color("Color")
    above(bare, 0.0) >> tree.outputs.float("Cover")


def new_look() -> NodeTree:
    """One ground's own group. Its layers are added between Blending and Mix Layers."""
    look = stamp(bpy.data.node_groups.new("GS Ground Look", "ShaderNodeTree"), "look")
    with building(look) as tree:
        position = tree.inputs.vector("Position", description="World position")
        normal = tree.inputs.vector("Normal", (0, 0, 1))
        track = tree.inputs.float("Track", description="From the dirt of a path")
        tint = tree.inputs.vector("Tint", description="A path's own color")
        distance = tree.inputs.float("Distance", description="From the camera, for far grass")
        site = level(LEVEL_NODE, position=position, normal=normal).o
        patches = color_patches("Patches", position=site.position).o
        layer_site("Blending", position=site.position, normal=site.normal)
        mixed = mix_layers(
            "Mix Layers",
            patches=patches.color,
            variation=patches.variation,
            position=position,
            normal=normal,
            distance=distance,
            place=site.position,
            **{snake(name): site[name] for name in AXES},
        ).o
        weather = rainfall_at(position)
        grass, soil = (
            wet_color(color=x, wet=weather.wet).o.color for x in (mixed.color, mixed.soil)
        )
        grass >> tree.outputs.color("Color", description="For the grass")
        soil >> tree.outputs.color("Soil", description="For the ground")
        mixed.layer >> tree.outputs.float("Layer", description="For the debug view")
        worn = {"track": track, "tint": tint, "seasonal": mixed.seasonal}
        path = dirt("Dirt", position=position, place=site.position, **worn).o
        mud = wet_color(color=path.color, wet=weather.wet, darkening=(0.6, 0.52, 0.5)).o.color
        mud >> tree.outputs.color("Dirt")
        path.cover >> tree.outputs.float("Dirt Cover")
        mixed.facing >> tree.outputs.vector("Facing", description="The normal, as patterns tilt it")
        site.position >> tree.outputs.vector("Place", description="The position in the level")
        mixed.grass >> tree.outputs.float("Grass", description="How much the layers let grow")
        weather.rain >> tree.outputs.float("Rain", description="1 in a steady rain, 0 under a roof")
        weather.wet >> tree.outputs.float("Wet", description="1 where the ground is soaked")
        mixed.reflection >> tree.outputs.float("Reflection", description="For the water")
        mixed.mirrors >> tree.outputs.float("Mirrors", description="0 if no frame has reflection")
    return look


def add_layer_nodes(name: str) -> None:
    """Add one layer's nodes to the look that is being built."""
    projection = layer_projection(f"{name} Projection")
    texture = s.ImageTexture(projection.o.vector).node
    texture.name = texture.label = name + TEXTURE
    # A cubic read uses no mipmap. A mipmap would show a seam wherever the cell repeats.
    cell = layer_cell(name + CELL, vector=projection.o.vector)
    packed = s.ImageTexture(cell.o.vector, interpolation="Cubic").node
    packed.name = packed.label = name + PACKED
    own = layer(name, point=projection.o.point).node
    look = own.id_data
    site = look.nodes[LEVEL_NODE].outputs
    for node, socket in (
        (projection.node, "Position"),
        (projection.node, "Normal"),
        (own, "Normal"),
    ):
        look.links.new(site[socket], node.inputs[socket])
