"""Hydraulic and thermal erosion of a height grid.

The land is eroded on a ladder of grids, coarse to fine. Each rung carves valleys a few of its own
cells wide, so the large forms are the same at any resolution.
"""

import math
from collections.abc import Generator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..core.errors import GreenswardError
from .drainage import Drainage
from .grids import CellSize, Shape, blur, resample, slope, smooth_noise, warp
from .hydraulic import deposit, incise
from .thermal import shed_scree, slide

DEFAULT_ITERATIONS = 36

# The samples along the longer side of each rung. A finer grid gets the last rung's erosion added to
# its own detail.
_RUNGS = (64, 128, 256, 512, 1024)
_ERODIBILITY = 0.013
_SLIDE_RATE = 0.08
_CRUMBLE_RATE = 0.08
# How far valleys are bent off the grid's lines, in cells.
_MEANDER = 0.6
# The height of the bumps that start gullies, as a share of the rise across one cell.
_ROUGHNESS = 0.14
# The share of a cut that comes off the loose depth. Ground that is lowered stays partly strewn with
# the debris that passes over it.
_STRIPPING = 0.5
# Rivers drop their load below this share of the land's mean slope.
_CALM_SLOPE = 0.42


class Eroded(NamedTuple):
    """Float32 grids of the input's shape: heights in metres and two masks from 0 to 1."""

    heights: np.ndarray
    flow: np.ndarray
    sediment: np.ndarray


class _Weathering(NamedTuple):
    strength: float
    thermal: float
    talus_slope: float
    mean_slope: float


@dataclass
class _Land:
    """One rung's state. Lengths are shares of the land's longer side."""

    original: np.ndarray
    heights: np.ndarray
    loose_depth: np.ndarray
    cell_size: CellSize


def erode(
    heights: np.ndarray,
    cell_size: CellSize,
    *,
    seed: int = 0,
    strength: float = 1.0,
    talus_angle: float = 38.0,
    thermal: float = 1.0,
    iterations: int = DEFAULT_ITERATIONS,
) -> Generator[float, None, Eroded]:
    """Yield progress from 0 to 1, then return the eroded land, inside its first height range.

    `heights` is indexed [y, x] and `cell_size` is (x, y), both in metres. `strength` scales the
    rivers and `thermal` the rockfall, from 0 to 2. `iterations` counts the steps on each rung:
    more of them erode further.
    """
    heights = np.asarray(heights)
    _check(heights, cell_size, strength, talus_angle, thermal, iterations)
    lowest, highest = float(heights.min()), float(heights.max())
    width, depth = cell_size[0] * (heights.shape[1] - 1), cell_size[1] * (heights.shape[0] - 1)
    span = float(max(width, depth))
    extent = (float(width) / span, float(depth) / span)
    source = (np.subtract(heights, lowest, dtype=np.float64) / span).astype(np.float32)

    shapes = _ladder(heights.shape)
    coarse = resample(source, shapes[0])
    land = _Land(coarse, coarse, np.zeros_like(coarse), _spacing(extent, shapes[0]))
    mean_slope = max(float(slope(coarse, land.cell_size).mean()), 1e-6)
    weathering = _Weathering(strength, thermal, math.tan(math.radians(talus_angle)), mean_slope)
    random = np.random.default_rng(seed % 2**64)
    done, total = 0, sum(map(math.prod, shapes)) * (iterations + 1)
    for shape in shapes:
        land = _refine(land, resample(source, shape), extent, mean_slope)
        yield done / total
        for _ in _weather(land, weathering, random, iterations):
            done += math.prod(shape)
            yield done / total

    flow = yield from _flow_mask(land, random, done / total)
    land = _refine(land, source, extent, mean_slope)
    eroded = heights.astype(np.float32) + (land.heights - source) * span
    yield 1.0
    return Eroded(
        np.clip(eroded, lowest, highest),
        np.clip(resample(flow, heights.shape), 0, 1),
        _sediment_mask(land.loose_depth, mean_slope),
    )


def _check(
    heights: np.ndarray,
    cell_size: CellSize,
    strength: float,
    talus_angle: float,
    thermal: float,
    iterations: int,
) -> None:
    rules = {
        "a grid of at least 2 × 2 heights": heights.ndim == 2 and min(heights.shape) >= 2,
        "finite heights": np.isfinite(heights).all(),
        f"a cell size above 0, not {cell_size}": all(0 < side < math.inf for side in cell_size),
        f"a strength from 0 to 2, not {strength}": 0 <= strength <= 2,
        f"a thermal amount from 0 to 2, not {thermal}": 0 <= thermal <= 2,
        f"a talus angle from 0° to 90°, not {talus_angle}": 0 <= talus_angle <= 90,
        f"at least 1 iteration, not {iterations}": iterations >= 1,
    }
    for need, met in rules.items():
        if not met:
            raise GreenswardError(f"Erosion needs {need}")


def _ladder(shape: Shape) -> list[Shape]:
    longest = max(shape)
    sizes = [size for size in _RUNGS if size * math.sqrt(2) < longest]
    if len(sizes) < len(_RUNGS):
        sizes.append(longest)
    return [tuple(max(2, round(count * size / longest)) for count in shape) for size in sizes]


def _spacing(extent: CellSize, shape: Shape) -> CellSize:
    return (extent[0] / (shape[1] - 1), extent[1] / (shape[0] - 1))


def _refine(land: _Land, original: np.ndarray, extent: CellSize, mean_slope: float) -> _Land:
    """Carry the erosion so far to the finer grid of `original`."""
    shape = original.shape
    if shape == land.heights.shape:
        return land
    change = land.heights - land.original
    detail = original - resample(land.original, shape)
    # Fine detail fades where the old surface was cut away or buried. Otherwise a cliff that has
    # eroded would leave its trace.
    disturbance = resample(blur(np.abs(change)), shape) / (mean_slope * min(land.cell_size))
    heights = original + resample(change, shape) - detail * (1 - 1 / (1 + (disturbance / 2) ** 2))
    return _Land(original, heights, resample(land.loose_depth, shape), _spacing(extent, shape))


def _weather(
    land: _Land, weathering: _Weathering, random: np.random.Generator, iterations: int
) -> Generator[None]:
    """Erode one rung in place, pausing after each step."""
    shape, cell = land.heights.shape, min(land.cell_size)
    _roughen(land, random, min(weathering.strength, 1))
    softness = np.exp(0.3 * smooth_noise(random, shape, 8))
    erodibility = softness * (_ERODIBILITY * weathering.strength * cell)
    talus = weathering.talus_slope * np.exp(0.1 * smooth_noise(random, shape, 6))
    for step in range(iterations):
        # Scree falls last, so that the rivers do not carry it all away.
        if step >= 0.75 * iterations and weathering.thermal:
            drainage = Drainage(land.heights, land.cell_size, random)
            # Coarse rungs shed less, or the scree would bury the main valleys.
            rate = _CRUMBLE_RATE * weathering.thermal * min(max(shape) / 400, 1) ** 1.5
            repose = min(weathering.talus_slope, 3)
            _raise_ground(land, shed_scree(land.heights, land.cell_size, drainage, repose, rate))
        if step < 0.75 * iterations and weathering.strength:
            drainage = Drainage(land.heights, land.cell_size, random)
            catchment = drainage.accumulate(np.ones_like(land.heights))
            cut = incise(land.heights, drainage, catchment, erodibility)
            _raise_ground(land, -cut)
            steepness = slope(land.heights, land.cell_size) / (_CALM_SLOPE * weathering.mean_slope)
            calm = 1 / (1 + np.square(steepness**2))
            _raise_ground(land, deposit(land.heights, drainage, catchment, cut, calm))
        if weathering.thermal:
            rate = _SLIDE_RATE * weathering.thermal
            _raise_ground(land, slide(land.heights, land.cell_size, talus, rate))
        yield


def _roughen(land: _Land, random: np.random.Generator, amount: float) -> None:
    """Bend valleys off the coarser grid's lines, and add bumps from which new gullies start."""
    shape = land.heights.shape
    shift_y, shift_x = (smooth_noise(random, shape, 7) * (_MEANDER * amount) for _ in "yx")
    rise = blur(np.minimum(slope(land.heights, land.cell_size), 1.5), 2) * min(land.cell_size)
    bumps = smooth_noise(random, shape, 2.5) * rise * (_ROUGHNESS * amount)
    land.heights = warp(land.heights, shift_y, shift_x) + bumps
    land.loose_depth = warp(land.loose_depth, shift_y, shift_x)


def _raise_ground(land: _Land, change: np.ndarray) -> None:
    land.heights += change
    land.loose_depth = np.maximum(land.loose_depth + np.maximum(change, change * _STRIPPING), 0)


def _flow_mask(
    land: _Land, random: np.random.Generator, progress: float
) -> Generator[float, None, np.ndarray]:
    """Catchment on a log scale: 0 on ridges, about 0.5 in gullies and 1 in the main rivers."""
    routings = 6
    rain = np.ones_like(land.heights)
    catchment = np.zeros_like(rain)
    surface = land.heights
    for _ in range(routings):
        # Smoothing removes puddles, across which a river's line would break.
        surface = blur(surface)
        catchment += Drainage(surface, land.cell_size, random).accumulate(rain) / routings
        yield progress
    # The catchment of a cell on an even slope grows with the grid's side.
    rill = max(math.sqrt(rain.size) / 40, 1.5)
    river = max(rain.size / 100, 4 * rill)
    catchment = (catchment + blur(catchment, 2)) / 2
    return np.log(catchment / rill) / math.log(river / rill)


def _sediment_mask(loose_depth: np.ndarray, mean_slope: float) -> np.ndarray:
    """0 on bare rock, rising towards 1 with the depth of scree and silt."""
    return 1 - np.exp(-np.maximum(loose_depth, 0) / (0.005 * mean_slope))
