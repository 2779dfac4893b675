"""The course of a stream: its curve, turned to run downhill, at the level of its water."""

from typing import NamedTuple

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket, Value
from ...core.trees import framed, geometry_group, modifier_group, setting_inputs
from ...formulas.basics import FLAT, UP, scaled, vector
from ...settings.stream import CHANNEL
from ..basics import (
    index,
    joined,
    keep,
    moved,
    own_matrix,
    position,
    read,
    sample,
    store,
    switched,
    without,
)
from ..field.distances import flat_paths
from ..lines import (
    IS_CLOSED,
    LINE_RADIUS,
    SPLINE,
    at_ends,
    largest,
    marked_lines,
    spline_count,
    spline_index,
)
from .mouths import NO_POND, POND, POND_LEVEL, held_by_ponds, is_in_pond, split_at_ponds
from .reach import faces_under, with_neighbors
from .rivers import join_rivers

# These attributes are on a course. `REACH` is how far from the middle the banks meet the land.
HEADING, REACH, SECONDS, STEEPNESS = "gs_heading", "gs_reach", "gs_seconds", "gs_steepness"
# This is 1 where the course runs over this ground, and not over a neighbor or past the land.
IS_OWN = "gs_is_own"
# The water reaches past an end of its course by its half width divided by this.
BLUNTNESS = "gs_bluntness"
_LAND, _IS_OVER, _SOURCE = "gs_land", "gs_is_over", "gs_source"
NO_LAKE = -1e9
# The banks stand this share of the depth above the water.
FREEBOARD = 0.3
# A course has at most 2 ** _DOUBLINGS points.
_DOUBLINGS = 12
_FEWEST_STEPS = 8


class Channel(NamedTuple):
    half_width: Socket
    depth: Socket
    speed: Socket
    fall_height: Socket
    rocks: Socket
    bank_width: Socket


def channel() -> Channel:
    size, form = read(names.STREAM, "vector"), read(names.STREAM_FORM, "vector")
    return Channel(size.x, size.y, size.z, form.x, form.y, form.z)


@modifier_group("Stream")
def stream(tree: Builder) -> None:
    """Marks a curve as a stream."""
    curve, own = tree.inputs.geometry("Geometry"), setting_inputs(tree, CHANNEL)
    curve = marked_lines(tree, curve)
    middle = g.AttributeStatistic.point.vector(curve, attribute=position()).o.mean
    # This random color identifies the stream's part of a river after the curves are joined.
    source = g.WhiteNoiseTexture(middle.transform(own_matrix())).o.color
    values = {
        _SOURCE: scaled(source, 1.0),
        names.STREAM: vector(own.width * 0.5 * read(LINE_RADIUS), own.depth, own.speed),
        names.STREAM_FORM: vector(own.fall_height, own.rocks, own.bank_width),
        names.TINT: scaled(own.bank_color, 1.0),
    }
    for name, value in values.items():
        curve = store(curve, name, value, "vector")
    curve >> tree.outputs.geometry("Geometry")


def _along(value: Socket, steps: Value) -> Socket:
    """A value some points downstream, or the local value if the course ends first. Loops wrap."""
    other = g.OffsetPointInCurve(offset=steps).o
    return value.point.at(other.is_valid_offset.switch.integer(index(), other.point_index))


def _blurred(value: Socket, passes: int) -> Socket:
    return g.BlurAttribute.float(value, passes).o.value


@geometry_group("Never Rise")
def never_rise(tree: Builder) -> None:
    """Lowers each point's level to the lowest one upstream of it, which levels a closed course."""
    given, level = tree.inputs.geometry("Courses"), read(names.LEVEL)
    zone = g.RepeatZone(largest(given, g.SplineLength().o.point_count).log(2.0).ceil())
    courses = zone.items.geometry(given, "Courses")
    upstream = _along(level, round(g.Math.power(2.0, zone.iteration).o.value * -1.0))
    store(courses.current, names.LEVEL, level.min(upstream)) >> courses.next
    courses.result >> tree.outputs.geometry("Courses")


@geometry_group("Join Courses")
def join_courses(tree: Builder) -> None:
    """Where one course lies in another's water, lowers its level to that water's level."""
    given = tree.inputs.geometry("Courses")
    zone = g.RepeatZone(spline_count(given))
    courses, level = zone.items.geometry(given, "Courses"), read(names.LEVEL)
    other = g.CurveToPoints(keep(given, index() == zone.iteration, "spline"), mode="EVALUATED")
    nearest = g.SampleNearest(other.o.points).o.index
    middle = sample(other.o.points, position() + vector(z=channel().half_width), nearest, "vector")
    is_inside = (position().distance(middle * FLAT) < middle.z) & (spline_index() != zone.iteration)
    lower = level.min(sample(other.o.points, level, nearest))
    store(courses.current, names.LEVEL, lower, where=is_inside) >> courses.next
    never_rise(courses=courses.result) >> tree.outputs.geometry("Courses")


@geometry_group("Lay Courses")
def lay_courses(tree: Builder) -> None:
    """Resamples curves evenly, source first, and stores the land's height at each point."""
    land, curves = tree.inputs.geometry("Land"), tree.inputs.geometry("Curves")
    cell, own = tree.inputs.float("Cell"), channel()
    with framed("Even points. The water is never narrower than the mesh can hold"):
        step = (own.half_width * 0.5).max(g.SplineLength().o.length / 2**_DOUBLINGS)
        step = step.max(cell * 0.5).min(g.SplineLength().o.length / _FEWEST_STEPS)
        points = g.ResampleCurve(curves, mode="Length", length=step)
        size = vector(own.half_width.max(cell * 0.8), own.depth, own.speed)
        points = store(points, names.STREAM, size, "vector")
    with framed("The lowest land across the water"):
        sky = position() + vector(z=g.BoundingBox(land).o.max.z + 1.0)
        side = scaled(g.CurveTangent().o.tangent.cross(UP), own.half_width)
        facts = read(POND, "vector") * FLAT + vector(z=read(IS_OWN))
        middle, *banks = (
            g.Raycast.vector(land, facts, source_position=start, ray_length=1e9).o
            for start in (sky, sky + side, sky - side)
        )
        lowest = middle.hit_position.z
        for bank in banks:
            lowest = bank.is_hit.switch.float(lowest, lowest.min(bank.hit_position.z))
    with framed("In a pond, its surface stands for the land"):
        pond = NO_POND
        for hit in (*banks, middle):
            pond = (hit.attribute.x > 0.0).switch.float(pond, hit.attribute.y)
        captured = g.CaptureAttribute.point(points)
        found = vector(middle.is_hit.switch.float(NO_LAKE, lowest), pond, middle.attribute.z)
        found = captured.items.vector(found, "Found").output
        points = store(store(captured.o.geometry, POND_LEVEL, found.y), IS_OWN, found.z)
        # One more point each way keeps the pond's level until the water is clear of the rim.
        beside = _along(read(POND_LEVEL), -1).max(_along(read(POND_LEVEL), 1))
        points = store(points, POND_LEVEL, beside, where=~is_in_pond() & (found.x > NO_LAKE))
        points = store(points, _LAND, is_in_pond().switch.float(found.x, read(POND_LEVEL)))
    with framed("It ends just past the land, unless it comes back: then it keeps its last height"):
        is_over = read(_LAND) > NO_LAKE
        points = store(points, _IS_OVER, is_over, "boolean")
        over = g.AccumulateField.point.integer(is_over, spline_index()).o
        is_between = (over.trailing > 0) & (over.leading < over.total)
        is_beside = _along(is_over, -1) | _along(is_over, 1)
        is_kept = (
            is_over | is_beside | is_between | (g.IsSplineCyclic().o.cyclic & (over.total > 0))
        )
        passed = g.AccumulateField.point.integer(is_over).o.leading + (over.leading == 0) - 1
        last_height = sample(keep(points, is_over), read(_LAND), passed)
        points = store(points, _LAND, is_kept.switch.float(NO_LAKE, last_height))
        points = keep(points, is_over)
    with framed("The higher end is the source"):
        first, last = at_ends(read(_LAND))
    g.ReverseCurve(points, last > first) >> tree.outputs.geometry("Courses")


@geometry_group("Courses")
def courses_group(tree: Builder) -> None:
    """Level curves, with the water's height and pace and the banks' reach at each point."""
    land, curves = tree.inputs.geometry("Land"), tree.inputs.geometry("Curves")
    cell, lake = tree.inputs.float("Cell"), tree.inputs.float("Lake", NO_LAKE)
    rivers = join_rivers(curves=curves, land=land, lake=lake).o.curves
    courses = lay_courses(land=land, curves=rivers, cell=cell).o.courses
    level, own = read(names.LEVEL), channel()
    reaches = split_at_ponds(courses=courses, land=read(_LAND)).o.courses
    courses = switched(largest(courses, is_in_pond() * 1.0) > 0.0, courses, reaches)
    with framed("Down the land, and through any rise"):
        under = _blurred(read(_LAND), 2).min(read(_LAND)) - own.depth * FREEBOARD
        under = is_in_pond().switch.float(under, read(POND_LEVEL))
        courses = never_rise(courses=store(courses, names.LEVEL, under)).o.courses
        courses = store(courses, names.LEVEL, _blurred(level, 2))
    with framed("Pools and falls"):
        pooled = (level / own.fall_height + 0.15).floor() * own.fall_height
        pooled = (own.fall_height > 0.0).switch.float(level, pooled)
        courses = store(courses, names.LEVEL, _blurred(pooled, 1).max(lake))
        courses = join_courses(courses=held_by_ponds(courses)).o.courses
        courses = held_by_ponds(join_courses(courses=courses).o.courses)
    with framed("Faster where it is steep"):
        step = g.SplineLength().o.length / (g.SplineLength().o.point_count - 1.0)
        fall = _along(level, -1) - _along(level, 1)
        courses = store(courses, STEEPNESS, fall * 0.5 / step)
        slope = read(STEEPNESS)
        pace = own.speed * (1.0 + slope.sqrt() * 1.5) / (1.0 + slope * slope).sqrt()
        seconds = g.AccumulateField.point.float(step / pace, spline_index()).o.trailing
        courses = store(courses, SECONDS, seconds)
    with framed("A deeper cut has wider banks"):
        cut = read(_LAND) - level
        # Water that a pond backs up runs on an embankment, which needs as much room as a cut.
        has_pond = (is_in_pond() * 1.0).point.max(spline_index()) > 0.0
        cut = (has_pond & (level > lake)).switch.float(cut, abs(cut))
        easing = _blurred(cut * 1.8, 6).max(own.half_width)
        courses = store(courses, REACH, own.half_width * 1.6 + easing)
        courses = store(courses, HEADING, g.CurveTangent(), "vector")
    with framed("A short stream has blunt ends, or it would be a round pool"):
        cap = (g.SplineLength().o.length * 0.15).max(cell)
        courses = store(courses, BLUNTNESS, (own.half_width / cap).max(1.0))
    with framed("A closed course has no source, and lies still"):
        courses = store(courses, IS_CLOSED, g.IsSplineCyclic().o.cyclic * 1.0)
    without(store(courses, SPLINE, spline_index(), "integer"), _LAND) >> tree.outputs.geometry(
        "Courses"
    )


class LaidOut(NamedTuple):
    courses: Socket
    cell: Socket  # the side of the faces under the courses
    lake: Socket  # the world height of the lake's surface


def lake_height(tree: Builder, to_world: Socket) -> Socket:
    """The world height of the lake's surface, from two new inputs that drivers fill."""
    has_lake, lake = tree.inputs.boolean("Has Lake"), tree.inputs.float("Lake Level")
    return has_lake.switch.float(NO_LAKE, vector(z=lake).transform(to_world).z)


def laid_out(tree: Builder, mesh: Socket) -> LaidOut:
    """Lay the courses over a mesh, adding the inputs that Stream Beds and its probe need."""
    lists = (tree.inputs.collection(name) for name in ("Streams", "Other Streams"))
    curves, to_world = joined(*map(flat_paths, lists)), own_matrix()
    lake, half_width = lake_height(tree, to_world), channel().half_width * 1.05
    neighbors = tree.inputs.collection("Neighbors", description="The bare land of other tiles")
    with framed("Only the land near the curves gets a ray tree"):
        land = store(faces_under(mesh, to_world, curves, half_width), IS_OWN, 1.0)
        land = with_neighbors(land, neighbors, curves, half_width)
    with framed("The size of its cells"):
        areas = g.AttributeStatistic.face.float(
            moved(land, position() * FLAT), attribute=g.FaceArea()
        )
        cell = areas.o.median.sqrt()
    courses = courses_group(land=land, curves=curves, cell=cell, lake=lake)
    return LaidOut(courses.o.courses, cell, lake)


@modifier_group("Course Probe")
def course_probe(tree: Builder) -> None:
    """In place of Stream Beds: one curve's part of the courses, as vertices in world space."""
    mesh = g.SeparateComponents(tree.inputs.geometry("Geometry")).o.mesh
    courses, source = laid_out(tree, mesh).courses, read(_SOURCE, "vector")
    wanted = sample(g.ObjectInfo(tree.inputs.object("Curve")).o.geometry, source, 0, "vector")
    own = keep(courses, (source.distance(wanted) < 1e-4) & read(_IS_OVER, "boolean"))
    own = moved(own, position() + vector(z=read(names.LEVEL)))
    g.CurveToMesh(own) >> tree.outputs.geometry("Geometry")
