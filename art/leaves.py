"""The leaf art of all plants: one gray sheet, with a row of variants for each shape."""

import math
from collections.abc import Callable
from functools import partial
from random import Random

import numpy as np

from .canvas import BLADE, LEAF, STEM, Canvas, Point, curve, grey

CELL, VARIANTS = 128, 4
_MIDDLE = CELL / 2
_ROUND = (0.3, 0.85, 1.0, 0.95, 0.7, 0.2)
_LOBED = (0.2, 0.7, 0.5, 0.95, 0.65, 1.0, 0.7, 0.25)


def _ahead(start: Point, angle: float, length: float) -> Point:
    return start[0] + length * math.cos(angle), start[1] + length * math.sin(angle)


def _leaf(
    canvas: Canvas,
    start: Point,
    angle: float,
    size: Point,
    shade: float,
    profile: tuple[float, ...],
) -> None:
    length, width = size
    middle, tip = _ahead(start, angle + 0.2, length / 2), _ahead(start, angle, length)
    canvas.stroke(start, middle, tip, width, grey(shade), profile)


def _sunflower(random: Random, count: int, radius: float) -> list[tuple[Point, float]]:
    """Places that fill a disk, outermost first, each with its bearing from the middle."""
    turn, places = random.uniform(0, 6), []
    for index in reversed(range(count)):
        angle = turn + index * 2.4 + random.uniform(-0.25, 0.25)
        reach = radius * math.sqrt(index / count) * random.uniform(0.8, 1.0)
        places.append((_ahead((0, _MIDDLE), angle, reach), angle))
    return places


def _cluster(
    count: int, size: Point, profile: tuple[float, ...], canvas: Canvas, random: Random
) -> None:
    for start, angle in _sunflower(random, count, _MIDDLE - size[0] - 3):
        shade = random.choice((0.92, 0.96, 1.0, 1.0))
        _leaf(canvas, start, angle + random.uniform(-0.7, 0.7), size, shade, profile)


def _blossoms(canvas: Canvas, random: Random) -> None:
    for middle, angle in _sunflower(random, 30, 51):
        radius, shade = random.uniform(7, 11), random.choice((0.95, 1.0, 1.0))
        for petal in range(5):
            place = _ahead(middle, angle + petal * math.tau / 5, radius * 0.58)
            canvas.ellipse(place, radius * 0.46, radius * 0.46, grey(shade))
        canvas.ellipse(middle, radius * 0.2, radius * 0.2, grey(0.86))


def _spray(canvas: Canvas, random: Random) -> None:
    """A fir's bough, with its tip at the top."""
    for step in range(9):
        for side in (-1, 1):
            length = (60 - step * 4.4) * random.uniform(0.8, 1.0)
            angle = math.pi / 2 + side * (0.95 - step * 0.05 + random.uniform(-0.08, 0.08))
            _leaf(canvas, (0, 8 + step * 10.5), angle, (length, 13), 0.9 + step * 0.012, BLADE)
    canvas.stroke((0, 6), (0, 60), (0, 124), 15, grey(1.0), BLADE)


def _frond(canvas: Canvas, random: Random) -> None:
    spine = (0, 2), (random.uniform(-6, 6), 60), (0, 125)
    for step in range(14):
        along = 0.16 + step * 0.06
        length = 60 * min(0.6 + step * 0.2, 1.0) * (1.04 - along) ** 0.75
        for side in (-1, 1):
            angle = math.pi / 2 + side * random.uniform(1.36, 1.42)
            _leaf(canvas, curve(*spine, along), angle, (length, 6.4), 0.96 + side * 0.04, BLADE)
    canvas.stroke(*spine, 5, grey(0.85), STEM)


def _rushes(canvas: Canvas, random: Random) -> None:
    for index in range(6):
        side = (index + random.random()) / 3 - 1
        tip = side * 58, 125 * (1 - 0.3 * side**2) * random.uniform(0.75, 1.0)
        shade = grey(random.choice((0.88, 0.95, 1.0)))
        canvas.stroke((side * 14, 5), (side * 20, tip[1] * 0.75), tip, 7.5, shade)


def _twigs(canvas: Canvas, random: Random) -> None:
    """The bare twigs that replace a cluster of leaves in winter."""

    def branch(start: Point, angle: float, length: float, width: float) -> None:
        end = _ahead(start, angle, length)
        bend = _ahead(start, angle + random.uniform(-0.3, 0.3), length / 2)
        canvas.stroke(start, bend, end, width, grey(1.0), STEM)
        for side in (-1, 1) if width > 1.5 else ():
            turn = side * random.uniform(0.25, 0.6)
            branch(end, angle + turn, length * random.uniform(0.6, 0.8), width * 0.72)

    branch((0, 6), math.pi / 2 + random.uniform(-0.15, 0.15), 42, 4)


_DRAWINGS: dict[str, Callable[[Canvas, Random], None]] = {
    "lobed": partial(_cluster, 34, (27, 15), _LOBED),
    "small": partial(_cluster, 44, (17, 11), LEAF),
    "round": partial(_cluster, 30, (26, 16), _ROUND),
    "blossom": _blossoms,
    "spray": _spray,
    "frond": _frond,
    "rush": _rushes,
    "twigs": _twigs,
}
ROWS = len(_DRAWINGS)
# The rows before this one are clusters, which give way to twigs in winter.
FIRST_KEPT, TWIGS = (list(_DRAWINGS).index(name) for name in ("spray", "twigs"))


def on_sheet(shape: str, variant: np.ndarray, uv: np.ndarray) -> np.ndarray:
    """Where points of a cell lie on the sheet."""
    row = np.full_like(variant, list(_DRAWINGS).index(shape))
    return (np.stack([variant, row], axis=-1) + uv) / (VARIANTS, ROWS)


def leaf_sheet() -> np.ndarray:
    """The pixels of the leaf sheet: sRGB with hard alpha, top row first."""
    rows = []
    for draw in reversed(_DRAWINGS.values()):
        cells = [Canvas(CELL) for _ in range(VARIANTS)]
        for variant, canvas in enumerate(cells):
            draw(canvas, Random(variant))
            canvas.pixels[[0, -1], :, 3] = canvas.pixels[:, [0, -1], 3] = 0
        rows.append(np.concatenate([canvas.pixels for canvas in cells], axis=1))
    return np.concatenate(rows)
