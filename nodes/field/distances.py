"""Horizontal distances from a root to paths, water and plants, or `NOTHING_NEAR` if none exist."""

import math

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket, Value
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, mix_vectors, scaled, vector
from ..basics import index, members, moved, point_count, position, read, realized, ribbon, sample
from ..surface import Ground

NOTHING_NEAR = 1e9
# A finer map would cost more to make than it saves.
_POSITIONS_IN_A_CELL = 48


def flat_paths(collection: Socket) -> Socket:
    """The lines of a list of paths or streams."""
    return moved(g.SeparateComponents(realized(members(collection))).o.curve, position() * FLAT)


def distance_to(flat: Socket, element: str = "FACES") -> Socket:
    near = g.GeometryProximity(flat, sample_position=position() * FLAT, target_element=element).o
    return near.is_valid.switch.float(NOTHING_NEAR, near.distance)


@geometry_group("May Be Near")
def may_be_near(tree: Builder) -> None:
    """A quick test that passes every position within a level distance of a mesh, and few others.

    It reads a coarse map, so that the exact search is left to the positions that need it.
    """
    target, reach = tree.inputs.geometry("Target", description="Flat"), tree.inputs.float("Reach")
    count = tree.inputs.integer("Count", description="About how many positions are tested")
    bounds = g.BoundingBox(target, use_radius=False).o
    with framed("A map whose outermost cells are out of reach"):
        size = (bounds.max - bounds.min + reach * 2.0) * FLAT
        cells = g.Math.divide(count, _POSITIONS_IN_A_CELL).o.value.max(1.0)
        side = (size.x * size.y / cells).sqrt().max(size.x.max(size.y) / cells).max(1e-3)
        low = bounds.min - reach - side * 2.0
        last = (scaled(size, 1.0 / side).floor() + 4.0) * FLAT
        columns = round(last.x) + 1
        middle = low + scaled(vector(index() % columns, index() // columns) + 0.5, side)
        points = g.Points(columns * (round(last.y) + 1), middle)
        is_near = distance_to(target) < reach + side * 0.71
    with framed("The cell of the position"):
        cell = scaled(tree.inputs.vector("Position") - low, 1.0 / side).floor()
        cell = cell.max((0, 0, 0)).min(last)
        number = math.floor(cell.y) * columns + math.floor(cell.x)
    sample(points, is_near, number, "boolean") >> tree.outputs.boolean("Is Near")


def roots_near(roots: Socket, flat: Socket, reach: Value) -> Socket:
    """Whether a root may lie within reach of a flat mesh."""
    count = point_count(roots)
    return may_be_near(target=flat, reach=reach, count=count, position=position()).o.is_near


@geometry_group("Path Distance")
def path_distance(tree: Builder) -> None:
    """The distance to the edge of the nearest path, which is negative on the path."""
    lines, place = (
        ribbon(g.CurveToMesh(flat_paths(tree.inputs.collection("Paths")))),
        position() * FLAT,
    )
    middle = place + vector(z=read(names.PATH, "vector").x)
    nearest = g.SampleNearestSurface.vector(lines, middle, sample_position=place).o
    distance = place.distance(nearest.value * FLAT) - nearest.value.z
    nearest.is_valid.switch.float(NOTHING_NEAR, distance) >> tree.outputs.float("Distance")


@geometry_group("Water Distance")
def water_distance(tree: Builder) -> None:
    """The distance to the shore, where the ground's edges cross the water's level."""
    ground, ends = Ground.of(tree.inputs.bundle("Field")), g.EdgeVertices().o
    first, second = (
        read(names.DEPTH).point.at(x) for x in (ends.vertex_index_1, ends.vertex_index_2)
    )
    crossing = mix_vectors(ends.position_1, ends.position_2, first / (first - second))
    shore = g.MeshToPoints(ground.mesh, (first > 0.0) ^ (second > 0.0), crossing, mode="EDGES")
    shore = moved(shore, position().transform(ground.matrix) * FLAT)
    distance_to(shore, "POINTS") >> tree.outputs.float("Distance")
