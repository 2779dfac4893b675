"""SRTM .hgt tiles: one degree square, as big-endian 16-bit meters."""

import math
import re
from pathlib import Path

import numpy as np

from ...core.errors import GreenswardError
from .geodesy import degrees_to_meters
from .heightmap import Extent, Heightmap, check_grid_size
from .voids import fill_voids

_SOUTHWEST_CORNER = re.compile(r"([NS])([0-8]\d|90)[EW]\d{3}", re.IGNORECASE)
# Tiles beyond 50° of latitude may have half as many columns.
_NARROW_SHAPES = [(3601, 1801), (1201, 601)]


def read_srtm(path: Path) -> Heightmap:
    rows, columns = _shape(path.stat().st_size)
    check_grid_size(columns, rows)
    stored = np.fromfile(path, ">i2").reshape(rows, columns)
    samples, filled = fill_voids(stored, is_elevation=True)
    return Heightmap(samples, _extent(path.name), is_elevation=True, filled=filled)


def _shape(size: int) -> tuple[int, int]:
    side = math.isqrt(size // 2)
    for rows, columns in [(side, side), *_NARROW_SHAPES]:
        if 2 * rows * columns == size:
            return rows, columns
    raise GreenswardError(
        f"{size:,} bytes are not a whole SRTM tile, so the file is truncated or still packed: "
        "download and unpack it again"
    )


def _extent(file_name: str) -> Extent | None:
    corner = _SOUTHWEST_CORNER.search(file_name)
    if corner is None:
        return None
    south_edge = int(corner[2]) * (1 if corner[1].upper() == "N" else -1)
    return degrees_to_meters((1, 1), south_edge + 0.5)
