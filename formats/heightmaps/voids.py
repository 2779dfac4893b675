"""Stored numbers as heights: their no-data cells, and their unit."""

import math

import numpy as np
from numpy.typing import NDArray

from ...core.errors import GreenswardError

_LOW_SENTINELS = (-999999, -99999, -32768, -32767, -9999)
_HIGH_SENTINELS = (9999, 32767, 65535)
# Anything larger is no-data, since files use the limits of float32 for it, in many roundings.
_LARGEST_HEIGHT = 1e30


def marked_voids(
    stored: NDArray, declared: float | None = None, *, is_elevation: bool
) -> NDArray[np.float32]:
    """The samples with NaN for their voids. An array of 32-bit floats is changed in place."""
    with np.errstate(over="ignore", invalid="ignore"):
        samples = stored.astype(np.float32, copy=False)
        voids = ~((samples < _LARGEST_HEIGHT) & (samples > -_LARGEST_HEIGHT))
        if declared is not None:
            voids |= samples == np.float32(declared)
        # A picture's brightest value is a peak, not a sentinel.
        sentinels = _LOW_SENTINELS + _HIGH_SENTINELS if is_elevation else _LOW_SENTINELS
        voids |= _obvious_sentinels(samples, voids, sentinels)
    samples[voids] = np.nan
    return samples


def in_meters(
    samples: NDArray[np.float32], unit: float, scale: float = 1, offset: float = 0
) -> NDArray[np.float32]:
    """Convert samples to meters in place. The scale and the offset are applied before the unit."""
    with np.errstate(over="ignore", invalid="ignore"):
        samples *= scale
        samples += offset
        samples *= unit
    is_wild = (samples > _LARGEST_HEIGHT).any() or (samples < -_LARGEST_HEIGHT).any()
    if is_wild or not math.isfinite(scale + offset):
        raise GreenswardError("its height scale is damaged: export it again")
    return samples


def _obvious_sentinels(
    samples: NDArray[np.float32], voids: NDArray[np.bool_], sentinels: tuple[int, ...]
) -> NDArray[np.bool_]:
    """The cells with a no-data value that lies far from all other heights.

    Near other heights it is kept, since in an ocean trench -9999 is a real depth.
    """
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
