"""What streams do to their ground: the bed, the banks and the rocks."""

import math

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, UP, mix, saturate, scaled, smoothstep, vector
from ...formulas.noise import SMOOTH, noise
from ..basics import (
    chance,
    finite,
    index,
    joined,
    keep,
    level_position,
    moved,
    own_matrix,
    position,
    read,
    realized,
    sample,
    store,
    transformed,
    without,
)
from ..field.distances import path_distance
from ..lines import IS_CLOSED, SPLINE, largest, spline_count
from ..surface import shading_normal
from .stages import Stage, land_modifier
from .stream_course import (
    BLUNTNESS,
    FREEBOARD,
    HEADING,
    IS_OWN,
    REACH,
    SECONDS,
    STEEPNESS,
    channel,
    course_lines,
    laid_out,
)

# The vertices near streams hold these weighted sums while the streams are added up.
_SUMS, _WEIGHT, _STRONGEST = "gs_bed_sums", "gs_bed_weight", "gs_bed_strongest"
_FORD, _CHANGE, _RADIUS = "gs_bed_ford", "gs_bed_change", "gs_rock_radius"
_DRY = (-1e3, -1e3, 0.0)
# The bank's sheet is lifted less than a path's dirt, so that the dirt lies on top.
_BANK_LIFT = 0.006
# Where `TRACK` has this value, the bank's material draws a rock.
ROCK = 100.0


@geometry_group("Shape Bed")
def shape_bed(tree: Builder) -> None:
    """Adds what one course does at each point. The nearer a course, the more it counts."""
    points, lines = tree.inputs.geometry("Points"), tree.inputs.geometry("Lines")
    spline, lake = tree.inputs.integer("Spline"), tree.inputs.float("Lake")
    place, own, captured = position() * FLAT, channel(), g.CaptureAttribute.point(points)

    def nearest(name: str, value: Socket) -> Socket:
        found = g.SampleNearestSurface.vector(lines, value, read(SPLINE, "integer"), place, spline)
        return captured.items.vector(found.o.value, name).output

    with framed("The course's nearest point"):
        middle = nearest("Middle", place + vector(z=read(names.LEVEL)))
        size = nearest("Size", vector(own.half_width, own.depth, own.bank_width))
        run = nearest("Run", vector(read(SECONDS), read(STEEPNESS), read(REACH)))
        way, tint = (nearest(name, read(name, "vector")) for name in (HEADING, names.TINT))
        half, level, outward = size.x.max(1e-4), middle.z, place - middle * FLAT
        form = nearest("Form", vector(read(BLUNTNESS), read(IS_CLOSED), own.speed))
        past_end = outward.dot(way)
        stretched = (outward + scaled(way, past_end * (form.x - 1.0))).length()
        # A blunt end shortens the water, but keeps its bank as wide as everywhere else.
        distance = stretched.min(half + (stretched - half) * outward.length() / stretched)
        distance *= 1.0 + noise(level_position() * FLAT, SMOOTH, half * 2.2) * 0.55
    with framed("The bed, and banks that ease back to the land"):
        out, ford = distance / half, read(_FORD)
        bed = size.y * (out * out - 1.0) * (1.0 - ford * 0.75)
        bank = size.y * FREEBOARD * saturate((out - 1.0) * 3.0) + (distance - half) * 0.12
        change = level + (out > 1.0).switch.float(bed, bank) - position().z
        # No bank is raised out of a lake.
        change = change.min((level - lake) * 4.0)
        hold = smoothstep(run.z, half * 1.25, distance)
        weight = hold * (size.x > 0.0) / (out**6.0 + 0.05)
    with framed("Sums"):
        inside = vector(half - distance, half + size.z - distance, 0.0)
        is_strongest = weight > read(_STRONGEST)
        across = outward.dot(way.cross(UP))
        values = {
            _SUMS: read(_SUMS, "vector") + scaled(vector(change * hold, level, run.y), weight),
            names.CHANNEL: read(names.CHANNEL, "vector").max(inside),
        }
        points = captured.o.geometry
        for name, value in values.items():
            points = store(points, name, value, "vector", where=weight > 0.0)
        # The streaks run on past the ends, where they would otherwise be smeared.
        seconds = run.x + past_end / form.z
        strength = saturate((position().z - lake) / size.y) * (1.0 - form.y)
        current = vector(seconds, across / half.sqrt(), strength)
        for name, value in ((names.CURRENT, current), (names.TINT, tint)):
            points = store(points, name, value, "vector", where=is_strongest)
        points = store(points, _WEIGHT, read(_WEIGHT) + weight)
    store(points, _STRONGEST, read(_STRONGEST).max(weight)) >> tree.outputs.geometry("Points")


@geometry_group("Stream Rocks")
def stream_rocks(tree: Builder) -> None:
    """Rocks in and beside the water, most of all at falls, and the wakes behind them."""
    courses, own = tree.inputs.geometry("Courses"), channel()
    lake, paths = tree.inputs.float("Lake"), tree.inputs.collection("Paths")
    with framed("Their places"):
        spots = keep(g.CurveToPoints(courses, mode="EVALUATED").o.points, read(IS_OWN) > 0.5)
        spots = g.SetID(g.DuplicateElements.point(spots, amount=3).o.geometry, id=index())
        is_steep = smoothstep(0.1, 0.5, read(STEEPNESS))
        side = chance(2) * 2.0 - 1.0
        side = side.sign() * side.abs() ** mix(0.45, 0.12, is_steep) * 1.2
        across = scaled(read(HEADING, "vector").cross(UP), side * own.half_width)
        spots = moved(spots, position() + across)
        stands = (chance(1) < own.rocks * mix(0.3, 2.2, is_steep)) & (read(names.LEVEL) > lake)
        spots = keep(spots, stands & (path_distance(paths=paths).o.distance > 0.5))
        radius = own.half_width.sqrt() * (chance(3) ** 2.5 * 0.4 + 0.14) * (1.0 + is_steep * 0.7)
        spots = store(spots, _RADIUS, radius)
    with framed("One of the stones on each"):
        radius, stones = read(_RADIUS), tree.inputs.geometry("Stones")
        shapes = g.SplitToInstances.point(
            stones, group_id=read(names.VARIANT, "integer")
        ).o.instances
        rocks = g.InstanceOnPoints(
            moved(spots, position() + vector(z=read(names.LEVEL))),
            instance=without(shapes, names.VARIANT),
            pick_instance=True,
            instance_index=g.RandomValue.integer(0, 9999, seed=4).o.value,
            rotation=g.RandomValue.vector((-0.4, -0.4, 0), (0.4, 0.4, math.tau), seed=6).o.value,
            scale=scaled(
                g.RandomValue.vector((1, 0.8, 0.6), (1.35, 1, 0.9), seed=7).o.value, radius
            ),
        )
    store(realized(rocks), names.TRACK, ROCK) >> tree.outputs.geometry("Rocks")
    with framed("Wakes, with their strength and their radius"):
        trail = g.DuplicateElements.point(spots, read(IS_CLOSED) < 0.5, amount=4).o
        behind = scaled(read(HEADING, "vector"), radius * 1.1 * trail.duplicate_index)
        wakes = store(trail.geometry, names.FOAM, 0.85 - trail.duplicate_index * 0.13)
    moved(wakes, position() + behind) >> tree.outputs.geometry("Wakes")


@geometry_group("Carve Points")
def carve_points(tree: Builder) -> None:
    """What all courses do at points in world space."""
    points, courses = tree.inputs.geometry("Points"), tree.inputs.geometry("Courses")
    lake, paths = tree.inputs.float("Lake"), tree.inputs.collection("Paths")
    wakes = tree.inputs.geometry("Wakes")
    points = store(points, _FORD, smoothstep(1.0, 0.0, path_distance(paths=paths).o.distance))
    zone = g.RepeatZone(spline_count(courses))
    summed = zone.items.geometry(store(points, names.CHANNEL, _DRY, "vector"), "Points")
    lines = course_lines(courses)
    shape_bed(points=summed.current, lines=lines, spline=zone.iteration, lake=lake) >> summed.next
    with framed("Means"):
        means = scaled(read(_SUMS, "vector"), 1.0 / read(_WEIGHT))
        points = store(store(summed.result, _CHANGE, means.x), names.LEVEL, means.y)
    with framed("Streaks fade where two currents meet, which hides the seam"):
        alone = smoothstep(0.55, 0.95, read(_STRONGEST) / read(_WEIGHT))
        points = store(
            points, names.CURRENT, read(names.CURRENT, "vector") * vector(1.0, 1.0, alone), "vector"
        )
    with framed("Foam on drops and behind rocks"):
        wake = g.SampleNearest(wakes, position() * FLAT).o.index
        gap = sample(wakes, position(), wake, "vector").distance(position() * FLAT)
        behind = smoothstep(1.9, 0.6, gap / sample(wakes, read(_RADIUS), wake))
        foam = (behind * sample(wakes, read(names.FOAM), wake)).max(saturate(means.z * 1.9 - 0.14))
    store(points, names.FOAM, foam) >> tree.outputs.geometry("Points")


def _bank(land: Socket) -> Socket:
    """The bank as a sheet over the ground's faces, so that the ground needs no extra material."""
    inside = read(names.CHANNEL, "vector")
    is_bare = g.EvaluateOnDomain.point.float((inside.y > -0.3) * 1.0).o.value > 0.0
    normal = shading_normal()
    sheet = store(land, names.NORMAL, scaled(normal, normal.z.sign()), "vector")
    # A path's dirt takes over at a ford, where the sheet would float over its hollow.
    sheet = keep(sheet, is_bare & (read(_FORD) < 0.85), "face")
    sheet = store(sheet, names.DEPTH, read(names.LEVEL) - position().z)
    sheet = store(sheet, names.TRACK, inside.y.min(1.0) - smoothstep(0.4, 0.9, read(_FORD)))
    return moved(sheet, position() + vector(z=_BANK_LIFT))


@land_modifier("Stream Beds", Stage.STREAMS)
def stream_beds(tree: Builder) -> None:
    """Carves the ground under its streams, and leaves on it what their water needs."""
    parts = g.SeparateComponents(tree.inputs.geometry("Geometry")).o
    to_world = own_matrix()
    mesh, distance, courses, lake = laid_out(tree, parts.mesh)
    given = {"courses": courses, "lake": lake, "paths": tree.inputs.collection("Paths")}
    rocks = stream_rocks(stones=g.ObjectInfo(tree.inputs.object("Stones")).o.geometry, **given).o
    with framed("The vertices within reach"):
        is_near = distance < largest(courses, read(REACH)) * 1.2
        near = g.MeshToPoints(mesh, is_near, position().transform(to_world)).o.points
        carved = carve_points(points=near, wakes=rocks.wakes, **given).o.points
        number = g.AccumulateField.point.integer(is_near).o.trailing
    with framed("Back onto the ground"):
        mesh = store(mesh, names.CHANNEL, _DRY, "vector")
        kinds = dict.fromkeys((names.CHANNEL, names.CURRENT, names.TINT), "vector")
        kinds |= dict.fromkeys((names.LEVEL, names.FOAM, _FORD), "float")
        for name, kind in kinds.items():
            mesh = store(
                mesh, name, sample(carved, read(name, kind), number, kind), kind, where=is_near
            )
        change = vector(z=sample(carved, read(_CHANGE), number))
        mesh = g.SetPosition(
            mesh, is_near, offset=change.transform_direction(to_world.invert())
        ).o.geometry
    with framed("Banks and rocks"):
        bank = _bank(transformed(finite(keep(mesh, is_near)), to_world))
        stones = store(rocks.rocks, names.DEPTH, read(names.LEVEL) - position().z)
        bare = g.SetMaterial(joined(bank, stones), material=tree.inputs.material("Material"))
        bare = transformed(g.GeometryToInstance(bare), to_world.invert())
    mesh = without(without(mesh, _FORD), names.TINT)
    joined(mesh, parts.instances, bare) >> tree.outputs.geometry("Geometry")
