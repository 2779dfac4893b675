"""What streams do to their ground: the bed, the banks and the rocks."""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, UP, mix, mix_vectors, saturate, scaled, smoothstep, vector
from ...formulas.noise import SMOOTH, noise
from ..basics import (
    chance,
    has,
    index,
    joined,
    keep,
    moved,
    own_matrix,
    point_count,
    position,
    read,
    sample,
    store,
    switched,
    without,
)
from ..field.distances import path_distance
from ..level import level_position, placed_in_level
from ..lines import IS_CLOSED, spline_count
from .banks import BANK_EDGE, DRY, FORD, ROCK_RADIUS, apart, bank_sheet, rocks_in_water, with_fords
from .fords import ford_paths
from .mouths import (
    CHANGE,
    IS_SHORE,
    POND,
    POND_CHANNEL,
    POND_TINT,
    is_in_pond,
    is_shore,
    meet_ponds,
)
from .reach import Picked, faces_touching, in_picked_order, within_reach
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
_BY_BANK = "gs_bed_by_bank"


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
            before, after = (sample(line, value, n, "vector") for n in (start, end))
            return mix_vectors(before, after, share)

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
        out, ford = distance / half, read(FORD)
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
        points = store(points, _BY_BANK, 1.0, where=inside.y > BANK_EDGE - cell * 2.0)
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
        spots = keep(spots, stands & ~is_in_pond() & (path_distance(paths=paths).o.distance > 0.5))
        radius = own.half_width.sqrt() * (chance(3) ** 2.5 * 0.4 + 0.14) * (1.0 + is_steep * 0.7)
        spots = store(spots, ROCK_RADIUS, radius)
    rocks = rocks_in_water(spots=spots, stones=tree.inputs.object("Stones"))
    rocks >> tree.outputs.geometry("Rocks")
    radius = read(ROCK_RADIUS)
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
    with framed("Each course shapes the points within its own reach"):
        points = store(with_fords(points, ford_paths(paths)), names.CHANNEL, DRY, "vector")
        zone = g.RepeatZone(spline_count(courses))
        summed = zone.items.geometry(points, "Points")
        course = keep(courses, index() == zone.iteration, "spline")
        near = within_reach(lines=course, radius=_reach(cell), count=point_count(points))
        is_near = (spline_count(courses) == 1).switch.boolean(near.o.is_near, True)
        split = g.SeparateGeometry.point(summed.current, is_near).o
        shaped = shape_bed(points=split.selection, course=course, lake=lake, cell=cell)
        joined(shaped.o.points, split.inverted) >> summed.next
        points = in_picked_order(summed.result)
    with framed("Means"):
        means = scaled(read(_SUMS, "vector"), 1.0 / read(_WEIGHT))
        points = store(store(points, CHANGE, means.x), names.LEVEL, means.y)
    with framed("Streaks fade where two currents meet, which hides the seam"):
        alone = smoothstep(0.55, 0.95, read(_STRONGEST) / read(_WEIGHT))
        points = store(
            points, names.CURRENT, read(names.CURRENT, "vector") * vector(1.0, 1.0, alone), "vector"
        )
    with framed("Foam on drops and behind rocks"):
        wake = g.SampleNearest(wakes, position() * FLAT).o.index
        gap = sample(wakes, position(), wake, "vector").distance(position() * FLAT)
        behind = smoothstep(1.9, 0.6, gap / sample(wakes, read(ROCK_RADIUS), wake))
        foam = read(names.FOAM).max(behind * sample(wakes, read(names.FOAM), wake))
        points = store(points, names.FOAM, saturate(means.z * 1.9 - 0.14))
    store(points, names.FOAM, foam, where=read(_BY_BANK) > 0.0) >> tree.outputs.geometry("Points")


@land_modifier("Stream Beds", Stage.STREAMS)
def stream_beds(tree: Builder) -> None:
    """Carves the ground under its streams, and leaves on it what their water needs."""
    parts, to_world = g.SeparateComponents(tree.inputs.geometry("Geometry")).o, own_matrix()
    courses, cell, lake = laid_out(tree, parts.mesh)
    paths, has_ponds = tree.inputs.collection("Paths"), has(parts.mesh, POND)
    given = {"courses": courses, "lake": lake, "paths": paths}
    rocks = stream_rocks(stones=tree.inputs.object("Stones"), **given).o
    with framed("The vertices within reach"):
        dry = switched(has_ponds, store(parts.mesh, names.CHANNEL, DRY, "vector"), parts.mesh)
        picked = Picked.near(dry, to_world, courses, _reach(cell))
        points = placed_in_level(tree, picked.points)
        points = store(points, POND_CHANNEL, read(names.CHANNEL, "vector"), "vector")
        carved = carve_points(points=points, wakes=rocks.wakes, cell=cell, **given).o.points
        carved = switched(has_ponds, carved, meet_ponds(points=carved).o.points)
    with framed("Back onto the ground"):
        mesh = picked.raised(picked.mesh, carved, read(CHANGE), to_world)
        for name in (names.CHANNEL, names.CURRENT):
            mesh = picked.taken(mesh, carved, name, "vector")
        for name in (names.LEVEL, names.FOAM):
            mesh = picked.taken(mesh, carved, name)
    with framed("One sheet for the banks and the shores of ponds, which the streams have cut"):
        is_by_bank = picked.is_near & sample(carved, read(_BY_BANK), picked.number, "boolean")
        strip = faces_touching(mesh, has_ponds.switch.boolean(is_by_bank, is_by_bank | is_shore()))
        strip = store(strip, names.TINT, read(POND_TINT, "vector"), "vector")
        strip = without(picked.taken(strip, carved, names.TINT, "vector"), POND)
        bank = bank_sheet(land=strip, matrix=to_world, paths=paths).o.sheet
        bare = apart(joined(bank, rocks.rocks), tree.inputs.material("Material"), to_world)
        others = keep(parts.instances, ~read(IS_SHORE, "boolean"), "instance")
    joined(mesh, others, bare) >> tree.outputs.geometry("Geometry")
