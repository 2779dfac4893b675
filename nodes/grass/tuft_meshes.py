"""The unit meshes that tufts are made from: one meter tall and wide, rooted at the origin."""

import math

from ...core.attributes import POINT
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import geometry_group
from ...formulas.basics import vector
from ..basics import index, moved, position, realized, store

# The order of the instances that Templates returns.
SPRITE, CROSS, BLADE, CAP, MIDDLE_BLADE, FAR_BLADE = range(6)
# 15, 7 and 3 vertices.
BLADE_SEGMENTS = (7, 3, 1)
_CAP_HEIGHT = 0.92


def _strip(segments: Socket | int) -> tuple[Socket, Socket]:
    """A grid with its sprite coordinates stored on it, and the field of those coordinates."""
    uv = position() + (0.5, 0.5, 0.0)
    return store(g.Grid(1.0, 1.0, 2, segments + 1), POINT, uv, "vector"), uv


@geometry_group("Blade")
def blade(tree: Builder) -> None:
    """A straight strip that tapers to one vertex."""
    strip, uv = _strip(tree.inputs.integer("Segments", 7))
    taper = 1.0 - uv.y.clamp(0.0, 1.0) ** 2.2
    tapered = moved(strip, vector(0.0, (uv.x - 0.5) * taper, uv.y))
    g.MergeByDistance(tapered, distance=1e-3) >> tree.outputs.geometry("Blade")


@geometry_group("Templates")
def templates(tree: Builder) -> None:
    """One instance each of a sprite, a cross, a blade, a cap and two simpler blades."""
    quads, material = tree.inputs.integer("Quads", 2), tree.inputs.material("Material")
    quad, uv = _strip(1)
    sprite = moved(quad, vector(uv.x - 0.5, 0.0, uv.y))
    star = g.InstanceOnPoints(
        g.Points(quads), instance=sprite, rotation=vector(z=index() * math.pi / quads)
    )
    # A diamond, whose corners lie on the two quads of a cross.
    cap = moved(quad, vector((uv.x - uv.y) * 0.5, (uv.x + uv.y - 1.0) * 0.5, _CAP_HEIGHT))
    near, *simpler = (blade(segments=segments).o.blade for segments in BLADE_SEGMENTS)
    meshes = (sprite, realized(star), near, cap, *simpler)
    painted = [g.SetMaterial(mesh, material=material) for mesh in meshes]
    g.GeometryToInstance(*painted) >> tree.outputs.geometry("Templates")
