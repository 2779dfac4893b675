"""Blends a terrain's erosion into its neighbors' erosion along the borders that they share."""

from collections.abc import Sequence

import numpy as np
from bpy.types import Image, Object

from ...blender.images import pixels_of
from ...landform.grids import sample_bilinear

# A tile's erosion eases from its neighbor's to its own over this share of its side.
_BLEND = 0.14
# Borders that lie closer than this share of a side count as shared.
_TOUCH = 1e-3


class Tile:
    """A terrain's place in the world, and its erosion: meters of change, flow and sediment."""

    def __init__(
        self, obj: Object, sides: Sequence[float] | np.ndarray, channels: np.ndarray
    ) -> None:
        self.to_world = np.array(obj.matrix_world) @ np.diag([*sides[:2], 1, 1])
        self.channels = channels

    def shares_of(self, world: np.ndarray) -> np.ndarray:
        """World points as shares of the tile, from 0 at its west and north to 1 opposite."""
        local = world @ np.linalg.pinv(self.to_world).T
        return local[:, :2] * (1, -1) + 0.5


def eroded_tile(
    obj: Object, sides: np.ndarray, image: Image | None, height: float, amount: float
) -> Tile:
    channels = pixels_of(image)[..., :3] * (height, 1, 1) * amount if image else np.zeros((2, 2, 3))
    return Tile(obj, sides, channels)


def meet(own: Tile, neighbors: list[Tile]) -> np.ndarray:
    """The tile's channels, eased toward those of each neighbor along the border that they share."""
    channels = own.channels.copy()
    rows, columns = channels.shape[:2]
    xs, ys = np.meshgrid(np.linspace(-0.5, 0.5, columns), np.linspace(0.5, -0.5, rows))
    places = np.dstack([xs, ys, np.zeros_like(xs), np.ones_like(xs)])
    for turns in range(4):
        # The arrays are turned so that this border is the first row. `values` is a view.
        values, border = np.rot90(channels, turns), np.rot90(places, turns)[0] @ own.to_world.T
        gaps, is_shared = np.zeros_like(values[0]), np.zeros(len(border), bool)
        for other in neighbors:
            shares = other.shares_of(border)
            touches = np.abs(np.abs(shares - 0.5).max(axis=1) - 0.5) < _TOUCH
            theirs = sample_bilinear(other.channels, shares[touches, 1], shares[touches, 0])
            gaps[touches], is_shared = theirs - values[0, touches], is_shared | touches
        if is_shared.any():
            values += _eased(gaps, is_shared, len(values))
    channels[..., 1:] = channels[..., 1:].clip(0, 1)
    return channels


def _eased(gaps: np.ndarray, is_shared: np.ndarray, rows: int) -> np.ndarray:
    """A border's corrections, fading inward. They are also blurred, or they would leave streaks."""
    along, known = np.arange(len(gaps)), np.flatnonzero(is_shared)
    nearest = known[np.abs(along[:, None] - known).argmin(axis=1)]
    fade = (1 - np.abs(along - nearest) / (len(gaps) * _BLEND)).clip(0, 1)
    row, eased = gaps[nearest] * fade[:, None], np.zeros((rows, *gaps.shape))
    depth = max(round(rows * _BLEND), 1)
    for number in range(depth):
        eased[number] = row * (1 + np.cos(np.pi * number / depth)) / 2
        for _ in range(1 + number // 2):
            # The ends are not blurred, since another border may have been matched there.
            row[1:-1] = (row[:-2] + row[1:-1] + row[2:]) / 3
    return eased
