"""Maps as other engines import them: their sizes, their files, and the numbers to type in."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from bpy.types import Object

from ..core.errors import GreenswardError
from ..formats.images import write_image
from .sampling import Grid

_TOP = 65535
# The range of Terrain3D's vertex spacing, in meters. It clamps any other spacing, which would
# stretch the land.
_TERRAIN3D_SPACINGS = (0.25, 100.0)


class Baked(NamedTuple):
    """A ground's baked maps, by row and column, with the first row north."""

    grid: Grid  # of the heights
    heights: np.ndarray
    # By name, each layer's weight in bytes. They sum to 255.
    weights: dict[str, np.ndarray]
    colors: np.ndarray

    @property
    def span(self) -> tuple[float, float]:
        """The lowest height, and how far above it the highest level of 16 bits lies."""
        return float(self.heights.min()), float(np.ptp(self.heights)) or 1.0

    @property
    def levels(self) -> np.ndarray:
        low, relief = self.span
        return np.rint((self.heights - low) / relief * _TOP).astype(np.uint16)


def _for_unity(folder: Path, baked: Baked) -> dict[str, Any]:
    """Unity's X is east and its Z north, and its raw file starts at the lowest Z."""
    baked.levels[::-1].astype("<u2").tofile(folder / "height.raw")
    (west, south, _), (east, north, _), (low, relief) = *baked.grid[:2], baked.span
    return {
        "depth": "Bit 16",
        "resolution": baked.grid.columns,
        "byte_order": "Windows",
        "flip_vertically": False,
        "terrain_size": [east - west, relief * (_TOP + 1) / _TOP, north - south],
        "position": [west, low, south],
        "control_texture_resolution": len(baked.colors),
    }


def _for_unreal(folder: Path, baked: Baked) -> dict[str, Any]:
    """Unreal uses centimeters, with X east and Y south.

    At a Z scale of 1, the levels span 512 units around 0.
    """
    write_image(folder / "height.png", baked.levels, np.uint16)
    (west, north), (across, down), (low, relief) = baked.grid.corner, baked.grid.step, baked.span
    scale = relief * 100 / 512 * (_TOP + 1) / _TOP
    quads = 127 if baked.grid.columns > 4033 else 63
    return {
        "section_size": quads,
        "sections_per_component": "2x2",
        "number_of_components": (baked.grid.columns - 1) // (2 * quads),
        "scale": [across * 100, -down * 100, scale],
        "location": [west * 100, -north * 100, low * 100 + 256 * scale],
    }


def _for_terrain3d(folder: Path, baked: Baked) -> dict[str, Any]:
    """Terrain3D's control map packs the two strongest layers and their blend into a float."""
    write_image(folder / "height.exr", baked.heights, np.float32)
    weights = np.dstack([*baked.weights.values(), np.zeros_like(baked.heights, np.uint8)])
    strongest = np.argsort(255 - weights, axis=2, kind="stable")[..., :2]
    first, second = np.moveaxis(np.take_along_axis(weights, strongest, 2).astype(float), 2, 0)
    base, overlay = np.moveaxis(strongest.astype(np.uint32), 2, 0)
    blend = np.rint(second / (first + second) * 255).astype(np.uint32)
    control = base << 27 | np.where(blend, overlay, base) << 22 | blend << 14
    write_image(folder / "control.exr", control.view(np.float32), np.float32)
    # The color map's alpha changes the roughness, and an alpha of one half leaves it as it is.
    half = np.full_like(baked.heights, 128, np.uint8)
    write_image(folder / "color.png", np.dstack([baked.colors[..., :3], half]), np.uint8)
    side = 2 ** math.ceil(math.log2(max(baked.heights.shape)))
    return {
        "vertex_spacing": float(np.clip(baked.grid.step[0], *_TERRAIN3D_SPACINGS)),
        "region_size": max(side // 16, min(max(side, 64), 256)),
        "import_scale": 1,
        "height_offset": 0,
    }


class Target(NamedTuple):
    sizes: tuple[int, ...]
    is_square: bool
    # How many pixels fewer than the heights the other maps have along a side.
    shortfall: int
    # A function that writes the heights, and returns the numbers to type into the engine.
    write: Callable[[Path, Baked], dict[str, Any]]
    # The smallest and the largest spacing of the heights, in meters.
    spacings: tuple[float, float] = (0.0, math.inf)

    def _sizes_for(self, ground: Object) -> list[int]:
        low, high, _, _ = Grid.over(ground, 2)
        length, (least, most) = float(np.subtract(high, low)[:2].max()), self.spacings
        if not least <= length <= most * (self.sizes[-1] - 1):
            raise GreenswardError(
                f"{ground.name!r} is {length:,.2f} m long, and this engine takes {least} to "
                f"{most * (self.sizes[-1] - 1):,.0f} m: scale it"
            )
        fitting = [size for size in self.sizes if least <= length / (size - 1) <= most]
        # Land that is too small for the smallest size fills only a part of it.
        return fitting or [int(length / least) + 1]

    def grids(self, ground: Object, size: int) -> tuple[Grid, Grid]:
        """The grids of the heights and of the other maps, at the engine's nearest size."""
        size = min(self._sizes_for(ground), key=lambda legal: abs(math.log(legal / size)))
        grid, side = Grid.over(ground, size), size - self.shortfall
        if not self.is_square:
            return grid, grid
        return grid._replace(columns=size, rows=size), grid._replace(columns=side, rows=side)


TARGETS = {
    "unity": Target(tuple(2**n + 1 for n in range(5, 13)), True, 1, _for_unity),
    "unreal": Target((127, 253, 505, 1009, 2017, 4033, 8129), True, 0, _for_unreal),
    "terrain3d": Target(
        tuple(2**n for n in range(6, 14)), False, 0, _for_terrain3d, _TERRAIN3D_SPACINGS
    ),
}


def whole_weights(shares: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
    """The layers' shares as bytes that sum to exactly 255."""
    sums = np.cumsum(list(shares.values()), axis=0)
    ends = np.rint(sums / sums[-1] * 255)
    return dict(zip(shares, np.diff(ends, axis=0, prepend=0).astype(np.uint8), strict=True))


def write_splats(folder: Path, weights: dict[str, np.ndarray]) -> dict[str, list[str]]:
    """Write splat maps with four layers each, and return the names of each file's layers."""
    names, files = list(weights), {}
    for number, first in enumerate(range(0, len(names), 4)):
        files[f"splat_{number}.png"] = own = names[first : first + 4]
        channels = [weights[name] for name in own] + [weights[own[0]] * 0] * (4 - len(own))
        write_image(folder / f"splat_{number}.png", np.dstack(channels), np.uint8)
    return files
