"""Where water runs: each cell drains to one other cell, and in the end over the border."""

import numpy as np

from .grids import CellSize

_NEIGHBORS = [(dy, dx) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dy or dx]


class Drainage:
    """The river trees of a height grid.

    Sums along rivers use pointer doubling: pass k links each cell to the one 2^k steps
    downstream, so a river of n cells costs log n array operations.
    """

    def __init__(
        self, heights: np.ndarray, cell_size: CellSize, random: np.random.Generator
    ) -> None:
        self.shape = heights.shape
        receivers, self.run = _downhill(heights, cell_size, random)
        self._has_no_fall = receivers == np.arange(heights.size)
        _spill_pits(heights, receivers)
        # Outlets drain to one extra cell, the sea, which drains to itself.
        sea = heights.size
        receivers[receivers == np.arange(sea)] = sea
        self.receivers = receivers
        self._jumps = []
        jump = np.append(receivers, np.intp(sea))
        while jump.min() < sea:
            self._jumps.append(jump)
            jump = jump[jump]

    def accumulate(self, amount: np.ndarray) -> np.ndarray:
        """Each cell's amount plus that of every cell upstream."""
        total = np.append(amount, np.float64(0))
        for jump in self._jumps:
            total += np.bincount(jump, total)
        return total[:-1].astype(np.float32).reshape(self.shape)

    def relax(self, heights: np.ndarray, pull: np.ndarray) -> np.ndarray:
        """Solve new = (1 - pull) × height + pull × new downstream. Pits and outlets do not move."""
        weight = np.append(pull.ravel() * ~self._has_no_fall, np.float32(0))
        solved = np.append(heights, np.float32(0)) * (1 - weight)
        for jump in self._jumps:
            solved += weight * solved[jump]
            weight *= weight[jump]
            # Denormal numbers are slow to multiply.
            weight *= weight > 1e-7
        return solved[:-1].reshape(self.shape)


def _downhill(
    heights: np.ndarray, cell_size: CellSize, random: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Each cell's receiver (itself in a pit), and the distance to it.

    Always taking the steepest neighbour would draw rivers along the grid's eight directions.
    """
    rows, columns = heights.shape
    padded = np.pad(heights, 1, constant_values=np.inf)
    runs = [float(np.hypot(dx * cell_size[0], dy * cell_size[1])) for dy, dx in _NEIGHBORS]
    best = np.zeros_like(heights)
    choice = np.zeros(heights.shape, np.uint8)
    for number, ((dy, dx), run) in enumerate(zip(_NEIGHBORS, runs, strict=True), 1):
        drop = heights - padded[1 + dy : 1 + dy + rows, 1 + dx : 1 + dx + columns]
        score = drop * (random.random(heights.shape, np.float32) + 0.25) / run
        np.maximum(choice, (score > best) * np.uint8(number), out=choice)
        np.maximum(best, score, out=best)
    # Water leaves where the land falls towards the border; it would otherwise run along it.
    for border, inside in ((0, 1), (-1, -2)):
        choice[border] *= heights[border] > heights[inside]
        choice[:, border] *= heights[:, border] > heights[:, inside]
    offsets = np.array([0, *(dy * columns + dx for dy, dx in _NEIGHBORS)])
    distances: np.ndarray = np.array([max(runs), *runs], np.float32)
    return np.arange(heights.size) + offsets[choice.ravel()], distances.take(choice)


def _roots(parents: np.ndarray) -> np.ndarray:
    while not np.array_equal(grandparents := parents[parents], parents):
        parents = grandparents
    return parents


def _spill_pits(heights: np.ndarray, receivers: np.ndarray) -> None:
    """Send each pit's water over its basin's lowest pass, merging basins as Borůvka does."""
    cells = np.arange(heights.size).reshape(heights.shape)
    inland = cells[1:-1, 1:-1].ravel()
    pits = inland[receivers[inland] == inland]
    # Basin 0 is everything that already reaches the border.
    numbers = np.zeros(heights.size, np.intp)
    numbers[pits] = np.arange(1, len(pits) + 1)
    basin_of = numbers[_roots(receivers)]
    basins = basin_of.reshape(heights.shape)
    west = cells[:, :-1][basins[:, :-1] != basins[:, 1:]]
    south = cells[:-1][basins[:-1] != basins[1:]]
    sides = np.array([np.append(west, south), np.append(west + 1, south + heights.shape[1])])
    sides = sides[:, np.argsort(heights.ravel()[sides].max(axis=0), kind="stable")]
    joined = basin_of[sides]
    floors = np.append(np.float64(-np.inf), heights.ravel()[pits])
    own = np.arange(len(floors))
    while count := sides.shape[1]:
        lowest = np.full(len(floors), count)
        for side in joined:
            np.minimum.at(lowest, side, np.arange(count))
        spilling = np.flatnonzero(lowest[1:] < count) + 1
        passes = lowest[spilling]
        far_side = (joined[0, passes] == spilling).astype(np.intp)
        parents = own.copy()
        parents[spilling] = joined[far_side, passes]
        # Of two basins that spill into each other, the deeper one keeps the water for now.
        deeper = (floors < floors[parents]) | ((floors == floors[parents]) & (own < parents))
        parents = np.where((parents[parents] == own) & deeper, own, parents)
        moves = parents[spilling] != spilling
        receivers[pits[spilling[moves] - 1]] = sides[far_side, passes][moves]
        joined = _roots(parents)[joined]
        apart = joined[0] != joined[1]
        sides, joined = sides.compress(apart, axis=1), joined.compress(apart, axis=1)
