"""The built-in sprite sheets.

A grey pixel is multiplied by the accent's tint. A pure green one is a stem or a leaf and takes the
colour of the grass around it. Any other pixel keeps its own colour.
"""

from collections.abc import Callable

import numpy as np

from ..core.errors import GreenswardError
from . import fine_sprites, pixel_sprites
from .canvas import Canvas

VARIANTS = 4

_DRAWINGS: dict[str, tuple[int, Callable[[Canvas, int], None]]] = {
    "tufts": (pixel_sprites.CELL, pixel_sprites.draw_tuft),
    "stalks": (pixel_sprites.CELL, pixel_sprites.draw_stalk),
    "leaves": (pixel_sprites.CELL, pixel_sprites.draw_leaves),
    "flowers": (pixel_sprites.CELL, pixel_sprites.draw_flower),
    "fine_tufts": (fine_sprites.CELL, fine_sprites.draw_tuft),
    "fine_stalks": (fine_sprites.CELL, fine_sprites.draw_stalk),
    "fine_flowers": (fine_sprites.CELL, fine_sprites.draw_flower),
    "caps": (fine_sprites.CELL, fine_sprites.draw_cap),
}
SHEETS = tuple(_DRAWINGS)


def sheet(name: str) -> np.ndarray:
    """Square variants side by side: float32 sRGB with hard straight alpha, top row first."""
    if name not in _DRAWINGS:
        raise GreenswardError(f"There is no sprite sheet {name!r}. Use one of: {', '.join(SHEETS)}")
    size, draw = _DRAWINGS[name]
    cells = []
    for variant in range(VARIANTS):
        canvas = Canvas(size)
        draw(canvas, variant)
        # The shader clamps U, which would smear any opaque edge pixel.
        canvas.pixels[0] = canvas.pixels[:, 0] = canvas.pixels[:, -1] = (1, 1, 1, 0)
        cells.append(canvas.pixels)
    return np.concatenate(cells, axis=1)
