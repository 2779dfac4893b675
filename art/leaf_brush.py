"""One cell of the leaf sheet, painted leaf by leaf.

The alpha holds the distance to the nearest edge. So an outline stays smooth however near the camera
comes, and a higher threshold than one half makes every leaf thinner.
"""

import math
from collections.abc import Sequence

import numpy as np

from .canvas import Color, Point

CELL = 192
# The alpha at some distances inside an edge, in pixels.
_DISTANCES, _ALPHAS = (-2.0, -1.5, 1.5, 6.0), (0.0, 0.25, 0.75, 1.0)
_BLEED = 2.0
# Few values of alpha and gray keep the packed image small.
_LEVELS = 17


def ahead(start: Point, angle: float, length: float) -> Point:
    """The point at a distance along a bearing. A bearing of 0 is up, and positive is right."""
    return start[0] + length * math.sin(angle), start[1] + length * math.cos(angle)


class Brush:
    """Coordinates start at the middle of the cell's lower edge, and the cell is one unit high.

    `aspect` is the width of the card that shows the cell, so that what is round here looks round.
    """

    def __init__(self, aspect: float) -> None:
        centers = (np.arange(CELL, dtype=np.float32) + 0.5) / CELL
        self._x, self._y, self._aspect = (centers - 0.5) * aspect, centers, aspect
        self._inside = np.full((CELL, CELL), -9.0, np.float32)
        self._colors = np.ones((CELL, CELL, 3), np.float32)

    def _window(self, a: Point, b: Point, margin: float) -> tuple[slice, slice]:
        margin += _BLEED / CELL
        rows, columns = (
            slice(*np.searchsorted(axis, (min(ends) - margin, max(ends) + margin)))
            for axis, ends in ((self._y, (a[1], b[1])), (self._x, (a[0], b[0])))
        )
        return rows, columns

    def _paint(self, window: tuple[slice, slice], inside: np.ndarray, colors: np.ndarray) -> None:
        inside, before = inside * (CELL / self._aspect**0.5), self._inside[window]
        # Outside every shape, a pixel takes the color of the nearest one, so edges have no fringe.
        bleeds = (before < 0) & (inside > before) & (inside > -_BLEED)
        cover = np.where(bleeds, 1, (inside + 0.5).clip(0, 1))[..., None]
        self._colors[window] += (colors - self._colors[window]) * cover
        self._inside[window] = np.maximum(before, inside)

    def leaf(
        self,
        start: Point,
        angle: float,
        size: Point,
        outline: Sequence[float],
        color: float | Color,
        bend: float = 0.0,
        fold: float = 0.09,
    ) -> None:
        """A leaf of a length and a width, whose one half is darker by `fold`."""
        length, width = size
        end = ahead(start, angle, length)
        window = self._window(start, end, width / 2 + abs(bend) * length / 4)
        x, y = self._x[window[1]] - start[0], self._y[window[0], None] - start[1]
        along = (x * math.sin(angle) + y * math.cos(angle)) / length
        across = x * math.cos(angle) - y * math.sin(angle) - bend * length * along * (1 - along)
        half = np.interp(along, np.linspace(0, 1, len(outline)), outline) * width / 2
        inside = np.minimum(half - np.abs(across), (0.5 - np.abs(along - 0.5)) * length)
        shade = 1 - fold * (across * CELL + 0.5).clip(0, 1)
        self._paint(window, inside, shade[..., None] * np.asarray(color, np.float32))

    def stem(
        self, start: Point, end: Point, width: float, color: float | Color, bend: float = 0.0
    ) -> None:
        angle = math.atan2(end[0] - start[0], end[1] - start[1])
        self.leaf(start, angle, (math.dist(start, end), width), (1, 0.7), color, bend, 0)

    def disc(self, center: Point, radius: float, color: float | Color) -> None:
        window = self._window(center, center, radius)
        reach = np.hypot(self._x[window[1]] - center[0], self._y[window[0], None] - center[1])
        self._paint(window, radius - reach, np.asarray(color, np.float32))

    def cut(self, start: Point, angle: float, size: Point) -> None:
        """Take a wedge out of what is painted. It widens away from its start."""
        x, y = self._x - start[0], self._y[:, None] - start[1]
        along = x * math.sin(angle) + y * math.cos(angle)
        across = np.abs(x * math.cos(angle) - y * math.sin(angle))
        self._inside = np.minimum(self._inside, (across - along * size[1] / size[0] / 2) * CELL)

    def pixels(self) -> np.ndarray:
        """The cell as sRGB with alpha, top row first. Its rim is clear."""
        alpha = np.interp(self._inside, _DISTANCES, _ALPHAS)
        alpha[[0, -1]] = alpha[:, [0, -1]] = 0
        colors, alpha = np.round(self._colors * 51) / 51, np.round(alpha * _LEVELS) / _LEVELS
        return np.dstack([colors, alpha])[::-1].astype(np.float32)
