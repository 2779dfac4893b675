"""Reads the ground's erosion, water and color at each root."""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, scaled, vector
from ..basics import (
    grass_inputs,
    has,
    keep,
    position,
    store,
    switched,
)
from ..surface import Ground


def root_uv(ground: Ground, uv_map: Socket) -> Socket:
    bounds = g.BoundingBox(ground.mesh).o
    from_above = (ground.local(position()) - bounds.min) / (bounds.max - bounds.min) * FLAT
    return has(ground.mesh, uv_map).switch.vector(from_above, ground.attribute(uv_map, "vector"))


def mapping_inputs(tree: Builder) -> dict[str, Socket]:
    """Add inputs for how the ground's material maps its image. The upkeep fills them."""
    with tree.inputs.panel("Mapping", default_closed=True):
        return {
            "image_space": tree.inputs.integer("Image Space", 0, "UV, object or world"),
            "image_u": tree.inputs.vector("Image U", (1, 0, 0)),
            "image_v": tree.inputs.vector("Image V", (0, 1, 0)),
            "image_offset": tree.inputs.vector("Image Offset"),
            "image_extension": tree.inputs.integer("Image Extension", 0, "Repeat, extend, mirror"),
        }


def _mapped_uv(ground: Ground, uv: Socket, image: Socket, mapping: dict[str, Socket]) -> Socket:
    space, u, v, offset, extension = mapping.values()
    point = g.IndexSwitch.vector(space, [uv, ground.local(position()), position()]).o.output
    uv = vector(point.dot(u), point.dot(v)) + offset
    info = g.ImageInfo(image).o
    half_pixel = vector(0.5 / info.width, 0.5 / info.height)
    mirrored = vector(*(g.Math.ping_pong(part, 1.0).o.value for part in (uv.x, uv.y)))
    inside = [x.max(half_pixel).min(1.0 - half_pixel) for x in (uv, mirrored)]
    return g.IndexSwitch.vector(extension, [uv, *inside]).o.output


@geometry_group("Ground Data")
def ground_data(tree: Builder) -> None:
    """Stores the ground's erosion and color on each root, and removes roots under water."""
    roots, field = tree.inputs.geometry("Roots"), tree.inputs.bundle("Field")
    own = grass_inputs(tree, "color_source", "color_image", "color_attribute", "uv_map")
    ground, mapping = Ground.of(field), mapping_inputs(tree)
    with framed("Erosion masks"):
        for name in (names.FLOW, names.SEDIMENT):
            roots = switched(
                has(ground.mesh, name), roots, store(roots, name, ground.attribute(name))
            )
    with framed("Out of the water"):
        dry = keep(roots, ground.attribute(names.DEPTH) <= 0.0)
        roots = switched(has(ground.mesh, names.DEPTH), roots, dry)

    def tinted(color: Socket, exists: Socket) -> Socket:
        # The tint is kept above zero, because black would mean "no tint".
        tint = scaled(color, 1.0).max(1e-4)
        return switched(exists, roots, store(roots, names.TINT, tint, "vector"))

    image, attribute = own.color_image, own.color_attribute
    with framed("The image at the root"):
        uv = _mapped_uv(ground, root_uv(ground, own.uv_map), image, mapping)
        texture = g.ImageTexture(image, uv).o.color
    with framed("Color"):
        sources = {
            "Ground": roots,
            "Image": tinted(texture, g.ImageInfo(image).o.width > 0),
            "Attribute": tinted(ground.attribute(attribute, "color"), has(ground.mesh, attribute)),
        }
    g.MenuSwitch.geometry(own.color_source, sources) >> tree.outputs.geometry("Roots")
