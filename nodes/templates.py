"""The unit meshes that tufts are made from: one meter tall and wide, rooted at the origin."""

import math

from ..core.attributes import POINT
from ..core.nodebpy import g
from ..core.trees import Builder, Socket, geometry_group
from ..formulas.basics import vector
from .basics import index, moved, position, realized, store

# The order of the instances that Templates returns.
SPRITE, CROSS, BLADE, CAP = range(4)
# 15, 7 and 3 vertices.
BLADE_SEGMENTS = (7, 3, 1)
_CAP_HEIGHT = 0.92


def _strip(segments: Socket) -> tuple[Socket, Socket]:
    """A grid that knows its sprite coordinates, and those coordinates."""
    uv = position() + (0.5, 0.5, 0.0)
    return store(g.Grid(1.0, 1.0, 2, segments + 1), POINT, uv, "vector"), uv


@geometry_group("Templates")
def templates(tree: Builder) -> None:
    """One instance each of a sprite, a cross, a blade and a cap."""
    quads, segments = tree.inputs.integer("Quads", 2), tree.inputs.integer("Blade Segments", 7)
    material = tree.inputs.material("Material")
    quad, uv = _strip(1)
    sprite = moved(quad, vector(uv.x - 0.5, 0.0, uv.y))
    star = g.InstanceOnPoints(
        g.Points(quads), instance=sprite, rotation=vector(z=index() * math.pi / quads)
    )
    strip, uv = _strip(segments)
    taper = 1.0 - uv.y.clamp(0.0, 1.0) ** 2.2
    blade = moved(strip, vector(0.0, (uv.x - 0.5) * taper, uv.y))
    blade = g.MergeByDistance(blade, distance=1e-3)
    # A diamond, whose corners lie on the two quads of a cross.
    cap = moved(quad, vector((uv.x - uv.y) * 0.5, (uv.x + uv.y - 1.0) * 0.5, _CAP_HEIGHT))
    meshes = [
        g.SetMaterial(mesh, material=material) for mesh in (sprite, realized(star), blade, cap)
    ]
    g.GeometryToInstance(*meshes) >> tree.outputs.geometry("Templates")
