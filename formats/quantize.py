"""Reducing colors to a palette. Colors are sRGB levels, as (N, 3)."""

import numpy as np
from numpy.typing import NDArray

# Roughly how strongly the eye notices a step in red, green and blue.
_WEIGHTS = np.sqrt([3.0, 4.0, 2.0])
_CHUNK = 16_384


def nearest(colors: NDArray, palette: NDArray) -> NDArray[np.uint8]:
    """For each color, the index of the nearest one in the palette."""
    entries = palette * _WEIGHTS
    lengths = (entries**2).sum(axis=1)
    found = np.empty(len(colors), np.uint8)
    for start in range(0, len(colors), _CHUNK):
        chunk = colors[start : start + _CHUNK] * _WEIGHTS
        found[start : start + _CHUNK] = np.argmin(lengths - 2 * chunk @ entries.T, axis=1)
    return found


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
