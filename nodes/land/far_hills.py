"""A ring of coarse hills that carries a terrain on to the horizon."""

import math

from ...core.nodebpy import g
from ...core.socket_types import Builder
from ...core.trees import framed, geometry_group, setting_inputs
from ...formulas.basics import FLAT, heading, mix, scaled, seed_offset, smoothstep, vector
from ...settings.terrain import FAR_HILLS
from ..basics import index, keep, moved, position, sample

_AROUND, _OUTWARD = 320, 56
# The ring ends this many times as far from the center as the land does.
RING_REACH = 7.0


@geometry_group("Far Hills")
def far_hills(tree: Builder) -> None:
    """A ring of hills that starts just under the land's border, so that no gap shows."""
    land, own = tree.inputs.geometry("Land"), setting_inputs(tree, FAR_HILLS[1:])
    bounds = g.BoundingBox(land).o
    middle, half = (bounds.max + bounds.min) * 0.5, (bounds.max - bounds.min) * 0.5
    with framed("Rings that grow from the border's shape into a circle"):
        row, way = index() % _OUTWARD, heading((index() // _OUTWARD) * (-math.tau / _AROUND))
        out = ((row - 1.0) / (_OUTWARD - 2)).max(0.0)
        edge = scaled(way, 1.0 / way.x.abs().max(way.y.abs())) * half
        beyond = half.x.max(half.y) * (RING_REACH - 1.0)
        place = scaled(edge, (row == 0).switch.float(1.0, 0.97)) + scaled(way, beyond * out * out)
    with framed("The border's height"):
        is_border = g.EdgeNeighbors().o.face_count < 2
        border = g.MeshToPoints(keep(land, is_border, "edge")).o.points
        nearest = g.SampleNearest(moved(border, position() * FLAT), edge + middle * FLAT).o.index
        start = sample(border, position().z, nearest)
        usual = g.AttributeStatistic.point.float(border, attribute=position().z).o
    with framed("Hills, higher farther out"):
        # The hills get wider with distance, as the rings of the mesh do.
        point = scaled(place, 2.6 / (place.length() * beyond).sqrt()) + seed_offset(
            own.far_hills_seed
        )
        bumps = g.NoiseTexture(point, scale=0.62, detail=2.5, roughness=0.45, noise_dimensions="2D")
        # Folding the noise gives sharp crests between round valleys.
        crests = (1.0 - ((bumps.o.factor - 0.5) ** 2.0 + 4e-4).sqrt() * 3.6).max(0.0) ** 2.0
        relief = (half.z * 2.0).max(beyond * 0.012) * own.far_hills_height
        hills = mix(usual.min, usual.mean, 0.5) + crests * relief * (0.1 + out * 2.4)
        height = mix(start, hills, smoothstep(0.0, 0.32, out))
        height = height - (row == 0) * (half.z + beyond * 0.01) * 0.5
        height = (row == _OUTWARD - 1).switch.float(height, usual.min - relief)
    ring = moved(g.Grid(1.0, 1.0, _AROUND + 1, _OUTWARD), place + middle * FLAT + vector(z=height))
    g.SetShadeSmooth.face(ring) >> tree.outputs.geometry("Ring")
