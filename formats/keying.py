"""Alpha for a sprite that was saved on a plain background."""

import numpy as np
from numpy.typing import NDArray

from .holes import fill_holes

# The least share of the top and side edges that a background covers. The bottom edge is left out,
# since the tuft stands on it.
_LEAST_SHARE = 0.75
# How far JPEG compression may move a pixel from a plain color.
_NOISE = 0.1
# Up to this many colors, a sprite is pixel art, whose edges are not blended.
_PIXEL_ART_COLORS = 32
_RIM_WIDTH = 3


def key_out_background(sprite: NDArray[np.float32]) -> str | None:
    """Clear an opaque RGBA sprite's background in place, and return its color, if it has one."""
    color = sprite[..., :3]
    if sprite[..., 3].min() < 0.5:
        return None
    border = np.concatenate([color[0], color[:, 0], color[:, -1]])
    key = np.median(border, axis=0)
    strays = np.abs(border - key).max(axis=1)
    if np.mean(strays <= _NOISE) < _LEAST_SHARE:
        return None
    distance = np.abs(color - key).max(axis=2)
    if (distance <= _NOISE).all():
        return None
    if _is_pixel_art(color):
        clear = blended = distance <= np.percentile(strays, 100 * _LEAST_SHARE, method="lower")
    else:
        clear = distance <= _NOISE
        # A pixel of the rim is blended with the background, and is cleared if its color is nearer
        # to the background's than to the sprite's.
        solid = float(np.percentile(distance[~clear], 75))
        clear |= _grown(clear) & (distance < solid / 2)
        rim = _grown(clear)
        # The rim takes its color from further in. A thin stalk is all rim, so it takes its color
        # from its purest pixels.
        blended = clear | (rim & (_grown(~rim) | (distance < solid * 0.9)))
    sprite[..., 3] = ~clear
    for index in range(3):
        color[..., index] = fill_holes(color[..., index], blended)
    return "#" + np.rint(key * 255).astype(np.uint8).tobytes().hex()


def _is_pixel_art(color: NDArray[np.float32]) -> bool:
    """Whether a sprite has few colors. Blended edges would give it many."""
    stride = max(1, min(color.shape[:2]) // 512)
    codes = np.rint(color[::stride, ::stride] * 255) @ (65536.0, 256.0, 1.0)
    return len(np.unique(codes)) <= _PIXEL_ART_COLORS


def _grown(area: NDArray[np.bool_]) -> NDArray[np.bool_]:
    for _ in range(_RIM_WIDTH):
        wide = np.pad(area, 1)
        area = area | wide[:-2, 1:-1] | wide[2:, 1:-1] | wide[1:-1, :-2] | wide[1:-1, 2:]
    return area
