"""What streams do to their ground: the bed, the banks and the rocks."""

import math

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, UP, mix, mix_vectors, saturate, scaled, smoothstep, vector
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
    point_count,
    position,
    read,
    realized,
    sample,
    store,
    transformed,
    without,
)
from ..field.distances import flat_paths, path_distance
from ..lines import IS_CLOSED, spline_count
from ..surface import shading_normal
from .reach import faces_touching, is_near_lines, within_reach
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
    laid_out,
)

# The vertices near streams hold these weighted sums while the streams are added up.
_SUMS, _WEIGHT, _STRONGEST = "gs_bed_sums", "gs_bed_weight", "gs_bed_strongest"
_FORD, _CHANGE, _RADIUS = "gs_bed_ford", "gs_bed_change", "gs_rock_radius"
_ORDER, _BY_BANK = "gs_bed_order", "gs_bed_by_bank"
_DRY = (-1e3, -1e3, 0.0)
# The bank's sheet is lifted less than a path's dirt, so that the dirt lies on top.
_BANK_LIFT = 0.006
# The bank's sheet reaches this far inside the bare strip, and so past its ragged edge.
_BANK_EDGE = -0.3
# Where `TRACK` has this value, the bank's material draws a rock.
ROCK = 100.0


def _reach(cell: Socket) -> Socket:
    """How far from a course its vertices are carved. Noise carries the banks past `REACH`."""
    return read(REACH) * 1.25 + cell


@geometry_group("Shape Bed")
def shape_bed(tree: Builder) -> None:
    """Adds what one course does at each point. The nearer a course, the more it counts."""
    points, line = tree.inputs.geometry("Points"), g.CurveToMesh(tree.inputs.geometry("Course"))
    lake, cell = tree.inputs.float("Lake"), tree.inputs.float("Cell")
    place, own = position() * FLAT, channel()
    with framed("The course's nearest point"):
        edge, ends = g.SampleNearest.edge(line, place).o.index, g.EdgeVertices().o
        start, end = (sample(line, ends[n], edge, "integer", "edge") for n in (0, 1))
        first, last = (sample(line, position(), n, "vector") for n in (start, end))
        share = saturate((place - first).dot(last - first) / (last - first).dot(last - first))

        def nearest(value: Socket) -> Socket:
            return mix_vectors(*(sample(line, value, n, "vector") for n in (start, end)), share)

        middle = nearest(position() + vector(z=read(names.LEVEL)))
        size = nearest(vector(own.half_width, own.depth, own.bank_width))
        run = nearest(vector(read(SECONDS), read(STEEPNESS), read(REACH)))
        way, tint = (nearest(read(name, "vector")) for name in (HEADING, names.TINT))
        half, level, outward = size.x.max(1e-4), middle.z, place - middle * FLAT
        form = nearest(vector(read(BLUNTNESS), read(IS_CLOSED), own.speed))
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
    with framed("The current, whose streaks run on past the ends, where they would be smeared"):
        seconds = run.x + past_end / form.z
        strength = saturate((position().z - lake) / size.y) * (1.0 - form.y)
        current = vector(seconds, outward.dot(way.cross(UP)) / half.sqrt(), strength)
    with framed("All is computed once, and then added to the sums"):
        captured = g.CaptureAttribute.point(points)
        results = {
            "Sums": scaled(vector(change * hold, level, run.y), weight),
            "Inside": vector(half - distance, half + size.z - distance, weight),
            "Current": current,
            "Tint": tint,
        }
        sums, inside, current, tint = (
            captured.items.vector(value, name).output for name, value in results.items()
        )
        weight = inside.z
        points = store(captured.o.geometry, _SUMS, read(_SUMS, "vector") + sums, "vector")
        widest = read(names.CHANNEL, "vector").max(inside * FLAT)
        points = store(points, names.CHANNEL, widest, "vector", where=weight > 0.0)
        points = store(points, _BY_BANK, 1.0, where=inside.y > _BANK_EDGE - cell * 2.0)
        for name, value in ((names.CURRENT, current), (names.TINT, tint)):
            points = store(points, name, value, "vector", where=weight > read(_STRONGEST))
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
    with framed("The rocks keep only what their material reads"):
        tint = sample(spots, read(names.TINT, "vector"), index(), "vector")
        rocks = store(without(rocks, "gs_"), names.TINT, tint, "vector", "instance")
        rocks = store(rocks, names.LEVEL, position().z, domain="instance")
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
    wakes, cell = tree.inputs.geometry("Wakes"), tree.inputs.float("Cell")
    with framed("Fords"):
        ford = smoothstep(1.0, 0.0, path_distance(paths=paths).o.distance)
        radius = read(names.PATH, "vector").x + 1.0
        near = within_reach(lines=flat_paths(paths), radius=radius, count=point_count(points))
        points = store(points, _FORD, ford, where=near.o.is_near)
    with framed("Each course shapes the points within its own reach"):
        points = store(store(points, names.CHANNEL, _DRY, "vector"), _ORDER, index(), "integer")
        zone = g.RepeatZone(spline_count(courses))
        summed = zone.items.geometry(points, "Points")
        course = keep(courses, index() == zone.iteration, "spline")
        near = within_reach(lines=course, radius=_reach(cell), count=point_count(points))
        is_near = (spline_count(courses) == 1).switch.boolean(near.o.is_near, True)
        split = g.SeparateGeometry.point(summed.current, is_near).o
        shaped = shape_bed(points=split.selection, course=course, lake=lake, cell=cell)
        joined(shaped.o.points, split.inverted) >> summed.next
        points = g.SortElements.point(summed.result, sort_weight=read(_ORDER)).o.geometry
    with framed("Means"):
        means = scaled(read(_SUMS, "vector"), 1.0 / read(_WEIGHT))
        points = store(store(points, _CHANGE, means.x), names.LEVEL, means.y)
    with framed("Streaks fade where two currents meet, which hides the seam"):
        alone = smoothstep(0.55, 0.95, read(_STRONGEST) / read(_WEIGHT))
        points = store(
            points, names.CURRENT, read(names.CURRENT, "vector") * vector(1.0, 1.0, alone), "vector"
        )
    with framed("Foam on drops and behind rocks"):
        wake = g.SampleNearest(wakes, position() * FLAT).o.index
        gap = sample(wakes, position(), wake, "vector").distance(position() * FLAT)
        behind = smoothstep(1.9, 0.6, gap / sample(wakes, read(_RADIUS), wake))
        foam = read(names.FOAM).max(behind * sample(wakes, read(names.FOAM), wake))
        points = store(points, names.FOAM, saturate(means.z * 1.9 - 0.14))
    store(points, names.FOAM, foam, where=read(_BY_BANK) > 0.0) >> tree.outputs.geometry("Points")


def _bank(land: Socket) -> Socket:
    """The bank as a sheet over the ground's faces, so that the ground needs no extra material."""
    inside = read(names.CHANNEL, "vector")
    is_bare = g.EvaluateOnDomain.point.float((inside.y > _BANK_EDGE) * 1.0).o.value > 0.0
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
    mesh = parts.mesh
    courses, cell, lake = laid_out(tree, mesh)
    given = {"courses": courses, "lake": lake, "paths": tree.inputs.collection("Paths")}
    rocks = stream_rocks(stones=g.ObjectInfo(tree.inputs.object("Stones")).o.geometry, **given).o
    with framed("The vertices within reach, and their numbers among the carved points"):
        captured = g.CaptureAttribute.point(mesh)
        is_near = is_near_lines(mesh, to_world, courses, _reach(cell))
        is_near = captured.items.boolean(is_near, "Is Near").output
        mesh, captured = captured.o.geometry, g.CaptureAttribute.point(captured.o.geometry)
        number = g.AccumulateField.point.integer(is_near).o.trailing
        number, mesh = captured.items.integer(number, "Number").output, captured.o.geometry
        near = g.MeshToPoints(mesh, is_near, position().transform(to_world)).o.points
        carved = carve_points(points=near, wakes=rocks.wakes, cell=cell, **given).o.points

    def taken(geometry: Socket, name: str, kind: str) -> Socket:
        value = sample(carved, read(name, kind), number, kind)
        return store(geometry, name, value, kind, where=is_near)

    with framed("Back onto the ground"):
        mesh = taken(store(mesh, names.CHANNEL, _DRY, "vector"), names.CHANNEL, "vector")
        mesh = taken(mesh, names.CURRENT, "vector")
        mesh = taken(taken(mesh, names.LEVEL, "float"), names.FOAM, "float")
        change = vector(z=sample(carved, read(_CHANGE), number))
        mesh = g.SetPosition(
            mesh, is_near, offset=change.transform_direction(to_world.invert())
        ).o.geometry
    with framed("Banks and rocks"):
        is_by_bank = is_near & sample(carved, read(_BY_BANK), number, "boolean")
        strip = taken(taken(faces_touching(mesh, is_by_bank), names.TINT, "vector"), _FORD, "float")
        bank = _bank(transformed(finite(strip), to_world))
        stones = store(rocks.rocks, names.DEPTH, read(names.LEVEL) - position().z)
        bare = g.SetMaterial(joined(bank, stones), material=tree.inputs.material("Material"))
        bare = transformed(g.GeometryToInstance(bare), to_world.invert())
    joined(mesh, parts.instances, bare) >> tree.outputs.geometry("Geometry")
