"""The one reader of curves: whatever line an object evaluates to, as poly curves."""

from ..core.nodebpy import g
from ..core.socket_types import Builder, Socket, Value
from ..core.trees import framed, geometry_group, modifier_group
from .basics import (
    finite,
    has,
    joined,
    keep,
    position,
    read,
    read_or,
    realized,
    store,
    switched,
    transformed,
)

# These attributes are on the points of a line. The radius is negative if the line has none.
LINE_RADIUS, SPLINE, IS_CLOSED = "gs_line_radius", "gs_spline", "gs_is_closed"
# This input of a path's or stream's modifier is the radius at which the line has its set width.
UNIT_RADIUS = "Unit Radius"
# A unit radius of this value stands for the radius of the line's thickest point.
THICKEST = 0.0
_NO_RADIUS = -1.0


def spline_index() -> Socket:
    return g.CurveOfPoint().o.curve_index


def spline_count(curves: Socket) -> Socket:
    return g.DomainSize(curves, component="CURVE").o.spline_count


def has_faces(mesh: Socket) -> Socket:
    return g.DomainSize(mesh, component="MESH").o.face_count > 0


def largest(geometry: Socket, value: Socket) -> Socket:
    return g.AttributeStatistic.point.float(geometry, attribute=value).o.max


def at_ends(value: Socket) -> tuple[Socket, Socket]:
    """A value at the first and the last point of each spline."""
    first, last = (value.point.at(g.PointsOfCurve(sort_index=n).o.point_index) for n in (0, -1))
    return first, last


def _with_radius(geometry: Socket) -> Socket:
    """Copy the radius to our own attribute, since Blender drops it when a curve becomes edges."""
    stored = store(geometry, LINE_RADIUS, read_or("radius", _NO_RADIUS))
    return switched(has(geometry, LINE_RADIUS), stored, geometry)


@geometry_group("Drawn Lines")
def drawn_lines(tree: Builder) -> None:
    """Curves, Grease Pencil strokes, bare edges and the outlines of a filled curve."""
    parts = g.SeparateComponents(realized(tree.inputs.geometry("Geometry"))).o
    strokes = g.GreasePencilToCurves(parts.grease_pencil, layers_as_instances=False).o.curves
    with framed("A filled curve has no vertex off its outline, unlike a tube or a solid"):
        mesh = finite(parts.mesh)
        is_outline = g.EdgeNeighbors().o.face_count < 2
        on_outline = g.EvaluateOnDomain.edge.float(is_outline * 1.0).o.value > 0.0
        is_filled = largest(mesh, 1.0 - on_outline) == 0.0
        is_bare = g.EdgeNeighbors().o.face_count == 0
        edges = g.MeshToCurve(mesh, is_bare | (is_filled & is_outline)).o.curve
    lines = joined(*map(_with_radius, (parts.curve, strokes, edges)))
    lines = finite(g.ResampleCurve(lines, mode="Evaluated").o.curve)
    keep(lines, g.SplineLength().o.point_count > 1, "spline") >> tree.outputs.geometry("Lines")
    mesh >> tree.outputs.geometry("Mesh")


def drawn_by(obj: Socket) -> Socket:
    """An object's evaluated geometry in world space."""
    source = g.ObjectInfo(obj).o
    return transformed(source.geometry, source.transform)


def marked_lines(tree: Builder, geometry: Socket) -> Socket:
    """The lines of a path's or stream's modifier, with a `LINE_RADIUS` of 1 at the set width."""
    with tree.inputs.panel("Data", default_closed=True):
        unit = tree.inputs.float(UNIT_RADIUS, 1.0, "The radius that counts as 1. 0 is the largest")
    lines, radius = drawn_lines(geometry=geometry).o.lines, read(LINE_RADIUS)
    g.Warning.warning(spline_count(lines) == 0, "No line to follow: clear any bevel")
    unit = (unit > THICKEST).switch.float(largest(lines, radius), unit)
    lines = store(lines, LINE_RADIUS, (radius < 0.0).switch.float(radius / unit, 1.0))
    # The radius is set to 0, or the line would render as a strand of hair.
    return g.SetCurveRadius(lines, radius=0.0).o.curve


@geometry_group("Join Ends")
def join_ends(tree: Builder) -> None:
    """Curves as edges, in which the ends that nearly meet are one vertex."""
    curves, may_join = tree.inputs.geometry("Curves"), tree.inputs.boolean("Selection", True)
    is_end = g.EndpointSelection().o.selection & ~g.IsSplineCyclic().o.cyclic
    captured = g.CaptureAttribute.point(curves)
    is_end = captured.items.boolean(is_end & may_join, "Is End").output
    # Each end gets an extra vertex to merge, so that the line itself stays where it was drawn.
    longer = g.ExtrudeMesh(
        g.CurveToMesh(captured.o.geometry), is_end, offset_scale=0.0, mode="VERTICES"
    ).o
    distance = tree.inputs.float("Distance")
    met = g.MergeByDistance(longer.mesh, longer.top, distance=distance)
    # A spare vertex that has met no other would count twice in a mean over the line's points.
    is_unused = longer.top & (g.VertexNeighbors().o.vertex_count == 1)
    keep(met, ~is_unused) >> tree.outputs.geometry("Edges")


def closed_where_ends_meet(curves: Socket, gap: Value) -> Socket:
    first, last = at_ends(position())
    return g.SetSplineCyclic(curves, first.distance(last) <= gap, cyclic=True).o.curve


@modifier_group("Keep Radius")
def keep_radius(tree: Builder) -> None:
    """Hands a curve on as edges that know its radius, for modifiers that work on meshes."""
    parts = g.SeparateComponents(tree.inputs.geometry("Geometry")).o
    edges = g.CurveToMesh(_with_radius(parts.curve))
    joined(parts.mesh, edges, parts.instances) >> tree.outputs.geometry("Geometry")


@modifier_group("Line Probe")
def line_probe(tree: Builder) -> None:
    """An object's lines as vertices in world space."""
    tree.inputs.geometry("Geometry")
    lines = drawn_lines(geometry=drawn_by(tree.inputs.object("Object"))).o.lines
    lines = store(lines, SPLINE, spline_index(), "integer")
    lines = store(lines, IS_CLOSED, g.IsSplineCyclic().o.cyclic * 1.0)
    g.CurveToMesh(lines) >> tree.outputs.geometry("Geometry")
