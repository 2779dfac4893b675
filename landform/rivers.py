"""The largest rivers of a height grid, as lines."""

import numpy as np

from .drainage import Drainage
from .grids import CellSize, blur

# A river starts where the first share of the land drains to it. It is at least as long as the
# second share of the land's side.
_SPRING, _SHORTEST = 0.004, 0.12


def rivers(
    heights: np.ndarray, cell_size: CellSize, is_dry: np.ndarray, count: int
) -> list[np.ndarray]:
    """The largest rivers, each as rows of (row, column, catchment).

    A river runs from its source to a lake, another river or the border.
    """
    drainage = Drainage(blur(heights, 2), cell_size, np.random.default_rng(0))
    catchment = drainage.accumulate(np.ones_like(heights)).ravel() / heights.size
    is_open = is_dry.ravel() & (catchment > _SPRING)
    following, found = drainage.receivers, []
    is_fed = np.isin(np.arange(heights.size), following[is_open])
    springs = np.flatnonzero(is_open & ~is_fed)

    def downstream(cell: int) -> list[int]:
        cells = [cell]
        while is_open[cells[-1]] and following[cells[-1]] < heights.size:
            cells.append(following[cells[-1]])
        return cells

    def worth(cells: list[int]) -> float:
        # A river that has to cut through a rise would make a canyon, so it scores less.
        along = heights.ravel()[cells]
        cuts = (along - np.minimum.accumulate(along)).mean() / (np.ptp(heights) + 1e-9)
        return float(np.sum(catchment[cells] ** 0.25) / (1 + cuts * 25))

    for _ in range(count):
        lines = [downstream(spring) for spring in springs.tolist()]
        lines = [cells for cells in lines if len(cells) > _SHORTEST * max(heights.shape)]
        if not lines:
            break
        cells = max(lines, key=worth)
        found.append(np.column_stack([*np.unravel_index(cells, heights.shape), catchment[cells]]))
        is_open[cells] = False
    return found
