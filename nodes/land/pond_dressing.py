"""What stands and floats along the shores of ponds: rocks and water lilies."""

import math

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket, Value
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, heading, mix, mix_vectors, scaled, smoothstep, vector
from ...formulas.noise import SMOOTH, noise
from ..basics import chance, index, joined, keep, moved, position, read, realized, store, without
from ..field.distances import path_distance
from .banks import LILY, ROCK_RADIUS
from .pond_outlines import AREA, basin, way_around
from .shaping import near_outlines
from .stream_course import IS_OWN

# This attribute is a noise along the shore, which gathers rocks and lilies into groups.
_GROUPING = "gs_grouping"
# A shore has at most this many places, however long it is.
_MOST_PLACES = 2000
_LEAF_RADIUS = 0.26
_LEAF_COLORS = ((0.05, 0.22, 0.05), (0.24, 0.46, 0.08))
_PETAL_COLORS = ((0.95, 0.4, 0.55), (1.0, 0.93, 0.88))


def _size() -> Socket:
    """1 for an ordinary pond, and less for a small one, which gets smaller rocks and leaves."""
    return (read(AREA).sqrt() / 7.0).min(1.0)


def _places(outlines: Socket, spacing: float, amount: int, group_size: float) -> Socket:
    """Points on this ground's part of the shores, several at each place."""
    length = g.SplineLength().o.length
    step = (_size() * spacing).max(length / _MOST_PLACES)
    lines = g.ResampleCurve(outlines, mode="Length", length=step)
    lines = store(lines, _GROUPING, noise(way_around(), SMOOTH, _size() * group_size))
    # Each shore counts its own points, so that moving one pond rearranges no other.
    lines = g.SetID(lines, id=g.SplineParameter().o.index)
    points = g.CurveToPoints(lines, mode="EVALUATED").o.points
    points = keep(points, read(IS_OWN) > 0.5)
    return g.DuplicateElements.point(points, amount=amount).o.geometry


def _is_chosen(share: Socket, sign: float, strays: float) -> Socket:
    """Whether a place lies in a group. A larger share makes the groups wider."""
    grouped = smoothstep(-0.04, 0.16, read(_GROUPING) * sign + (share - 0.45) * 0.45)
    return chance(1) < (grouped + strays) * (share * 8.0).min(1.0)


def _strewn(points: Socket, distance: Value) -> Socket:
    return moved(points, position() + scaled(heading(chance(2) * math.tau), distance))


@geometry_group("Shore Rocks")
def shore_rocks(tree: Builder) -> None:
    """The places of rocks, in groups of a few large and many small ones."""
    with framed("Places along the shore"):
        spots = _places(tree.inputs.geometry("Outlines"), 0.7, 2, 3.5)
    with framed("Groups, which stay off the paths"):
        spots = _strewn(
            keep(spots, _is_chosen(basin().rocks, 1.0, 0.03)), chance(8) * _size() * 0.6
        )
        spots = keep(spots, path_distance(paths=tree.inputs.collection("Paths")).o.distance > 0.5)
    radius = (chance(3) ** 3.5 * 0.75 + 0.16) * _size()
    store(spots, ROCK_RADIUS, radius) >> tree.outputs.geometry("Spots")


def _leaf() -> Socket:
    """A disk with a notch."""
    disk = g.MeshCircle(12, 1.0, fill_type="TRIANGLE_FAN").o.mesh
    return keep(disk, index() > 0, "face")


def _flower() -> Socket:
    """A cup of pointed petals."""
    cup, is_tip = g.MeshCircle(14, 0.6, fill_type="TRIANGLE_FAN").o.mesh, index() % 2
    lift = position().length() * mix(0.5, 1.1, is_tip) + 0.05
    return moved(cup, scaled(position(), mix(0.55, 1.0, is_tip)) + vector(z=lift))


@geometry_group("Lilies")
def lilies(tree: Builder) -> None:
    """Rafts of leaves a little way out from the shore, with a flower here and there."""
    outlines = tree.inputs.geometry("Outlines")
    radius = mix(0.55, 1.25, chance(3)) * _size() * _LEAF_RADIUS
    with framed("Their places"):
        spots = _places(outlines, 0.5, 24, 4.5)
        spots = keep(spots, _is_chosen(basin().lilies, -1.0, 0.0))
        shore = near_outlines(lines=outlines, position=position()).o
        spots = _strewn(spots, _size() * 0.1)
        inward = scaled((shore.nearest - position()).normalize(), shore.distance.sign())
        raft = scaled(inward, _size() * (1.2 + abs(read(_GROUPING)) * 4.0))
        spots = _strewn(moved(spots, position() + raft), chance(8).sqrt() * _size() * 1.5)
        is_clear = path_distance(paths=tree.inputs.collection("Paths")).o.distance > 0.5
        spots = keep(spots, (shore.distance < _size() * mix(-1.5, -0.7, chance(9))) & is_clear)
        gap = position().distance(position().point.at(g.IndexOfNearest().o.index))
        spots = keep(spots, (gap > radius) | (index() < g.IndexOfNearest().o.index))
    with framed("Each leaf floats at a height of its own, so that two never lie in one plane"):
        lift = read(names.LEVEL) + mix(0.008, 0.03, chance(4)) * _size()
        spots = moved(spots, position() * FLAT + vector(z=lift))
        captured = g.CaptureAttribute.point(spots)
        radius = captured.items.float(radius, "Radius").output
        spots, turn = without(captured.o.geometry, "gs_"), vector(z=chance(5) * math.tau)

    def placed(shape: Socket, where: Value, colors: tuple[Value, Value]) -> Socket:
        tinted = store(spots, names.TINT, mix_vectors(*colors, chance(6)), "vector")
        return g.InstanceOnPoints(tinted, where, shape, rotation=turn, scale=radius).o.instances

    flowers = placed(_flower(), chance(7) < 0.12, _PETAL_COLORS)
    both = joined(placed(_leaf(), True, _LEAF_COLORS), flowers)
    mesh = store(store(realized(both), names.TRACK, LILY), names.DEPTH, -1.0)
    store(mesh, names.NORMAL, (0.0, 0.0, 1.0), "vector") >> tree.outputs.geometry("Mesh")
