"""A ring of coarse hills that carries a terrain on to the horizon, with its drawn ranges."""

import math

from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group, setting_inputs
from ...formulas.basics import FLAT, heading, mix, scaled, seed_offset, smoothstep, vector
from ...settings.terrain import FAR_HILLS
from ..basics import (
    has,
    index,
    instance_count,
    joined,
    keep,
    members,
    moved,
    own_matrix,
    point_count,
    position,
    read,
    realized,
    sample,
    switched,
    transformed,
    without,
)
from ..lines import largest
from .landforms import shape_landforms
from .relief import RISE
from .skylines import shape_skylines

_AROUND, _OUTWARD = 320, 56
# A ring that carries a skyline has more rows, and this many more columns for each crest.
_OUTWARD_WITH_CRESTS, _ALONG_A_CREST = 96, 112
# The ring ends this many times as far from the center as the land does, or past the last crest.
RING_REACH = 7.0
_PAST_CRESTS = 1.8
# Between these ratios of a land's height to its width, the hills around it turn into crags.
_RUGGED = (0.12, 0.26)
# This input of the water's modifier shows the ring, whatever the far hills' own switch says.
HAS_SKYLINE = "Has Skyline"


def _crests_beyond(skylines: Socket, middle: Socket, half: Socket) -> Socket:
    """Points of the skylines that lie beyond the land, measured from the land's middle."""
    curves = g.SeparateComponents(realized(members(skylines))).o.curve
    curves = transformed(curves, own_matrix().invert())
    even = g.CurveToPoints.count(curves, _ALONG_A_CREST).o.points
    points = moved(even, (position() - middle) * FLAT)
    return keep(points, (abs(position().x) > half.x) | (abs(position().y) > half.y))


def _columns(crests: Socket) -> Socket:
    """A point for each column of the ring, in turn, whose X is the column's angle."""
    even = g.Points(_AROUND + 1, vector(index() * (-math.tau / _AROUND)))
    angle = position().y.atan2(position().x)
    extra = moved(crests, vector((angle > 0.0).switch.float(angle, angle - math.tau)))
    return g.SortElements.point(joined(even, extra), sort_weight=-position().x).o.geometry


def _on_border(angle: Socket, half: Socket) -> Socket:
    way = heading(angle)
    return scaled(way, 1.0 / way.x.abs().max(way.y.abs())) * half


@geometry_group("Far Hills")
def far_hills(tree: Builder) -> None:
    """A ring of hills that starts just under the land's border, so that no gap shows."""
    land, own = tree.inputs.geometry("Land"), setting_inputs(tree, FAR_HILLS[1:])
    landforms, skylines = tree.inputs.collection("Landforms"), tree.inputs.collection("Skylines")
    with framed("The land as it is without its landforms, which the ring gets by itself"):
        bare = moved(land, position() - vector(z=read(RISE)))
        bounds = g.BoundingBox(switched(has(land, RISE), land, bare)).o
        middle, half = (bounds.max + bounds.min) * 0.5, (bounds.max - bounds.min) * 0.5
        is_border = g.EdgeNeighbors().o.face_count < 2
        border = g.CurveToMesh(g.MeshToCurve(land, is_border))
        usual = g.AttributeStatistic.point.float(border, attribute=position().z - read(RISE)).o
    with framed("The border's height in each column"):
        crests = _crests_beyond(skylines, middle, half)
        columns = _columns(crests)
        place = _on_border(position().x, half) + middle * FLAT
        nearest = g.SampleNearest(moved(border, position() * FLAT), place).o.index
        heights = vector(0.0, position().z, position().z - read(RISE))
        columns = moved(columns, position() + sample(border, heights, nearest, "vector"))
    with framed("Rings that grow from the border's shape into a circle"):
        rows = (point_count(crests) > 0).switch.integer(_OUTWARD, _OUTWARD_WITH_CRESTS)
        row, column = index() % rows, sample(columns, position(), index() // rows, "vector")
        out = ((row - 1.0) / (rows - 2)).max(0.0)
        longer = half.x.max(half.y)
        beyond = (longer * (RING_REACH - 1.0)).max(
            largest(crests, position().length()) * _PAST_CRESTS - longer
        )
        place = scaled(_on_border(column.x, half), (row == 0).switch.float(1.0, 0.97))
        place = place + scaled(heading(column.x), beyond * out * out)
    with framed("Hills, higher farther out"):
        # The hills get wider with distance, as the rings of the mesh do.
        point = scaled(place, 2.6 / (place.length() * beyond).sqrt()) + seed_offset(
            own.far_hills_seed
        )
        bumps = g.NoiseTexture(point, scale=0.62, detail=2.5, roughness=0.45, noise_dimensions="2D")
        # Folding the noise gives sharp crests between round valleys.
        folded = (1.0 - ((bumps.o.factor - 0.5) ** 2.0 + 4e-4).sqrt() * 3.6).max(0.0) ** 2.0
        relief = (half.z * 2.0).max(beyond * 0.012) * own.far_hills_height
        hills = mix(usual.min, usual.mean, 0.5) + folded * relief * (0.1 + out * 2.4)
    with framed("Mountains go on as crags, since snow would cover round hills in one flat white"):
        ridges = g.NoiseTexture(point, scale=2.3, detail=2.0, roughness=0.55, noise_dimensions="2D")
        crags = (1.0 - (ridges.o.factor - 0.5).abs() * 4.5).max(0.0) ** 1.5 - 0.55
        ruggedness = smoothstep(*_RUGGED, half.z / longer)
        hills = hills + crags * ruggedness * relief * (folded * 0.6 + 0.4) * (out * 0.7 + 0.7)
        height = mix(column.z, hills, smoothstep(0.0, 0.32, out))
    grid = g.Grid(1.0, 1.0, point_count(columns), rows)
    ring = moved(grid, place + middle * FLAT + vector(z=height))
    with framed("Skylines and landforms"):
        ranged = shape_skylines(mesh=ring, skylines=skylines, to_world=own_matrix()).o.mesh
        ring = switched(instance_count(members(skylines)) > 0, ring, ranged)
        formed = shape_landforms(mesh=ring, landforms=landforms, to_world=own_matrix()).o.mesh
        ring = switched(instance_count(members(landforms)) > 0, ring, formed)
    with framed("The inner edge meets the land, and both edges are tucked under"):
        tuck = (half.z + beyond * 0.01) * 0.5
        height = column.y - (row == 0) * tuck
        height = (row == rows - 1).switch.float(height, position().z.min(usual.min) - relief)
        is_edge = (row < 2) | (row == rows - 1)
        ring = g.SetPosition(ring, is_edge, position() * FLAT + vector(z=height))
    with framed("A skirt closes the slits where the land's finer border lies above the ring's"):
        skirt = g.ExtrudeMesh(border, offset=vector(z=-tuck), mode="EDGES").o.mesh
    g.SetShadeSmooth.face(joined(ring, without(skirt, "gs_"))) >> tree.outputs.geometry("Ring")
