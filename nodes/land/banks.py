"""The bare banks and the rocks that streams and ponds share."""

import math

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group
from ...formulas.basics import scaled, smoothstep, vector
from ..basics import (
    index,
    keep,
    moved,
    point_count,
    position,
    read,
    realized,
    sample,
    store,
    transformed,
    without,
)
from ..field.distances import flat_paths
from ..surface import shading_normal
from .fords import on_paths
from .reach import within_reach

# The `CHANNEL` of land that is far from any water.
DRY = (-1e3, -1e3, 0.0)
# This attribute is 1 on a path, and falls to 0 a meter beside it.
FORD = "gs_bed_ford"
ROCK_RADIUS = "gs_rock_radius"
# The bank's sheet reaches this far inside the bare strip, and so past its ragged edge.
BANK_EDGE = -0.3
# Where `TRACK` has these values, the bank's material draws a rock, or a lily in its plain tint.
ROCK, LILY = 100.0, 30.0
# The bank's sheet is lifted less than a path's dirt, so that the dirt lies on top.
_BANK_LIFT = 0.006


def with_fords(points: Socket, lines: Socket, component: str = "POINTCLOUD") -> Socket:
    """Store `FORD` on points in world space, for some flat paths."""
    radius, count = read(names.PATH, "vector").x + 1.0, point_count(points, component)
    near = within_reach(lines=lines, radius=radius, count=count)
    return store(points, FORD, on_paths(lines, position()), where=near.o.is_near)


@geometry_group("Bank Sheet")
def bank_sheet(tree: Builder) -> None:
    """The bank as a sheet over the ground's faces, so that the ground needs no extra material."""
    land = transformed(tree.inputs.geometry("Land"), tree.inputs.matrix("Matrix"))
    inside, normal = read(names.CHANNEL, "vector"), shading_normal()
    is_bare = ~g.EvaluateOnDomain.point.boolean(inside.y <= BANK_EDGE).o.value
    sheet = store(land, names.NORMAL, scaled(normal, normal.z.sign()), "vector")
    with framed("Where paths cross it"):
        sheet = with_fords(sheet, flat_paths(tree.inputs.collection("Paths")), "MESH")
    # A path's dirt takes over at a ford, where the sheet would float over its hollow.
    is_shown = is_bare & (read(FORD) < 0.85) & (position().length() < names.FARTHEST)
    sheet = keep(sheet, is_shown, "face")
    sheet = store(sheet, names.DEPTH, read(names.LEVEL) - position().z)
    sheet = store(sheet, names.TRACK, inside.y.min(1.0) - smoothstep(0.4, 0.9, read(FORD)))
    moved(sheet, position() + vector(z=_BANK_LIFT)) >> tree.outputs.geometry("Sheet")


@geometry_group("Rocks In Water")
def rocks_in_water(tree: Builder) -> None:
    """One of the stones on each flat point, at the point's level and of its radius."""
    spots, radius = tree.inputs.geometry("Spots"), read(ROCK_RADIUS)
    stones = g.ObjectInfo(tree.inputs.object("Stones")).o.geometry
    shapes = g.SplitToInstances.point(stones, group_id=read(names.VARIANT, "integer")).o.instances
    rocks = g.InstanceOnPoints(
        moved(spots, position() + vector(z=read(names.LEVEL))),
        instance=shapes,
        pick_instance=True,
        instance_index=g.RandomValue.integer(0, 9999, seed=4).o.value,
        rotation=g.RandomValue.vector((-0.4, -0.4, 0), (0.4, 0.4, math.tau), seed=6).o.value,
        scale=scaled(g.RandomValue.vector((1, 0.8, 0.6), (1.35, 1, 0.9), seed=7).o.value, radius),
    )
    with framed("The rocks keep only what their material reads"):
        tint = sample(spots, read(names.TINT, "vector"), index(), "vector")
        rocks = store(without(rocks, "gs_"), names.TINT, tint, "vector", "instance")
        rocks = realized(store(rocks, names.DEPTH, position().z, domain="instance"))
        rocks = store(rocks, names.DEPTH, read(names.DEPTH) - position().z)
    store(rocks, names.TRACK, ROCK) >> tree.outputs.geometry("Rocks")


def apart(mesh: Socket, material: Socket, to_world: Socket) -> Socket:
    """A mesh in world space as an instance, which keeps it out of the mesh that plants grow on."""
    instance = g.GeometryToInstance(g.SetMaterial(mesh, material=material))
    return transformed(instance, to_world.invert())
