"""The water that may get the mirror, and the rings that waders leave."""

import numpy as np

from ...level.axes import y_up
from ...level.lands import Heights
from ...level.waters import WaterChart
from ...shading.rings import RING_SHAPE, ring_twin
from .materials import Materials
from .packing import Data, Pack, in_camel_case

_HEIGHT_STEP, _FLOW_STEP = 2.0**-11, 2.0**-6
# A stream is cut into squares of this side, in meters, and each counts as level.
_SQUARE = 3.0


def _stream_pools(chart: WaterChart, land: Heights) -> np.ndarray:
    """The lowest and the highest corner of the flowing water in each square, at its mean level."""
    is_wet = chart.values[:, 0] > land.heights.flat[chart.samples]
    is_chosen, grid = is_wet & chart.values[:, 1:].any(axis=1), land.grid
    cells = np.column_stack(np.divmod(chart.samples[is_chosen], grid.columns)[::-1])
    places, levels = cells * grid.step + grid.corner, chart.values[is_chosen, 0]
    squares, owners = np.unique(places // _SQUARE, axis=0, return_inverse=True)
    lows, highs = (np.full((len(squares), 3), end) for end in (np.inf, -np.inf))
    np.minimum.at(lows[:, :2], owners, places - np.abs(grid.step))
    np.maximum.at(highs[:, :2], owners, places + np.abs(grid.step))
    lows[:, 2] = highs[:, 2] = np.bincount(owners, levels) / np.bincount(owners)
    return np.stack([lows, highs], axis=1)


def _pools(chart: WaterChart, land: Heights) -> np.ndarray:
    """Level rectangles, as two opposite corners with Y up, and then 1 for those that are still."""
    stills = np.array(chart.stills).reshape(-1, 2, 3)
    stills[:, 0, 2] = stills[:, 1, 2]
    corners = y_up(np.concatenate([stills, _stream_pools(chart, land)]).reshape(-1, 3))
    return np.column_stack([corners.reshape(-1, 6), np.arange(len(corners) // 2) < len(stills)])


def water_data(chart: WaterChart, land: Heights, has_mirror: bool, pack: Pack) -> Data:
    return {
        "lake": chart.lake,
        "samples": pack.table(chart.samples),
        "values": pack.table(chart.values, np.array([_HEIGHT_STEP, _FLOW_STEP, _FLOW_STEP])),
        "pools": pack.table(_pools(chart, land), _HEIGHT_STEP) if has_mirror else None,
    }


def rings_data(materials: Materials) -> Data | None:
    twin = ring_twin(materials)
    return twin and {"material": materials.new(twin), **in_camel_case(RING_SHAPE)}
