"""How a level is shown in big, crisp pixels."""

from typing import NamedTuple

import numpy as np

from ...features.records import PixelArtRecord
from ...formats.quantize import palette_cube
from ..description import Description


class PixelArt(NamedTuple):
    # The picture's width and height in art pixels, and an art pixel's width on the screen.
    columns: int
    rows: int
    upscale: int
    snaps_camera: bool = True
    # An outline multiplies a linear color by (1 - this) ** 2.2. At 0 there are no outlines.
    outline_strength: float = 0.0
    # The palette's `palette_cube`, or None.
    palette: np.ndarray | None = None


def pixel_art_of(description: Description) -> PixelArt | None:
    """The scene's pixel art, or None. A render with no filter counts, as pixels of size 1."""
    render = description.scene.render
    width, height = (
        side * render.resolution_percentage // 100
        for side in (render.resolution_x, render.resolution_y)
    )
    for record in description.all(PixelArtRecord):
        options, upscale = record.settings, record.upscale
        return PixelArt(
            width // upscale,
            height // upscale,
            upscale,
            bool(options["snap_camera"]),
            options["outline_strength"] * bool(options["outlines"]),
            palette_cube(np.array(record.colors), np.identity(3)) if record.colors else None,
        )
    return PixelArt(width, height, 1) if render.filter_size < 0.1 else None


def follows_in_parallel(description: Description) -> bool:
    """Whether a player is followed by the scene's orthographic camera, and not from behind."""
    camera = description.scene.camera
    is_parallel = camera and getattr(camera.data, "type", "") == "ORTHO"
    return bool(is_parallel and pixel_art_of(description))
