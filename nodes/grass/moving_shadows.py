"""The shadows of moving objects, which change only the tiles that they fall on."""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, live_modifier_group
from ...formulas.basics import scaled
from ..basics import (
    hand_on,
    moved,
    opened,
    position,
    read,
    store,
)
from ..field.shadows import is_shaded, ray_start, solid_mesh
from .tile_updates import add_to_tufts


@live_modifier_group("Moving Shadows")
def moving_shadows(tree: Builder) -> None:
    """Shades the tufts under animated objects. Other tiles pass untouched."""
    grass, field = opened(tree)
    casters = solid_mesh(objects=tree.inputs.collection("Casters")).o.mesh
    sun = tree.inputs.vector("Sun", description="Toward the sun").normalize()

    def from_the_sun(point: Socket) -> Socket:
        return point - scaled(sun, point.dot(sun))

    def shaded(roots: Socket, normal: Socket) -> Socket:
        is_hidden = is_shaded(casters, ray_start(normal), sun)
        return store(roots, names.SHADE, read(names.SHADE).max(is_hidden))

    with framed("Tiles under a caster"):
        outline = g.GeometryProximity(
            moved(casters, from_the_sun(position())),
            sample_position=from_the_sun(read(names.CENTER, "vector")),
        ).o
        is_near = outline.is_valid & (outline.distance < read(names.RADIUS))
    hand_on(tree, add_to_tufts(grass, field, is_near, names.SHADE, "float", shaded), field)
