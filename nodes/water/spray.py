"""The billows and the drops at the foot of a waterfall. The foam's material makes them move."""

import math

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group
from ...formulas.basics import heading, scaled, vector
from ..basics import chance, index, joined, keep, moved, position, read, realized, store, without

# This many billows lie on a square meter, and all the falls of a scene have at most this many.
_DENSITY, _MOST_BILLOWS = 13.0, 2500.0
# A drop is shown at this many places along its leap, and each for this share of its cycle.
_POSES, _POSE_SHARE = 7, 1 / 12
_SIZE, _SEED = "gs_size", "gs_seed"


def _balls(points: Socket, subdivisions: int, radius: Socket) -> Socket:
    ball = g.SetShadeSmooth.face(g.IcoSphere(1.0, subdivisions))
    return realized(g.InstanceOnPoints(points, instance=ball, scale=radius))


@geometry_group("Fall Spray")
def fall_spray(tree: Builder) -> None:
    """Balls with `SPRAY`, at the feet of the falls on a sheet of water."""
    sheets, foot = tree.inputs.geometry("Sheets"), read(names.FALL, "vector").x
    with framed("Places along the feet"):
        feet = keep(sheets, (foot > 0.8) & (read(names.DEPTH) > 0.0), "face")
        area = g.AttributeStatistic.face.float(feet, attribute=g.FaceArea()).o.sum
        density = (_MOST_BILLOWS / area).min(_DENSITY)
        spots = without(
            g.DistributePointsOnFaces(feet, density=density * (foot > 0.86)).o.points, "gs_"
        )
        spots = store(spots, _SIZE, density**-0.5)
    with framed("Billows"):
        billows = store(spots, names.SPRAY, vector(chance(1), 1.0), "vector")
        billows = moved(billows, position() + vector(z=read(_SIZE) * chance(2) ** 2.0 * 0.45))
        billows = _balls(billows, 2, read(_SIZE) * (chance(3) ** 2.0 * 0.62 + 0.3))
    with framed("Drops"):
        sources = store(keep(spots, chance(4) < 0.45), _SEED, index(), "integer")
        poses = g.DuplicateElements.point(sources, amount=_POSES).o
        drops, step = g.SetID(poses.geometry, id=read(_SEED, "integer")), poses.duplicate_index
        age = (step + 0.7) / (_POSES + 0.6)
        leap = scaled(heading(chance(5) * math.tau), age * (chance(6) * 2.0 + 1.0))
        leap += vector(z=age * (1.0 - age) * (chance(7) * 8.0 + 5.0))
        drops = moved(drops, position() + scaled(leap, read(_SIZE)))
        timing = vector(chance(8) + step * _POSE_SHARE, _POSE_SHARE)
        drops = store(drops, names.SPRAY, timing, "vector")
        drops = _balls(drops, 1, read(_SIZE) * (chance(9) * 0.1 + 0.09) * (1.2 - age * 0.6))
    balls = without(without(joined(billows, drops), _SIZE), _SEED)
    store(balls, names.LEAF, names.AIRBORNE, "vector") >> tree.outputs.geometry("Spray")
