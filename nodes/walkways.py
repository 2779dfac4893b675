"""What a ground hands on about its bridges and stepping stones, for all that meets them."""

from ..core.nodebpy import g
from ..core.socket_types import Builder, Socket
from ..core.trees import modifier_group
from .basics import joined

# These items of a ground's bundle are meshes in world space. The walkways are the smooth surfaces
# that feet rest on, and the barriers are the sheets that stand for rails and parapets. The
# crossings are the plain boxes that cast shadows on grass.
WALKWAYS, BARRIERS, CROSSINGS = "walkways", "barriers", "crossings"


def of_ground(ground: Socket, item: str) -> Socket:
    """One of those meshes, from a ground's geometry or its mesh. It is empty if there is none."""
    bundle = g.GetGeometryBundle(ground).o.bundle
    return bundle.get.geometry(item)


@modifier_group("Walkways")
def walkways(tree: Builder) -> None:
    """A ground's walkways as a mesh of their own, which a constraint can hold an object on."""
    tree.inputs.geometry("Geometry")
    ground = g.ObjectInfo(tree.inputs.object("Ground")).o.geometry
    barriers = g.Switch.geometry(tree.inputs.boolean("Barriers"), None, of_ground(ground, BARRIERS))
    joined(of_ground(ground, WALKWAYS), barriers) >> tree.outputs.geometry("Geometry")
