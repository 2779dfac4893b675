"""The areas that closed lines enclose, seen from above."""

from ...core.nodebpy import g
from ...core.socket_types import Builder
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, vector
from ..basics import index, joined, keep, moved, position, read, sample, store, switched
from ..lines import (
    closed_where_ends_meet,
    drawn_by,
    drawn_lines,
    has_faces,
    join_ends,
    largest,
    spline_count,
    spline_index,
)
from .distances import distance_to

# Each outline stores how many others are nested around it, and the diagonal of its bounds.
_NESTING, _EXTENT = "gs_nesting", "gs_extent"
# A line is closed if its ends are nearer than this share of its length.
_NEARLY_CLOSED = 0.1
# The ends of two lines meet if they are nearer than this share of the shortest line's length.
_NEARLY_MEET = 0.02
_ON_EDGE = 1e-4


@geometry_group("Fill Outlines")
def fill_outlines(tree: Builder) -> None:
    """Fills each flat outline, one meter higher for each outline that is nested around it."""
    outlines = tree.inputs.geometry("Outlines")
    with framed("Largest first, so that an outline comes after all that hold it"):
        bounds = g.FieldMinAndMax.point.vector(position(), spline_index()).o
        outlines = store(outlines, _EXTENT, bounds.max.distance(bounds.min), domain="spline")
        outlines = g.SortElements.spline(outlines, sort_weight=-read(_EXTENT)).o.geometry
    zone = g.RepeatZone(spline_count(outlines))
    nested, areas = zone.items.geometry(outlines, "Outlines"), zone.items.geometry(None, "Areas")
    own = keep(nested.current, index() == zone.iteration, "spline")
    nesting, extent = (sample(own, read(name), 0) for name in (_NESTING, _EXTENT))
    area = g.FillCurve(own, fill_rule="Non-Zero").o.mesh
    with framed("The outlines that lie wholly inside this one"):
        astray = g.FieldMinAndMax.point.float(distance_to(area), spline_index()).o.max
        is_inside = (astray < _ON_EDGE) & (read(_EXTENT) < extent * 0.999)
        deeper = read(_NESTING).max(nesting + 1.0)
        store(nested.current, _NESTING, deeper, domain="spline", where=is_inside) >> nested.next
    joined(areas.current, moved(area, position() + vector(z=nesting))) >> areas.next
    areas.result >> tree.outputs.geometry("Areas")


@geometry_group("Near Curve")
def near_curve(tree: Builder) -> None:
    """Whether a root lies inside an object's outlines, and its distance to the open lines."""
    drawn = drawn_lines(geometry=drawn_by(tree.inputs.object("Curve"))).o
    lines, faces = (moved(part, position() * FLAT) for part in (drawn.lines, drawn.mesh))
    length = g.SplineLength().o.length
    with framed("Lines that meet are one, and one that nearly closes is closed"):
        shortest = -largest(lines, -length)
        edges = join_ends(curves=lines, distance=shortest * _NEARLY_MEET).o.edges
        lines = closed_where_ends_meet(g.MeshToCurve(edges), length * _NEARLY_CLOSED)
        split = g.SeparateGeometry.spline(lines, g.IsSplineCyclic().o.cyclic).o
    with framed("An outline wholly inside another is a hole, and one inside a hole an island"):
        areas = switched(has_faces(faces), fill_outlines(outlines=split.selection), faces)
        sky = position() * FLAT + vector(z=spline_count(lines) + 1.0)
        top = g.Raycast.float(areas, source_position=sky, ray_length=1e9).o
        is_inside = top.is_hit & (round(top.hit_position.z) % 2 == 0)
    is_inside >> tree.outputs.boolean("Is Inside")
    distance_to(g.CurveToMesh(split.inverted), "EDGES") >> tree.outputs.float("Distance")
    (has_faces(faces) | (spline_count(lines) > 0)) >> tree.outputs.boolean("Exists")
