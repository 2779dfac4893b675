"""A square sprite cell, painted with hard-edged strokes."""

from collections.abc import Sequence

import numpy as np

type Point = tuple[float, float]
type Color = tuple[float, float, float]

WHITE: Color = (1.0, 1.0, 1.0)

# Width profiles, from the start of a stroke to its end.
BLADE = (0.7, 1.0, 0.95, 0.65, 0.12)
LEAF = (0.15, 0.75, 1.0, 0.9, 0.6, 0.1)
PETAL = (0.25, 0.55, 0.85, 1.0, 0.95, 0.7)
STEM = (1.0, 0.75)


def grey(value: float) -> Color:
    """A shade that takes the accent's tint."""
    return (value, value, value)


def green(value: float) -> Color:
    """A shade that takes the colour of the surrounding grass."""
    return (0.0, value, 0.0)


def curve(start: Point, control: Point, end: Point, along: float) -> Point:
    """The point at `along` (0..1) on a quadratic Bézier curve."""
    a, b, c = (1 - along) ** 2, 2 * along * (1 - along), along**2
    return (a * start[0] + b * control[0] + c * end[0], a * start[1] + b * control[1] + c * end[1])


class Canvas:
    """Coordinates are in pixels from the root at bottom centre, with y up."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.pixels = np.ones((size, size, 4), np.float32)
        self.pixels[..., 3] = 0
        centres = np.arange(size, dtype=np.float32) + 0.5
        self._x = centres[None, :] - size / 2
        self._y = size - centres[:, None]

    def ellipse(self, centre: Point, radius_x: float, radius_y: float, color: Color) -> None:
        across, up = (self._x - centre[0]) / radius_x, (self._y - centre[1]) / radius_y
        self.pixels[across**2 + up**2 <= 1] = (*color, 1)

    def stroke(
        self,
        start: Point,
        control: Point,
        end: Point,
        width: float,
        color: Color = WHITE,
        profile: Sequence[float] = BLADE,
    ) -> None:
        """Sweep a round brush along a curve; it is never so thin that the line breaks."""
        steps = np.linspace(0, 1, int(np.hypot(*np.subtract(end, start)) * 1.5) + 6)
        radii = np.interp(steps, np.linspace(0, 1, len(profile)), profile) * width / 2
        points = np.array([curve(start, control, end, step) for step in steps])
        reach = np.maximum(radii, 0.55)[:, None, None]
        low = np.floor(points.min(axis=0) - width - 1).astype(int)
        high = np.ceil(points.max(axis=0) + width + 1).astype(int)
        rows = slice(max(self.size - high[1], 0), max(self.size - low[1], 0))
        columns = slice(max(low[0] + self.size // 2, 0), max(high[0] + self.size // 2, 0))
        across = self._x[:, columns] - points[:, 0, None, None]
        up = self._y[rows] - points[:, 1, None, None]
        self.pixels[rows, columns][(across**2 + up**2 <= reach**2).any(axis=0)] = (*color, 1)

    def petal(self, start: Point, offset: Point, width: float, color: Color = WHITE) -> None:
        """A straight stroke with a round end."""
        middle = (start[0] + offset[0] / 2, start[1] + offset[1] / 2)
        self.stroke(
            start, middle, (start[0] + offset[0], start[1] + offset[1]), width, color, PETAL
        )

    def stamp(self, art: str, palette: dict[str, Color]) -> None:
        """Stand ASCII art on the root. Characters outside the palette are transparent."""
        rows = art.split()
        for row, line in enumerate(rows, self.size - len(rows)):
            for column, character in enumerate(line, (self.size - len(line)) // 2):
                if character in palette:
                    self.pixels[row, column] = (*palette[character], 1)
