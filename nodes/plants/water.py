"""Roots that stand in a ground's water, or float on it."""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group, setting_inputs
from ...formulas.basics import TINY, UP
from ...settings.scatter import SCATTER
from ..basics import finite, has, keep, moved, position, read, realized, store, switched
from ..land.reach import faces_touching
from ..surface import Ground

# Floating plants need water that is this deep, in meters, and a current that is weaker than this.
_LEAST_DEPTH, _STRONGEST_CURRENT = 0.12, 0.3
# They lie this far above the surface, so that it does not hide them.
_AFLOAT = 0.01


def water_faces(sheets: Socket) -> Socket:
    """The water among a ground's instances. The ground's own depth also counts the bare banks."""
    sheets = finite(g.SeparateComponents(realized(sheets)).o.mesh)
    # Banks and their rocks have a depth too, and only they have a track.
    return faces_touching(sheets, (read(names.DEPTH) > 0.0) & (read(names.TRACK).abs() < TINY))


@geometry_group("Water Roots")
def water_roots(tree: Builder) -> None:
    """Keeps the roots that are not too deep under water, or lifts those in still water onto it."""
    roots, field = tree.inputs.geometry("Roots"), tree.inputs.bundle("Field")
    sheets = tree.inputs.geometry("Sheets", description="The ground's instances, in its own space")
    own, ground = setting_inputs(tree, [SCATTER["floats"], SCATTER["wading"]]), Ground.of(field)
    with framed("The surface above each root"):
        water = ground._replace(mesh=water_faces(sheets))
        above = water.ray(position(), UP, read(names.CURRENT, "vector"))
        surface = above.hit_position.transform(ground.matrix)
        depth = above.is_hit.switch.float(0.0, surface.z - position().z)
    with framed("Afloat"):
        afloat = keep(roots, (depth > _LEAST_DEPTH) & (above.attribute.z < _STRONGEST_CURRENT))
        afloat = store(moved(afloat, surface + (0.0, 0.0, _AFLOAT)), names.NORMAL, UP, "vector")
    wading = switched(has(ground.mesh, names.DEPTH), roots, keep(roots, depth <= own.wading))
    switched(own.floats, wading, afloat) >> tree.outputs.geometry("Roots")
