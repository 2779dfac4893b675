"""Streams along the land's own drainage."""

from typing import Any

import numpy as np
from bpy.types import Object

from ...blender.actions import action
from ...blender.evaluation import ground_height
from ...blender.slots import checked
from ...blender.survey import survey
from ...core.errors import GreenswardError
from ...landform.rivers import rivers
from ...settings.stream import FIND_STREAMS, STREAM
from ..ground.handle import checked_ground
from ..handle import ObjectHandle
from .fineness import fitted_size
from .handle import Stream, add_stream_through

# The least distance between two points of a curve, in cells of the survey and in widths of the
# stream.
_CELLS, _WIDTHS = 4.0, 3.0


def _winding(places: np.ndarray, width: float) -> np.ndarray:
    """Round the corners of a line on the grid, and bend its straight runs. The ends stay put."""
    places[1:-1] = (places[:-2] + places[1:-1] * 2 + places[2:]) / 4
    ahead = places[2:] - places[:-2]
    across = ahead[:, ::-1] * (1, -1) / np.linalg.norm(ahead, axis=1, keepdims=True).clip(1e-9)
    steps = np.arange(len(across))
    places[1:-1] += across * (np.sin(steps * 1.9 + np.sin(steps * 0.7)) * width * 0.6)[:, None]
    return places


def proposals(ground: Object, count: int, width: float) -> list[np.ndarray]:
    """For each stream, its points' X, Y, Z and radius. There may be fewer than `count`."""
    land = survey(ground)
    lines = (
        rivers(land.heights, land.cell, land.is_dry, count) if np.ptp(land.heights) > 1e-4 else []
    )
    if not lines:
        raise GreenswardError(f"{ground.name!r} has no dry valley to follow: draw a stream instead")
    largest, curves = max(line[-2, 2] for line in lines), []
    for line in lines:
        places = np.column_stack([land.xs[line[:, 1].astype(int)], land.ys[line[:, 0].astype(int)]])
        along = np.append(np.float64(0), np.linalg.norm(np.diff(places, axis=0), axis=1).cumsum())
        step = max(max(land.cell) * _CELLS, width * _WIDTHS)
        stops = np.linspace(0, along[-1], max(round(along[-1] / step), 2) + 1)
        xs, ys = _winding(np.column_stack([np.interp(stops, along, x) for x in places.T]), width).T
        # The last cell is left out, since it may belong to a larger river.
        radii = (np.interp(stops, along[:-1], line[:-1, 2]) / largest) ** 0.12
        if curves:
            # End a tributary on the smooth line of the stream that it joins, not just in its cell.
            others = np.concatenate(
                [np.linspace(c[:-1, :2], c[1:, :2], 9).reshape(-1, 2) for c in curves]
            )
            gaps = np.linalg.norm(others - (xs[-1], ys[-1]), axis=1)
            if gaps.min() < step:
                xs[-1], ys[-1] = others[gaps.argmin()]
        zs = [ground_height(ground, x, y) + 0.3 for x, y in zip(xs, ys, strict=True)]
        curves.append(np.column_stack([xs, ys, zs, radii]))
    return curves


@action()
def find_streams(
    ground: Object | ObjectHandle, count: int = 3, *, subdivide: bool = False, **settings: Any
) -> list[Stream]:
    """Add up to `count` streams where water would run, as curves that can be edited."""
    ground, count = checked_ground(ground), FIND_STREAMS["count"].checked(count)
    values = checked(STREAM, settings, "stream")
    curves = proposals(ground, count, values.get("width", fitted_size(ground)["width"]))
    return [add_stream_through(ground, c.tolist(), subdivide=subdivide, **values) for c in curves]
