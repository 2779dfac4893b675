"""The floors of a land's valleys, on which mist lies."""

import numpy as np

from .grids import blur

# A floor rises at this share of the land's mean slope. So each basin has a floor of its own, and a
# valley's floor follows it uphill, but the hillsides rise clear of it.
_FLOOR_SLOPE = 0.4
# Around high water the floor falls away at this share, so that its mist stays near it.
_SHORE_SLOPE = 1.0


def lowest_in_cells(points: np.ndarray, corner: np.ndarray, cell: float, count: int) -> np.ndarray:
    """A square grid of the lowest height in each cell. A cell with no point is infinite."""
    columns, rows = ((points[:, :2] - corner) / cell).astype(int).clip(0, count - 1).T
    lowest = np.full(count * count, np.inf)
    np.minimum.at(lowest, rows * count + columns, points[:, 2])
    return lowest.reshape(count, count)


def _under_cones(heights: np.ndarray, rise: float) -> np.ndarray:
    """The highest grid that lies under these heights and rises by at most `rise` a cell."""
    ramp = np.arange(len(heights)) * rise
    for _ in range(4):
        heights = np.rot90(np.minimum.accumulate(heights - ramp, axis=1) + ramp)
    return heights


def _mean_step(heights: np.ndarray) -> float:
    """The mean change of height from a cell to the next. A coarse mesh leaves cells empty."""
    lines = np.concatenate([heights, heights.T])
    rows, columns = np.nonzero(np.isfinite(lines))
    in_line = np.diff(rows) == 0
    rises, runs = np.abs(np.diff(lines[rows, columns]))[in_line], np.diff(columns)[in_line]
    return float(rises.sum() / max(runs.sum(), 1))


def valley_floors(land: np.ndarray, water: np.ndarray) -> np.ndarray:
    """The floor in each cell, from two grids of `lowest_in_cells`. Water is a floor anywhere."""
    is_wet = np.isfinite(water)
    surface = np.where(is_wet, water, land)
    slope = _mean_step(surface)
    floors = blur(_under_cones(surface, slope * _FLOOR_SLOPE))
    shores = -_under_cones(np.where(is_wet, -water, np.inf), slope * _SHORE_SLOPE)
    # The floor of a high pond must not bury the slope below it.
    return np.maximum(floors, np.minimum(shores, _under_cones(surface, slope * 4)))
