"""The smooth sprites for close-ups: four variants of each."""

import math
from random import Random

from .canvas import LEAF, STEM, WHITE, Canvas, Color, Point, curve, green, grey

CELL = 128

_POLLEN: Color = (1.0, 0.82, 0.25)
_POLLEN_SHADE: Color = (0.93, 0.6, 0.16)
_POPPY_HEART: Color = (0.85, 0.56, 0.16)
_STEM_GREEN = green(0.75)
_LEAF_GREEN = green(0.86)
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


def draw_tuft(canvas: Canvas, variant: int) -> None:
    random = Random(variant)
    _clump(canvas, random, count=13, height=125, spread=56, width=5.0, color=WHITE)
    _clump(canvas, random, count=12, height=78, spread=60, width=5.0, color=WHITE)


def draw_stalk(canvas: Canvas, variant: int) -> None:
    random = Random(10 + variant)
    _clump(canvas, random, count=7, height=60, spread=44, width=4.2, color=WHITE)
    nod = (0, 16, 0, -10)[variant]
    for tip_x, tip_y in ((-30, 98), (-6, 118), (15, 88), (33, 108)):
        tip = (tip_x + nod + random.uniform(-5, 5), tip_y + random.uniform(-6, 2))
        stem = ((tip_x * 0.12, 0.0), (tip_x * 0.3 - nod * 0.4, tip_y * 0.8), tip)
        canvas.stroke(*stem, 2.2, WHITE, STEM)
        _seed_head(
            canvas, stem, splay=(0.5, 0.3, 0.16, 0.9)[variant], grains=(9, 12, 14, 6)[variant]
        )


def draw_flower(canvas: Canvas, variant: int) -> None:
    random = Random(20 + variant)
    head = (_daisy, _bell, _poppy, _cluster)[variant]
    places = [
        (x + random.uniform(-3, 3), y + random.uniform(-4, 2), radius)
        for x, y, radius in ((-3, 102, 21), (-36, 70, 17), (35, 66, 18))
    ]
    for side in (-1, 1):
        tip = (side * random.uniform(30, 40), random.uniform(22, 34))
        canvas.stroke((0, 0), (side * 10, 24), tip, 9, _LEAF_GREEN, LEAF)
    _clump(canvas, random, count=4, height=58, spread=24, width=4.0, color=_LEAF_GREEN)
    for x, y, _ in places:
        canvas.stroke((x * 0.06, 0), (x * 0.3 + 5, y * 0.6), (x, y), 3.0, _STEM_GREEN, STEM)
    for x, y, radius in places:
        head(canvas, (x, y), radius, 0.8)


def draw_cap(canvas: Canvas, variant: int) -> None:
    random = Random(30 + variant)
    head = (_daisy, _buttercup, _poppy, _cluster)[variant]
    count = (5, 6, 3, 4)[variant]
    for index in range(count):
        angle = variant + index * _GOLDEN_ANGLE
        x, y = _polar(angle, 46 * math.sqrt((index + 0.7) / count))
        head(canvas, (x, y + CELL / 2), random.uniform(12.5, 16), 1.0)


def _polar(angle: float, radius: float, squash: float = 1.0) -> Point:
    return (radius * math.cos(angle), radius * math.sin(angle) * squash)


def _clump(
    canvas: Canvas,
    random: Random,
    *,
    count: int,
    height: float,
    spread: float,
    width: float,
    color: Color,
) -> None:
    """A fan of blades; the outer ones are shorter and arch over."""
    for index in range(count):
        side = (index + random.uniform(0.1, 0.9)) / count * 2 - 1
        tip_y = height * (1 - 0.32 * side**2) * random.uniform(0.72, 1.0)
        root_x = side * spread * 0.36
        control = (side * spread * 0.5 + random.uniform(-7, 7), tip_y * (0.6 + 0.25 * abs(side)))
        blade_width = width * random.uniform(0.8, 1.2)
        canvas.stroke((root_x, 0), control, (side * spread, tip_y), blade_width, color)


def _seed_head(canvas: Canvas, stem: tuple[Point, Point, Point], splay: float, grains: int) -> None:
    for index in range(grains):
        ripeness = index / (grains - 1)
        along = 0.6 + 0.36 * ripeness
        x, y = curve(*stem, along)
        ahead_x, ahead_y = curve(*stem, along + 0.01)
        heading = math.atan2(ahead_y - y, ahead_x - x) + splay * (-1) ** index * (1.2 - ripeness)
        reach_x, reach_y = _polar(heading, 13 - 4 * ripeness)
        middle = (x + reach_x / 2, y + reach_y / 2)
        canvas.stroke((x, y), middle, (x + reach_x, y + reach_y), 5 - ripeness, WHITE, LEAF)


def _petals(
    canvas: Canvas, centre: Point, radius: float, squash: float, count: int, width: float
) -> None:
    """A ring of petals, each rimmed in shade so that neighbours stay apart."""
    for index in range(count):
        offset = _polar(centre[0] + math.tau * index / count, radius - width * 0.4, squash)
        canvas.petal(centre, offset, width + 1.2, grey(0.86))
        canvas.petal(centre, offset, width - 0.6)


def _pollen(canvas: Canvas, centre: Point, radius: float, squash: float) -> None:
    canvas.ellipse(centre, radius, radius * squash, _POLLEN_SHADE)
    lit = (centre[0] - radius * 0.1, centre[1] + radius * 0.2)
    canvas.ellipse(lit, radius * 0.82, radius * squash * 0.78, _POLLEN)


def _daisy(canvas: Canvas, centre: Point, radius: float, squash: float) -> None:
    _petals(canvas, centre, radius, squash, count=11, width=radius * 0.3)
    _pollen(canvas, centre, radius * 0.32, squash)


def _buttercup(canvas: Canvas, centre: Point, radius: float, squash: float) -> None:
    _petals(canvas, centre, radius, squash, count=5, width=radius * 0.66)
    _pollen(canvas, centre, radius * 0.28, squash)


def _poppy(canvas: Canvas, centre: Point, radius: float, squash: float) -> None:
    for angle in (0.9, 2.4, 5.5, 3.9):
        x, y = _polar(angle, radius * 0.45, squash)
        petal = (centre[0] + x, centre[1] + y)
        canvas.ellipse(petal, radius * 0.62, radius * 0.6 * squash, grey(0.8))
        canvas.ellipse(petal, radius * 0.56, radius * 0.54 * squash, WHITE)
    canvas.ellipse(centre, radius * 0.42, radius * 0.42 * squash, grey(0.8))
    canvas.ellipse(centre, radius * 0.27, radius * 0.27 * squash, _POPPY_HEART)
    canvas.ellipse(centre, radius * 0.1, radius * 0.1, _POLLEN)


def _cluster(canvas: Canvas, centre: Point, radius: float, squash: float) -> None:
    for index in range(5):
        x, y = _polar(0.3 + math.tau * index / 5, radius * 0.62, squash)
        _buttercup(canvas, (centre[0] + x, centre[1] + y), radius * 0.45, 1.0)
    _buttercup(canvas, centre, radius * 0.45, 1.0)


def _bell(canvas: Canvas, centre: Point, radius: float, squash: float) -> None:
    """A bell that hangs from a crook at the stem's end."""
    side = math.copysign(radius, centre[0])
    x, top = centre[0] + side * 0.8, centre[1] + radius * 0.35
    canvas.stroke(centre, (centre[0] + side * 0.4, top + radius), (x, top), 2.4, _STEM_GREEN, STEM)
    lip = top - radius * 1.4 * squash
    canvas.ellipse((x, lip - 3), 2, 3.5, _POLLEN)
    for flare, shade in ((-0.6, 0.92), (0.6, 0.82), (0.0, 1.0)):
        control = (x + flare * radius * 0.35, lip + radius * 0.2)
        tip = (x + flare * radius, lip - (flare == 0) * 1.5)
        start = (x + flare * radius * 0.15, top - radius * 0.25)
        canvas.stroke(start, control, tip, radius * 0.6, grey(shade), (1, 1, 0.9, 0.15))
