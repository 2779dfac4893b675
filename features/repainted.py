"""What the colors of settings were before a scene's palette repainted them.

A repainted color is known by its value, so it is recognized in a copy, a pool or a renamed object.
"""

from collections.abc import Sequence

import numpy as np
from bpy.types import Scene

# Custom property of a scene with a palette: each repainted color, and then its own color.
REPAINTED = "gs_repainted"
# Colors this near are the same, after single precision or a change of the working space.
_SAME = 3e-4

# The colors that our kinds, mixes and presets have written since the last upkeep. A palette
# repaints these, and leaves alone a color that the user has just picked.
supplied_colors: set[tuple[float, ...]] = set()


def index_of(color: Sequence[float], colors: Sequence[Sequence[float]] | np.ndarray) -> int | None:
    gaps = np.abs(np.reshape(colors, (-1, 3)) - color).max(axis=1)
    return int(gaps.argmin()) if np.any(gaps < _SAME) else None


def repainted_colors(scene: Scene) -> np.ndarray:
    """As (N, 2, 3)."""
    return np.reshape(list(scene.get(REPAINTED, ())), (-1, 2, 3))


def own_color_of(color: Sequence[float], repainted: np.ndarray) -> tuple[float, ...] | None:
    """What a color was before the palette, or None if the palette did not give it."""
    index = index_of(color, repainted[:, 0])
    return None if index is None else tuple(repainted[index, 1].tolist())
