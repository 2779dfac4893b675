"""Heights packed into red, green and blue as one 24-bit number, as web map tiles have them."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...core.errors import GreenswardError


class _Packing(NamedTuple):
    black: float  # meters
    step: float


_PACKINGS = {"terrain_rgb": _Packing(-10_000, 0.1), "terrarium": _Packing(-32_768, 1 / 256)}
ENCODINGS = ("gray", *_PACKINGS)
_DEEPEST, _HIGHEST = -11_500, 9000
_PROBED_LINES, _ROWS_AT_ONCE = 256, 256


def _packed(color: NDArray[np.uint8]) -> NDArray[np.int32]:
    red, green, blue = (color[..., index].astype(np.int32) for index in range(3))
    return red << 16 | green << 8 | blue


def unpacked_heights(color: NDArray[np.uint8], encoding: str) -> NDArray[np.float32]:
    """The heights in meters that an encoding's colors stand for.

    Black is no-data, and gives NaN.
    """
    black, step = _PACKINGS[encoding]
    heights = np.empty(color.shape[:2], np.float32)
    for top in range(0, len(color), _ROWS_AT_ONCE):
        numbers = _packed(color[top : top + _ROWS_AT_ONCE])
        heights[top : top + _ROWS_AT_ONCE] = np.where(numbers, black + numbers * step, np.nan)
    return heights


def recognized_encoding(color: NDArray[np.uint8]) -> str | None:
    """The encoding of a picture's packed heights, or None if it is an ordinary picture.

    The channels must carry over like the digits of a number, and give heights that exist on Earth.
    """
    runs = np.concatenate([_runs(color), _runs(color.swapaxes(0, 1))], axis=1)
    runs = runs[:, runs.all(axis=0)]
    # Blue wraps into green. In whole meters Terrarium leaves blue empty, and green wraps into red.
    carried = max(_carried_share(runs), _carried_share(runs >> 8))
    is_rough = _ends_in_noise(runs, 24) or _ends_in_noise(runs >> 8, 2)
    if carried < 0.5 and not (is_rough or _is_flat_land(runs[1])):
        return None
    for name, (black, step) in _PACKINGS.items():
        heights = black + runs[1] * step
        if np.mean((heights > _DEEPEST) & (heights < _HIGHEST)) > 0.98:
            return name
    if carried > 0.95:
        raise GreenswardError(
            "its colors look like heights packed in an unknown way: set encoding to "
            "'terrain_rgb' or 'terrarium', or to 'gray' to take their brightness"
        )
    return None


def _runs(color: NDArray[np.uint8]) -> NDArray[np.int32]:
    """The packed numbers of all runs of three neighbors along some of the rows, as (3, N)."""
    numbers = _packed(color[:: max(1, len(color) // _PROBED_LINES)])
    return np.stack([numbers[:, :-2].ravel(), numbers[:, 1:-1].ravel(), numbers[:, 2:].ravel()])


def _carried_share(runs: NDArray[np.int32]) -> float:
    """The share of the jumps in the lowest byte at which the whole number runs smoothly."""
    low = runs & 255
    leaps = np.abs(np.diff(low, 2, axis=0)[0]) > 128
    if np.count_nonzero(leaps) < 4 or np.count_nonzero(np.bincount(low[1])) < 8:
        return 0.0
    return float(np.mean(np.abs(np.diff(runs[:, leaps], 2, axis=0)) < 128))


def _is_flat_land(numbers: NDArray[np.int32]) -> bool:
    """Whether a picture looks like packed land that is too flat for its channels to carry over.

    Only blue then changes, or only green in Terrarium's whole meters. Red is the same everywhere,
    and is not 0 as in a picture that uses just one channel.
    """
    red, green, blue = numbers >> 16, numbers >> 8 & 255, numbers & 255
    if not len(numbers) or np.ptp(red) or not red[0]:
        return False
    is_gray = np.abs([red - green, green - blue]).max() <= 2
    return bool(not is_gray and (np.ptp(green) <= 1 or (red[0] > 2 and not blue.any())))


def _ends_in_noise(runs: NDArray[np.int32], steepest: int) -> bool:
    """Whether the lowest byte jumps every few pixels while the higher bytes change gently.

    Packed heights of rough land look like this.
    """
    slopes = runs[:2, runs[0] != runs[1]]
    low, high = np.diff(slopes & 255, axis=0), np.abs(np.diff(slopes >> 8, axis=0))
    if low.size < 16 or np.count_nonzero(np.bincount(slopes[0] & 255)) < 16:
        return False
    leaps = np.abs(low) > 128
    is_noise = leaps.mean() > 0.04 and np.mean(high[leaps] > 0) > 0.3
    return bool(is_noise and np.median(high[leaps]) <= steepest)
