"""Shadows judged at the root, by a ray to the sun."""

from ..core import attributes as names
from ..core.nodebpy import g
from ..core.trees import Builder, Socket, modifier_group
from ..formulas.basics import scaled
from .basics import members, moved, opened, position, read
from .live import update_tufts


def ray_start(root: Socket) -> Socket:
    return root + scaled(read(names.NORMAL, "vector"), names.SHADOW_BIAS)


def solid_mesh(collection: Socket) -> Socket:
    """The objects' own faces. What they scatter stays instanced, since it could be a forest."""
    return g.SeparateComponents(g.RealizeInstances(members(collection), realize_all=False)).o.mesh


def is_hidden(casters: Socket, root: Socket, sun: Socket) -> Socket:
    return g.Raycast.float(
        casters, source_position=ray_start(root), ray_direction=sun, ray_length=1e6
    ).o.is_hit


@modifier_group("Moving Shadows")
def moving_shadows(tree: Builder) -> None:
    """Shades the tufts under animated objects. Other tiles pass untouched."""
    grass, field = opened(tree)
    casters = solid_mesh(tree.inputs.collection("Casters"))
    sun = tree.inputs.vector("Sun", description="Toward the sun").normalize()

    def from_the_sun(point: Socket) -> Socket:
        return point - scaled(sun, point.dot(sun))

    outline = g.GeometryProximity(
        moved(casters, from_the_sun(position())),
        sample_position=from_the_sun(read(names.CENTER, "vector")),
    ).o
    touched = outline.is_valid & (outline.distance < read(names.RADIUS))
    shade = read(names.SHADE).max(is_hidden(casters, read(names.ROOT, "vector"), sun))
    update_tufts(tree, grass, field, touched, names.SHADE, shade, "float")
