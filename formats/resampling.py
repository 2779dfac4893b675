"""Pictures at other sizes. They are arrays by row, column and channel."""

import numpy as np


def halved(pixels: np.ndarray, axes: tuple[int, ...] = (0, 1)) -> np.ndarray:
    """The next mipmap level: half the size along each of the axes."""
    for axis in axes:
        if pairs := pixels.shape[axis] // 2:
            firsts = np.arange(pairs) * pixels.shape[axis] // pairs
            pixels = (pixels.take(firsts, axis) + pixels.take(firsts + 1, axis)) / 2
    return pixels


def resized_tile(pixels: np.ndarray, rows: int, columns: int) -> np.ndarray:
    """Resize a repeating picture. The linear filter wraps at its edges, so it gains no seam."""
    for axis, count in enumerate((rows, columns)):
        while pixels.shape[axis] >= count * 2:
            pixels = halved(pixels, (axis,))
        if pixels.shape[axis] != count:
            firsts, shares = np.divmod(
                (np.arange(count) + 0.5) * pixels.shape[axis] / count - 0.5, 1
            )
            low, high = (pixels.take(firsts.astype(int) + n, axis, mode="wrap") for n in (0, 1))
            pixels = low + (high - low) * np.expand_dims(shares.astype(np.float32), (1 - axis, 2))
    return pixels
