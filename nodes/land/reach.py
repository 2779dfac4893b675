"""Picks out the land near some lines, so that a stage's cost follows their area."""

from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket, Value
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, scaled, vector
from ..basics import index, moved, point_count, position, read, sample, store

_RADIUS = "gs_reach_radius"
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
    is_apart = g.EvaluateOnDomain.point.boolean(~is_chosen).o.value
    return g.SeparateGeometry.face(mesh, is_apart).o.inverted


def face_size(mesh: Socket, to_world: Socket) -> Socket:
    """About the side of a mesh's mean face in world space, from a sample of its faces."""
    faces = g.DomainSize(mesh, component="MESH").o.face_count
    area = sample(mesh, g.FaceArea().o.area, index() * (faces / _SAMPLED_FACES), domain="face")
    mean = g.AttributeStatistic.point.float(g.Points(_SAMPLED_FACES), attribute=area).o.mean
    return mean.sqrt() * g.SeparateTransform(to_world).o.scale.length() / 3**0.5
