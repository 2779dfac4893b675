"""Any ground as a grid of heights, seen from above."""

from typing import Any, NamedTuple

import numpy as np
from mathutils import Vector

from ..core.attributes import DEPTH
from .evaluation import attribute_array, evaluated, integers_of, world_positions


class Survey(NamedTuple):
    """Indexed [y, x], from the southwest."""

    xs: np.ndarray
    ys: np.ndarray
    heights: np.ndarray  # the lowest of all where there is no ground
    is_land: np.ndarray
    is_dry: np.ndarray

    @property
    def cell(self) -> tuple[float, float]:
        return float(self.xs[1] - self.xs[0]), float(self.ys[1] - self.ys[0])

    def at(self, grid: np.ndarray, x: Any, y: Any) -> np.ndarray:
        """A grid's nearest values at world positions."""
        column = np.rint((x - self.xs[0]) / self.cell[0]).clip(0, len(self.xs) - 1)
        row = np.rint((y - self.ys[0]) / self.cell[1]).clip(0, len(self.ys) - 1)
        return grid[row.astype(int), column.astype(int)]


def survey(ground: Any, samples: int = 128) -> Survey:
    points, result = world_positions(ground), evaluated(ground)
    low, high = points.min(axis=0), points.max(axis=0)
    margin = np.maximum((high - low) * 1e-3, 1e-4)
    xs, ys = (np.linspace(low[n] + margin[n], high[n] - margin[n], samples) for n in (0, 1))
    inverse = result.matrix_world.inverted_safe()
    down = inverse.to_3x3() @ Vector((0, 0, -1))
    heights, faces = (
        np.full((samples, samples), low[2], np.float32),
        np.full((samples, samples), -1),
    )
    for row, column in np.ndindex(heights.shape):
        start = inverse @ Vector((xs[column], ys[row], high[2] + 1))
        is_hit, place, _, face = result.ray_cast(start, down)
        if is_hit:
            heights[row, column], faces[row, column] = (result.matrix_world @ place).z, face
    is_dry, mesh = faces >= 0, result.data
    if DEPTH in mesh.attributes:
        first = integers_of(mesh.loops, "vertex_index")[integers_of(mesh.polygons, "loop_start")]
        is_dry &= attribute_array(mesh, DEPTH)[first[faces]] <= 0
    return Survey(xs, ys, heights, faces >= 0, is_dry)
