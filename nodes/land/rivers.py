"""Joins the curves of streams that meet end to end, so that a river is solved as one course."""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, vector
from ..basics import index, joined, keep, moved, position, read, sample, store, without
from ..lines import closed_where_ends_meet, join_ends, largest, spline_count, spline_index

_HEIGHT, _ORDER, _DRAWN = "gs_river_height", "gs_river_order", "gs_river_drawn"
_IS_FREE = "gs_river_is_free"


@geometry_group("Free Ends")
def free_ends(tree: Builder) -> None:
    """Marks the points that may be joined, which excludes a tributary's end in another stream."""
    given, gap = tree.inputs.geometry("Curves"), tree.inputs.float("Gap")
    zone = g.RepeatZone(spline_count(given))
    curves = zone.items.geometry(store(given, _IS_FREE, True, "boolean"), "Curves")
    other = keep(given, index() == zone.iteration, "spline")
    near = g.GeometryProximity(g.CurveToMesh(other), target_element="EDGES").o
    ends = keep(other, g.EndpointSelection().o.selection & ~g.IsSplineCyclic().o.cyclic)
    end = g.GeometryProximity(g.CurveToMesh(ends), target_element="POINTS").o
    is_at_its_end = end.is_valid & (end.distance <= gap)
    is_mouth = (near.distance <= gap) & ~is_at_its_end & (spline_index() != zone.iteration)
    store(curves.current, _IS_FREE, False, "boolean", where=is_mouth) >> curves.next
    curves.result >> tree.outputs.geometry("Curves")


def _trunk() -> Socket:
    """The edges from each river's highest end to its lowest."""
    is_end, river = g.VertexNeighbors().o.vertex_count == 1, g.MeshIsland().o.island_index
    height = read(_HEIGHT)
    lowest = g.FieldMinAndMax.point.float(is_end.switch.float(1e9, height), river).o.min
    highest = g.FieldMinAndMax.point.float(is_end.switch.float(-1e9, height), river).o.max
    edge = g.EdgeVertices().o
    ways = g.ShortestEdgePaths(
        is_end & (height <= lowest), edge.position_1.distance(edge.position_2)
    ).o
    return g.EdgePathsToSelection(is_end & (height >= highest), ways.next_vertex_index).o.selection


@geometry_group("Join Rivers")
def join_rivers(tree: Builder) -> None:
    """Joins streams into rivers, as flat curves that keep their drawn order and direction."""
    curves, land = tree.inputs.geometry("Curves"), tree.inputs.geometry("Land")
    lake = tree.inputs.float("Lake")
    with framed("What must last through the joining"):
        nearest = g.SampleNearest(moved(land, position() * FLAT)).o.index
        sky = position() + vector(z=g.BoundingBox(land).o.max.z + 1.0)
        under = g.Raycast.float(land, source_position=sky, ray_length=1e9).o
        # The rays share their tree with the course, and the search needs one of its own.
        is_off = largest(curves, (g.EndpointSelection().o.selection & ~under.is_hit) * 1.0) > 0.0
        height = is_off.switch.float(under.hit_position.z, sample(land, position().z, nearest))
        curves = store(curves, _HEIGHT, height)
        curves = store(curves, _ORDER, spline_index() * 1.0)
        curves = store(curves, _DRAWN, g.CurveTangent(), "vector")
    with framed("Ends meet where their waters do, unless that is in the lake"):
        half_width = read(names.STREAM, "vector").x
        usual = g.AttributeStatistic.point.float(curves, attribute=half_width).o.mean
        gap = usual.min(largest(curves, -g.SplineLength().o.length) * -0.3).max(1e-3)
        may_join = read(_IS_FREE, "boolean") & (read(_HEIGHT) > lake)
        curves = free_ends(curves=curves, gap=gap).o.curves
        edges = join_ends(curves=curves, selection=may_join, distance=gap).o.edges
    with framed("Where three or more meet, the trunk runs through and the others end"):
        captured = g.CaptureAttribute.edge(edges)
        is_trunk = captured.items.boolean(_trunk(), "Is Trunk").output
        parts = (g.MeshToCurve(captured.o.geometry, part) for part in (is_trunk, ~is_trunk))
        rivers = closed_where_ends_meet(joined(*parts), 0.0)
    with framed("As drawn"):
        rivers = g.ReverseCurve(rivers, read(_DRAWN, "vector").dot(g.CurveTangent()) < 0.0)
        rivers = g.SortElements.spline(rivers, sort_weight=read(_ORDER)).o.geometry
    without(rivers, "gs_river_") >> tree.outputs.geometry("Curves")
