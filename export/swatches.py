"""Sprites with their colors painted in, for USD, whose materials cannot multiply two inputs.

Faces that show the same sprite in nearly the same colors share a swatch of one texture.
"""

import math

import numpy as np

from ..formats.colors import linear_to_srgb, srgb_to_linear

_TEXTURE_SIDE = 4096
_SWATCH_SIDES = (16, 256)
_MOST_SWATCHES = 4096
# Steps in sRGB levels, within which colors count as the same. The smallest step with which the
# swatches fit is used.
_STEPS = (1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 64, 256)


def _grouped(cells: np.ndarray, ends: np.ndarray, most: int) -> tuple[np.ndarray, np.ndarray]:
    """The first face of each swatch, and each face's swatch."""
    levels = (linear_to_srgb(ends.reshape(-1, 6).clip(0, 1)) * 255).astype(np.int64)
    steps = iter(_STEPS)
    while True:
        keys = cells * 256**6 + (levels // (step := next(steps))) @ 256 ** np.arange(6)
        _, firsts, swatches = np.unique(keys, return_index=True, return_inverse=True)
        if len(firsts) <= most or step == _STEPS[-1]:
            return firsts, swatches


def with_sprite(sprites: np.ndarray, sprite: np.ndarray) -> np.ndarray:
    """Add a sprite to the cells that `painted` takes. All get the size of the largest swatch."""
    along = (np.arange(_SWATCH_SIDES[1]) + 0.5) / _SWATCH_SIDES[1]
    cells = [*sprites, sprite]
    return np.array([x[np.ix_(*((along * n).astype(int) for n in x.shape[:2]))] for x in cells])


def painted(
    sprites: np.ndarray, cells: np.ndarray, ends: np.ndarray
) -> tuple[np.ndarray, np.ndarray, float]:
    """A texture with its top row first, the UV of each face's swatch, and a swatch's UV size.

    `sprites` is (cell, row, column, sRGB and alpha) with the bottom row first. Each face has a
    cell, and in `ends` a linear color for its bottom and for its top.
    """
    side = int(np.clip(max(sprites.shape[1:3]), *_SWATCH_SIDES))
    pitch = side + 2
    firsts, swatches = _grouped(cells, ends, min((_TEXTURE_SIDE // pitch) ** 2, _MOST_SWATCHES))
    means = np.zeros((len(firsts), 2, 3))
    np.add.at(means, swatches, ends)
    means /= np.bincount(swatches)[:, None, None]

    # One pixel is repeated all around, so that filtering does not reach the neighbors.
    along = ((np.arange(-1, side + 1) + 0.5) / side).clip(0, 0.9999)
    rows, columns = ((along * count).astype(int) for count in sprites.shape[1:3])
    across = math.ceil(math.sqrt(len(firsts)))
    texture = np.zeros((across, pitch, across, pitch, 4), np.float32)
    for number, (cell, (low, high)) in enumerate(zip(cells[firsts], means, strict=True)):
        sprite, swatch = sprites[cell][np.ix_(rows, columns)], texture[number // across]
        color = srgb_to_linear(sprite[..., :3]) * (low + (high - low) * along[:, None, None])
        swatch[:, number % across] = np.dstack([linear_to_srgb(color.clip(0, 1)), sprite[..., 3]])
    whole = across * pitch
    corners = np.column_stack([swatches % across, swatches // across]) * pitch + 1
    return texture.reshape(whole, whole, 4)[::-1], corners / whole, side / whole
