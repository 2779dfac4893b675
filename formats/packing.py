"""Arrays as images that are packed into the .blend file."""

import tempfile
from pathlib import Path

import bpy
import numpy as np

from ..core.color_spaces import srgb_name
from ..core.stamps import stamp
from .images import write_image


def packed_image(
    name: str, role: str, pixels: np.ndarray, depth: type[np.number] = np.uint8
) -> bpy.types.Image:
    """A packed image of an array whose top row is first.

    A depth of `np.uint8` holds sRGB color, and `np.uint16` and `np.float32` hold data.
    """
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "image.exr" if depth == np.float32 else "image.png")
        write_image(path, pixels, depth)
        data = path.read_bytes()
    image = bpy.data.images.new(name, 1, 1)
    image.pack(data=data, data_len=len(data))
    image.source = "FILE"
    if depth == np.uint8:
        image.colorspace_settings.name = srgb_name()
    else:
        image.colorspace_settings.is_data = True
    # Premultiplying would blacken the color under clear pixels.
    image.alpha_mode = "CHANNEL_PACKED"
    image.use_half_precision = False
    return stamp(image, role)
