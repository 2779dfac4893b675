"""Fronds, long leaves and flowers: cards that grow from a foot and arch under their weight."""

from typing import NamedTuple

import numpy as np

from ..core.attributes import Card
from .leaves import DRAWINGS
from .pieces import UP, Piece, Random, cards, headings

# The most triangles that a plant's blades have in each tier.
_TRIANGLES = (2400, 760, 150)


class Blades(NamedTuple):
    """Arrays have a row for each blade, and angles are in radians."""

    shape: str
    feet: np.ndarray
    bearings: np.ndarray
    # The angle above level at which a blade starts, and how far it has turned down at its tip.
    pitches: np.ndarray
    lengths: np.ndarray
    light: np.ndarray
    droop: float = 0.0
    # How far each half is turned up about the midrib, and the whole blade about its length.
    fold: float = 0.0
    rolls: np.ndarray | float = 0.0
    kind: Card = Card.BLADE
    # The side of its plant on which each blade lies, if that is not where it points.
    sides: np.ndarray | None = None


def arches(
    feet: np.ndarray,
    bearings: np.ndarray,
    pitches: np.ndarray,
    lengths: np.ndarray,
    droop: float,
    points: int,
) -> tuple[np.ndarray, np.ndarray]:
    """Paths (arch, point, 3) that bend toward the ground, and their pitch at each point."""

    def pitch_at(along: np.ndarray) -> np.ndarray:
        bent = pitches[:, None] - droop * along**1.4 * (0.45 + 0.55 * np.cos(pitches))[:, None]
        return np.maximum(bent, np.minimum(pitches, -1.45)[:, None])[..., None]

    pitch = pitch_at((np.arange(points - 1) + 0.5) / (points - 1))
    steps = headings(bearings)[:, None] * np.cos(pitch) + UP * np.sin(pitch)
    steps *= lengths[:, None, None] / (points - 1)
    path = np.cumsum(np.concatenate([feet[:, None], steps], axis=1), axis=1)
    return path, pitch_at(np.linspace(0, 1, points))


def _tier(random: Random, own: Blades, chosen: np.ndarray, points: int, tier: int) -> list[Piece]:
    bearings, lengths, light = own.bearings[chosen], own.lengths[chosen], own.light[chosen, None]
    spines, pitch = arches(
        own.feet[chosen], bearings, own.pitches[chosen], lengths, own.droop, points
    )
    outward, level = headings(bearings)[:, None], headings(bearings + np.pi / 2)[:, None]
    upper = UP * np.cos(pitch) - outward * np.sin(pitch)
    roll = (own.rolls + np.zeros(len(own.feet)))[chosen, None, None]
    across, face = (
        level * np.cos(roll) + upper * np.sin(roll),
        upper * np.cos(roll) - level * np.sin(roll),
    )
    # Where a tier has fewer blades, each is wider.
    half = lengths[:, None, None] * DRAWINGS[own.shape].aspect / 2
    half = half * min((len(own.feet) / len(chosen)) ** 0.45, 3.0)
    fold, along, seed = own.fold * (tier < 2), np.linspace(0, 1, points), random.integers(2**31)
    is_leaf = own.kind == Card.BLADE
    # A blade is lit mostly as a part of its plant, and a little by the way that it faces.
    mass = outward * np.cos(own.pitches[chosen, None, None])
    mass = mass if own.sides is None else mass * 0.25 + headings(own.sides[chosen])[:, None] * 0.9
    mass = mass * 0.8 + UP * (0.35 + light[..., None] * 0.5)
    return [
        cards(
            np.random.default_rng(seed),
            own.shape,
            spines,
            (across * np.cos(fold) + face * np.sin(fold) * sum(sides)) * half,
            anchors=spines[:, 0],
            puffs=spines[:, -1],
            normals=mass + face * 0.3 * is_leaf - across * sum(sides) * np.sin(fold),
            light=light + (along - 0.55) * 0.5 + sum(sides) * 0.09,
            depth=(0.62 - light * 0.75 - along * 0.4) * (1.0 if is_leaf else 0.3),
            # Fullness thins the leaves, and leaves each stalk its flower.
            ranks=np.arange(len(chosen)) / len(chosen) * is_leaf * (len(chosen) > 5),
            tiers=(tier, tier),
            merges=False,
            kind=own.kind,
            sides=sides,
        )
        for sides in (((-1, 0), (0, 1)) if fold else ((-1, 1),))
    ]


def blades(random: Random, own: Blades, share: float = 1.0) -> list[Piece]:
    """Blades for each tier, within a share of the plant's triangles."""
    if not len(own.feet):
        return []
    # This order spreads any number of first blades evenly over the plant.
    order, pieces = np.argsort(np.arange(len(own.feet)) * 0.7548777 % 1), []
    finest = int(np.clip(round(own.droop * 4.5), 1, 7))
    for tier, segments in enumerate((finest, min(finest, 4), min(finest, 2 + (len(order) < 26)))):
        each = segments * (4 if own.fold and tier < 2 else 2)
        chosen = order[: max(int(_TRIANGLES[tier] * share / each), 1)]
        pieces += _tier(random, own, chosen, segments + 1, tier)
    return pieces


def flowers(
    random: Random,
    shape: str,
    tips: np.ndarray,
    bearings: np.ndarray,
    pitches: np.ndarray,
    size: float,
) -> Blades:
    """A flower on each tip: a cup of petals, a disk that faces along +X, or two crossed cards."""
    count = len(tips)
    sizes = size * random.uniform(0.85, 1.1, count)
    light = np.sin(pitches) * 0.6 + random.normal(0, 0.15, count)
    if shape == "daisy":
        bearings, pitches = random.normal(np.pi, 0.2, count), random.uniform(1.15, 1.5, count)
        up = headings(bearings) * np.cos(pitches)[:, None] + UP * np.sin(pitches)[:, None]
        feet = tips + ((0.1, 0, 0) - up / 2) * sizes[:, None]
        return Blades(shape, feet, bearings, pitches, sizes, light, kind=Card.FLOWER)
    each = 10 if shape == "petals" else 2
    number = np.tile(np.arange(each), count)
    tips, bearings, pitches, sizes, light = (
        np.repeat(x, each, axis=0) for x in (tips, bearings, pitches, sizes, light)
    )
    if shape == "petals":
        bearings, pitches = bearings + number * 2.4, 0.35 + number * 0.09
    rolls = number * np.pi / 2 * (each == 2)
    return Blades(shape, tips, bearings, pitches, sizes, light, rolls=rolls, kind=Card.FLOWER)
