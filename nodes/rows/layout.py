"""How a field's rows lie on the land. They depend on no seed, so two fields can share them."""

import math
from types import SimpleNamespace
from typing import NamedTuple

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket, Value
from ...core.trees import framed, geometry_group, setting_inputs
from ...formulas.basics import FLAT, UP, scaled, vector
from ...formulas.rows import row_profile
from ...settings.rows import CLOSEST_ROWS, ROWS
from ..basics import (
    call_group,
    index,
    keep,
    point_count,
    position,
    read,
    sample,
    switched,
    transformed,
)
from ..field.masks import multiplied
from ..level import TO_LEVEL
from ..regions.outline import Outline
from ..regions.sowing import OUTLINE, level_axes, sown_bounds
from .contours import MAP_CELLS, contour_map, height_of

# This item of a field's bundle is its `Layout`.
LAYOUT = "row_layout"
# This attribute marks points that only ask where a field grows. Neither furrows nor the
# viewport's share thin them.
IS_SURVEY = "gs_is_survey"
# An outline's width is measured at right angles to this many of its pieces.
_PIECES = 96
# A long side is turned around at this angle from east, which few fields are drawn at.
_TURNOVER = -0.9


class Layout(NamedTuple):
    """The bundle that Lay Rows makes. Without rows it holds only their distance, which is 0."""

    bundle: Socket

    @classmethod
    def of(cls, field: Socket) -> "Layout":
        return cls(field.get.bundle(LAYOUT))

    def distance(self) -> Socket:
        return self.bundle.get.float("rows")

    def exists(self) -> Socket:
        return self.distance() > 0.0

    def furrows(self) -> Socket:
        return self.bundle.get.float("furrows")

    def axes(self) -> Socket:
        """Level axes whose X runs along a straight row."""
        return self.bundle.get.matrix("axes")

    def box(self) -> tuple[Socket, Socket]:
        """The field's bounds along those axes."""
        return self.bundle.get.vector("low"), self.bundle.get.vector("high")

    def number(self, place: Socket) -> Socket:
        """How many rows a world position lies from the first."""
        return row_number(layout=self.bundle, position=place).o.number


@geometry_group("Row Number")
def row_number(tree: Builder) -> None:
    """How many rows a world position lies from the first."""
    layout = Layout(tree.inputs.bundle("Layout"))
    get, place = layout.bundle.get, tree.inputs.vector("Position").transform(layout.axes().invert())
    curved = height_of(get.geometry("map"), place, MAP_CELLS)
    meters = get.boolean("is_curved").switch.float(place.y, curved)
    (meters / layout.distance()) >> tree.outputs.float("Number")


@geometry_group("Long Side")
def long_side(tree: Builder) -> None:
    """The heading across which a flat mesh is narrowest, so that it needs the fewest rows."""
    area = tree.inputs.geometry("Area")
    rim = g.MeshToCurve(area, g.EdgeNeighbors().o.face_count == 1)
    marks = g.CurveToPoints(rim, _PIECES, mode="COUNT").o.points
    count = point_count(marks)

    def mark(number: Socket) -> Socket:
        return sample(marks, position(), number % count, "vector")

    def way_of(piece: Socket) -> Socket:
        return (mark(piece + 1) - mark(piece)).normalize()

    with framed("Each piece's width, across all the marks"):
        pairs, piece = g.Points(count * count).o[0], index() // count
        offset = mark(index()).dot(way_of(piece).cross(UP))
        ends = g.FieldMinAndMax.point.float(offset, piece).o
    with framed("The narrowest"):
        width = ends.max - ends.min
        least = g.AttributeStatistic.point.float(pairs, attribute=width).o.min
        # Of sides that tie, as those of a square do, rounding must not pick.
        is_best = width <= least * 1.0005
        best = g.AttributeStatistic.point.float(pairs, is_best, piece).o.min
        way = way_of(round(best))
    way.y.atan2(way.x) >> tree.outputs.float("Heading")


@geometry_group("Lay Rows")
def lay_rows(tree: Builder) -> None:
    """The layout of a field's rows. Those of a region are centered in it."""
    field, own = tree.inputs.bundle("Field"), setting_inputs(tree, ROWS)
    step = tree.inputs.float("Step", description="From plant to plant along a row")
    outline, rows = Outline(field.get.bundle(OUTLINE)), own.rows.max(CLOSEST_ROWS)
    level, area = level_axes(field.get.matrix(TO_LEVEL).invert()), outline.geometry("area")
    with framed("Their direction"):
        side = long_side(area=transformed(area, level.invert())).o.heading - _TURNOVER
        side = side - (side / math.pi).floor() * math.pi + _TURNOVER
        angle = outline.exists().switch.float(0.0, side)
        angle = angle + own.follow_contours.switch.float(own.row_direction, 0.0)
        axes = level @ g.CombineTransform(rotation=vector(z=angle)).o.transform
    with framed("As far from one edge of a region as from the other"):
        bounds, steps = g.BoundingBox(transformed(area, axes.invert())).o, vector(step, rows)
        gaps = (((bounds.max - bounds.min) / steps - 0.75).floor()).max((0, 0, 0))
        first = scaled(bounds.min + bounds.max - gaps * steps, 0.5) * FLAT
        axes = axes @ g.CombineTransform(outline.exists().switch.vector((0, 0, 0), first)).o[0]
    bounds = sown_bounds(field, axes)
    curved = contour_map(field=field, axes=axes, low=bounds.min, high=bounds.max)
    items = {
        "rows": rows,
        "furrows": own.furrows,
        "color": own.furrow_color,
        "axes": axes,
        "low": bounds.min,
        "high": bounds.max,
        "is_curved": own.follow_contours,
        "map": switched(own.follow_contours, None, curved),
    }
    g.CombineBundle(items) >> tree.outputs.bundle("Layout")


def with_rows(field: Socket, own: SimpleNamespace, has_rows: Socket, step: Value = 1.0) -> Socket:
    """A field's bundle with the layout of its rows."""
    none = g.CombineBundle({"rows": g.Value(0.0).o[0]}).o.bundle
    layout = call_group(lay_rows, own, field=field, step=step).layout
    return field.store(LAYOUT, g.Switch.bundle(has_rows, none, layout).o.output)


@geometry_group("Roots In Rows")
def roots_in_rows(tree: Builder) -> None:
    """Takes the grass out of the furrows, and rounds each row."""
    roots, layout = tree.inputs.geometry("Roots"), Layout.of(tree.inputs.bundle("Field"))
    share, height = row_profile(layout.number(position()), layout.furrows())
    share = share.max(read(IS_SURVEY))
    captured = g.CaptureAttribute.point(roots)
    share, height = (
        captured.items.float(share, "Share").output,
        captured.items.float(height, "Height").output,
    )
    thinned = multiplied(captured.o.geometry, names.DENSITY, share)
    thinned = multiplied(keep(thinned, read(names.DENSITY) > 0.0), names.HEIGHT, height)
    switched(layout.exists(), roots, thinned) >> tree.outputs.geometry("Roots")
