"""Points on a grid (.xyz, .csv or .txt), one a line and in any order."""

import itertools
import re
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ...core.errors import GreenswardError
from .heightmap import MAX_SIDE, Grid, Place, check_grid_size
from .point_tables import layout_of, tables_of
from .sidecars import reference_beside
from .text import Blocks, blocks
from .voids import in_meters, marked_voids

# The least share of its cells that a grid must fill. Scattered points also fit a grid, as fine as
# their last digit, but they fill little of it.
_LEAST_FILLED = 0.05
_NO_GRID = "scattered points must be interpolated to a raster first"


class _Axis:
    """The distinct coordinates along one axis, each with a number.

    A grid has few of them, so a point needs only two bytes for each axis.
    """

    def __init__(self) -> None:
        self.values = np.empty(0)  # sorted
        # of each value, in the order in which they were first seen
        self.numbers = np.empty(0, np.uint16)

    def numbered(self, coordinates: NDArray[np.float64]) -> NDArray[np.uint16]:
        new = np.setdiff1d(coordinates, self.values)
        count = len(self.values) + len(new)
        # Rounding may spell one coordinate in a few ways, so the limit is four times the side.
        if count > 4 * MAX_SIDE:
            raise _too_many()
        places = np.searchsorted(self.values, new)
        self.numbers = np.insert(self.numbers, places, np.arange(len(self.values), count))
        self.values = np.insert(self.values, places, new)
        return self.numbers[np.searchsorted(self.values, coordinates)]

    def by_number(self, sorted_items: NDArray) -> NDArray:
        return sorted_items[np.argsort(self.numbers)]


def _too_many() -> GreenswardError:
    return GreenswardError(
        f"the points are over the limit of {MAX_SIDE} a side, or lie on no grid: {_NO_GRID}"
    )


def read_points(path: Path) -> Grid:
    east, north = _Axis(), _Axis()
    with blocks(path) as text:
        points = _points(text, path.stat().st_size, east, north)
    (columns_of, width), (rows_of, length) = _fitted(east.values), _fitted(north.values)
    columns, rows = int(columns_of[-1]) + 1, int(rows_of[-1]) + 1
    if len(points) < columns * rows * _LEAST_FILLED:
        raise GreenswardError(f"the points lie on no grid: {_NO_GRID}")
    check_grid_size(columns, rows)
    columns_of, rows_of = east.by_number(columns_of), north.by_number(rows - 1 - rows_of)
    stored = np.full((rows, columns), np.nan, np.float32)
    parts = np.array_split(points, len(points) // 1_000_000 + 1)
    for part in parts:
        # A void does not take the place of a height that another line gives.
        part = part[~np.isnan(part["z"])]
        stored[rows_of[part["y"]], columns_of[part["x"]]] = part["z"]
    for part in parts:
        kept = stored[rows_of[part["y"]], columns_of[part["x"]]]
        if len(lost := part[(kept != part["z"]) & ~np.isnan(part["z"])]):
            x, y = east.by_number(east.values)[lost["x"]], north.by_number(north.values)[lost["y"]]
            raise GreenswardError(f"the point {x[0]:.10g}, {y[0]:.10g} has two heights: keep one")
    reference = reference_beside(path)
    center_x, center_y = (float(axis.values[[0, -1]].mean()) for axis in (east, north))
    samples = in_meters(marked_voids(stored, is_elevation=True), reference.meters_per_height)
    return Grid(samples, True, Place((center_x, center_y), (width, length), reference.system))


def _points(text: Blocks, size: int, east: _Axis, north: _Axis) -> NDArray:
    start, count = next(text), 0
    # No line is shorter than five bytes. Memory that is never written to is not really used.
    most = min(size // 5 + 1, MAX_SIDE**2)
    points = np.empty(most, [("x", "u2"), ("y", "u2"), ("z", "f4")])
    for table in tables_of(itertools.chain([start], text), layout_of(start[1])):
        part, count = points[count : count + len(table)], count + len(table)
        if count > most:
            raise _too_many()
        part["x"], part["y"] = east.numbered(table[:, 0]), north.numbered(table[:, 1])
        with np.errstate(over="ignore"):
            part["z"] = table[:, 2]
    return points[:count]


def most_bytes(start: str) -> int:
    """The largest size that a file of points may have, going by its first lines.

    Later lines may be longer, so this allows for twice their length.
    """
    start = re.sub(r"\r\n?", "\n", start)
    layout_of(start)
    return 2 * MAX_SIDE**2 * len(start) // (start.count("\n") + 1)


def _fitted(values: NDArray[np.float64]) -> tuple[NDArray[np.int64], float]:
    """The grid line of each of some sorted coordinates, and the distance between lines."""
    span = float(values[-1] - values[0]) if len(values) else 0
    if span < 1e-9:
        raise GreenswardError("the points lie in one line: use a grid of at least 2 × 2")
    gaps = np.diff(values)
    real = gaps[gaps > span / (16 * MAX_SIDE)]
    step = real[real < real.min() * 1.5].mean()
    lines = np.concatenate([[0], np.cumsum(np.rint(gaps / step))]).astype(np.int64)
    step = span / int(lines[-1])
    if np.abs(values - values[0] - lines * step).max() > step / 4:
        raise GreenswardError(f"the points are not evenly spaced: {_NO_GRID}")
    return lines, step
