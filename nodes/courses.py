"""The course of a stream: its curve, turned to run downhill, at the level of its water."""

from typing import Any, NamedTuple

from ..core import attributes as names
from ..core.nodebpy import g
from ..core.trees import Builder, Socket, framed, geometry_group, modifier_group, setting_inputs
from ..formulas.basics import FLAT, UP, scaled, vector
from ..settings.stream import CHANNEL
from .basics import (
    index,
    keep,
    moved,
    own_matrix,
    position,
    read,
    ribbon,
    sample,
    store,
    transformed,
    without,
)
from .nearness import distance_to, flat_curves, flat_paths

# On a course. Its reach is how far from the middle the banks meet the land.
HEADING, REACH, SECONDS, STEEPNESS = "gs_heading", "gs_reach", "gs_seconds", "gs_steepness"
SPLINE, _LAND = "gs_spline", "gs_land"
NO_LAKE = -1e9
# The banks stand this share of the depth above the water.
FREEBOARD = 0.3
# A course has at most two to this power of points.
_DOUBLINGS = 12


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


def largest(geometry: Socket, value: Socket) -> Socket:
    return g.AttributeStatistic.point.float(geometry, attribute=value).o.max


@modifier_group("Stream")
def stream(tree: Builder) -> None:
    """Marks a curve as a stream."""
    curve, own = tree.inputs.geometry("Geometry"), setting_inputs(tree, CHANNEL)
    values = {
        names.STREAM: vector(own.width * 0.5 * g.Radius(), own.depth, own.speed),
        names.STREAM_FORM: vector(own.fall_height, own.rocks, own.bank_width),
        names.TINT: scaled(own.bank_color, 1.0),
    }
    for name, value in values.items():
        curve = store(curve, name, value, "vector")
    # With a radius, the curve would render as a strand of hair.
    g.SetCurveRadius(curve, radius=0.0) >> tree.outputs.geometry("Geometry")


def _along(value: Socket, steps: Socket) -> Socket:
    """A value some points downstream, or here if the course ends before."""
    other = g.OffsetPointInCurve(offset=steps).o
    return value.point.at(other.is_valid_offset.switch.integer(index(), other.point_index))


def _spline() -> Socket:
    return g.CurveOfPoint().o.curve_index


def _blurred(value: Socket, passes: int) -> Socket:
    return g.BlurAttribute.float(value, passes).o.value


@geometry_group("Never Rise")
def never_rise(tree: Builder) -> None:
    """Lowers each point's level to the lowest one upstream of it."""
    zone, level = g.RepeatZone(_DOUBLINGS), read(names.LEVEL)
    courses = zone.items.geometry(tree.inputs.geometry("Courses"), "Courses")
    upstream = _along(level, round(g.Math.power(2.0, zone.iteration).o.value * -1.0))
    store(courses.current, names.LEVEL, level.min(upstream)) >> courses.next
    courses.result >> tree.outputs.geometry("Courses")


@geometry_group("Join Courses")
def join_courses(tree: Builder) -> None:
    """Where one course lies in another's water, it is no higher than that."""
    given = tree.inputs.geometry("Courses")
    zone = g.RepeatZone(g.DomainSize(given, component="CURVE").o.spline_count)
    courses, level = zone.items.geometry(given, "Courses"), read(names.LEVEL)
    other = g.CurveToPoints(keep(given, index() == zone.iteration, "spline"), mode="EVALUATED")
    nearest = g.SampleNearest(other.o.points).o.index
    middle = sample(other.o.points, position() + vector(z=channel().half_width), nearest, "vector")
    is_inside = (position().distance(middle * FLAT) < middle.z) & (_spline() != zone.iteration)
    lower = level.min(sample(other.o.points, level, nearest))
    store(courses.current, names.LEVEL, lower, where=is_inside) >> courses.next
    never_rise(courses=courses.result) >> tree.outputs.geometry("Courses")


@geometry_group("Lay Courses")
def lay_courses(tree: Builder) -> None:
    """Even points over the land, source first, each with the land's height."""
    land, curves = tree.inputs.geometry("Land"), tree.inputs.geometry("Curves")
    cell, own = tree.inputs.float("Cell"), channel()
    with framed("Even points. The water is never narrower than the mesh can hold"):
        step = (own.half_width * 0.5).max(g.SplineLength().o.length / 2**_DOUBLINGS)
        opened = g.SetSplineCyclic(curves, cyclic=False)
        points = g.ResampleCurve(opened, mode="Length", length=step.max(cell * 0.5))
        size = vector(own.half_width.max(cell * 0.8), own.depth, own.speed)
        points = store(points, names.STREAM, size, "vector")
    with framed("The lowest land across the water"):
        sky = position() + vector(z=g.BoundingBox(land).o.max.z + 1.0)
        side = scaled(g.CurveTangent().o.tangent.cross(UP), own.half_width)
        middle, *banks = (
            g.Raycast.float(land, source_position=start, ray_length=1e9).o
            for start in (sky, sky + side, sky - side)
        )
        lowest = middle.hit_position.z
        for bank in banks:
            lowest = bank.is_hit.switch.float(lowest, lowest.min(bank.hit_position.z))
        points = store(points, _LAND, middle.is_hit.switch.float(NO_LAKE, lowest))
        points = keep(points, read(_LAND) > NO_LAKE)
    with framed("The higher end is the source"):
        first, last = (
            read(_LAND).point.at(g.PointsOfCurve(sort_index=end).o.point_index) for end in (0, -1)
        )
    g.ReverseCurve(points, last > first) >> tree.outputs.geometry("Courses")


@geometry_group("Courses")
def courses_group(tree: Builder) -> None:
    """Level curves, with the water's height and pace and the banks' reach at each point."""
    given = {"land": tree.inputs.geometry("Land"), "curves": tree.inputs.geometry("Curves")}
    courses = lay_courses(**given, cell=tree.inputs.float("Cell")).o.courses
    lake, level, own = tree.inputs.float("Lake", NO_LAKE), read(names.LEVEL), channel()
    with framed("Down the land, and through any rise"):
        under = _blurred(read(_LAND), 2).min(read(_LAND)) - own.depth * FREEBOARD
        courses = never_rise(courses=store(courses, names.LEVEL, under)).o.courses
        courses = store(courses, names.LEVEL, _blurred(level, 2))
    with framed("Pools and falls"):
        pooled = (level / own.fall_height + 0.15).floor() * own.fall_height
        pooled = (own.fall_height > 0.0).switch.float(level, pooled)
        courses = store(courses, names.LEVEL, _blurred(pooled, 1).max(lake))
        courses = join_courses(courses=join_courses(courses=courses).o.courses).o.courses
    with framed("Faster where it is steep"):
        step = g.SplineLength().o.length / (g.SplineLength().o.point_count - 1.0)
        fall = _along(level, -1) - _along(level, 1)
        courses = store(courses, STEEPNESS, fall * 0.5 / step)
        slope = read(STEEPNESS)
        pace = own.speed * (1.0 + slope.sqrt() * 1.5) / (1.0 + slope * slope).sqrt()
        seconds = g.AccumulateField.point.float(step / pace, _spline()).o.trailing
        courses = store(courses, SECONDS, seconds)
    with framed("A deeper cut has wider banks"):
        easing = _blurred((read(_LAND) - level) * 1.8, 6).max(own.half_width)
        courses = store(courses, REACH, own.half_width * 1.6 + easing)
        courses = store(courses, HEADING, g.CurveTangent(), "vector")
    without(store(courses, SPLINE, _spline(), "integer"), _LAND) >> tree.outputs.geometry("Courses")


def course_lines(courses: Socket) -> Socket:
    """For Sample Nearest Surface."""
    return ribbon(g.CurveToMesh(courses))


def course_inputs(tree: Builder) -> Any:
    """What Stream Beds and its probe are given: the curves, and the lake's own level."""
    curves = flat_paths(tree.inputs.collection("Streams"))
    has_lake, lake = tree.inputs.boolean("Has Lake"), tree.inputs.float("Lake Level")
    return curves, has_lake, lake


def laid_out(mesh: Socket, to_world: Socket, inputs: Any) -> tuple[Socket, Socket, Socket, Socket]:
    """The mesh, each vertex's distance to the curves, the courses and the lake's world height."""
    curves, has_lake, lake = inputs
    with framed("Only the land near the curves gets a ray tree"):
        lake = has_lake.switch.float(NO_LAKE, vector(z=lake).transform(to_world).z)
        world = position().transform(to_world)
        near = g.GeometryProximity(
            g.CurveToMesh(curves), sample_position=world * FLAT, target_element="EDGES"
        ).o
        captured = g.CaptureAttribute.point(mesh)
        distance = near.is_valid.switch.float(1e9, near.distance)
        distance, mesh = captured.items.float(distance, "Distance").output, captured.o.geometry
        widest = largest(curves, channel().half_width)
        area = g.AttributeStatistic.face.float(mesh, attribute=g.FaceArea()).o.mean
        growth = g.SeparateTransform(to_world).o.scale.length() / 3**0.5
        around = keep(mesh, distance < widest * 1.2 + area.sqrt() * growth * 3.0, "face")
        land = moved(around, world)
    with framed("The size of its cells"):
        areas = g.AttributeStatistic.face.float(
            moved(land, position() * FLAT), attribute=g.FaceArea()
        )
    courses = courses_group(land=land, curves=curves, cell=areas.o.median.sqrt(), lake=lake)
    return mesh, distance, courses.o.courses, lake


@modifier_group("Course Probe")
def course_probe(tree: Builder) -> None:
    """In place of Stream Beds: one curve's courses as vertices in world space."""
    mesh = g.SeparateComponents(tree.inputs.geometry("Geometry")).o.mesh
    _, _, courses, _ = laid_out(mesh, own_matrix(), course_inputs(tree))
    source = g.ObjectInfo(tree.inputs.object("Curve")).o
    line = g.CurveToMesh(flat_curves(transformed(source.geometry, source.transform)))
    astray = g.FieldMinAndMax.point.float(distance_to(line, "EDGES"), _spline()).o.max
    own = moved(keep(courses, astray < 0.02), position() + vector(z=read(names.LEVEL)))
    g.CurveToMesh(own) >> tree.outputs.geometry("Geometry")
