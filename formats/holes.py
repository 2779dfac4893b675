"""Smooth filling of the unknown cells of a grid."""

import numpy as np
from numpy.typing import NDArray

# The budget of cell updates for each pyramid level. Small holes converge, and huge ones stay quick.
_UPDATES_PER_LEVEL = 20_000_000
_MIN_SWEEPS, _MAX_SWEEPS = 2, 200
_LINES_AT_ONCE = 1024


def fill_holes(grid: NDArray[np.float32], holes: NDArray[np.bool_]) -> NDArray[np.float32]:
    """Stretch a membrane over the holes, within the range of the known cells.

    Solves Laplace's equation from coarse to fine. At least one cell must be known.
    """
    if not holes.any():
        return grid
    # The grid gets its border once and is filled in parts, to save memory: it may take a quarter of
    # a gigabyte.
    padded = np.ascontiguousarray(np.pad(grid, 1))
    filled = padded[1:-1, 1:-1]
    filled[holes] = 0
    counts = _block_sums((~holes).view(np.uint8))
    means = np.divide(_block_sums(filled), np.maximum(counts, 1), dtype=np.float32)
    wide = _double_rows(fill_holes(means, counts == 0).T).T[:, : grid.shape[1]]
    for left in range(0, grid.shape[1], _LINES_AT_ONCE):
        part = np.s_[:, left : left + _LINES_AT_ONCE]
        np.copyto(filled[part], _double_rows(wide[part])[: len(grid)], where=holes[part])
    del means, wide
    _relax(padded, holes)
    return filled


def _block_sums(grid: NDArray) -> NDArray:
    sums = grid[::2, ::2].copy()
    for part in (grid[::2, 1::2], grid[1::2, ::2], grid[1::2, 1::2]):
        sums[: part.shape[0], : part.shape[1]] += part
    return sums


def _double_rows(grid: NDArray[np.float32]) -> NDArray[np.float32]:
    padded = np.pad(grid, [(1, 1), (0, 0)], mode="edge")
    doubled = np.empty((2 * grid.shape[0], grid.shape[1]), np.float32)
    doubled[::2] = grid + (padded[:-2] - grid) / 4
    doubled[1::2] = grid + (padded[2:] - grid) / 4
    return doubled


def _relax(padded: NDArray[np.float32], holes: NDArray[np.bool_]) -> None:
    """Set each hole to the mean of its four neighbors, over and over."""
    flat, stride = padded.ravel(), padded.shape[1]
    # For each band of rows, the flat indices of the cells above its holes.
    bands = [
        np.flatnonzero(np.pad(holes[top : top + _LINES_AT_ONCE], [(0, 0), (1, 1)])).astype(np.int32)
        + top * stride
        for top in range(0, len(holes), _LINES_AT_ONCE)
    ]
    for _ in range(np.clip(_UPDATES_PER_LEVEL // sum(map(len, bands)), _MIN_SWEEPS, _MAX_SWEEPS)):
        padded[0], padded[-1] = padded[1], padded[-2]
        padded[:, 0], padded[:, -1] = padded[:, 1], padded[:, -2]
        for above in (band.astype(np.intp) for band in bands):
            vertical = flat[above] + flat[2 * stride :][above]
            horizontal = flat[stride - 1 :][above] + flat[stride + 1 :][above]
            flat[stride:][above] = (vertical + horizontal) / 4
