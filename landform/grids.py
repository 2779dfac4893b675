"""Resampling and smoothing of 2D float32 grids."""

import numpy as np

type Shape = tuple[int, ...]
type CellSize = tuple[float, float]


def resample(grid: np.ndarray, shape: Shape) -> np.ndarray:
    """Resize with the corners fixed: cubic when enlarging, and a tent filter when shrinking."""
    for count in shape:
        grid = _resample_rows(grid, count).T
    return np.ascontiguousarray(grid, np.float32)


def blur(grid: np.ndarray, passes: int = 1) -> np.ndarray:
    """Each pass is a 3 × 3 binomial filter, which keeps the grid's sum."""
    for _ in range(passes):
        padded = np.pad(grid, 1, mode="edge")
        rows = padded[:-2] + padded[2:] + 2 * padded[1:-1]
        grid = (rows[:, :-2] + rows[:, 2:] + 2 * rows[:, 1:-1]) / 16
    return grid


def slope(heights: np.ndarray, cell_size: CellSize) -> np.ndarray:
    """Rise over run in the steepest direction."""
    along_y, along_x = np.gradient(heights)
    return np.sqrt((along_x / cell_size[0]) ** 2 + (along_y / cell_size[1]) ** 2)


def smooth_noise(random: np.random.Generator, shape: Shape, feature_cells: float) -> np.ndarray:
    """Noise with a mean of 0 and a deviation of about 1."""
    lattice = [int(count / feature_cells) + 2 for count in shape]
    return resample(random.standard_normal(lattice, np.float32), shape)


def warp(grid: np.ndarray, shift_y: np.ndarray, shift_x: np.ndarray) -> np.ndarray:
    """Read each sample from a place shifted by so many cells."""
    rows, columns = grid.shape
    y = np.clip(np.arange(rows, dtype=np.float32)[:, None] + shift_y, 0, rows - 1)
    x = np.clip(np.arange(columns, dtype=np.float32) + shift_x, 0, columns - 1)
    row, column = np.minimum(np.floor(y), rows - 2), np.minimum(np.floor(x), columns - 2)
    corner = row.astype(np.intp) * columns + column.astype(np.intp)
    near, far = (
        grid.take(left) + (grid.take(left + 1) - grid.take(left)) * (x - column)
        for left in (corner, corner + columns)
    )
    return near + (far - near) * (y - row)


def sample_bilinear(grid: np.ndarray, down: np.ndarray, across: np.ndarray) -> np.ndarray:
    """Sample a grid of vectors. `down` and `across` run from 0 to 1 over its rows and columns."""
    y, x = (
        share.clip(0, 1) * (n - 1) for share, n in zip((down, across), grid.shape, strict=False)
    )
    row, column = (
        np.minimum(y.astype(int), len(grid) - 2),
        np.minimum(x.astype(int), grid.shape[1] - 2),
    )
    near, far = (
        grid[r, column] + (grid[r, column + 1] - grid[r, column]) * (x - column)[:, None]
        for r in (row, row + 1)
    )
    return near + (far - near) * (y - row)[:, None]


def _resample_rows(grid: np.ndarray, count: int) -> np.ndarray:
    if count == len(grid):
        return grid
    step = (len(grid) - 1) / (count - 1)
    reach = max(2, int(np.ceil(step)))
    # Odd reflection continues a slope past the border instead of bending it level.
    padded = np.pad(grid, ((reach, reach), (0, 0)), mode="reflect", reflect_type="odd")
    positions = np.arange(count) * step + reach
    taps = positions.astype(int) + np.arange(1 - reach, reach + 1)[:, None]
    distance = np.abs(taps - positions)
    weights = np.maximum(1 - distance / step, 0) if step > 1 else _catmull_rom(distance)
    weights = (weights / weights.sum(axis=0)).astype(np.float32)
    resampled = np.zeros((count, grid.shape[1]), np.float32)
    for rows, weight in zip(taps, weights, strict=True):
        resampled += padded[rows] * weight[:, None]
    return resampled


def _catmull_rom(distance: np.ndarray) -> np.ndarray:
    near = (1.5 * distance - 2.5) * distance**2 + 1
    far = ((-0.5 * distance + 2.5) * distance - 4) * distance + 2
    return np.where(distance < 1, near, far)
