"""Picks out the land near some lines, so that a stage's cost follows their area."""

from typing import NamedTuple

from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket, Value
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, scaled, vector
from ..basics import (
    index,
    instance_count,
    joined,
    members,
    moved,
    point_count,
    position,
    read,
    sample,
    store,
    switched,
)

_RADIUS, _ORDER = "gs_reach_radius", "gs_picked_order"
# The coarse map has one cell for this many points of the land, up to the largest number of cells.
_POINTS_A_CELL, _MOST_CELLS = 48.0, 16384.0
# The number of faces from which the size of a mesh's faces is estimated.
_SAMPLED_FACES = 509


@geometry_group("Within Reach")
def within_reach(tree: Builder) -> None:
    """True within a radius of flat lines, and on a thin margin beyond it.

    A search for the nearest line at every vertex of a large ground takes too long. So the search is
    made for the cells of a coarse map, and each vertex only looks up its cell.
    """
    lines = store(tree.inputs.geometry("Lines"), _RADIUS, tree.inputs.float("Radius"))
    to_world = tree.inputs.matrix("Matrix", description="From the land's space to the world")
    count = tree.inputs.integer("Count", description="How many points will be tested")
    with framed("A map around the lines, whose border is out of reach"):
        radii = g.AttributeStatistic.point.float(lines, attribute=read(_RADIUS)).o
        bounds = g.BoundingBox(lines, use_radius=False).o
        sides = bounds.max - bounds.min + radii.max * 2.0
        cells = (count / _POINTS_A_CELL + 16.0).min(_MOST_CELLS)
        cell = (sides.x * sides.y / cells).sqrt().max(radii.mean * 0.2)
        cell = cell.max(sides.x.max(sides.y) / 1024.0)
        # This covers the distance from a vertex to its cell, and from a line to its points.
        slack = cell * 0.9
        widest = radii.max + slack
        low = (bounds.min - widest * 1.01) * FLAT
        last = (scaled(bounds.max + widest * 1.01 - low, 1.0 / cell) * FLAT).ceil()
        rows = last.y + 1.0
        places = low + scaled(vector((index() / rows).floor(), index() % rows), cell)
        centers = g.Points((last.x + 1.0) * rows, places).o[0]
    with framed("A point with a smaller radius is lifted, so that one search serves all radii"):
        points = g.CurveToPoints(lines, mode="LENGTH", length=cell * 0.35).o.points
        lift = (widest**2.0 - (read(_RADIUS) + slack) ** 2.0).sqrt()
        near = g.GeometryProximity(
            moved(points, position() + vector(z=lift)), target_element="POINTS"
        ).o
        is_reached = near.is_valid & (near.distance < widest)
    with framed("Each vertex looks up its cell"):
        to_map = g.CombineTransform(0.5 - scaled(low, 1.0 / cell), scale=1.0 / cell).o.transform
        place = position().transform(to_map @ to_world).max(0.0).min(last).floor()
        number = place.dot(vector(rows, 1.0))
    sample(centers, is_reached, number, "boolean") >> tree.outputs.boolean("Is Near")


def is_near_lines(mesh: Socket, to_world: Socket, lines: Socket, radius: Value) -> Socket:
    """A field on a mesh's vertices. The radius is a field on the points of the lines."""
    count = point_count(mesh, "MESH")
    return within_reach(lines=lines, radius=radius, matrix=to_world, count=count).o.is_near


def faces_touching(mesh: Socket, is_chosen: Socket) -> Socket:
    """The faces that have any chosen vertex.

    A face reads a boolean as true only if all its vertices do, so the other faces are deleted.
    """
    captured = g.CaptureAttribute.point(mesh)
    is_apart = captured.items.boolean(~is_chosen, "Is Apart").output
    return g.SeparateGeometry.face(captured.o.geometry, is_apart).o.inverted


def face_size(mesh: Socket, to_world: Socket) -> Socket:
    """About the side of a mesh's mean face in world space, from a sample of its faces."""
    faces = g.DomainSize(mesh, component="MESH").o.face_count
    area = sample(mesh, g.FaceArea().o.area, index() * (faces / _SAMPLED_FACES), domain="face")
    mean = g.AttributeStatistic.point.float(g.Points(_SAMPLED_FACES), attribute=area).o.mean
    return mean.sqrt() * g.SeparateTransform(to_world).o.scale.length() / 3**0.5


def faces_under(mesh: Socket, to_world: Socket, lines: Socket, half_width: Value) -> Socket:
    """The faces under a band along flat lines, in world space."""
    radius = face_size(mesh, to_world) * 1.6 + half_width
    under = faces_touching(mesh, is_near_lines(mesh, to_world, lines, radius))
    return moved(under, position().transform(to_world))


def with_neighbors(land: Socket, neighbors: Socket, lines: Socket, half_width: Value) -> Socket:
    """Add the faces of other tiles under the same band, so that all tiles see the same land."""
    tiles = members(neighbors)
    # The instances of a tile are its rocks and sheets, which are no land.
    others = g.SeparateComponents(g.RealizeInstances(tiles, realize_all=False, depth=1)).o.mesh
    others = faces_under(others, g.CombineTransform().o.transform, lines, half_width)
    return switched(instance_count(tiles) > 0, land, joined(land, others))


class Picked(NamedTuple):
    """Some vertices of a ground as points in world space, and the way back onto the ground."""

    mesh: Socket
    points: Socket
    is_near: Socket  # on the mesh
    number: Socket  # on the mesh: the index of a picked vertex among the points

    @classmethod
    def near(cls, mesh: Socket, to_world: Socket, lines: Socket, radius: Value) -> "Picked":
        first = g.CaptureAttribute.point(mesh)
        is_near = is_near_lines(mesh, to_world, lines, radius)
        is_near = first.items.boolean(is_near, "Is Near").output
        second = g.CaptureAttribute.point(first.o.geometry)
        number = g.AccumulateField.point.integer(is_near).o.trailing
        number = second.items.integer(number, "Number").output
        points = g.MeshToPoints(first.o.geometry, is_near, position().transform(to_world)).o.points
        return cls(second.o.geometry, store(points, _ORDER, index(), "integer"), is_near, number)

    def taken(self, mesh: Socket, points: Socket, name: str, kind: str = "float") -> Socket:
        """The mesh, or any part of it, with an attribute of the points."""
        value = sample(points, read(name, kind), self.number, kind)
        return store(mesh, name, value, kind, where=self.is_near)

    def raised(self, mesh: Socket, points: Socket, change: Socket, to_world: Socket) -> Socket:
        """The mesh, with each picked vertex moved up in the world by a field on the points."""
        offset = vector(z=sample(points, change, self.number))
        offset = offset.transform_direction(to_world.invert())
        return g.SetPosition(mesh, self.is_near, offset=offset).o.geometry


def in_picked_order(points: Socket) -> Socket:
    """Picked points that were split and joined, in the order that `Picked` needs."""
    return g.SortElements.point(points, sort_weight=read(_ORDER)).o.geometry
