"""SRTM .hgt tiles: one degree square, as big-endian 16-bit meters."""

import math
import re
from pathlib import Path

import numpy as np

from ...core.errors import GreenswardError
from .geodesy import DEGREES
from .heightmap import Grid, Place, check_grid_size
from .voids import marked_voids

_SOUTHWEST_CORNER = re.compile(r"([NS])([0-8]\d|90)_?([EW])(\d{3})", re.IGNORECASE)
# Tiles beyond 50° of latitude may have half as many columns.
_NARROW_SHAPES = [(3601, 1801), (1201, 601)]


def read_srtm(path: Path) -> Grid:
    rows, columns = _shape(path.stat().st_size)
    check_grid_size(columns, rows)
    stored = np.fromfile(path, ">i2").reshape(rows, columns)
    return Grid(marked_voids(stored, is_elevation=True), True, _place(path.name, rows, columns))


def tile_name(longitude: float, latitude: float) -> str:
    """The name of the SRTM tile that holds a point."""
    west, south = math.floor(longitude), math.floor(latitude)
    return f"{'NS'[south < 0]}{abs(south):02}{'EW'[west < 0]}{abs(west):03}"


def _shape(size: int) -> tuple[int, int]:
    side = math.isqrt(size // 2)
    for rows, columns in [(side, side), *_NARROW_SHAPES]:
        if 2 * rows * columns == size:
            return rows, columns
    raise GreenswardError(
        f"{size:,} bytes are not a whole SRTM tile, so the file is truncated or still packed: "
        "download and unpack it again"
    )


def _place(file_name: str, rows: int, columns: int) -> Place | None:
    corner = _SOUTHWEST_CORNER.search(file_name)
    if corner is None:
        return None
    south = int(corner[2]) * (1 if corner[1].upper() == "N" else -1)
    west = int(corner[4]) * (1 if corner[3].upper() == "E" else -1)
    return Place((west + 0.5, south + 0.5), (1 / (columns - 1), 1 / (rows - 1)), DEGREES)
