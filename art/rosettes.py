"""The rosette form: fronds from one point, on a stem or none."""

from types import SimpleNamespace

import numpy as np

from ..core.attributes import Card
from .blades import Blades, blades, flowers
from .pieces import BARKS, FAR, GOLDEN_ANGLE, UP, Piece, Random, foot, headings, limb
from .solids import arc


def rosette(random: Random, own: SimpleNamespace) -> list[Piece]:
    aside = headings(random.uniform(0, 7)) * own.bend * own.stem * random.uniform(0.3, 1.0)
    spine = arc(UP * -0.03, aside * 0.95 + UP * own.stem * 0.42, aside + UP * own.stem, 14)
    pieces = [foot(max(own.girth * 1.5, 0.1 * (own.stem == 0)))]
    if own.stem:
        radii = np.array([1.75, 1.2, 1.05, 1, 0.95, 0.9, 0.85, 0.8, 0.8, 0.85, 0.5]) * own.girth
        look = {"bark": BARKS[own.bark], "depth": (0, 0, 0.25)}
        pieces += [
            limb(spine, radii, 9, **look),
            limb(spine[[0, 4, 9, 13]], radii[1:-1], 3, tiers=FAR, **look),
        ]
    # The lowest fronds are the oldest, and the youngest stand short in the middle.
    youth = np.linspace(0, 1, own.leaves)
    place = (1 - own.leafy_share * (1 - youth)) * 13 * (0.93 if own.flower != "none" else 1)
    feet = np.column_stack([np.interp(place, range(14), axis) for axis in spine.T])
    feet[:, 2] = feet[:, 2].clip(0.01)
    bearings = np.arange(own.leaves) * GOLDEN_ANGLE + random.normal(
        random.uniform(0, 7), 0.15, own.leaves
    )
    pitches = np.radians(own.lowest_angle + (own.highest_angle - own.lowest_angle) * youth)
    fronds = Blades(
        own.leaf,
        feet,
        bearings,
        pitches + random.normal(0, 0.08, own.leaves),
        own.leaf_length * random.uniform(0.85, 1.08, own.leaves) * (1 - youth**4 * 0.25),
        youth * 0.75 + random.normal(0.05, 0.08, own.leaves),
        np.radians(own.droop),
        np.radians(own.fold),
        random.normal(0, 0.22, own.leaves),
    )
    pieces += blades(random, fronds, 0.85)
    if own.flower != "none":
        head = flowers(
            random, own.flower, spine[-1:], np.zeros(1), np.full(1, 1.5), own.flower_size
        )
        pieces += blades(random, head, 0.1)
    if own.fruit != "none":
        # Each fruit is two crossed cards.
        number, second = np.divmod(np.arange(own.fruits * 2), 2)
        around = number * GOLDEN_ANGLE + random.uniform(0, 7)
        feet, each = spine[-1] + headings(around) * own.girth * 1.5, np.ones(len(number))
        hanging = Blades(own.fruit, feet, around, each * -1.3, each * own.fruit_size, each * 0.5)
        pieces += blades(random, hanging._replace(kind=Card.FRUIT, rolls=second * np.pi / 2), 0.05)
    return pieces
