"""Rivers cut where they are strong and drop their load where the ground levels out."""

import numpy as np

from .drainage import Drainage
from .grids import blur

# The catchment, in cells, beyond which a river cuts no faster. A coarser grid has already made the
# valleys of larger rivers.
_LARGEST_CATCHMENT = 600.0
_DEPOSITION = 0.42


def incise(
    heights: np.ndarray, drainage: Drainage, catchment: np.ndarray, erodibility: np.ndarray
) -> np.ndarray:
    """The depth cut in one implicit step of the stream power law, √catchment × slope."""
    discharge = catchment / (1 + catchment / _LARGEST_CATCHMENT)
    power = erodibility * np.sqrt(discharge) / drainage.run
    cut = np.maximum(heights - drainage.relax(heights, power / (1 + power)), 0)
    # Outlets have no fall of their own, so they sink with the land beside them.
    if min(cut.shape) > 2:
        cut = np.pad(cut[1:-1, 1:-1], 1, mode="edge")
    # The cut is blurred into the banks, since a slot one cell wide would show the grid.
    return (cut + blur(cut)) / 2


def deposit(
    heights: np.ndarray,
    drainage: Drainage,
    catchment: np.ndarray,
    cut: np.ndarray,
    calm: np.ndarray,
) -> np.ndarray:
    """The depth of sediment that settles from what was cut upstream, where `calm` is near 1.

    Sediment fills the river's bed first, so the river keeps shifting and builds a fan.
    """
    load = drainage.accumulate(cut) / catchment**0.75
    supply = blur(load * calm, 2) * _DEPOSITION
    room = blur(heights + supply, 2) - heights
    return np.clip(room, 0, 2 * supply)
