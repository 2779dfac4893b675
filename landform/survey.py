"""A land as grids, seen from above."""

from typing import NamedTuple

import numpy as np

from .grids import sample_bilinear


class Survey(NamedTuple):
    """Indexed [y, x], from the southwest."""

    xs: np.ndarray
    ys: np.ndarray
    heights: np.ndarray  # where there is no ground, the lowest height of the land
    is_land: np.ndarray
    is_dry: np.ndarray

    @property
    def cell(self) -> tuple[float, float]:
        return float(self.xs[1] - self.xs[0]), float(self.ys[1] - self.ys[0])

    def height_at(self, x: np.ndarray, y: np.ndarray) -> np.ndarray:
        down, across = ((v - along[0]) / np.ptp(along) for v, along in ((y, self.ys), (x, self.xs)))
        found = sample_bilinear(self.heights[..., None], down.ravel(), across.ravel())
        return found.reshape(x.shape)

    def at(self, grid: np.ndarray, x: np.ndarray, y: np.ndarray) -> np.ndarray:
        """A grid's nearest values at world positions."""
        column = np.rint((x - self.xs[0]) / self.cell[0]).clip(0, len(self.xs) - 1)
        row = np.rint((y - self.ys[0]) / self.cell[1]).clip(0, len(self.ys) - 1)
        return grid[row.astype(int), column.astype(int)]
