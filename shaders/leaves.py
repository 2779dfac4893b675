"""The sheet of leaf art, which both leaves and their shadows in Cycles read."""

import bpy
from bpy.types import Image

from ..art.leaves import leaf_sheet
from ..core.nodebpy import s
from ..core.socket_types import Outputs, Socket
from ..core.stamps import find_shared
from ..core.trees import framed
from ..formats.packing import packed_image
from ..formulas.basics import mix, mix_vectors

LEAVES = "Leaves"


def leaf_image() -> Image:
    return find_shared(bpy.data.images, "leaves") or packed_image(
        "GS Leaves", "leaves", leaf_sheet()
    )


def leaf_pixel(uv: Socket) -> Outputs:
    texture = s.ImageTexture(uv, interpolation="Closest")
    texture.node.name, texture.node.image = LEAVES, leaf_image()
    return texture.o


def leaf_texture(uv: Socket) -> tuple[Socket, Socket]:
    """The leaf sheet's color and alpha, interpolated between the four nearest pixels.

    EEVEE's own filters use mipmaps, in which a distant crown would fade away, and anisotropy, which
    takes software OpenGL minutes. Shadows cover far more pixels, so they read only one.
    """
    with framed("Leaf art"):
        size = (*leaf_image().size, 1)
        place = uv * size - (0.5, 0.5, 0.0)
        corner, within = place.floor(), place.fraction()
        rows, alphas = [], []
        for y in (0.5, 1.5):
            left, right = (leaf_pixel((corner + (x, y, 0.0)) / size) for x in (0.5, 1.5))
            color = mix_vectors(left.color, right.color, within.x)
            rows.append((color, mix(left.alpha, right.alpha, within.x)))
            alphas.append(left.alpha)
        (low, low_alpha), (high, high_alpha) = rows
        alpha = mix(mix(low_alpha, high_alpha, within.y), alphas[0], s.LightPath().o.is_shadow_ray)
        return mix_vectors(low, high, within.y), alpha
