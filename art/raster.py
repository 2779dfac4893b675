"""Triangles as pixels, by a scanline rasterizer that works on all triangles at once."""

from typing import NamedTuple

import numpy as np

# A triangle of less area than this, in pixels, is seen edge-on.
_LEAST_AREA = 1e-7


class Fragments(NamedTuple):
    """The places where triangles cover the centers of pixels. Each array has a row for each."""

    pixel: np.ndarray  # counted row by row
    triangle: np.ndarray
    weights: np.ndarray  # of the triangle's three corners

    def where(self, chosen: np.ndarray) -> "Fragments":
        return Fragments(*(np.compress(chosen, rows, axis=0) for rows in self))

    def blend(self, values: np.ndarray) -> np.ndarray:
        """Values that are given by triangle, corner and channel, at each fragment."""
        return np.einsum("fc,fcv->fv", self.weights, values.take(self.triangle, axis=0))

    def nearest(self, closeness: np.ndarray) -> "Fragments":
        """The front fragment of each pixel. `closeness` is given by triangle and corner."""
        own = self.blend(closeness[..., None])[:, 0]
        front = np.full(self.pixel.max(initial=0) + 1, -np.inf, own.dtype)
        np.maximum.at(front, self.pixel, own)
        return self.where(own == front[self.pixel])


def _runs(low: np.ndarray, high: np.ndarray, size: int) -> tuple[np.ndarray, np.ndarray]:
    """Each whole number under `size` that lies in one of some ranges, after its range's index."""
    first, end = (x.clip(0, size).astype(np.int32) for x in (np.ceil(low), np.floor(high) + 1))
    counts = np.maximum(end - first, 0)
    owners = np.repeat(np.arange(len(counts)), counts)
    return owners, np.arange(len(owners)) + (first - np.cumsum(counts) + counts)[owners]


def rasterize(corners: np.ndarray, size: int) -> Fragments:
    """The fragments of triangles in a square picture.

    `corners` holds a column and a row for each corner of each triangle. Whole numbers are the
    centers of pixels.
    """
    x, y = corners[..., 0], corners[..., 1]
    # A corner's weight is 0 along the opposite edge, and grows evenly across and down the picture.
    across, down = y[:, [1, 2, 0]] - y[:, [2, 0, 1]], x[:, [2, 0, 1]] - x[:, [1, 2, 0]]
    area = across[:, 1] * down[:, 2] - across[:, 2] * down[:, 1]
    is_seen = np.abs(area) > _LEAST_AREA
    triangles, rows = _runs(y.min(axis=1), np.where(is_seen, y.max(axis=1), -1), size)
    across, down = (slope[triangles] / area[triangles, None] for slope in (across, down))
    left = x[triangles, 0]
    starts = down * (rows - y[triangles, 0]).astype(np.float32)[:, None]
    starts[:, 0] += 1
    edges = left[:, None] - starts / np.where(across == 0, 1, across)
    low = np.where(across > 0, edges, -np.inf).max(axis=1)
    lines, columns = _runs(low, np.where(across < 0, edges, np.inf).min(axis=1), size)
    steps = (columns - left[lines]).astype(np.float32)[:, None]
    weights = starts.take(lines, axis=0) + across.take(lines, axis=0) * steps
    return Fragments(rows[lines] * size + columns, triangles[lines], weights)
