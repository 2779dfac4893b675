"""The drawings of leaves and flowers. They are gray where a plant's own colors tint them."""

import math
from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from .canvas import Point
from .leaf_brush import Brush, ahead

type Outline = tuple[float, ...]

# The width of a leaf from its stalk to its tip.
_OVAL = (0.1, 0.62, 0.92, 1.0, 0.94, 0.74, 0.42, 0.0)
_ROUND = (0.1, 0.66, 0.9, 1.0, 1.0, 0.92, 0.7, 0.2)
_LOBED = (0.1, 0.3, 0.62, 0.6, 0.36, 0.86, 0.9, 0.5, 0.98, 1.0, 0.52, 0.66, 0.56, 0.15)
_HEART = (0.3, 0.86, 1.0, 0.98, 0.86, 0.68, 0.44, 0.2, 0.0)
_LANCE = (0.2, 0.8, 1.0, 0.9, 0.58, 0.0)
_STRAP = (0.6, 0.95, 1.0, 0.92, 0.75, 0.46, 0.0)
_PETAL = (0.2, 0.5, 0.8, 1.0, 1.0, 0.8, 0.25)
_PADDLE = (0.1, 0.66, 0.9, 0.98, 1.0, 1.0, 1.0, 0.98, 0.94, 0.86, 0.68, 0.2)
_SHADES = (0.88, 0.94, 1.0, 1.0, 1.0)
_MIDDLE, _SIDES = (0.0, 0.5), (-1, 1)


class Drawing(NamedTuple):
    draw: Callable[[Brush, Random], None]
    # The width of a card that shows it, for a length of 1.
    aspect: float = 1.0


def _disk_places(random: Random, count: int, radius: float) -> list[tuple[Point, float]]:
    """Places that fill a disk, outermost first, each with its bearing from the middle."""
    turn, places = random.uniform(0, 6), []
    for index in reversed(range(count)):
        angle = turn + index * 2.4 + random.uniform(-0.25, 0.25)
        reach = radius * math.sqrt((index + 0.3) / count) * random.uniform(0.85, 1.0)
        places.append((ahead(_MIDDLE, angle, reach), angle))
    return places


def _sprigs(
    count: int, each: int, size: Point, outline: Outline, brush: Brush, random: Random
) -> None:
    """Fans of leaves that point away from the middle, over a few darker leaves."""
    for start, angle in _disk_places(random, count, 0.24):
        brush.leaf(start, angle + random.uniform(-2, 2), size, outline, 0.76, fold=0)
    for start, angle in _disk_places(random, count, 0.5 - size[0]):
        shade, way = random.choice(_SHADES), angle + random.uniform(-0.5, 0.5)
        for index in sorted(range(each), key=lambda n: -abs(n - each / 2 + 0.5)):
            side = (index / (each - 1) - 0.5) * 2
            foot = ahead(start, way, 0.03 - abs(side) * size[0] * 0.45)
            own = [x * random.uniform(0.85, 1.05) for x in size]
            tone = shade - abs(side) * 0.08
            brush.leaf(foot, way + side * 1.15, (own[0], own[1]), outline, tone, side * 0.2)


def _maple(brush: Brush, random: Random) -> None:
    for middle, angle in _disk_places(random, 40, 0.39):
        shade, way = random.choice((0.85, *_SHADES)), angle + random.uniform(-0.8, 0.8)
        for lobe in (-2, 2, -1, 1, 0):
            size = 0.125 - abs(lobe) * 0.022, 0.062
            brush.leaf(middle, way + lobe * 0.8, size, _OVAL, shade, fold=0.04)


def _feathers(brush: Brush, random: Random) -> None:
    """Small pinnate leaves, as an acacia has."""
    for start, angle in _disk_places(random, 34, 0.29):
        shade, way = random.choice(_SHADES), angle + random.uniform(-0.6, 0.6)
        for step in range(6):
            for side in _SIDES:
                size = 0.062 - step * 0.004, 0.026
                foot = ahead(start, way, step * 0.034)
                brush.leaf(foot, way + side * (1.25 - step * 0.12), size, _OVAL, shade, fold=0)


def _needles(brush: Brush, random: Random) -> None:
    for start, angle in _disk_places(random, 24, 0.35):
        shade = random.choice((0.86, *_SHADES))
        for needle in range(-6, 7):
            size = random.uniform(0.12, 0.16), 0.019
            way = angle * 0.35 * math.cos(angle) + needle * 0.24 + math.sin(angle) * 0.8
            brush.leaf(start, way, size, _STRAP, shade, fold=0)


def _scales(brush: Brush, random: Random) -> None:
    """Upright sprays, as a cypress has. Each is dark at its foot and pale at its tip."""
    for start, _ in sorted(_disk_places(random, 30, 0.37), key=lambda place: -place[0][1]):
        shade, way = random.choice(_SHADES), start[0] * 1.1 + random.uniform(-0.2, 0.2)
        for step in range(6):
            foot, tone = ahead(start, way, step * 0.034 - 0.13), shade - 0.25 + step * 0.05
            for side in (-1, 1, 0):
                size = 0.115 - step * 0.01, 0.024
                brush.leaf(foot, way + side * 0.55, size, _LANCE, tone, fold=0)


def _flower(brush: Brush, middle: Point, radius: float, petals: int, shade: float) -> None:
    for petal in range(petals):
        way = middle[0] * 40 + petal * math.tau / petals
        brush.leaf(middle, way, (radius, radius * 4.2 / petals), _PETAL, shade, fold=0)
    brush.disc(middle, radius * 0.2, (shade * 0.94, shade * 0.78, shade * 0.76))


def _blossom(brush: Brush, random: Random) -> None:
    for middle, _ in _disk_places(random, 18, 0.39):
        shade = random.choice(_SHADES)
        for index in range(5):
            place = ahead(middle, random.uniform(0, 1) + index * 1.5, 0.066 * (index < 4))
            _flower(brush, place, random.uniform(0.045, 0.06), 5, shade - 0.04 * (index < 4))


def _strands(brush: Brush, random: Random) -> None:
    """Strings of narrow leaves, which run the whole length of the card."""
    for index in range(4):
        x, shade = (index - 1.5) * 0.105 + random.uniform(-0.02, 0.02), random.choice(_SHADES)
        first, last = random.uniform(0.01, 0.1), random.uniform(0.72, 0.88)
        brush.stem((x, first), (x, last), 0.007, shade * 0.85)
        for step in range(int((last - first) / 0.036) + 1):
            way = _SIDES[step % 2] * random.uniform(0.2, 0.55)
            brush.leaf((x, first + step * 0.036), way, (0.125, 0.036), _LANCE, shade)


def _spray(brush: Brush, random: Random) -> None:
    """A fir's bough, with its tip at the top. Its shoots are palest where they are youngest."""

    def shoot(start: Point, way: float, length: float, shade: float) -> None:
        steps = max(int(length / 0.021), 2)
        brush.leaf(start, way, (length + 0.03, 0.036), _STRAP, shade - 0.24, fold=0)
        for step in range(steps):
            foot, youth = ahead(start, way, step * 0.021), (step + 1) / steps
            for side in _SIDES:
                tone = shade - (1 - youth) * 0.12 - random.choice((0, 0, 0.08))
                turn = side * random.uniform(0.5, 0.75) * (1.2 - youth**4 * 0.7)
                brush.leaf(foot, way + turn, (0.052, 0.015), _STRAP, tone, fold=0)

    for step in range(6):
        for side in _SIDES:
            length = (0.54 - step * 0.07) * random.uniform(0.8, 1.0)
            start, way = (0, 0.05 + step * 0.135), side * random.uniform(0.8, 0.98)
            for fork in range(int(length / 0.1)):
                foot, turn = ahead(start, way, 0.09 + fork * 0.085), _SIDES[fork % 2] * 0.7
                shoot(foot, way + turn, 0.11 - fork * 0.012, random.choice((0.86, 0.94)))
            shoot(start, way, length, 1.0)
    shoot((0, 0.03), 0, 0.92, 1.0)


def _pinnate(
    count: int,
    reach: Outline,
    way: float,
    width: float,
    outline: Outline,
    brush: Brush,
    random: Random,
) -> None:
    """A frond whose leaflets are as long as `reach` says, from its foot to its tip."""
    for step in range(count):
        along = step / (count - 1)
        place = along * (len(reach) - 1.001)
        low, high = reach[int(place)], reach[int(place) + 1]
        for side in _SIDES:
            size = (low + (high - low) * (place % 1)) * random.uniform(0.92, 1), width
            angle = side * (way * (1 - along**3 * 0.6) + random.uniform(-0.05, 0.05))
            shade = random.choice(_SHADES[1:])
            brush.leaf((0, 0.12 + along * 0.78), angle, size, outline, shade, side * 0.25, 0.04)
    brush.stem((0, 0), (0, 0.96), 0.014, (0.95, 0.9, 0.75))


def _paddle(brush: Brush, random: Random) -> None:
    """A banana's leaf, torn by the wind."""
    brush.leaf((0, 0.14), 0, (0.85, 0.34), _PADDLE, 0.96, fold=0)
    for step in range(22):
        for side in _SIDES:
            brush.leaf((0, 0.2 + step * 0.031), side * 1.35, (0.12, 0.006), _STRAP, 0.88, fold=0)
    for step in range(7):
        side = _SIDES[step % 2]
        start = side * random.uniform(0.01, 0.07), 0.28 + step * 0.09 + random.uniform(-0.03, 0.03)
        brush.cut(start, side * 1.35, (1, random.uniform(0.1, 0.22)))
    brush.stem((0, 0), (0, 0.96), 0.022, 1.0)


def _sword(brush: Brush, _random: Random) -> None:
    """An agave's leaf, with pale margins and teeth."""
    for step in range(12):
        for side in _SIDES:
            half = 0.085 * min(1.0, (1 - step / 13.5) * 1.9)
            start = side * (half - 0.012), 0.12 + step * 0.065
            brush.leaf(start, side * 0.9, (0.032, 0.018), (1, 0), 0.7, fold=0)
    outline = (0.75, 0.9, 1.0, 1.0, 0.86, 0.62, 0.3, 0.0)
    brush.leaf((0, 0), 0, (0.99, 0.175), outline, 1.0, fold=0)
    brush.leaf((0, 0), 0, (0.93, 0.135), outline, 0.88, fold=0)


def _heart(brush: Brush, _random: Random) -> None:
    brush.leaf((0, 0.26), 0, (0.72, 0.6), _HEART, 0.95, fold=0.04)
    for step in range(4):
        for side in _SIDES:
            size = 0.27 - step * 0.05, 0.012
            brush.leaf((0, 0.3 + step * 0.12), side * 0.9, size, _STRAP, 1.0, side * 0.3, 0)
    brush.stem((0, 0), (0, 0.88), 0.024, 1.0)


def _strap(brush: Brush, _random: Random) -> None:
    brush.leaf((0, 0), 0, (0.99, 0.185), _STRAP, 0.94, fold=0.08)
    brush.stem((0, 0), (0, 0.8), 0.014, 1.0)


def _rushes(brush: Brush, random: Random) -> None:
    for side in (-1, 1, 0):
        size = random.uniform(0.7, 0.85) if side else 0.99, 0.026
        way, shade = side * 0.1, random.choice(_SHADES)
        brush.leaf((side * 0.012, 0), way, size, _STRAP, shade, side * -0.08)


def _bamboo(brush: Brush, random: Random) -> None:
    for index in range(7):
        foot = 0.0, 0.02 + index * 0.085
        way = _SIDES[index % 2] * random.uniform(0.4, 0.7) * (index < 6)
        hand, shade = ahead(foot, way, 0.2), random.choice(_SHADES)
        brush.stem(foot, hand, 0.009, 0.8)
        for finger in (-1.5, 1.5, -0.5, 0.5):
            size = random.uniform(0.19, 0.27), 0.045
            brush.leaf(hand, way + finger * 0.42, size, _LANCE, shade, finger * 0.1)
    brush.stem((0, 0), (0, 0.6), 0.011, 0.8)


def _shoots(
    tip: Callable[[Brush, Random, Point, float], None], brush: Brush, random: Random
) -> None:
    """A fan of shoots from the card's foot. `tip` draws the last third of each."""
    for index in (-3, 3, -2, 2, -1, 1, 0):
        way = index * 0.085 + random.uniform(-0.02, 0.02)
        foot = index * 0.012, 0.0
        end = ahead(foot, way, random.uniform(0.45, 0.68) - abs(index) * 0.02)
        brush.stem(foot, end, 0.009, (0.55, 0.72, 0.42))
        tip(brush, random, end, way)


def _leafy_tip(brush: Brush, random: Random, end: Point, way: float) -> None:
    shade = random.choice(_SHADES)
    for step in range(-8, 4):
        for side in _SIDES:
            foot = ahead(end, way, step * 0.055)
            brush.leaf(foot, way + side * 0.5, (0.12, 0.024), _LANCE, shade, fold=0)


def _spike(brush: Brush, random: Random, end: Point, way: float) -> None:
    shade = random.choice(_SHADES)
    for step, width in enumerate((0.7, 0.0, 1.0, 1.1, 1.1, 1.0, 0.85, 0.6)):
        for side in (-1, 1, 0) if width else ():
            foot, size = ahead(end, way, step * 0.034), (0.05 * width, 0.028)
            brush.leaf(foot, way + side * 0.8, size, _ROUND, shade - abs(side) * 0.1, fold=0)


def _bells(brush: Brush, random: Random, end: Point, way: float) -> None:
    for step in range(-9, 12):
        place = ahead(ahead(end, way, step * 0.025), 1.57, _SIDES[step % 2] * (14 - step) * 0.0012)
        brush.disc(place, 0.021 - max(step, 0) * 0.0007, random.choice((0.82, *_SHADES)))


def _pad(brush: Brush, _random: Random) -> None:
    brush.disc(_MIDDLE, 0.48, 1.0)
    brush.disc(_MIDDLE, 0.45, 0.92)
    for vein in range(11):
        brush.leaf(_MIDDLE, vein * math.tau / 11, (0.4, 0.016), _STRAP, 1.0, fold=0)
    brush.cut((0, 0.48), math.pi, (1, 0.42))


def _cattail(brush: Brush, _random: Random) -> None:
    brush.stem((0, 0), (0, 0.99), 0.035, 1.0)
    brush.leaf((0, 0.02), 0, (0.7, 0.17), (0.5, *[1.0] * 12, 0.45), 1.0, fold=0.16)


def _tassel(brush: Brush, random: Random) -> None:
    for index in range(-3, 4):
        size = 0.98 - abs(index) * 0.11, 0.035
        way, shade = index * 0.19, random.choice(_SHADES)
        brush.leaf((0, abs(index) * 0.03), way, size, _STRAP, shade, -way * 0.9)


def _daisy(brush: Brush, random: Random) -> None:
    for shade, turn in ((0.88, 0.5), (1.0, 0.0)):
        for petal in range(17):
            way, size = (petal + turn) * math.tau / 17, (random.uniform(0.28, 0.32), 0.105)
            brush.leaf(ahead(_MIDDLE, way, 0.16), way, size, _OVAL, shade)
    for radius, color in ((0.22, (0.58, 0.4, 0.4)), (0.17, (0.4, 0.27, 0.4))):
        brush.disc(_MIDDLE, radius, color)
    for place, _ in _disk_places(random, 40, 0.2):
        brush.disc(place, 0.011, (0.66, 0.5, 0.4))


def _petals(brush: Brush, _random: Random) -> None:
    for side in (-1, 1, 0):
        size = 0.98 - abs(side) * 0.1, 0.36
        brush.leaf((0, 0), side * 0.36, size, (0.2, 0.6, 0.9, 1, 0.85, 0.5, 0), 1 - abs(side) * 0.1)
    for stamen in range(-2, 3):
        brush.leaf((0, 0), stamen * 0.3, (0.34, 0.07), _LANCE, (1.0, 0.95, 0.2), fold=0)


def _truss(brush: Brush, random: Random) -> None:
    """A round head of many small flowers."""
    brush.disc(_MIDDLE, 0.36, 0.8)
    for middle, _ in _disk_places(random, 34, 0.38):
        _flower(brush, middle, 0.105, 4, min(0.78 + middle[1] * 0.36, 1.0))


def _ball(brush: Brush, center: Point, radius: float) -> None:
    brush.disc(center, radius, 0.76)
    brush.disc(ahead(center, -0.5, radius * 0.17), radius * 0.8, 0.92)
    brush.disc(ahead(center, -0.5, radius * 0.5), radius * 0.28, 1.0)


def _fruit(brush: Brush, _random: Random) -> None:
    _ball(brush, _MIDDLE, 0.47)


def _bunch(brush: Brush, random: Random) -> None:
    """Berries that hang from the card's foot."""
    for row, count in reversed(list(enumerate((3, 4, 4, 3, 3, 2, 1)))):
        for index in range(count):
            x = (index - count / 2 + 0.5) * 0.15 + random.uniform(-0.02, 0.02)
            _ball(brush, (x, 0.13 + row * 0.125 + random.uniform(-0.02, 0.02)), 0.092)


def _twigs(brush: Brush, random: Random) -> None:
    """The bare twigs that replace a cluster of leaves in winter."""

    def branch(start: Point, way: float, length: float, width: float) -> None:
        end = ahead(start, way, length)
        brush.stem(start, end, width, 1.0, random.uniform(-0.3, 0.3))
        for side in _SIDES if width > 0.008 else ():
            turn, foot = side * random.uniform(0.2, 0.6), ahead(end, way, -0.004)
            branch(foot, way * 0.8 + turn, length * random.uniform(0.6, 0.85), width * 0.78)

    branch((0, 0.02), random.uniform(-0.15, 0.15), 0.3, 0.024)


_TOOTHED = (0.7, 1.0, 0.75, 1.0, 0.68, 0.9, 0.55, 0.7, 0.38, 0.45, 0.0)
_FERN_REACH, _PALM_REACH = (0.11, 0.18, 0.16, 0.11, 0.05), (0.13, 0.22, 0.225, 0.19, 0.1)
LEAVES = {
    "round": Drawing(partial(_sprigs, 19, 4, (0.15, 0.09), _OVAL)),
    "lobed": Drawing(partial(_sprigs, 20, 4, (0.155, 0.09), _LOBED)),
    "small": Drawing(partial(_sprigs, 30, 3, (0.105, 0.075), _HEART)),
    "narrow": Drawing(partial(_sprigs, 17, 6, (0.16, 0.04), _LANCE)),
    "broad": Drawing(partial(_sprigs, 9, 5, (0.22, 0.1), _OVAL)),
    "maple": Drawing(_maple),
    "feather": Drawing(_feathers),
    "needles": Drawing(_needles),
    "scales": Drawing(_scales),
    "blossom": Drawing(_blossom),
    "strand": Drawing(_strands, 0.5),
    "spray": Drawing(_spray),
    "frond": Drawing(partial(_pinnate, 17, _FERN_REACH, 1.4, 0.046, _TOOTHED), 0.38),
    "palm": Drawing(partial(_pinnate, 21, _PALM_REACH, 1.0, 0.027, _STRAP), 0.4),
    "paddle": Drawing(_paddle, 0.36),
    "sword": Drawing(_sword, 0.22),
    "heart": Drawing(_heart, 0.64),
    "strap": Drawing(_strap, 0.2),
    "rush": Drawing(_rushes, 0.22),
    "bamboo": Drawing(_bamboo, 0.85),
    "sprig": Drawing(partial(_shoots, _leafy_tip), 0.62),
    "pad": Drawing(_pad),
    "twigs": Drawing(_twigs),
}
FLOWERS = {
    "spikes": Drawing(partial(_shoots, _spike), 0.62),
    "bells": Drawing(partial(_shoots, _bells), 0.62),
    "cattail": Drawing(_cattail, 0.22),
    "tassel": Drawing(_tassel, 0.8),
    "daisy": Drawing(_daisy),
    "petals": Drawing(_petals, 0.85),
    "truss": Drawing(_truss),
}
FRUITS = {"ball": Drawing(_fruit), "bunch": Drawing(_bunch, 0.72)}
