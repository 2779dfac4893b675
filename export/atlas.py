"""All sprites of a field as one texture, which a vertex color multiplies.

The cells stand in one column, so that a widened tuft can repeat its sprite sideways. One vertex
color cannot serve both petals and stems, so that column is repeated for each color of the stems.
"""

import math
from typing import NamedTuple

import numpy as np
from bpy.types import Mesh

from ..blender.evaluation import attribute_array
from ..blender.images import linear_pixels
from ..core.attributes import TUFT, Part
from ..features.records import Sprite
from ..formats.colors import linear_to_srgb
from ..formulas.basics import LUMINANCE
from ..shaders.sprites import SPRITES

_MAX_HEIGHT = 8192
_MAX_WIDTH = 1024
# The number of rows repeated above and below a cell, so that filtering does not reach its
# neighbors.
_PADDING = 2
# The attribute with the linear Rec.709 color of each tuft's stems. It is zero on tufts with none.
STEM_COLOR = "gs_stem_color"
# The stems get as many colors as fit into this many pixels, within these bounds.
_MOST_PIXELS, _STEM_COLORS = 4_000_000, (4, 16)
# Stems whose sRGB colors are this near share one.
_SAME_COLOR = 6 / 255


class Sheet(NamedTuple):
    """One sprite image as the grass material reads it. Pixels are linear, bottom row first."""

    pixels: np.ndarray
    columns: int
    rows: int
    coloring: str
    tint: np.ndarray

    @classmethod
    def of(cls, sprite: Sprite) -> "Sheet":
        image = sprite.image
        pixels = linear_pixels(image)[::-1] if image else np.ones((1, 1, 4), np.float32)
        tint = np.multiply(sprite.color, sprite.gain)
        return cls(pixels, sprite.columns, sprite.rows, sprite.coloring, tint)

    @property
    def brightness(self) -> float:
        """The gray that white in the texture stands for."""
        shown = self.pixels[self.pixels[..., 3] > 0.5][:, :3] @ LUMINANCE
        return float(shown.max(initial=1e-3)) if self.coloring == "tinted" else 1.0

    def texture(self, grass: np.ndarray, is_grass: bool) -> np.ndarray:
        """The sheet's sRGB pixels for the atlas.

        Tinted sprites stay gray. The others take their colors, and their stems take the color
        `grass`.
        """
        color, alpha = self.pixels[..., :3], self.pixels[..., 3:]
        gray, green = (color @ LUMINANCE)[..., None], color[..., 1:2]
        if self.coloring == "tinted":
            color = np.repeat(gray / self.brightness, 3, axis=2)
        elif self.coloring == "petals":
            is_gray = np.linalg.norm(color - green, axis=2, keepdims=True) < 0.02
            is_stem = color[..., :1] + color[..., 2:] < 0.01
            petals = np.where(is_gray, gray * (grass if is_grass else self.tint), color)
            color = np.where(is_stem, green * grass, petals)
        return np.dstack([linear_to_srgb(color.clip(0, 1)), alpha > 0.5])


def _common(sides: list[int], limit: int) -> int:
    """A cell side that is a multiple of all these sides, if there is one within the limit."""
    return max(min(math.lcm(*sides), max(*sides, 256), limit), 1)


def _clusters(colors: np.ndarray, most: int) -> np.ndarray:
    """A cluster's number for each color. Each new cluster forms around the worst served color."""
    levels, numbers = linear_to_srgb(colors.clip(0, 1)), np.zeros(len(colors), np.int64)
    gaps = np.full(len(colors), np.inf)
    for number in range(most):
        if gaps.max() < _SAME_COLOR:
            break
        own = np.abs(levels - levels[gaps.argmax()]).max(axis=1)
        numbers[own < gaps], gaps = number, np.minimum(own, gaps)
    return numbers


class Atlas:
    def __init__(self, sprites: dict[str, Sprite], mesh: Mesh) -> None:
        parts = attribute_array(mesh, TUFT)[:, 2].round()
        self.sheets = {name: Sheet.of(sprite) for name, sprite in sprites.items()}
        self._parts = np.where(parts == Part.CROSS, Part.SPRITE, parts)
        self._used = {n: s for n, s in self.sheets.items() if (self._parts == SPRITES[n]).any()}
        # The first cell is solid white, for blades.
        self._count = 1 + sum(sheet.columns * sheet.rows for sheet in self._used.values())
        cells = [
            (s.pixels.shape[0] // s.rows, s.pixels.shape[1] // s.columns)
            for s in self._used.values()
        ]
        heights, widths = ([max(cell[axis], 1) for cell in cells] or [1] for axis in (0, 1))
        self._height = _common(heights, _MAX_HEIGHT // self._count - 2 * _PADDING)
        self._width = _common(widths, _MAX_WIDTH)
        flowers = [SPRITES[n] for n, sheet in self._used.items() if sheet.coloring == "petals"]
        # Whether each vertex's sprite may have stems, and the column that it reads.
        self.has_stems, self._columns = (
            np.isin(self._parts, flowers),
            np.zeros(len(parts), np.int64),
        )
        self._stem_colors = [np.ones(3)]
        if STEM_COLOR in mesh.attributes:
            colors = attribute_array(mesh, STEM_COLOR)[self.has_stems]
            room = _MOST_PIXELS // (self._count * self._height * self._width)
            own = _clusters(colors, int(np.clip(room, *_STEM_COLORS)))
            self._columns[self.has_stems] = own
            self._stem_colors = [colors[own == n].mean(axis=0) for n in range(own.max() + 1)]

    def _column(self, grass: np.ndarray) -> np.ndarray:
        v = (np.arange(self._height) + 0.5) / self._height
        u = (np.arange(self._width) + 0.5) / self._width
        cells = [np.ones((len(v), len(u), 4))]
        for name, sheet in self._used.items():
            texture = sheet.texture(grass, SPRITES[name] == Part.SPRITE)
            for row, column in np.ndindex(sheet.rows, sheet.columns):
                y = ((row + v) / sheet.rows * texture.shape[0]).astype(int)
                x = ((column + u) / sheet.columns * texture.shape[1]).astype(int)
                cells.append(texture[np.ix_(y, x)])
        return np.array(cells, np.float32)

    def cells(self) -> np.ndarray:
        """Each cell of each column as sRGB and alpha, bottom row first."""
        return np.concatenate(list(map(self._column, self._stem_colors)))

    def pixels(self) -> np.ndarray:
        """All cells, top row first."""
        padded = np.pad(self.cells(), ((0, 0), (_PADDING, _PADDING), (0, 0), (0, 0)), "edge")
        columns = padded.reshape(len(self._stem_colors), -1, self._width, 4)
        return np.hstack(list(columns))[::-1]

    def places(self, u: np.ndarray, random: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each vertex's cell and U. A tuft picks and mirrors its sprite as in the material."""
        cell, first = np.zeros(len(u), np.int64), 1
        for name, sheet in self._used.items():
            count, chosen = sheet.columns * sheet.rows, self._parts == SPRITES[name]
            cell[chosen] = first + np.floor(random[chosen] * 16 % 1 * count)
            first += count
        return cell + self._columns * self._count, np.where(random * 64 % 1 > 0.5, 1 - u, u)

    def coordinates(self, u: np.ndarray, v: np.ndarray, random: np.ndarray) -> np.ndarray:
        (cell, u), pitch = self.places(u, random), self._height + 2 * _PADDING
        column, cell = np.divmod(cell, self._count)
        rise = (cell * pitch + _PADDING + v * self._height) / (pitch * self._count)
        return np.column_stack([(column + u) / len(self._stem_colors), rise])
