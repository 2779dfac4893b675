"""Flat noise, read from a packed image.

Each Noise Texture node is a loop in the shader, and software OpenGL takes minutes to compile more
than a dozen. An image is also quicker to read, and gives a game engine the very same pattern.
"""

import bpy
import numpy as np
from bpy.types import Image

from ..art.noise import BLOTCHY, CELLS, CHANNELS, RAGGED, SMOOTH, noise_pixels
from ..core.nodebpy import g, s
from ..core.socket_types import Number, Socket, Value
from ..core.stamps import find_shared
from ..core.trees import building_shader
from ..formats.packing import packed_image
from .basics import ramp, scaled

__all__ = ["BLOTCHY", "RAGGED", "SMOOTH", "covered", "noise", "noise_image", "noises"]


def noise_image() -> Image:
    return find_shared(bpy.data.images, "noise") or packed_image(
        "GS Noise", "noise", noise_pixels(), np.uint16
    )


def noise(point: Socket, kind: int = SMOOTH, size: Number = 1.0, offset: Value = None) -> Socket:
    """Noise centered on 0, with features about `size` wide. The offset is in feature widths."""
    return g.SeparateXYZ(_read(point, size, offset)).o[kind] - 0.5


def noises(point: Socket, size: Number = 1.0) -> Socket:
    """All three kinds of noise as one vector, from a single read of the image."""
    return g.VectorMath.subtract(_read(point, size, None), (0.5, 0.5, 0.5)).o.vector


def _read(point: Socket, size: Number, offset: Value) -> Socket:
    uv = scaled(point, 1.0 / (size * CELLS))
    uv = uv if offset is None else uv + scaled(offset, 1.0 / CELLS)
    # Cubic reads skip EEVEE's mipmaps, which would blur the ground but not its tufts.
    if building_shader():
        texture = s.ImageTexture(uv, interpolation="Cubic")
        texture.node.image = noise_image()
    else:
        texture = g.ImageTexture(noise_image(), uv, interpolation="Cubic")
    return texture.o.color


def covered(blotches: Socket, cover: Socket, softness: Number, count: int = 1) -> Socket:
    """A mask that is 1 on a share `cover` of the area, from a sum of `count` blotchy noises.

    A cover of 0 gives exactly nothing, and a cover of 1 gives everything.
    """
    deviation = CHANNELS[BLOTCHY][2] * count**0.5
    # The tanh spreads the noise evenly from -1 to 1, so that a threshold is a share of the area.
    rank, width = (blotches * (0.85 / deviation)).tanh(), softness + 1e-4
    return ramp(rank, -0.5 / width, (cover * (width + 1.0) - 0.5) / width)
