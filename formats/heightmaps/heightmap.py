"""The grid that one file gives, and the heightmap that one or several grids make."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ...core.errors import GreenswardError
from ..files import check_size
from .geodesy import Extent, System

MAX_SIDE = 8193


@dataclass(frozen=True)
class Place:
    """Where a grid lies, in the units of its map."""

    center: tuple[float, float]
    cell: tuple[float, float]  # east and north
    system: System | None  # None if the file names none

    def __post_init__(self) -> None:
        is_near = all(abs(value) < 1e12 for value in self.center)
        if not (is_near and all(1e-12 < side < 1e12 for side in self.cell)):
            raise GreenswardError("its position or cell size is zero or damaged: export it again")


@dataclass(frozen=True, eq=False)
class Grid:
    samples: NDArray[np.float32]
    """First row north, first column west. NaN where there is no data."""
    is_elevation: bool
    """If True, the samples are meters. If False, black is 0 and white is 1."""
    place: Place | None = None
    encoding: str | None = None
    """The encoding in which a picture was read."""


@dataclass(frozen=True, eq=False)
class Heightmap:
    samples: NDArray[np.float32]
    """First row north, first column west. Meters for elevation data."""
    extent: Extent | None
    """Meters east-west and north-south between the outer samples, if the file tells."""
    is_elevation: bool
    filled: int
    """How many no-data cells were filled from their neighbors."""


def check_grid_size(columns: int, rows: int) -> None:
    check_size(columns, rows, MAX_SIDE)
    if min(columns, rows) < 2:
        raise GreenswardError(
            f"{columns} × {rows} samples make no surface: use a heightmap of at least 2 × 2"
        )
