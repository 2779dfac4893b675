"""One length of hedge from a seed. It is one unit high, and lies along X."""

import numpy as np

from ..core import attributes as names
from .pieces import UP, Piece, limb, puff
from .solids import arc, unit

# The length and the width that one model fills. Its leaves reach a little into its neighbors.
SECTION = (0.8, 0.68)
# The masses of leaves along each side, on top and inside: their Y and Z, their radii, and how many
# there are along the model.
_MASSES = (
    *(((y, 0.2), (0.25, 0.17, 0.2), 2) for y in (-0.14, 0.14)),
    *(((y, 0.48), (0.2, 0.17, 0.2), 3) for y in (-0.14, 0.14)),
    *(((y, 0.73), (0.25, 0.17, 0.19), 2) for y in (-0.11, 0.11)),
    ((0.0, 0.82), (0.2, 0.2, 0.15), 3),
)
_CARDS, _CARD_SIZE = 30, 0.2


def _as_hedge(leaves: Piece) -> Piece:
    """Light a mass mostly as a part of one long body, so that a hedge is not a row of balls."""
    own = leaves.attributes
    _, y, z = own[names.ANCHOR].T
    outward = unit(np.column_stack([y * 0, y * 4, (z - 0.5).clip(0) ** 2 * 9 + 0.12]))
    light, depth, random = own[names.TONE].T
    inside = 1 - np.maximum(np.abs(y) / 0.3, z / 0.92)
    tone = [
        light * 0.5 + (z - 0.55).clip(0) * 1.1,
        depth * 0.4 + inside + (0.3 - z).clip(0),
        random,
    ]
    changed = {
        names.NORMAL: unit(outward * 0.6 + own[names.NORMAL] * 0.5),
        names.TONE: np.column_stack(tone).clip(0, 1),
    }
    return leaves._replace(attributes=own | changed)


def hedge(random: np.random.Generator) -> list[Piece]:
    pieces = []
    for (y, z), radii, count in _MASSES:
        for x in ((np.arange(count) + 0.5) / count - 0.5) * SECTION[0]:
            center = np.array([x, y, z]) + random.normal(0, (0.03, 0.015, 0.02))
            body = np.array([x, 0, 0.4]), np.array([0.6, 0.34, 0.6])
            own = np.array(radii) * random.uniform(0.9, 1.12)
            pieces.append(_as_hedge(puff(random, "round", center, own, body, _CARDS, _CARD_SIZE)))
    for x in (-0.27, 0.0, 0.27):
        for side in (-1, 1):
            foot, tip = np.array([x, 0, -0.1]), np.array([x, side * 0.13, 0.8])
            tip += random.normal(0, 0.05, 3)
            pieces.append(limb(arc(foot, foot + UP * 0.4, tip, 4), (0.018, 0.012, 0.005), 4))
    return pieces
