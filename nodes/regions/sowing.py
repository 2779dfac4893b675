"""Sows a region's fields only around the region, so that their cost follows their plants."""

import math
from typing import NamedTuple

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Outputs, Socket
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, scaled, vector
from ..basics import (
    chance,
    finite,
    index,
    instance_count,
    joined,
    keep,
    members,
    position,
    read,
    store,
    switched,
    transformed,
    without,
)
from ..surface import Ground, land_bounds
from .outline import Outline, faces_around

# This item of a field's bundle is the `Outline` of its region. It is empty without one.
OUTLINE = "outline"
# Grass is sown in square blocks of about this many tufts, and in no more blocks than the second.
_TUFTS_IN_A_BLOCK, _MOST_BLOCKS = 64.0, 250_000.0
_BLOCK = "gs_block"


@geometry_group("Region Tiles")
def region_tiles(tree: Builder) -> None:
    """A ground's mesh. If a region runs on over other tiles, their land around it is joined in."""
    mesh, matrix = tree.inputs.geometry("Ground"), tree.inputs.matrix("Matrix")
    outline, tiles = (
        Outline(tree.inputs.bundle("Outline")),
        members(tree.inputs.collection("Tiles")),
    )
    # The instances of a tile are its water and its sheets, which are no land.
    others = g.SeparateComponents(g.RealizeInstances(tiles, realize_all=False, depth=1)).o.mesh
    whole = joined(mesh, transformed(finite(others), matrix.invert()))
    low, high = outline.box()
    # The margin holds the hills that shade the region, and the shores near it.
    around = faces_around(whole, matrix, outline, low.distance(high) * 0.5)
    switched(instance_count(tiles) > 0, mesh, around) >> tree.outputs.geometry("Ground")


class Site(NamedTuple):
    """The land that a field grows on, and its region."""

    mesh: Socket
    outline: Outline


def site_inputs(tree: Builder, mesh: Socket, matrix: Socket) -> Site:
    """Add the inputs for a region to the first stage of a field, whose ground is given."""
    with tree.inputs.panel("Site", default_closed=True):
        outline = Outline.of(tree.inputs.object("Region", description="The region's curve, if any"))
        tiles = tree.inputs.collection("Tiles", description="The other grounds under the region")
    land = region_tiles(ground=mesh, matrix=matrix, outline=outline.bundle, tiles=tiles)
    return Site(land.o.ground, outline)


def level_axes(matrix: Socket) -> Socket:
    """Level axes that move and turn with a ground."""
    east = g.TransformDirection((1, 0, 0), matrix).o.direction
    origin = g.SeparateTransform(matrix).o.translation * FLAT
    return g.CombineTransform(origin, vector(z=east.y.atan2(east.x))).o.transform


@geometry_group("Sown Bounds")
def _sown_bounds(tree: Builder) -> None:
    """The bounds of a ground along level axes. With a region, only of the part under that."""
    mesh, matrix = tree.inputs.geometry("Ground"), tree.inputs.matrix("Matrix")
    outline, to_axes = Outline(tree.inputs.bundle("Outline")), tree.inputs.matrix("Axes").invert()
    land = land_bounds(Ground(mesh, to_axes @ matrix, False))
    own = g.BoundingBox(transformed(outline.geometry("area"), to_axes)).o
    margin = vector(outline.reach(), outline.reach(), names.FARTHEST)
    low = (own.min - margin).max(land.min).min(land.max)
    high = (own.max + margin).min(land.max).max(low)
    outline.exists().switch.vector(land.min, low) >> tree.outputs.vector("Min")
    outline.exists().switch.vector(land.max, high) >> tree.outputs.vector("Max")


def sown_bounds(field: Socket, axes: Socket | None = None) -> Outputs:
    """The bounds that a field's roots stay in, along the world's axes or those given."""
    ground, frame = Ground.of(field), {} if axes is None else {"axes": axes}
    outline = field.get.bundle(OUTLINE)
    return _sown_bounds(ground=ground.mesh, matrix=ground.matrix, outline=outline, **frame).o


@geometry_group("Region Roots")
def region_roots(tree: Builder) -> None:
    """Drops roots onto the land in and around a region. Moving the outline moves no root."""
    mesh, matrix = tree.inputs.geometry("Ground"), tree.inputs.matrix("Matrix")
    ground = Ground(mesh, matrix, True, tree.inputs.vector("Cells"))
    outline, seed = Outline(tree.inputs.bundle("Outline")), tree.inputs.integer("Seed")
    density, limit = tree.inputs.float("Density"), tree.inputs.integer("Tuft Limit")
    with framed("Density within the limit"):
        axes = level_axes(matrix)
        bounds = _sown_bounds(ground=mesh, matrix=matrix, outline=outline.bundle, axes=axes).o
        size = bounds.max - bounds.min
        area = g.AttributeStatistic.face.float(outline.geometry("area"), attribute=g.FaceArea())
        area = area.o.sum.min(size.x * size.y)
        (area * density) >> tree.outputs.float("Wanted", description="Tufts before the limit")
        density = density.min(limit / area)
        density >> tree.outputs.float("Density")
    with framed("The blocks that the region touches"):
        # A power of two, so that a small change of size or density keeps the same blocks.
        side = (_TUFTS_IN_A_BLOCK / density.max(1e-6)).min(16.0).max(size.x * size.y / _MOST_BLOCKS)
        side = g.Math.power(2.0, side.log(4.0).ceil()).o.value
        first = scaled(bounds.min, 1.0 / side).floor() * FLAT
        across = scaled(bounds.max, 1.0 / side).floor() - first + 1.0
        columns = round(across.x)
        cell = first + vector(index() % columns, index() // columns)
        number = g.HashValue.integer(cell.x, g.HashValue.integer(cell.y, seed)).o.hash
        blocks = g.Points(round(across.x * across.y), scaled(cell + (0.5, 0.5, 0.0), side))
        blocks = transformed(store(blocks, _BLOCK, number, "integer"), axes)
        blocks = keep(blocks, outline.edge().x > -(outline.reach() + side * 0.71))
    with framed("Roots in each block"):
        spare = g.RandomValue.float(id=read(_BLOCK, "integer")).o.value
        copies = g.DuplicateElements.point(
            blocks, amount=math.floor(density * side * side + spare)
        ).o
        number = g.HashValue.integer(copies.duplicate_index, read(_BLOCK, "integer"))
        roots = without(g.SetID(copies.geometry, id=number), _BLOCK)
        jitter = g.RandomValue.vector((-0.5, -0.5, 0), (0.5, 0.5, 0), seed=101).o.value
        place = position() + scaled(jitter, side).transform_direction(axes)
    with framed("Onto the ground"):
        roots = keep(*ground.landed(roots, place + vector(z=bounds.max.z + 1.0)))
    store(roots, names.RANK, chance(102)) >> tree.outputs.geometry("Roots")
