"""What ponds do to their ground: the bed, the rim, the slopes around it and the bare shore."""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, mix, saturate, smoothstep, vector
from ...formulas.noise import noises
from ..basics import (
    index,
    joined,
    keep,
    own_matrix,
    position,
    read,
    sample,
    store,
    switched,
    without,
)
from ..field.distances import flat_paths
from ..level import level_position, placed_in_level
from ..lines import largest
from .banks import DRY, FORD, apart, bank_sheet, rocks_in_water, with_fords
from .fords import ford_paths
from .mouths import IS_SHORE, POND, POND_TINT, is_shore
from .pond_dressing import lilies, shore_rocks
from .pond_outlines import (
    AREA,
    BODY,
    CELL,
    IS_ISLAND,
    RELIEF,
    STEEPNESS,
    basin,
    freeboard,
    pond_outlines,
)
from .reach import Picked, faces_touching, in_picked_order
from .shaping import ON_PAD, cut_and_fill, distance_to_bounds, near_outlines
from .stages import Stage, land_modifier
from .stream_course import lake_height

# The vertices near ponds hold these while the ponds are added up. `_SUMS` is the weighted change of
# height and its weight, and `_RIM` the least change that keeps every rim above its water.
_SUMS, _RIM, _GAP = "gs_bed_sums", "gs_bed_rim", "gs_bed_gap"
# The gradient of a cut or filled slope is this multiple of the land's, plus one of these.
_STEEPER, _CUT, _FILL = 1.5, 0.4, 0.3
# A path crosses a pond through water of at most this depth.
_WADING = 0.2
# The pond's middle is looked for on a grid with this many points a side.
_PROBES = 13


def _crest() -> Socket:
    """The width of the level rim. No face that touches the water may reach past it."""
    return read(CELL) * 2.0 + basin().bank_width


def _shoulder() -> Socket:
    return (read(RELIEF) * 0.8).max(read(CELL) * 2.0)


def _reach() -> Socket:
    """How far from the water the land may change. The slopes meet it a little sooner."""
    steepness = read(STEEPNESS)
    fill = steepness * _STEEPER + _FILL
    drop = read(RELIEF) + steepness * _crest() + fill * _shoulder() * 0.5
    return _crest() + basin().bank_width + read(CELL) * 2.0 + drop / (fill - steepness) * 1.35


def _half_breadth(outlines: Socket) -> Socket:
    """The distance from the shore to the pond's middle."""
    bounds = g.BoundingBox(outlines, use_radius=False).o
    share = (vector(index() // _PROBES, index() % _PROBES) + 0.5) * (1.0 / _PROBES)
    probes = g.Points(_PROBES**2, bounds.min + (bounds.max - bounds.min) * share).o[0]
    found = largest(probes, -near_outlines(lines=outlines, position=position()).o.distance)
    # The grid may miss a thin pond, whose breadth follows from its area.
    return found.max(sample(outlines, read(AREA), 0) / g.CurveLength(outlines).o.length * 0.7)


@geometry_group("Shape Basin")
def shape_basin(tree: Builder) -> None:
    """Adds what one body of water does at each point. The nearer it is, the more it counts."""
    points, outlines = tree.inputs.geometry("Points"), tree.inputs.geometry("Outlines")
    lake, own = tree.inputs.float("Lake"), basin()
    fields = (own.depth, own.bank_width, read(names.LEVEL), read(CELL), read(STEEPNESS))
    with framed("What all its outline shares"):
        depth, bank, level, cell, steepness, crest, shoulder, reach = (
            sample(outlines, field, 0) for field in (*fields, _crest(), _shoulder(), _reach())
        )
    with framed("The distance from the shore, which is negative in the water"):
        near = near_outlines(lines=outlines, value=read(IS_ISLAND), position=position()).o
        captured = g.CaptureAttribute.point(points)
        out = captured.items.float(near.distance, "Distance").output
        is_island = captured.items.float(near.value, "Is Island").output > 0.5
        split = g.SeparateGeometry.point(captured.o.geometry, out < reach).o
        breadth, height = _half_breadth(outlines), position().z
        size = breadth.min(9.0).max(cell * 3.0) * 0.9
        waves = noises(level_position() * FLAT, size)
    with framed("A bed with shelves of shallow water"):
        run = (breadth * 0.9).min(depth * 7.0) * saturate(0.8 + waves.x * 1.3).max(0.35)
        down = saturate(-out / run)
        sunk = depth * down * (0.6 + down * (1.8 - down * 1.4))
        bed = level - mix(sunk, sunk.min(_WADING), read(FORD))
    with framed("Slopes from the rim to the land, with spurs and hollows"):
        board = freeboard(depth, cell)
        top = level + board
        land = is_island.switch.float(height, height.max(top))
        from_rim = (land > top).switch.float(out - crest, out).max(0.0)
        from_rim += (waves.x + waves.y) * from_rim.min(size * 0.4)
        cut, fill = ((steepness * _STEEPER + more).atan2(1.0) for more in (_CUT, _FILL))
        slopes = cut_and_fill(
            height=land, level=top, distance=from_rim, shoulder=shoulder, cut=cut, fill=fill
        ).o.height
        # The shore leaves the water at the bed's own slope, which keeps the waterline smooth.
        shore = slopes - board * (1.0 - (out * depth * 0.6 / (run * board)).tanh())
    with framed("Pads keep their level, and a bay gets no dam"):
        hold = smoothstep(reach, mix(crest, reach, 0.65), out).max(is_island)
        hold *= 1.0 - read(ON_PAD) * (out > crest)
        change = (out < 0.0).switch.float(shore - height, bed - height) * hold
        change = ((level > lake) | is_island).switch.float(change.min(0.0), change)
        weight = hold / (out.max(0.0) / cell + 0.05) ** 3.0
        # The shore is widest where a shelf lies before it.
        bare = bank * (0.85 + waves.x * 6.0 + waves.z * 3.0).clamp(0.1, 2.0)
    with framed("All is computed once, and then added to the sums"):
        captured = g.CaptureAttribute.point(split.selection)
        results = captured.items.vector(vector(change, weight, bare), "Results").output
        change, weight, bare = results.x, results.y, results.z
        sums = read(_SUMS, "vector") + vector(change * weight, weight)
        points = store(captured.o.geometry, _SUMS, sums, "vector")
        is_rim = (out > 0.0) & (out < cell * 1.5)
        points = store(points, _RIM, read(_RIM).max(change), where=is_rim)
    with framed("The nearest pond gives a point its water"):
        is_nearest = (out < read(_GAP)) & (out < crest + bank + cell * 2.0)
        points = store(points, POND, vector(crest - out, level, crest), "vector", where=is_nearest)
        tint = sample(outlines, read(names.TINT, "vector"), 0, "vector")
        points = store(points, POND_TINT, tint, "vector", where=is_nearest)
        # Where the dam's foot stands in the lake, the water is the lake's.
        is_own = is_nearest & ((height + change > lake) | (out < crest))
        calm = smoothstep(crest, 0.0, out) * (level > lake)
        inside = vector(-out, bare - out, calm)
        points = store(points, names.CHANNEL, inside, "vector", where=is_own)
        points = store(points, _GAP, out, where=is_nearest)
    joined(points, split.inverted) >> tree.outputs.geometry("Points")


@geometry_group("Dig Points")
def dig_points(tree: Builder) -> None:
    """What all ponds do at points in world space."""
    points, outlines = tree.inputs.geometry("Points"), tree.inputs.geometry("Outlines")
    points = with_fords(points, ford_paths(tree.inputs.collection("Paths")))
    points = store(points, names.CHANNEL, DRY, "vector")
    points = store(store(points, _GAP, 1e9), _RIM, -1e9)
    with framed("Each body of water shapes the points near its bounds"):
        zone = g.RepeatZone(largest(outlines, read(BODY)) + 1.0)
        summed = zone.items.geometry(points, "Points")
        own = keep(outlines, read(BODY, "integer") == zone.iteration, "spline")
        is_near = distance_to_bounds(own, position()) < sample(own, _reach(), 0)
        split = g.SeparateGeometry.point(summed.current, is_near).o
        shaped = shape_basin(points=split.selection, outlines=own, lake=tree.inputs.float("Lake"))
        joined(shaped.o.points, split.inverted) >> summed.next
    points = store(in_picked_order(summed.result), names.LEVEL, read(POND, "vector").y)
    points >> tree.outputs.geometry("Points")


@land_modifier("Pond Beds", Stage.PONDS)
def pond_beds(tree: Builder) -> None:
    """Digs and banks the ground under its ponds, and leaves on it what their water needs."""
    given = tree.inputs.geometry("Geometry")
    parts, to_world = g.SeparateComponents(given).o, own_matrix()
    curves, paths = flat_paths(tree.inputs.collection("Ponds")), tree.inputs.collection("Paths")
    neighbors = tree.inputs.collection("Neighbors", description="The bare land of other tiles")
    stones, material = tree.inputs.object("Stones"), tree.inputs.material("Material")
    lake = lake_height(tree, to_world)
    outlines = pond_outlines(
        ground=parts.mesh, matrix=to_world, curves=curves, neighbors=neighbors, lake=lake
    ).o.outlines
    with framed("The vertices in and around the ponds"):
        # No place in a pond is farther from the shore than the middle of a round one is.
        picked = Picked.near(parts.mesh, to_world, outlines, _reach().max(read(AREA).sqrt() * 0.57))
        points = placed_in_level(tree, picked.points)
        dug = dig_points(points=points, outlines=outlines, paths=paths, lake=lake).o.points
    with framed("Back onto the ground"):
        mesh = picked.taken(store(picked.mesh, names.CHANNEL, DRY, "vector"), dug, names.LEVEL)
        for name in (names.CHANNEL, POND, POND_TINT):
            mesh = picked.taken(mesh, dug, name, "vector")
        mesh = store(mesh, names.FOAM, -read(names.CHANNEL, "vector").z, where=picked.is_near)
        sums = read(_SUMS, "vector")
        change = (sums.x / sums.y).max(read(_RIM))
        mesh = picked.raised(mesh, dug, change, to_world)
    with framed("The bare shore, which Stream Beds lays again where there are streams"):
        strip = faces_touching(mesh, is_shore())
        strip = store(strip, names.TINT, read(POND_TINT, "vector"), "vector")
        sheet = bank_sheet(land=without(strip, POND), matrix=to_world, paths=paths).o.sheet
        sheet = store(apart(sheet, material, to_world), IS_SHORE, True, "boolean", "instance")
    with framed("Rocks and lilies"):
        spots = shore_rocks(outlines=outlines, paths=paths).o.spots
        rocks = rocks_in_water(spots=spots, stones=stones)
        leaves = lilies(outlines=outlines, paths=paths).o.mesh
        dressing = apart(joined(rocks.o.rocks, leaves), material, to_world)
    has_ponds = g.DomainSize(picked.points, component="POINTCLOUD").o.point_count > 0
    whole = joined(mesh, parts.instances, sheet, dressing)
    switched(has_ponds, given, whole) >> tree.outputs.geometry("Geometry")
