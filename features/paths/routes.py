"""Proposes the curve of a road between two places."""

from collections.abc import Sequence

import numpy as np
from bpy.types import Object

from ...blender.actions import action
from ...blender.evaluation import world_corners
from ...blender.lines import lines_of
from ...blender.survey import survey_between
from ...blender.transactions import assign
from ...core.errors import GreenswardError
from ...landform.routes import few_knots, find_way
from ...landform.survey import Survey
from ...settings.actors import ROUTE
from ..curves import PATHS, STREAMS
from ..ground.handle import checked_ground
from ..ground.twins import tiles_around
from ..handle import ObjectHandle
from ..streams.handle import Stream
from .roads import fitted_width

# The grid has cells of this share of the road's width, as far as this many fit along a side.
_CELL, _MOST_CELLS = 0.5, 144
# The curve stays within this share of the road's width of the way that was found.
_TOLERANCE = 0.25


def _surveyed(tiles: list[Object], low: np.ndarray, high: np.ndarray, width: float) -> Survey:
    sides = high - low
    cell = max(width * _CELL, float(np.sqrt(sides.prod())) / _MOST_CELLS)
    counts = np.maximum(sides / cell, 4).astype(int) + 1
    xs, ys = (np.linspace(low[n], high[n], counts[n]) for n in (0, 1))
    land = survey_between(tiles[0], xs, ys)
    for tile in tiles[1:]:
        more = survey_between(tile, xs, ys)
        grids = (np.where(land.is_land, a, b) for a, b in zip(land[2:], more[2:], strict=True))
        land = Survey(xs, ys, *grids)
    return land


def _fords(land: Survey, tiles: list[Object]) -> np.ndarray:
    """The cells that are wet because a stream runs there. A road may cross those."""
    places = land.xs + land.ys[:, None] * 1j
    is_ford, is_wet = np.zeros_like(land.is_dry), land.is_land & ~land.is_dry
    wet = places[is_wet][:, None]
    for curve in {curve for tile in tiles for curve in STREAMS.curves_of(tile)}:
        stream = Stream(curve)
        for line in lines_of(curve):
            points = line.points[:, 0] + line.points[:, 1] * 1j
            pieces, offsets = np.diff(points) + 1e-9, wet - points[:-1]
            distances = abs(offsets - pieces * (offsets / pieces).real.clip(0, 1))
            reach = stream.width * line.radii[:-1] + stream.bank_width + max(land.cell) * 1.5
            is_ford[is_wet] |= (distances < reach).any(axis=1)
    return is_ford


def _check_end(land: Survey, place: complex, name: str, ground: Object) -> None:
    x, y, slack = np.array(place.real), np.array(place.imag), max(land.cell) / 2
    where = f"The {name} of the route, ({place.real:g}, {place.imag:g}),"
    is_inside = land.xs[0] - slack < x < land.xs[-1] + slack
    is_inside &= land.ys[0] - slack < y < land.ys[-1] + slack
    if not (is_inside and land.at(land.is_land, x, y)):
        raise GreenswardError(f"{where} is not over {ground.name!r}: move it onto the land")
    if not land.at(land.is_dry, x, y):
        raise GreenswardError(f"{where} is in water: move it onto dry land")


@action()
def find_route(
    ground: Object | ObjectHandle,
    start: Sequence[float],
    end: Sequence[float],
    grade: float = 10,
    width: float | None = None,
) -> Object:
    """A new curve for a road from one world X and Y to another, to edit and give to `add_path`.

    The route is no steeper than `grade`, in per cent, and has switchbacks where it needs them. It
    keeps out of lakes and ponds, and fords a stream only where a way around is long. `width` sizes
    its bends, and is that of a new road unless it is given.
    """
    ground, grade = checked_ground(ground), ROUTE["grade"].checked(grade)
    ends = np.array([ROUTE["start"].checked(start), ROUTE["end"].checked(end)])
    size: float = fitted_width(ground) if width is None else ROUTE["width"].checked(width)
    first, last = (complex(*place) for place in ends)
    if abs(last - first) < size:
        raise GreenswardError("The route ends where it starts: move its two ends farther apart")
    tiles = tiles_around(ground)
    corners = np.concatenate([world_corners(tile)[:, :2] for tile in tiles])
    inset = np.ptp(corners, axis=0) * 1e-4
    lowest, highest = corners.min(axis=0) + inset, corners.max(axis=0) - inset
    # The land near the two ends gets a finer grid than all of it would.
    margin = abs(last - first) * 0.6 + size * 16
    while True:
        low = (ends.min(axis=0) - margin).clip(lowest, highest - inset)
        high = (ends.max(axis=0) + margin).clip(lowest + inset, highest)
        land = _surveyed(tiles, low, high, size)
        _check_end(land, first, "start", ground)
        _check_end(land, last, "end", ground)
        line = find_way(land, _fords(land, tiles), first, last, grade / 100, size)
        if line is not None:
            break
        if np.all(low <= lowest) and np.all(high >= highest):
            raise GreenswardError(
                f"There is no route with a grade of {grade:g}%, since water or steep land is in "
                "the way: raise the grade, or move an end"
            )
        margin *= 4
    knots = few_knots(line, max(size, max(land.cell)) * _TOLERANCE)
    heights = land.height_at(knots.real, knots.imag) + 0.3
    curve = PATHS.new_curve(ground, np.column_stack([knots.real, knots.imag, heights]).tolist())
    for block in (curve, curve.data):
        assign(block, name="Route")
    return curve
