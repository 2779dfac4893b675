"""Places for plants that stand in line: in rows, or in an avenue along a curve."""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group, setting_inputs
from ...formulas.basics import FLAT, UP, scaled, vector
from ...settings.scatter import SCATTER
from ..basics import index, joined, keep, moved, position, read, store, switched, transformed
from ..field.distances import distance_to
from ..field.sprouts import VERGE
from ..lines import drawn_lines, spline_index
from ..rows.contours import contour_lines, raised
from ..rows.layout import Layout

# Plants in line stand at least this many meters apart.
CLOSEST_PLANTS = 0.02
_MOST_ROWS = 2000.0
# A curve is followed in steps of this many meters, but in no more steps than the second number.
_STEP, _MOST_STEPS = 0.3, 4000.0
# A point is a corner if the cosine of half its turn is less than this.
_STRAIGHT = 0.99
_NUMBER = "gs_number_in_line"


@geometry_group("Points Along")
def points_along(tree: Builder) -> None:
    """Points at a spacing from the start of each curve. A closed curve is divided evenly."""
    curves, spacing = tree.inputs.geometry("Curves"), tree.inputs.float("Spacing")
    length, is_closed = g.SplineLength().o.length, g.IsSplineCyclic().o.cyclic
    whole = (length / spacing + 1e-3).floor() * spacing
    trimmed = g.TrimCurve(curves, ~is_closed, end_001=whole, mode="LENGTH")
    count = round(length / spacing) + is_closed.switch.integer(1, 0)
    marks = g.ResampleCurve(trimmed, mode="Count", count=count).o.curve
    line = g.HashValue.integer(spline_index(), tree.inputs.integer("Seed")).o.hash
    number = g.HashValue.integer(g.SplineParameter().o.index, line).o.hash
    points = g.CurveToPoints(store(marks, _NUMBER, number, "integer"), mode="EVALUATED").o.points
    g.SetID(points, id=read(_NUMBER, "integer")) >> tree.outputs.geometry("Points")


@geometry_group("Row Points")
def row_points(tree: Builder) -> None:
    """Flat points in a field's rows. Past the limit, some rows and some places are skipped."""
    layout, seed = Layout.of(tree.inputs.bundle("Field")), tree.inputs.integer("Seed")
    spacing, limit = tree.inputs.float("Spacing"), tree.inputs.integer("Plant Limit")
    (low, high), get = layout.box(), layout.bundle.get
    with framed("Within the limit"):
        counts = (high - low) / vector(spacing, layout.distance())
        excess = (counts.x + 1.0) * (counts.y + 1.0) / limit
        stride = excess.sqrt().max(counts.x / limit).max(counts.y / _MOST_ROWS).ceil().max(1.0)
        steps = scaled(vector(spacing, layout.distance()), stride)
    with framed("Straight"):
        first = (low / steps).floor()
        across = (high / steps).floor() - first + 1.0
        columns = round(across.x)
        cell = first + vector(index() % columns, index() // columns)
        number = g.HashValue.integer(cell.x, g.HashValue.integer(cell.y, seed)).o.hash
        straight = g.SetID(g.Points(columns * round(across.y), cell * steps), id=number)
    with framed("Along the contours"):
        lines = contour_lines(mesh=raised(get.geometry("map"), position().z / steps.y)).o.curves
        curved = points_along(curves=raised(lines, 0.0), spacing=steps.x, seed=seed).o.points
        # Where a row turns back on itself, its two halves come close.
        curved = g.MergeByDistance(curved, distance=steps.x.min(steps.y) * 0.65)
    points = switched(get.boolean("is_curved"), straight, curved)
    transformed(points, layout.axes()) >> tree.outputs.geometry("Points")
    (stride > 1.0) >> tree.outputs.boolean("Is Thinned")


def _one_side(lines: Socket, offset: Socket, spacing: Socket, seed: Socket) -> Socket:
    """Points along the lines, at an offset to their left. The lines have no gap inside a bend."""
    edges = g.CurveToMesh(lines).o.mesh
    beside = moved(lines, position() - scaled(g.CurveTangent().o.tangent.cross(UP), offset))
    is_clear = distance_to(edges, "EDGES") >= offset.abs() * 0.99 - 1e-4
    points = points_along(curves=keep(beside, is_clear), spacing=spacing, seed=seed).o.points
    return keep(points, distance_to(edges, "EDGES") >= offset.abs() * 0.9 - 1e-4)


@geometry_group("Avenue Points")
def avenue_points(tree: Builder) -> None:
    """Flat points at an even spacing beside some lines, which are in world space."""
    lines = drawn_lines(geometry=tree.inputs.geometry("Lines")).o.lines
    own = setting_inputs(tree, [SCATTER["offset"], SCATTER["sides"]])
    seed, limit = tree.inputs.integer("Seed"), tree.inputs.integer("Plant Limit")
    with framed("Flat lines with many points, and corners that turn in steps"):
        lines, length = moved(lines, position() * FLAT), g.SplineLength().o.length
        lines = store(lines, VERGE, own.offset - read(names.PATH, "vector").x)
        fine = g.ResampleCurve(lines, mode="Length", length=(length / _MOST_STEPS).max(_STEP))
        ahead = g.OffsetPointInCurve(offset=1).o
        way = (position().point.at(ahead.point_index) - position()).normalize()
        is_corner = ahead.is_valid_offset & (way.dot(g.CurveTangent().o.tangent) < _STRAIGHT)
        fine = g.FilletCurve(fine, is_corner * (_STEP * 0.3), True, "Poly", 4).o.curve
    with framed("Within the limit"):
        spacing = tree.inputs.float("Spacing")
        least = g.CurveLength(lines).o.length * 2.0 / limit
        (least > spacing) >> tree.outputs.boolean("Is Thinned")
        spacing = spacing.max(least)
    with framed("Left"):
        left = _one_side(fine, own.offset, spacing, seed)
    with framed("Right"):
        right = _one_side(fine, -own.offset, spacing, g.HashValue.integer(seed, 1).o.hash)
    with framed("On the line itself"):
        middle = points_along(curves=lines, spacing=spacing, seed=seed)
    sides = {"Both": joined(left, right), "Left": left, "Right": right}
    beside = g.MenuSwitch.geometry(own.sides, sides).o.output
    switched(own.offset > 0.0, middle, beside) >> tree.outputs.geometry("Points")
