"""The line that a fence follows, which its neighbors read too."""

from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket, Value
from ...core.trees import framed, geometry_group, modifier_group, setting_inputs
from ...formulas.basics import FLAT, UP, scaled
from ...settings.fence import FENCE, LINE, LONGEST
from ..basics import keep, moved, position, switched, without
from ..field.distances import distance_to
from ..lines import at_ends, drawn_by, drawn_lines, spline_index

# No two points of the line are further apart than this, in meters. It divides no round length, so
# rounding cannot change the number of points when a level is moved.
STEP = 0.0937
# A line whose ends are nearer than this is closed.
_CLOSING = 0.5


def neighbor(value: Socket, step: int, otherwise: Value, kind: str = "float") -> Socket:
    """A value at the next or the previous point of a curve, or another where the curve ends."""
    found = g.OffsetPointInCurve(offset=step).o
    return getattr(found.is_valid_offset.switch, kind)(otherwise, value.point.at(found.point_index))


def ends_of(value: Socket) -> list[Socket]:
    """A vector at the first and the last point of each point's spline."""
    return [g.EvaluateOnDomain.spline.vector(x).o.value for x in at_ends(value)]


def left_of(way: Socket) -> Socket:
    """The level direction to the left of another, of unit length."""
    return (way.cross(UP) * -1.0).normalize()


def length_along() -> Socket:
    return g.SplineParameter().o.length


@geometry_group("Legs")
def legs(tree: Builder) -> None:
    """The ways from the previous point of a curve, and to the next. They are zero at its ends."""
    before, after = (neighbor(position(), x, position(), "vector") for x in (-1, 1))
    position() - before >> tree.outputs.vector("Before")
    after - position() >> tree.outputs.vector("After")


@modifier_group("Fence Line")
def fence_line(tree: Builder) -> None:
    """A curve's lines as seen from above, moved aside, with their points close together."""
    tree.inputs.geometry("Geometry")
    offset, way = setting_inputs(tree, FENCE.values(), LINE).offset, legs().o
    drawn = drawn_lines(geometry=drawn_by(tree.inputs.object("Curve"))).o.lines
    with framed("No point twice"):
        lines = moved(without(drawn, "gs_"), position() * FLAT)
        lines = keep(lines, g.EndpointSelection(1, 0).o.selection | (way.before.length() > 1e-3))
        first, last = ends_of(position())
        is_cyclic, length = g.IsSplineCyclic().o.cyclic, g.SplineLength().o.length
        closes = first.distance(last) < is_cyclic.switch.float(_CLOSING, 1e-3).min(length * 0.1)
        captured = g.CaptureAttribute.point(lines)
        closes = captured.items.boolean(closes, "Closes").output
        lines = g.SetSplineCyclic(captured.o.geometry, closes, cyclic=True).o.curve
        lines = keep(lines, ~(closes & g.EndpointSelection(0, 1).o.selection))
    with framed("Aside, with mitered corners"):
        before, after = way.before.normalize(), way.after.normalize()
        aside = left_of(before + after)
        miter = aside.dot(left_of(before)).max(aside.dot(left_of(after))).max(0.3)
        area = (position() - first).cross(way.after).z.point.total(spline_index())
        side = (is_cyclic & (area > 0.0)).switch.float(offset, -offset)
        shifted = moved(lines, position() + scaled(aside, side / miter))
        # Inside a tight bend, the line would loop back on itself.
        is_clear = distance_to(g.CurveToMesh(lines).o.mesh, "EDGES") > offset.abs() * 0.9
        lines = switched(offset.abs() > 0.0, lines, keep(shifted, is_clear))
    with framed("Close points"):
        step = (g.CurveLength(lines).o.length / LONGEST).max(1.0) * STEP
        lines = g.SubdivideCurve(lines, (way.after.length() / step).floor())
    lines >> tree.outputs.geometry("Geometry")
