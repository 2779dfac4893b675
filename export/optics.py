"""What a plain material has beside its color: its opacity, its gloss and its normal map."""

from typing import NamedTuple

import numpy as np
from bpy.types import Image, Node, NodeSocket

from ..blender.images import linear_pixels, pixels_of
from ..blender.materials import Paint, feeder
from ..formats.resampling import resized_tile

# An alpha between these is partly clear. The margins allow for the noise of a compressed image.
_PARTLY_CLEAR = (0.04, 0.96)
# The soft edge of a cut-out is narrower than this share of its image's side.
_EDGE_WIDTH = 1 / 32
_LEAST_CLEAR_AREA = 0.01


class Channel(NamedTuple):
    image: Image
    number: int


class Optics(NamedTuple):
    """The default is a matte, opaque surface. A map multiplies the number of the same name."""

    opacity: float = 1.0
    transmission: float = 0.0
    roughness: float = 1.0
    metallic: float = 0.0
    # The share of light that a surface other than metal mirrors when it is seen from straight on.
    reflectance: float = 0.0
    normal_strength: float = 0.0
    # The maps of the normal's X and Y, of the roughness and of the metalness.
    maps: tuple[Channel | None, ...] = (None,) * 4


def is_partly_clear(alpha: np.ndarray) -> bool:
    """Whether an alpha has partly clear areas, as glass has, and not just a cut-out's soft edge."""
    is_partial = (alpha > _PARTLY_CLEAR[0]) & (alpha < _PARTLY_CLEAR[1])
    for axis, side in enumerate(alpha.shape):
        for _ in range(2):
            is_partial &= np.roll(is_partial, max(round(side * _EDGE_WIDTH / 2), 1), axis)
    return bool(is_partial.mean() > _LEAST_CLEAR_AREA)


def _channel(socket: NodeSocket) -> Channel | None:
    """The channel of an image that feeds a socket. A gray image is read by its green."""
    node, number = feeder(socket), 1
    if node and node.type == "SEPARATE_COLOR":
        number = node.outputs.find(socket.links[0].from_socket.name)
        node = feeder(node.inputs["Color"])
    has_pixels = node and node.type == "TEX_IMAGE" and node.image and all(node.image.size)
    return Channel(node.image, number) if has_pixels else None


def _with_gloss(optics: Optics, shader: Node) -> Optics:
    inputs = shader.inputs
    maps = [_channel(inputs[name]) for name in ("Roughness", "Metallic")]
    ior, level = inputs["IOR"].default_value, inputs["Specular IOR Level"].default_value
    return optics._replace(
        transmission=inputs["Transmission Weight"].default_value,
        roughness=1.0 if maps[0] else inputs["Roughness"].default_value,
        metallic=1.0 if maps[1] else inputs["Metallic"].default_value,
        reflectance=((ior - 1) / (ior + 1)) ** 2 * 2 * level,
        maps=(*optics.maps[:2], *maps),
    )


def optics_of(paint: Paint) -> Optics:
    """The optics of a material that `OwnMaterials` has made plain."""
    optics = Optics()
    if paint.alpha is not None and not paint.alpha.is_linked:
        alpha = min(max(paint.alpha.default_value, 0.0), 1.0)
        optics = optics._replace(opacity=1 - alpha if paint.is_inverted else alpha)
    node = paint.normal and feeder(paint.normal)
    if node and node.type == "NORMAL_MAP" and (found := _channel(node.inputs["Color"])):
        optics = optics._replace(
            normal_strength=node.inputs["Strength"].default_value,
            maps=(Channel(found.image, 0), Channel(found.image, 1), None, None),
        )
    is_principled = paint.colors and paint.color.node.type == "BSDF_PRINCIPLED"
    return _with_gloss(optics, paint.color.node) if is_principled else optics


def is_blended(paint: Paint, optics: Optics) -> bool:
    """Whether what lies behind a plain material shows through it, other than through holes."""
    node = paint.alpha and feeder(paint.alpha)
    has_map = node and node.type == "TEX_IMAGE" and node.image and all(node.image.size)
    is_clear = optics.opacity < 1 or optics.transmission > 0
    return is_clear or bool(has_map and is_partly_clear(pixels_of(node.image)[..., 3]))


def packed_maps(maps: tuple[Channel | None, ...]) -> np.ndarray:
    """Maps as the channels of one picture, as large as the largest. A missing map is white."""
    images = {channel.image for channel in maps if channel}
    columns, rows = np.max([image.size[:] for image in images], axis=0).tolist()
    pixels = {x: resized_tile(np.nan_to_num(linear_pixels(x)), rows, columns) for x in images}
    white = np.ones((rows, columns), np.float32)
    return np.dstack([pixels[x.image][..., x.number] if x else white for x in maps]).clip(0, 1)
