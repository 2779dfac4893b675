"""The atlas of an impostor: a plant's shapes, each seen from a hemisphere of directions.

A shape is first squeezed into a sphere of radius 1, so that a cypress fills its views as an oak
does. The views lie on a hemi-octahedral grid, whose rim is the horizon. A shape has one such grid
for each layer of four channels, and the atlas is a grid of those blocks.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ..core.jobs import Job
from .pieces import UP, unit
from .raster import Fragments, rasterize

# A grid has this many views a side. The number is even, so that no view looks straight down.
VIEWS = 8
# A shape fills this share of its sphere, which leaves the rim of each view clear.
_FILL = 0.97
# What lies lower than this is in the ground, and is left out.
BURIED = -0.01
# Few levels keep an exported atlas small.
_LEVELS = 32


class Bounds(NamedTuple):
    """An upright ellipsoid around the plant's own axis."""

    middle: float  # the height of its center
    radius: float
    half_height: float

    @classmethod
    def around(cls, points: np.ndarray) -> "Bounds":
        reach, heights = np.hypot(points[:, 0], points[:, 1]), points[:, 2].clip(BURIED)
        middle, widest, half = (heights.max() + heights.min()) / 2, reach.max(), np.ptp(heights) / 2
        # Neither a flat plant nor a thin one may lose an axis.
        radius, half = np.maximum((widest, half), max(widest, half, 1e-6) * 0.05)
        growth = max(np.hypot(reach / radius, (heights - middle) / half).max(), 1.0) / _FILL
        return cls(float(middle), float(radius * growth), float(half * growth))

    @property
    def radii(self) -> np.ndarray:
        return np.array((self.radius, self.radius, self.half_height), np.float32)


class View(NamedTuple):
    """One shape from one direction."""

    fragments: Fragments
    # The direction to the eye, in the plant's own space.
    toward_eye: np.ndarray
    # For each corner of each triangle, how far it lies toward the eye, from -1 to 1.
    closeness: np.ndarray
    size: int

    def front(self, is_opaque: np.ndarray) -> Fragments:
        """The nearest of the opaque fragments in each pixel."""
        return self.fragments.where(is_opaque).nearest(self.closeness)

    def picture(self, fragments: Fragments, *channels: np.ndarray | float) -> np.ndarray:
        """The values of some fragments, by pixel and channel. All other pixels are 0."""
        pixels = np.zeros((self.size**2, len(channels)), np.float32)
        for number, values in enumerate(channels):
            pixels[fragments.pixel, number] = values
        return pixels


# Gives a view's pixels by pixel and channel, from 0 to 1, with four channels for each layer.
type Painter = Callable[[View], np.ndarray]


def view_directions() -> np.ndarray:
    """The direction to the eye in the squeezed space, for each row and column, top row first."""
    across, up = np.meshgrid(np.linspace(-1, 1, VIEWS), np.linspace(1, -1, VIEWS))
    x, y = (across + up) / 2, (across - up) / 2
    return unit(np.dstack([x, y, 1 - np.abs(x) - np.abs(y)]))


def squeezed(corners: np.ndarray, bounds: Bounds) -> np.ndarray:
    return ((corners - UP * bounds.middle) / bounds.radii).astype(np.float32)


def axes_of(toward_eye: np.ndarray) -> np.ndarray:
    """The matrix that gives how far points lie to the right, down, and toward an eye."""
    right = unit(np.cross(UP, toward_eye))
    return np.array([right, np.cross(right, toward_eye), toward_eye], np.float32).T


def view_of(corners: np.ndarray, bounds: Bounds, toward_eye: np.ndarray, size: int) -> View:
    """The corners and the direction are in the squeezed space."""
    seen = (corners.reshape(-1, 3) @ axes_of(toward_eye)).reshape(-1, 3, 3)
    fragments = rasterize((seen[..., :2] + 1) * (size / 2) - 0.5, size)
    return View(fragments, unit(toward_eye * bounds.radii), seen[..., 2], size)


def drawing_blocks(
    corners: np.ndarray, bounds: Bounds, paint: Painter, size: int
) -> Job[np.ndarray]:
    """The grid of views for each layer of a shape, as bytes by layer, row, column and channel."""
    corners, pictures = squeezed(corners, bounds), []
    for toward_eye in view_directions().reshape(-1, 3):
        picture = paint(view_of(corners, bounds, toward_eye, size))
        pictures.append((np.rint(picture * _LEVELS) * (256 / _LEVELS)).clip(0, 255))
        yield len(pictures) / VIEWS**2
    grid = np.array(pictures, np.uint8).reshape(VIEWS, VIEWS, size, size, -1, 4)
    return grid.transpose(4, 0, 2, 1, 3, 5).reshape(-1, VIEWS * size, VIEWS * size, 4)


def grid_for(count: int) -> tuple[int, int]:
    """The columns and rows of an atlas that is about square, with the fewest empty blocks."""
    side = math.ceil(math.sqrt(count))
    grids = [(columns, math.ceil(count / columns)) for columns in (side, side + 1)]
    return min(grids, key=math.prod)


def atlas_of(blocks: np.ndarray) -> np.ndarray:
    """Blocks as one picture, top row first. They are counted row by row from its lower left."""
    (columns, rows), side = grid_for(len(blocks)), blocks.shape[1]
    grid = np.pad(blocks, [(0, columns * rows - len(blocks)), (0, 0), (0, 0), (0, 0)])
    grid = grid.reshape(rows, columns, side, side, 4)[::-1]
    return grid.swapaxes(1, 2).reshape(rows * side, columns * side, 4)
