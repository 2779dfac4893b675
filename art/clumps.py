"""The clump form: many stalks from one foot, with leaves along them and a flower at the tip."""

from types import SimpleNamespace

import numpy as np

from ..core.attributes import Card
from .blades import Blades, arches, blades, flowers
from .pieces import BARKS, FAR, GOLDEN_ANGLE, MIDDLE, NEAREST, Piece, Random, foot, headings, limb

_POINTS = 7


def _stalks(own: SimpleNamespace, paths: np.ndarray) -> list[Piece]:
    radii, bark = np.array([1.1, 1, 0.85, 0.45]) * own.girth, BARKS[own.bark]
    return [
        limb(paths[:30], radii, 6, tiers=NEAREST, bark=bark, depth=(0.35, 0, 0)),
        limb(paths[:20, ::2], radii, 3, tiers=MIDDLE, bark=bark, depth=(0.35, 0, 0)),
        limb(paths[:4, ::3], radii * 1.5, 3, tiers=FAR, bark=bark),
    ]


def _ears(random: Random, own: SimpleNamespace, paths: np.ndarray) -> Blades:
    """Ears that stand off the middle of each stalk. Each is two crossed cards."""
    feet = paths[:, 2 : 2 + own.ears].reshape(-1, 3)
    bearings = np.arange(len(feet)) * 2.9 + random.uniform(0, 7)
    each, rolls = np.ones(len(feet) * 2), np.tile((0, np.pi / 2), len(feet))
    places = np.repeat(feet, 2, axis=0), np.repeat(bearings, 2)
    sizes = each * own.flower_size
    return Blades("cattail", *places, each * 0.95, sizes, each * 0.6, rolls=rolls, kind=Card.FRUIT)


def clump(random: Random, own: SimpleNamespace) -> list[Piece]:
    number = np.arange(own.stalks)
    rim = np.sqrt((number + 0.3) / own.stalks)
    bearings = number * GOLDEN_ANGLE + random.normal(random.uniform(0, 7), 0.25, own.stalks)
    feet = headings(bearings) * (rim * own.spread * random.uniform(0.8, 1.1, own.stalks))[:, None]
    feet[:, 2] = -0.03 * own.length
    pitches = np.radians(90 - own.splay * rim * random.uniform(0.8, 1.1, own.stalks))
    lengths = own.length * (1 - own.unevenness * random.random(own.stalks) * (number > 0))
    paths, pitch = arches(feet, bearings, pitches, lengths, np.radians(own.bend), _POINTS)
    # Every choice of the first stalks is spread over the whole clump.
    order = np.argsort(number * 0.7548777 % 1)
    pieces = [foot(min(own.spread + 0.02, 0.3)), *(_stalks(own, paths[order]) if own.girth else ())]

    count = own.stalks * own.leaves
    stalk, step = np.divmod(np.arange(count), own.leaves)
    share = (step + random.uniform(0.2, 0.8, count)) / own.leaves
    place = (own.lowest_leaf + (own.highest_leaf - own.lowest_leaf) * share) * (_POINTS - 1.001)
    below, between = place.astype(int), (place % 1)[:, None]
    starts = paths[stalk, below] * (1 - between) + paths[stalk, below + 1] * between
    starts[:, 2] = np.maximum(starts[:, 2], random.uniform(0.01, 0.06, count) * own.length)
    # Each leaf turns away from its stalk by the leaf angle, to the side after the last one's.
    around, opening = (
        step * 2.7 + random.uniform(0, 7, own.stalks)[stalk],
        np.radians(own.leaf_angle),
    )
    is_flat = own.leaf_angle >= 90
    opening = opening * (np.ones(count) if is_flat else random.uniform(0.6, 1.15, count))
    slope = pitch[stalk, below, 0]
    level = headings(bearings[stalk]) * (np.cos(slope) * np.cos(opening))[:, None]
    level += headings(around) * np.sin(opening)[:, None]
    rise = np.sin(slope) * np.cos(opening)
    height = starts[:, 2] / (starts[:, 2].max() + 1e-6)
    leaves = Blades(
        own.leaf,
        starts,
        np.arctan2(level[:, 1], level[:, 0]),
        np.arctan2(rise, np.linalg.norm(level, axis=1)),
        own.leaf_length * random.uniform(0.65, 1.1, count),
        height**2 * 0.8 + random.normal(0.0, 0.08, count) + is_flat * 0.2,
        np.radians(own.droop),
        np.radians(own.fold),
        0.0 if is_flat else random.normal(0, 0.25 if own.fold else 0.8, count),
    )
    if own.stalks > 3 and not is_flat:
        leaves = leaves._replace(sides=bearings[stalk])
    pieces += blades(random, _ears(random, own, paths), 0.06) if own.ears else []
    if own.flower == "none":
        return pieces + blades(random, leaves)
    chosen = order[: max(round(own.stalks * own.flowering), 1)]
    tips = paths[chosen, -1], bearings[chosen], pitch[chosen, -1, 0]
    heads = flowers(random, own.flower, *tips, own.flower_size)
    flowery = float(np.clip(len(heads.feet) / (len(heads.feet) + count), 0.2, 0.6))
    return pieces + blades(random, leaves, 1 - flowery) + blades(random, heads, flowery)
