"""Flat noise, read from a packed image.

Each Noise Texture node is a loop in the shader, and software OpenGL takes minutes to compile more
than a dozen. An image is also quicker to read, and gives a game engine the very same pattern.
"""

from typing import Any

import bpy
import numpy as np

from ..art.noise import BLOTCHY, CELLS, CHANNELS, RAGGED, SMOOTH, noise_pixels
from ..core.nodebpy import g, s
from ..core.stamps import find_shared
from ..core.trees import Socket
from ..formats.packing import packed_image
from .basics import scaled

__all__ = ["BLOTCHY", "RAGGED", "SMOOTH", "noise", "noise_image", "percentile"]


def noise_image() -> Any:
    return find_shared(bpy.data.images, "noise") or packed_image(
        "GS Noise", "noise", noise_pixels(), np.uint16
    )


def noise(point: Socket, kind: int = SMOOTH) -> Socket:
    """Noise about 0, with features about one unit wide."""
    uv = scaled(point, 1.0 / CELLS)
    # Cubic reads skip EEVEE's mipmaps, which would blur the ground but not its tufts.
    if uv.node.id_data.type == "SHADER":
        texture = s.ImageTexture(uv, interpolation="Cubic")
        texture.node.image = noise_image()
    else:
        texture = g.ImageTexture(noise_image(), uv, interpolation="Cubic")
    return g.SeparateXYZ(texture.o.color).o[kind] - 0.5


def percentile(blotches: Socket, count: int = 1) -> Socket:
    """Spreads a sum of blotchy noises evenly over 0..1, so that a threshold is a share of area."""
    deviation = CHANNELS[BLOTCHY][2] * count**0.5
    return (blotches * (0.85 / deviation)).tanh() * 0.5 + 0.5
