"""Reducing colors to a palette. Colors are sRGB levels, as (N, 3)."""

import numpy as np
from numpy.typing import NDArray

from .colors import linear_to_srgb

# Roughly how strongly the eye notices a step in red, green and blue.
_WEIGHTS = np.sqrt([3.0, 4.0, 2.0])
_CHUNK = 16_384
# A palette's cube has this many steps in each of red, green and blue.
CUBE_STEPS = 64


def nearest(colors: NDArray, palette: NDArray) -> NDArray[np.uint8]:
    """For each color, the index of the nearest one in the palette."""
    entries = palette * _WEIGHTS
    lengths = (entries**2).sum(axis=1)
    found = np.empty(len(colors), np.uint8)
    for start in range(0, len(colors), _CHUNK):
        chunk = colors[start : start + _CHUNK] * _WEIGHTS
        found[start : start + _CHUNK] = np.argmin(lengths - 2 * chunk @ entries.T, axis=1)
    return found


def palette_cube(linear: NDArray, to_space: NDArray) -> NDArray[np.uint8]:
    """An image in which to look up the nearest of some linear Rec.709 colors.

    It is looked up by the square roots of a color in the space that a matrix leads to. Blue counts
    the rows from the bottom, green the squares along a row, and red the columns of a square.
    """
    levels = np.rint(linear_to_srgb(linear) * 255).astype(np.uint8)
    steps = np.linspace(0, 1, CUBE_STEPS) ** 2
    blue, green, red = np.meshgrid(steps, steps, steps, indexing="ij")
    cells = np.stack([red, green, blue], axis=-1) @ np.linalg.inv(to_space)
    cells = linear_to_srgb(cells.clip(0, 1)) * 255
    table = levels[nearest(cells.reshape(-1, 3), levels)].reshape(cells.shape)
    own = np.rint(np.sqrt((linear @ to_space).clip(0, 1)) * (CUBE_STEPS - 1)).astype(int)
    table[own[:, 2], own[:, 1], own[:, 0]] = levels
    return table.reshape(CUBE_STEPS, -1, 3)[::-1]


def fit_palette(colors: NDArray, counts: NDArray, size: int) -> NDArray[np.uint8]:
    """A palette of `size` colors, for more distinct colors than that.

    The box of colors with the largest spread is split, until there are `size` boxes.
    """
    points = colors * _WEIGHTS
    # The square root keeps the colors of a few flowers from being outweighed by a whole meadow.
    weights = np.sqrt(counts)

    def box(members: NDArray) -> tuple[float, NDArray, NDArray]:
        offsets = points[members] - np.average(points[members], axis=0, weights=weights[members])
        spread = weights[members] @ offsets**2
        is_upper = offsets[:, np.argmax(spread)] > 0
        return float(spread.sum()), members, is_upper

    boxes = [box(np.arange(len(colors)))]
    while len(boxes) < size:
        _, members, is_upper = boxes.pop(max(range(len(boxes)), key=lambda n: boxes[n][0]))
        boxes += [box(members[is_upper]), box(members[~is_upper])]
    means = [
        np.average(colors[members], axis=0, weights=counts[members]) for _, members, _ in boxes
    ]
    return np.rint(means).astype(np.uint8)
