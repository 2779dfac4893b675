"""The outlines of ponds: the user's curves, joined where they overlap, at their water's level."""

import math
from typing import NamedTuple

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket, Value
from ...core.trees import framed, geometry_group, modifier_group, setting_inputs
from ...formulas.basics import FLAT, UP, heading, scaled, vector
from ...formulas.noise import BLOTCHY, noise
from ...settings.pond import BASIN
from ..basics import joined, keep, moved, position, read, sample, store, switched
from ..lines import largest, marked_lines, spline_index
from .reach import faces_under, with_neighbors
from .shaping import closed
from .stream_course import IS_OWN

# These attributes are on an outline. The outlines of one body of water share its number.
BODY, IS_ISLAND = "gs_body", "gs_is_island"
# The size of the faces under the outline, and the steepness of the land there.
CELL, STEEPNESS = "gs_cell", "gs_steepness"
# The area of the water, and the most that the land at its rim lies above or below it.
AREA, RELIEF = "gs_area", "gs_relief"
_SIZES, _DRESSING, _LAND = "gs_basin_sizes", "gs_basin_dressing", "gs_land"
# The rim stands this far above the water, unless the pond is very shallow.
_FREEBOARD = 0.15
# A rim whose mean is at most this far above its lowest point needs no dam.
_GENTLE = 0.5
# Coves get no wider than this, so that a large pond keeps to its stroke.
_WIDEST_COVE = 10.0
_MOST_POINTS = 1024


class Basin(NamedTuple):
    depth: Socket
    height: Socket
    bank_width: Socket
    rocks: Socket
    lilies: Socket


def basin() -> Basin:
    sizes, dressing = read(_SIZES, "vector"), read(_DRESSING, "vector")
    return Basin(sizes.x, sizes.y, sizes.z, dressing.x, dressing.y)


def freeboard(depth: Socket, cell: Socket) -> Socket:
    """How far the rim stands above the water. A coarse land is seen from afar, and needs more."""
    return (depth * 0.3).min(_FREEBOARD).max(cell * 0.03)


@modifier_group("Pond")
def pond(tree: Builder) -> None:
    """Marks a curve as the outline of a pond."""
    curve, own = tree.inputs.geometry("Geometry"), setting_inputs(tree, BASIN)
    curve = marked_lines(tree, curve)
    values = {
        _SIZES: vector(own.depth, own.height, own.bank_width),
        _DRESSING: vector(own.rocks, own.lilies),
        names.TINT: scaled(own.bank_color, 1.0),
    }
    for name, value in values.items():
        curve = store(curve, name, value, "vector")
    curve >> tree.outputs.geometry("Geometry")


def _signed_area() -> Socket:
    """The area inside each closed spline, which is positive if it runs counterclockwise."""
    start = position().point.at(g.PointsOfCurve(spline_index()).o.point_index)
    ahead = position().point.at(g.OffsetPointInCurve(offset=1).o.point_index)
    return ((position() - start).cross(ahead - start).z * 0.5).point.total(spline_index())


def way_around() -> Socket:
    """A closed curve laid out as a circle, on which a noise moves and turns with the curve."""
    around = heading(g.SplineParameter().o.factor * math.tau)
    return scaled(around, g.SplineLength().o.length / math.tau)


@geometry_group("Wind Outlines")
def wind_outlines(tree: Builder) -> None:
    """Closed curves that run counterclockwise, with round corners, coves and points."""
    curves = closed(tree.inputs.geometry("Curves"))
    curves = g.ReverseCurve(curves, _signed_area() < 0.0)
    length = g.SplineLength().o.length
    with framed("Even points, several to a cove"):
        cove = (_signed_area() * 2.0 / length).min(_WIDEST_COVE).max(length * 6.0 / _MOST_POINTS)
        curves = store(curves, CELL, cove)
        curves = g.ResampleCurve(curves, mode="Count", count=round(length * 8.0 / read(CELL)))
        curves = moved(curves, g.BlurAttribute.vector(position(), 1).o.value)
    with framed("Coves and points"):
        wave = noise(way_around(), BLOTCHY, read(CELL) * 0.95)
        outward = g.CurveTangent().o.tangent.cross(UP)
        curves = moved(curves, position() + scaled(outward, wave * read(CELL) * 0.62))
    curves >> tree.outputs.geometry("Curves")


def _filled(curves: Socket) -> Socket:
    return g.FillCurve(curves, fill_rule="Non-Zero").o.mesh


def _border(area: Socket) -> Socket:
    return g.MeshToCurve(area, g.EdgeNeighbors().o.face_count == 1).o.curve


@geometry_group("Join Outlines")
def join_outlines(tree: Builder) -> None:
    """The area of all water, and its border. A curve that lies wholly in another is an island."""
    curves = tree.inputs.geometry("Curves")
    area = _filled(curves)
    with framed("Islands touch the border nowhere, and are cut out by running the other way"):
        gap = g.GeometryProximity(g.CurveToMesh(_border(area)), target_element="EDGES").o.distance
        is_island = gap.point.min(spline_index()) > read(CELL) * 0.05
        curves = store(curves, IS_ISLAND, is_island * 1.0)
        holed = _filled(g.ReverseCurve(curves, read(IS_ISLAND) > 0.5))
        area = switched(largest(curves, read(IS_ISLAND)) > 0.5, area, holed)
    with framed("The border takes its settings from the nearest curve"):
        border, points = _border(area), g.CurveToPoints(curves, mode="EVALUATED").o.points
        captured = g.CaptureAttribute.point(border)
        nearest = captured.items.integer(g.SampleNearest(points).o.index, "Nearest").output
        border = store(captured.o.geometry, IS_ISLAND, sample(points, read(IS_ISLAND), nearest))
        for name in (_SIZES, _DRESSING, names.TINT):
            value = sample(points, read(name, "vector"), nearest, "vector")
            border = store(border, name, value, "vector")
    border >> tree.outputs.geometry("Outlines")
    area >> tree.outputs.geometry("Area")


@geometry_group("Survey Rims")
def survey_rims(tree: Builder) -> None:
    """Stores the land's height, steepness and face size at each point of the outlines."""
    land, outlines = tree.inputs.geometry("Land"), tree.inputs.geometry("Outlines")
    ends, normal = g.EdgeVertices().o, g.Normal().o.true_normal
    side = ((ends.position_1 - ends.position_2) * FLAT).length()
    side = g.EvaluateOnDomain.edge.float(side).o.value
    steepness = (normal * FLAT).length() / normal.z.abs().max(0.3)
    facts = g.EvaluateOnDomain.face.vector(vector(side, steepness, read(IS_OWN))).o.value
    sky = position() + vector(z=g.BoundingBox(land).o.max.z + 1.0)
    hit = g.Raycast.vector(land, facts, source_position=sky, ray_length=1e9).o
    captured = g.CaptureAttribute.point(outlines)
    facts = captured.items.vector(hit.attribute, "Facts").output
    values = {
        _LAND: captured.items.float(hit.hit_position.z, "Height").output,
        CELL: facts.x,
        STEEPNESS: facts.y,
        IS_OWN: facts.z,
    }
    outlines = captured.o.geometry
    for name, value in values.items():
        outlines = store(outlines, name, value)
    outlines >> tree.outputs.geometry("Outlines")


@geometry_group("Number Bodies")
def number_bodies(tree: Builder) -> None:
    """Numbers the bodies of water. Ponds with no room for a rim between them are one body."""
    outlines, area = tree.inputs.geometry("Outlines"), tree.inputs.geometry("Area")
    cell = g.AttributeStatistic.point.float(outlines, read(CELL) > 0.0, read(CELL)).o.median
    step = cell.max(g.SplineLength().o.length / _MOST_POINTS)
    close = g.CurveToMesh(g.ResampleCurve(outlines, mode="Length", length=step))
    merged = g.MergeByDistance(joined(area, close), distance=(cell * 4.0).max(1e-4))
    island = sample(merged, g.MeshIsland().o.island_index, g.SampleNearest(merged).o.index)
    outlines = store(outlines, BODY, island.point.min(spline_index()), "integer")
    areas = abs(_signed_area()) * (1.0 - read(IS_ISLAND)) / g.SplineLength().o.point_count
    outlines = store(outlines, AREA, areas.point.total(read(BODY, "integer")))
    outlines >> tree.outputs.geometry("Outlines")


@geometry_group("Pond Levels")
def pond_levels(tree: Builder) -> None:
    """Gives each body of water one level, and drops those that lie over no land."""
    outlines, lake = tree.inputs.geometry("Outlines"), tree.inputs.float("Lake")
    body, land, own = read(BODY, "integer"), read(_LAND), basin()
    is_rim = (read(CELL) > 0.0) & (read(IS_ISLAND) < 0.5)
    count = (is_rim * 1.0).point.total(body)
    outlines = keep(outlines, count > 0.0)

    def mean(value: Socket) -> Socket:
        return (value * is_rim).point.total(body) / count

    def on_rim(value: Socket, elsewhere: Value) -> Socket:
        return is_rim.switch.float(elsewhere, value)

    with framed("Ponds that have joined share their settings"):
        sizes = vector(mean(own.depth), mean(own.height), mean(own.bank_width))
        outlines = store(outlines, _SIZES, sizes, "vector")
        outlines = store(outlines, CELL, read(CELL).point.max(body))
        outlines = store(outlines, STEEPNESS, mean(read(STEEPNESS)))
    with framed("Just under the rim's lowest point. On a hillside, a dam holds the water higher"):
        lowest = on_rim(land, 1e9).point.min(body)
        dam = (mean(land) - lowest - _GENTLE).max(0.0) * 0.75
        level = lowest + dam - freeboard(own.depth, read(CELL)) + own.height
        # A pond that reaches into the lake is a bay of it.
        outlines = store(outlines, names.LEVEL, (lowest < lake).switch.float(level.max(lake), lake))
    with framed("Where a bay opens into the lake, it has no shore for rocks and lilies"):
        outlines = store(outlines, IS_OWN, 0.0, where=is_rim & (land < lake))
    relief = on_rim(abs(land.max(lake) - read(names.LEVEL)), 0.0).point.max(body)
    store(outlines, RELIEF, relief) >> tree.outputs.geometry("Outlines")


@geometry_group("Pond Outlines")
def pond_outlines(tree: Builder) -> None:
    """Flat, closed curves along the shores, with all that the beds need to know."""
    mesh, to_world = tree.inputs.geometry("Ground"), tree.inputs.matrix("Matrix")
    curves, neighbors = tree.inputs.geometry("Curves"), tree.inputs.collection("Neighbors")
    union = join_outlines(curves=wind_outlines(curves=curves).o.curves).o
    outlines, area = union.outlines, union.area
    with framed("Only the land under the outlines gets a ray tree"):
        land = store(faces_under(mesh, to_world, outlines, 0.0), IS_OWN, 1.0)
        land = with_neighbors(land, neighbors, outlines, 0.0)
    outlines = survey_rims(land=land, outlines=outlines).o.outlines
    outlines = number_bodies(outlines=outlines, area=area).o.outlines
    outlines = pond_levels(outlines=outlines, lake=tree.inputs.float("Lake")).o.outlines
    outlines >> tree.outputs.geometry("Outlines")
