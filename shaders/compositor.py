"""Pixel art in the compositor: big pixels, outlines and a palette."""

from typing import Any

import bpy
import numpy as np
from bpy.types import Image, NodeTree, Scene
from numpy.typing import ArrayLike

from ..core.color_spaces import working_matrix
from ..core.nodebpy import c
from ..core.socket_types import Builder, BuiltNode, Number, Socket
from ..core.stamps import stamp
from ..core.trees import building, compositor_group, framed, setting_input
from ..formats.packing import packed_image
from ..formats.quantize import CUBE_STEPS, palette_cube
from ..formulas.basics import above, mix, mix_vectors, scaled, vector
from ..settings.output import PIXEL_ART
from .crowns import CROWN_AOV

# A fold in a prop gets a line where it is this deep, as a share of its distance.
_FOLD = 0.01
# Gaps in a crown up to this radius, in art pixels, get no outline.
_GAPS = 3.0
LAND = "Land"
_MADE_FOR = "gs_made_for"


def _at(image: Socket, uv: Socket) -> Socket:
    return c.MapUV(
        image, uv, interpolation="Nearest", extension_x="Extend", extension_y="Extend"
    ).o.image


def _with_alpha(color: Socket, source: Socket) -> Socket:
    alpha = c.SeparateColor(source).o.alpha
    return c.SetAlpha(color, alpha, type="Replace Alpha").o.image


@compositor_group("Big Pixels")
def big_pixels(tree: Builder) -> None:
    """Fills each art pixel with the color at its center."""
    image, rows = tree.inputs.color("Image"), setting_input(tree, PIXEL_ART["rows"])
    sides = c.SeparateXYZ(c.ImageInfo(image).o.dimensions).o
    pixel = c.SeparateXYZ(c.ImageCoordinates(image).o.pixel).o
    size = (sides.y / rows).round().max(1.0)
    middle = (size * 0.5).floor() + 0.5
    uv = vector(
        (((pixel.x + 0.5) / size).floor() * size + middle) / sides.x,
        (((pixel.y + 0.5) / size).floor() * size + middle) / sides.y,
        1.0,
    )
    _at(image, uv) >> tree.outputs.color("Image")
    uv >> tree.outputs.vector("Place", description="Where the art pixel was read")
    vector(size / sides.x, size / sides.y) >> tree.outputs.vector("Step")
    size >> tree.outputs.float("Size", description="Of an art pixel, in pixels")


@compositor_group("Whole Crowns")
def whole_crowns(tree: Builder) -> None:
    """Gives all of a crown one depth and closes its gaps, so that a line goes around it."""
    depth, land = tree.inputs.float("Depth"), tree.inputs.float("Land")
    crown = c.SeparateColor(tree.inputs.color("Crown", (0, 0, 0, 1), "The gs_crown pass")).o
    gaps = tree.inputs.float("Gaps", 2.0, "The radius of the gaps to close, in pixels").round()
    # Nearness is 0 where there are no leaves, and of two crowns the nearer one grows.
    nearness = above(crown.red, 0.5) * crown.red / crown.green.max(1e-6)
    for size in (gaps, -gaps):
        nearness = c.DilateErode(nearness, size, type="Distance").o.mask
    is_crown = above(nearness, 0.0)
    mix(depth.min(1e7), 1.0 / nearness.max(1e-6), is_crown) >> tree.outputs.float("Depth")
    land * (1.0 - is_crown) >> tree.outputs.float("Land")
    is_crown >> tree.outputs.float("Is Crown")


@compositor_group("Outlines")
def outlines(tree: Builder) -> None:
    """Darkens a prop's edge pixels against what lies behind. Grass in front leaves no line."""
    image, depth = tree.inputs.color("Image"), tree.inputs.float("Depth")
    land = tree.inputs.float("Land", description="1 on grass and ground")
    place, step = tree.inputs.vector("Place"), tree.inputs.vector("Step")
    strength = setting_input(tree, PIXEL_ART["outline_strength"])
    both = c.CombineColor(depth.min(1e6), land).o.image

    def read(x: float, y: float) -> tuple[Socket, Socket]:
        found = c.SeparateColor(_at(both, place + step * (x, y, 0.0))).o
        return found.red, above(found.green, 0.5)

    here, is_land = read(0, 0)
    edge: Number = 0.0
    for way, x, y in (("Edges across", 1, 0), ("Edges down", 0, 1)):
        with framed(way):
            (before, land_before), (after, land_after) = read(-x, -y), read(x, y)
            # The second difference of depth finds folds. It is 0 on a flat face at any angle.
            fold = above(before + after - here * 2.0, here * _FOLD)
            behind = (above(before, here) * land_before).max(above(after, here) * land_after)
            edge = fold.max(behind).max(edge)
    light = (1.0 - strength) ** 2.2
    lined = mix_vectors(image, scaled(image, light), edge * (1.0 - is_land))
    _with_alpha(lined, image) >> tree.outputs.color("Image")


@compositor_group("Palette")
def palette(tree: Builder) -> None:
    """Gives each pixel the nearest color of a palette."""
    image, table = tree.inputs.color("Image"), tree.inputs.color("Table")
    color = c.SeparateColor(image).o
    red, green, blue = (
        (channel.clamp(0.0, 1.0).sqrt() * (CUBE_STEPS - 1.0)).round()
        for channel in (color.red, color.green, color.blue)
    )
    uv = vector((green * CUBE_STEPS + red + 0.5) / CUBE_STEPS**2, (blue + 0.5) / CUBE_STEPS, 1.0)
    _with_alpha(_at(table, uv), image) >> tree.outputs.color("Image")


def palette_table(colors: ArrayLike) -> Image:
    """The image in which the Palette group looks up the colors of this working space."""
    image = packed_image("GS Palette", "palette", palette_cube(np.array(colors), working_matrix()))
    image[_MADE_FOR] = bpy.data.colorspace.working_space
    return image


def fits_working_space(table: Image) -> bool:
    return table.get(_MADE_FOR) == bpy.data.colorspace.working_space


def render_layers(scene: Scene) -> BuiltNode:
    # A new node starts on the current scene, and refuses the name of another scene's layer.
    layers = c.RenderLayers(layer=bpy.context.scene.view_layers[0].name)
    layers.node.scene, layers.node.layer = scene, scene.view_layers[0].name
    return layers


def land_matte(scene: Scene, image: Socket) -> Socket:
    """1 on grass and ground, once the upkeep has named those objects."""
    land = c.Cryptomatte(image)
    land.node.name = land.node.label = LAND
    land.node.scene = scene
    return land.o.matte


def new_pixel_art_tree(scene: Scene, values: dict[str, Any], table: Image | None) -> NodeTree:
    """A scene's own compositor. Outlines need its depth, Cryptomatte and crown passes."""
    tree = stamp(bpy.data.node_groups.new("GS Pixel Art", "CompositorNodeTree"), "pixel art")
    with building(tree) as builder:
        layers = render_layers(scene).o
        pixels = big_pixels("Big Pixels", image=layers.image, rows=values["rows"]).o
        image = pixels.image
        if values["outlines"]:
            shapes = whole_crowns(
                depth=layers["Depth"],
                land=land_matte(scene, layers.image),
                crown=layers[CROWN_AOV],
                gaps=pixels.size * _GAPS,
            ).o
            image = outlines(
                "Outlines",
                image=image,
                depth=shapes.depth,
                land=shapes.land,
                place=pixels.place,
                step=pixels.step,
                outline_strength=values["outline_strength"],
            ).o.image
        if table:
            colors = c.Image()
            colors.node.image = table
            image = palette(image=image, table=colors.o[0]).o.image
        image >> builder.outputs.color("Image")
    return tree
