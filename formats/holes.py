"""Smooth filling of the unknown cells of a grid."""

import numpy as np
from numpy.typing import NDArray

# Cell updates per pyramid level: small holes converge, and huge ones stay quick.
_UPDATES_PER_LEVEL = 20_000_000
_MIN_SWEEPS, _MAX_SWEEPS = 2, 200


def fill_holes(grid: NDArray[np.float32], holes: NDArray[np.bool_]) -> NDArray[np.float32]:
    """Stretch a membrane over the holes, within the range of the known cells.

    Solves Laplace's equation from coarse to fine. At least one cell must be known.
    """
    if not holes.any():
        return grid
    known_only = np.where(holes, np.float32(0), grid)
    counts = _block_sums((~holes).view(np.uint8))
    means = np.divide(_block_sums(known_only), np.maximum(counts, 1), dtype=np.float32)
    coarse = fill_holes(means, counts == 0)
    guess = _double_rows(_double_rows(coarse.T).T)[: grid.shape[0], : grid.shape[1]]
    np.copyto(known_only, guess, where=holes)
    return _relax(known_only, holes)


def _block_sums(grid: NDArray) -> NDArray:
    even = np.pad(grid, [(0, side % 2) for side in grid.shape])
    return even[::2, ::2] + even[::2, 1::2] + even[1::2, ::2] + even[1::2, 1::2]


def _double_rows(grid: NDArray[np.float32]) -> NDArray[np.float32]:
    padded = np.pad(grid, [(1, 1), (0, 0)], mode="edge")
    doubled = np.empty((2 * grid.shape[0], grid.shape[1]), np.float32)
    doubled[::2] = grid + (padded[:-2] - grid) / 4
    doubled[1::2] = grid + (padded[2:] - grid) / 4
    return doubled


def _relax(grid: NDArray[np.float32], holes: NDArray[np.bool_]) -> NDArray[np.float32]:
    """Set each hole to the mean of its four neighbors, over and over."""
    padded = np.ascontiguousarray(np.pad(grid, 1))
    flat, stride = padded.ravel(), padded.shape[1]
    above = np.flatnonzero(np.pad(holes, 1)) - stride
    for _ in range(np.clip(_UPDATES_PER_LEVEL // above.size, _MIN_SWEEPS, _MAX_SWEEPS)):
        padded[0], padded[-1] = padded[1], padded[-2]
        padded[:, 0], padded[:, -1] = padded[:, 1], padded[:, -2]
        vertical = flat[above] + flat[2 * stride :][above]
        horizontal = flat[stride - 1 :][above] + flat[stride + 1 :][above]
        flat[stride:][above] = (vertical + horizontal) / 4
    return padded[1:-1, 1:-1]
