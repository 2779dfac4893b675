"""Points on a grid (.xyz), one a line and in any order, as survey offices publish them."""

import itertools
import re
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...core.errors import GreenswardError
from .heightmap import MAX_SIDE, Grid, Place, check_grid_size
from .sidecars import reference_beside
from .text import blocks
from .voids import in_meters, marked_voids

_NUMBER = re.compile(r'"?[-+]?\d[-+.,\deE]*"?')
_THREE_NUMBERS = re.compile(r'\s*("?[-+.,\deE]{1,40}"?[\s,;]+){2}"?([-+.\d]|nan)', re.IGNORECASE)
_NAMES = (
    r"x\b|x_|east|e$|lon|rechts|ost",
    r"y\b|y_|north|n$|lat|hochw|nord",
    r"z\b|z_|h$|elev|height|alt|h(ö|oe)he",
)
_MOST_TITLE_LINES = 30
# Scattered points fit a grid as fine as their last digit, and fill little of it.
_LEAST_FILLED = 0.05
_NO_GRID = "scattered points must be interpolated to a raster first"


class _Form(NamedTuple):
    first_line: int
    delimiter: str | None
    has_decimal_commas: bool
    columns: tuple[int, ...]


class _Axis:
    """The different coordinates along one axis. A grid has few, so a point needs only two bytes."""

    def __init__(self) -> None:
        self.values = np.empty(0)  # sorted
        self.numbers = np.empty(0, np.uint16)  # of each value: when it was first seen

    def numbered(self, coordinates: NDArray[np.float64]) -> NDArray[np.uint16]:
        new = np.setdiff1d(coordinates, self.values)
        count = len(self.values) + len(new)
        # Rounding may spell one coordinate in a few ways.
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
    points = _points(path, east, north)
    (columns_of, width), (rows_of, length) = _fitted(east.values), _fitted(north.values)
    columns, rows = int(columns_of[-1]) + 1, int(rows_of[-1]) + 1
    if len(points) < columns * rows * _LEAST_FILLED:
        raise GreenswardError(f"the points lie on no grid: {_NO_GRID}")
    check_grid_size(columns, rows)
    columns_of, rows_of = east.by_number(columns_of), north.by_number(rows - 1 - rows_of)
    stored = np.full((rows, columns), np.nan, np.float32)
    parts = np.array_split(points, len(points) // 1_000_000 + 1)
    for part in parts:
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


def _points(path: Path, east: _Axis, north: _Axis) -> NDArray:
    text = blocks(path)
    start, count = next(text), 0
    # No line is shorter than six bytes, and what is never written takes no memory.
    most = min(path.stat().st_size // 6 + 1, MAX_SIDE**2)
    points = np.empty(most, [("x", "u2"), ("y", "u2"), ("z", "f4")])
    for table in _tables(itertools.chain([start], text), _form(start[1])):
        part, count = points[count : count + len(table)], count + len(table)
        if count > most:
            raise _too_many()
        part["x"], part["y"] = east.numbered(table[:, 0]), north.numbered(table[:, 1])
        with np.errstate(over="ignore"):
            part["z"] = table[:, 2]
    return points[:count]


def most_bytes(start: str) -> int:
    """Later lines may be longer than the first ones."""
    start = re.sub(r"\r\n?", "\n", start)
    _form(start)
    return 2 * MAX_SIDE**2 * len(start) // (start.count("\n") + 1)


def _form(start: str) -> _Form:
    lines = start.split("\n", _MOST_TITLE_LINES)[:_MOST_TITLE_LINES]
    first = next((n for n, line in enumerate(lines) if _THREE_NUMBERS.match(line[:200])), None)
    if first is None:
        raise GreenswardError("it has no points: give x, y and height on each line, in UTF-8")
    line = lines[first].strip()
    is_spaced = len(line.split()) >= 3 and not re.search(r",\s|\s,", line)
    delimiter = ";" if ";" in line else None if is_spaced else ","
    # A damaged first point is no title.
    while first and len(fields := lines[first - 1].split(delimiter)) == len(line.split(delimiter)):
        if sum(bool(_NUMBER.fullmatch(field.strip())) for field in fields) < 2:
            break
        first -= 1
    title = next((x for x in reversed(lines[:first]) if x.strip(" \t,;")), "")
    names = [x.strip(' \t"').lower() for x in title.lstrip("#/ ").split(delimiter)]
    columns = [next((n for n, x in enumerate(names) if re.match(y, x)), -1) for y in _NAMES]
    is_named = -1 not in columns and len(names) == len(line.split(delimiter))
    return _Form(first + 1, delimiter, delimiter != ",", tuple(columns) if is_named else (0, 1, 2))


def _tables(text: Iterator[tuple[int, str]], form: _Form) -> Iterator[NDArray[np.float64]]:
    """x, y and height."""
    for number, block in text:
        skipped = max(form.first_line - number, 0)
        lines = block.split("\n")[skipped:]
        try:
            table = _table(lines, form)
        except ValueError:
            raise _bad_line(lines, number + skipped, form) from None
        if len(table):
            yield table


def _table(lines: list[str], form: _Form) -> NDArray[np.float64]:
    lines = [line for line in lines if line.strip(" \t,;\x1a")[:1] not in "#"]
    if not lines:
        return np.empty((0, 3))
    if form.has_decimal_commas and "," in (text := "\n".join(lines)):
        if "." in text:
            raise ValueError("a comma among decimal points")
        lines = text.replace(",", ".").split("\n")
    with warnings.catch_warnings(action="ignore"):
        table = np.loadtxt(
            lines, delimiter=form.delimiter, usecols=form.columns, quotechar='"', ndmin=2
        )
    if not (np.abs(table[:, :2]) < 1e12).all():
        raise ValueError("no coordinates")
    return table


def _bad_line(lines: list[str], first: int, form: _Form) -> GreenswardError:
    """Found by halving, since a line may be bad only after another."""
    good, bad = 0, len(lines)
    while bad - good > 1:
        middle = (good + bad) // 2
        try:
            _table(lines[:middle], form)
            good = middle
        except ValueError:
            bad = middle
    return GreenswardError(
        f"line {first + good}: {lines[good].strip()[:60]!r} is not a point like the others: "
        "give x, y and height as plain numbers"
    )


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
