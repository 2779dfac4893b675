"""Coarse maps of a ground, with finer pages near paths, water and obstacles."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..sampling import Grid

# The width of the finest pixel, in meters.
FINEST = 0.25
# A page's side, in cells of the coarse map.
_PAGE = 2
_MOST_FINE_PIXELS = 1_500_000
_MOST_PAGES_ACROSS = 255
# The map of a part of the land has this many cells across, unless the whole land's map is finer.
_CELLS_IN_A_BOX = 256


def as_bytes(shares: np.ndarray) -> np.ndarray:
    return np.rint(np.clip(shares, 0, 1) * 255).astype(np.uint8)


class PagedMap(NamedTuple):
    grid: Grid
    # Three images: the coarse "map", the finer "pages", and a "table" of each page's column and row
    # among them, counted from 1.
    images: dict[str, np.ndarray]
    # A page's side in cells of the map, and in its own cells.
    page_sides: tuple[int, int]


class Paging:
    """The places at which a map is sampled: first the coarse ones, and then each page's."""

    def __init__(self, grid: Grid, details: list[np.ndarray]) -> None:
        """Each array of `details` has boxes to page, as rows of west, south, east and north."""
        self.grid, self._details = grid, details
        shape = np.array([grid.columns - 2, grid.rows - 2]) // _PAGE + 1
        marks = np.zeros((shape[::-1] + 1).tolist(), np.int32)
        for boxes in details:
            first, last = (
                np.floor((boxes[:, sides] - grid.corner) / grid.step / _PAGE).astype(int)
                for sides in ([0, 3], [2, 1])
            )
            (left, top), (right, bottom) = first.clip(0, shape).T, (last + 1).clip(0, shape).T
            for rows, columns, sign in (
                *((top, left, 1), (top, right, -1)),
                *((bottom, left, -1), (bottom, right, 1)),
            ):
                np.add.at(marks, (rows, columns), sign)
        self._is_paged = marks.cumsum(axis=0).cumsum(axis=1)[:-1, :-1] > 0
        affordable = math.isqrt(_MOST_FINE_PIXELS // max(self._is_paged.sum(), 1)) - 1
        self._cells = min(math.ceil(grid.step[0] / FINEST - 0.1) * _PAGE, affordable)
        if self._cells <= _PAGE or self._is_paged.sum() > _MOST_PAGES_ACROSS**2:
            self._is_paged[:], self._cells = False, _PAGE
        within = np.linspace(0, _PAGE, self._cells + 1)
        within = np.stack(np.meshgrid(within, within), axis=2).reshape(-1, 2)
        fine = (np.argwhere(self._is_paged)[:, None, ::-1] * _PAGE + within) * grid.step
        self.places = np.concatenate(
            [grid.places().reshape(-1, 2), (fine + grid.corner).reshape(-1, 2)], dtype=np.float32
        )

    def around(self, low: Sequence[float], high: Sequence[float]) -> "Paging":
        """The paging of only a box, whose outermost places lie beyond that box."""
        whole = self.grid
        start = np.clip(low[:2], whole.low[:2], whole.high[:2])
        size = np.clip(high[:2], whole.low[:2], whole.high[:2]) - start
        step = max(FINEST, min(whole.step[0], size.max() / _CELLS_IN_A_BOX))
        # It has a whole number of pages.
        cells = (np.ceil(size / step / _PAGE).astype(int) + 2) * _PAGE
        first, last = start - step * _PAGE, start + step * (cells - _PAGE)
        corners = [*first.tolist(), whole.low[2]], [*last.tolist(), whole.high[2]]
        return Paging(Grid(*corners, *(cells + 1).tolist()), self._details)

    def coarse(self, values: np.ndarray) -> np.ndarray:
        rows, columns = self.grid.rows, self.grid.columns
        return values[: rows * columns].reshape(rows, columns, -1)

    def paged(self, values: np.ndarray) -> PagedMap:
        """Build the paged map from bytes that were sampled at `places`."""
        coarse, side, count = self.coarse(values), self._cells + 1, int(self._is_paged.sum())
        across = max(math.ceil(math.sqrt(count)), 1)
        pages = np.zeros((across * across, side, side, coarse.shape[2]), np.uint8)
        pages[:count] = values[coarse[..., 0].size :].reshape(count, *pages.shape[1:])
        pages = pages.reshape(across, across, side, side, -1).swapaxes(1, 2)
        table = np.zeros((*self._is_paged.shape, 2), np.uint8)
        table[self._is_paged] = np.column_stack(np.divmod(np.arange(count), across)[::-1]) + 1
        images = {"map": coarse, "table": table}
        images["pages"] = pages.reshape(across * side, across * side, -1)
        return PagedMap(self.grid, images, (_PAGE, self._cells))


def rounded_to(values: np.ndarray, step: float | np.ndarray) -> np.ndarray:
    """Floats with few digits, which compress well. The step should be a power of two."""
    return np.rint(values.astype(np.float32) / step) * step + 0
