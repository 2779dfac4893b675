"""Rock that is steeper than the talus angle slides down and lies as scree."""

import math

import numpy as np

from .drainage import Drainage
from .grids import CellSize, blur, slope

# Knight's moves make a scree cone round; eight neighbours alone leave an octagon.
_DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1), (1, 2), (2, -1), (2, 1), (1, -2))


def shed_scree(
    heights: np.ndarray, cell_size: CellSize, drainage: Drainage, talus_slope: float, rate: float
) -> np.ndarray:
    """The change in height as steep faces crumble and their gullies spill cones of debris."""
    steepness = np.minimum(slope(heights, cell_size) / max(talus_slope, 0.01), 3)
    crumbled = np.clip(steepness - 0.7, 0, 0.5) * (rate * talus_slope * min(cell_size))
    debris = drainage.accumulate(crumbled) / drainage.accumulate(np.ones_like(heights)) ** 0.6
    supply = blur(debris * np.clip(2.5 - 2.5 * steepness, 0, 1), 2)
    settled = np.clip(blur(heights + supply, 2) - heights, 0, 3 * supply)
    # No more debris may settle than has crumbled.
    return settled * min(1, float(crumbled.sum() / (settled.sum() + 1e-30))) - crumbled


def slide(heights: np.ndarray, cell_size: CellSize, talus: np.ndarray, rate: float) -> np.ndarray:
    """The change in height after one step. `talus` is each cell's stable rise over run."""
    rows, columns = heights.shape
    change = np.zeros_like(heights)
    for dy, dx in _DIRECTIONS:
        here = np.s_[: rows - dy, max(-dx, 0) : columns - max(dx, 0)]
        there = np.s_[dy:, max(dx, 0) : columns - max(-dx, 0)]
        drop = heights[here] - heights[there]
        stable = (talus[here] + talus[there]) * (
            math.hypot(dx * cell_size[0], dy * cell_size[1]) / 2
        )
        excess = drop - np.minimum(np.maximum(drop, -stable), stable)
        change[here] -= excess
        change[there] += excess
    return change * (rate / (2 * len(_DIRECTIONS)))
