"""The leaf art of all plants: one sheet, with two variants of each drawing side by side."""

from random import Random

import numpy as np

from .leaf_brush import CELL, Brush
from .leaf_drawings import FLOWERS, FRUITS, LEAVES

DRAWINGS = LEAVES | FLOWERS | FRUITS
VARIANTS = 2
# The sheet has this many drawings across, and this many up.
GRID = (4, 8)


def place_of(shape: str) -> tuple[int, int]:
    """The column and the row of a drawing."""
    row, column = divmod(list(DRAWINGS).index(shape), GRID[0])
    return column, row


def on_sheet(shape: str, variant: np.ndarray, uv: np.ndarray) -> np.ndarray:
    """Where points of a cell lie on the sheet. They stay inside it, so that they name the cell."""
    within = (uv * (CELL - 1) + 0.5) / CELL + variant[..., None] * (1, 0)
    return (within / (VARIANTS, 1) + place_of(shape)) / GRID


def leaf_sheet() -> np.ndarray:
    """The pixels of the leaf sheet: sRGB with alpha, top row first."""
    cells = []
    for draw, aspect in DRAWINGS.values():
        for variant in range(VARIANTS):
            draw(brush := Brush(aspect), Random(variant))
            cells.append(brush.pixels())
    rows = np.reshape(cells, (GRID[1], -1, CELL, CELL, 4))[::-1]
    return rows.swapaxes(1, 2).reshape(GRID[1] * CELL, -1, 4)
