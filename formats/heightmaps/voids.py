"""Finding and filling no-data cells."""

import numpy as np
from numpy.typing import NDArray

from ...core.errors import GreenswardError
from ..holes import fill_holes

_LOW_SENTINELS = (-999999, -99999, -32768, -32767, -9999)
_HIGH_SENTINELS = (9999, 32767, 65535)
# The limits of float32 serve as sentinels in many roundings.
_LARGEST_HEIGHT = 1e30


def fill_voids(
    stored: NDArray, declared: float | None = None, *, is_elevation: bool
) -> tuple[NDArray[np.float32], int]:
    """The samples with their voids filled, and how many voids there were."""
    with np.errstate(over="ignore", invalid="ignore"):
        samples = stored.astype(np.float32)
        voids = ~(np.abs(samples) < _LARGEST_HEIGHT)
        if declared is not None:
            voids |= samples == np.float32(declared)
    # A picture's brightest value is a peak, not a sentinel.
    sentinels = _LOW_SENTINELS + _HIGH_SENTINELS if is_elevation else _LOW_SENTINELS
    voids |= _obvious_sentinels(samples, voids, sentinels)
    if voids.all():
        raise GreenswardError("every cell is no-data: export an area that has heights")
    return np.ascontiguousarray(fill_holes(samples, voids)), int(np.count_nonzero(voids))


def _obvious_sentinels(
    samples: NDArray[np.float32], voids: NDArray[np.bool_], sentinels: tuple[int, ...]
) -> NDArray[np.bool_]:
    """Sentinels far from all other heights. In an ocean trench, -9999 is a real depth."""
    suspects = np.isin(samples, np.array(sentinels, np.float32))
    if not suspects.any():
        return suspects
    trusted = ~(voids | suspects)
    lowest = float(samples.min(where=trusted, initial=np.inf))
    highest = float(samples.max(where=trusted, initial=-np.inf))
    obvious = [
        value
        for value in sentinels
        if not lowest - abs(value) / 10 < value < highest + abs(value) / 10
    ]
    return np.isin(samples, np.array(obvious, np.float32))
