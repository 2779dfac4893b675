"""What every heightmap reader returns."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ...core.errors import GreenswardError
from ..files import check_size

MAX_SIDE = 8193

type Extent = tuple[float, float]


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
