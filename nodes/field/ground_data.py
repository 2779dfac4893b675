"""Reads the ground's erosion, water and color at each root."""

import math

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, TINY, saturate, scaled, vector
from ..basics import (
    grass_inputs,
    has,
    keep,
    moved,
    position,
    read,
    store,
    switched,
    without,
)
from ..lines import has_faces
from ..surface import Ground
from ..walkways import WALKWAYS, of_ground
from .distances import distance_to, roots_near

# An Image Texture's projections, in the order of the input that picks one.
PROJECTIONS = ("FLAT", "BOX", "SPHERE", "TUBE")
# Roots keep this far from a walkway, past which planks and pillars stand out.
_BRIDGE_MARGIN = 0.24
_IS_COVERED = "gs_is_under_bridge"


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
            "image_w": tree.inputs.vector("Image W", (0, 0, 1)),
            "image_projection": tree.inputs.integer(
                "Image Projection", 0, "Flat, box, sphere, tube"
            ),
            "image_blend": tree.inputs.float("Image Blend", 0.0, "Between the sides of a box"),
        }


@geometry_group("Extended Image")
def extended_image(tree: Builder) -> None:
    """An image's color, where the image repeats, extends its edges or is mirrored."""
    image, uv = tree.inputs.image("Image"), tree.inputs.vector("UV")
    info, extension = g.ImageInfo(image).o, tree.inputs.integer("Extension")
    half_pixel = vector(0.5 / info.width, 0.5 / info.height)
    mirrored = vector(*(g.Math.ping_pong(part, 1.0).o.value for part in (uv.x, uv.y)))
    inside = [x.max(half_pixel).min(1.0 - half_pixel) for x in (uv, mirrored)]
    uv = g.IndexSwitch.vector(extension, [uv, *inside]).o.output
    g.ImageTexture(image, uv).o.color >> tree.outputs.vector("Color")


@geometry_group("Box Weights")
def box_weights(tree: Builder) -> None:
    """How much of a box projection's three sides a surface shows, as Blender blends them."""
    normal, blend = tree.inputs.vector("Normal"), tree.inputs.float("Blend").max(TINY)
    with framed("Each axis's share of the normal"):
        size = vector(normal.x.abs(), normal.y.abs(), normal.z.abs())
        share = scaled(size, 1.0 / size.dot((1.0, 1.0, 1.0)))
        x, y, z, margin = share.x, share.y, share.z, 0.5 - blend * 0.5

    def against(one: Socket, other: Socket) -> Socket:
        return saturate((one / (one + other) - margin) / blend)

    with framed("At a corner, three sides blend"):
        weights = scaled(scaled(share, 1.0 + margin) - margin, 1.0 / blend)
    with framed("Each side against the next"):
        xy, yz, zx = against(x, y), against(y, z), against(z, x)
    with framed("Along an edge, two sides blend"):
        weights = (y < margin * (x + z)).switch.vector(weights, vector(1.0 - zx, 0.0, zx))
        weights = (x < margin * (y + z)).switch.vector(weights, vector(0.0, yz, 1.0 - yz))
        weights = (z < margin * (x + y)).switch.vector(weights, vector(xy, 1.0 - xy, 0.0))
    weights >> tree.outputs.vector("Weights")


def _mapped_color(ground: Ground, uv: Socket, image: Socket, mapping: dict[str, Socket]) -> Socket:
    space, u, v, offset, extension, w, projection, blend = mapping.values()
    point = g.IndexSwitch.vector(space, [uv, ground.local(position()), position()]).o.output
    point = vector(point.dot(u), point.dot(v), point.dot(w)) + offset

    def color_at(across: Socket, up: Socket) -> Socket:
        return extended_image(image=image, uv=vector(across, up), extension=extension).o.color

    def turned(across: Socket, is_turned: Socket) -> Socket:
        return is_turned.switch.float(across, 1.0 - across)

    # A box picks its sides by the normal in the ground's own space.
    to_ground = g.TransposeMatrix(ground.matrix).o.matrix
    normal = read(names.NORMAL, "vector").transform_direction(to_ground)
    weights = box_weights(normal=normal, blend=blend).o.weights
    box = scaled(color_at(turned(point.y, normal.x < 0.0), point.z), weights.x)
    box = box + scaled(color_at(turned(point.x, normal.y > 0.0), point.z), weights.y)
    box = box + scaled(color_at(turned(point.y, normal.z > 0.0), point.x), weights.z)
    away = point - 0.5
    around = 0.5 - away.x.atan2(away.y) / math.tau
    latitude = away.z.atan2((away * FLAT).length()) / math.pi + 0.5
    colors = [
        color_at(point.x, point.y),
        box,
        color_at(around, latitude),
        color_at(around, point.z),
    ]
    return g.IndexSwitch.vector(projection, colors).o.output


@geometry_group("Ground Data")
def ground_data(tree: Builder) -> None:
    """Stores the ground's erosion and color on each root. Roots in water or under a bridge go."""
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
        keeps_wet = tree.inputs.boolean("Keep Wet", description="For plants that stand in water")
        roots = switched(has(ground.mesh, names.DEPTH) & ~keeps_wet, roots, dry)

    with framed("Off the bridges"):
        walkways = of_ground(ground.mesh, WALKWAYS)
        flat, margin = moved(walkways, position() * FLAT), _BRIDGE_MARGIN
        is_near = roots_near(roots, flat, margin)
        measured = store(roots, _IS_COVERED, distance_to(flat) < margin, "boolean", where=is_near)
        clear = without(keep(measured, ~read(_IS_COVERED, "boolean")), _IS_COVERED)
        roots = switched(has_faces(walkways), roots, clear)

    def tinted(color: Socket, exists: Socket) -> Socket:
        # The tint is kept above zero, because black would mean "no tint".
        tint = scaled(color, 1.0).max(1e-4)
        return switched(exists, roots, store(roots, names.TINT, tint, "vector"))

    image, attribute = own.color_image, own.color_attribute
    with framed("The image at the root"):
        texture = _mapped_color(ground, root_uv(ground, own.uv_map), image, mapping)
    with framed("Color"):
        sources = {
            "Ground": roots,
            "Image": tinted(texture, g.ImageInfo(image).o.width > 0),
            "Attribute": tinted(ground.attribute(attribute, "color"), has(ground.mesh, attribute)),
        }
    g.MenuSwitch.geometry(own.color_source, sources) >> tree.outputs.geometry("Roots")
