"""Trees, bushes and stones from a seed. Each is about one unit high, and stands on its origin."""

from collections.abc import Callable

import numpy as np

from .pieces import ALL, FAR, NEAR, UP, Piece, body, cards, columns, foot, limb, puff
from .solids import Solid, arc, ball, circle, spiral, unit

type Random = np.random.Generator


def _trunk(spine: np.ndarray, radii: tuple[float, ...], marks: float, moss: float) -> list[Piece]:
    look = {"marks": marks, "depth": (0.0, 0.3 - marks * 0.3)}
    ends = spine[[0, len(spine) // 2, -1]]
    return [limb(spine, radii, 10, moss=moss, **look), limb(ends, radii[1:], 3, tiers=FAR, **look)]


def _bough(random: Random, fork: np.ndarray, end: np.ndarray) -> np.ndarray:
    """The path of a bough, which grows outward first and then upward, with kinks."""
    length = np.linalg.norm(end - fork)
    elbow = fork + (end - fork) * (0.6, 0.6, 0.4) + random.normal(0, length * 0.1, 3)
    path = arc(fork, elbow, end, 7)
    path[1:-1] += random.normal(0, length * 0.025, (5, 3))
    return path


def _twig(random: Random, fork: np.ndarray, end: np.ndarray, radius: float, marks: float) -> Piece:
    path = _bough(random, fork, end)[::2]
    return limb(path, (radius, radius * 0.3), 4, puff_at=end, tiers=(0, 0), marks=marks, depth=0.15)


def _broadleaf(
    random: Random, leaf: str, reach: tuple[float, float], puffs: int, girth: float, size: float
) -> list[Piece]:
    """A short trunk that spreads into limbs, under a dome of puffs."""
    lean = np.append(random.normal(0, 0.035, 2), 0)
    radii = np.array([reach[0], reach[0], reach[1]]) * np.append(random.uniform(0.88, 1.1, 2), 1)
    middle = lean + UP * (0.97 - reach[1])
    spine = arc(UP * -0.06, UP * 0.3 - lean * 1.6, middle + UP * 0.1, 12)
    taper = np.array([2.1, 1.15, 1.0, 0.92, 0.8, 0.55, 0.35, 0.2]) * girth
    pieces = [*_trunk(spine, tuple(taper), 0.0, 0.0), foot(girth * 1.5)]
    for outward in spiral(5, 0, 0, random.uniform(0, 6)):
        toe = outward * girth * random.uniform(2.6, 3.6) - UP * 0.025
        root = arc(spine[2], spine[1] + outward * girth, toe, 5)
        pieces.append(limb(root, (girth * 0.6, girth * 0.6, girth * 0.2), 5, tiers=(0, 0)))
    limbs = [spine[6:]]
    for outward in spiral(5, -0.25, 0.6, random.uniform(0, 6)):
        fork = spine[int(np.interp(outward[2], (-0.25, 0.6), (4, 7)))]
        limbs.append(_bough(random, fork, middle + outward * radii * 0.62))
        pieces.append(limb(limbs[-1], np.array([0.66, 0.45, 0.32, 0.14]) * girth, 7, depth=0.1))
    forks = np.concatenate([path[2:-1] for path in limbs])
    for outward in spiral(puffs, -0.6, phase=random.uniform(0, 6)):
        outward = unit(outward + random.normal(0, 0.12, 3))
        center = middle + outward * radii * random.uniform(0.62, 0.88)
        own = np.array([1, 1, 0.62]) * reach[0] * random.uniform(0.22, 0.4)
        count = int(16 + (own[0] / size) ** 2 * 26)
        pieces.append(puff(random, leaf, center, own, (middle, radii), count, size))
        # The twig starts a little way back along the nearest limb, so that it forks off and does
        # not look like a kink.
        target = center + (spine[5] - center) * 0.4
        fork = forks[np.linalg.norm(forks - target, axis=1).argmin()]
        pieces.append(_twig(random, fork, center, girth * 0.24, 0.0))
    return pieces


def oak(random: Random) -> list[Piece]:
    return _broadleaf(random, "lobed", (0.47, 0.39), 18, 0.04, 0.108)


def blossom(random: Random) -> list[Piece]:
    return _broadleaf(random, "blossom", (0.58, 0.36), 17, 0.036, 0.125)


def tree(random: Random) -> list[Piece]:
    """A small, round broadleaf, as in a garden."""
    return _broadleaf(random, "round", (0.43, 0.34), 15, 0.04, 0.125)


def pine(random: Random) -> list[Piece]:
    """A bare, bent trunk under flat pads of needles, which narrow toward the top."""
    lean = np.append(random.normal(0, 0.04, 2), 0)
    spine = arc(UP * -0.04, UP * 0.45 - lean * 1.5, lean + UP * 0.92, 14)
    pieces = [*_trunk(spine, (0.04, 0.027, 0.023, 0.018, 0.012, 0.005), 0.0, 0.0), foot(0.04)]
    crown, turn = (lean * 0.5 + UP * 0.62, np.array([0.3, 0.3, 0.4])), random.uniform(0, 6)
    for index, level in enumerate(np.linspace(0, 1, 14)):
        outward = columns(np.cos(turn + index * 2.4), np.sin(turn + index * 2.4), 0)
        fork = spine[5 + int(level * 8)]
        spread = 0.22 * (1 - level) ** 0.7 * random.uniform(0.8, 1.15)
        center = fork * (1, 1, 0) + outward * spread + UP * (0.38 + level * 0.57)
        own = np.array([1, 1, 0.3]) * random.uniform(0.11, 0.145) * (1 - level * 0.4)
        pieces.append(puff(random, "spray", center, own, crown, 110, 0.085))
        pieces.append(_twig(random, fork, center, 0.01, 0.0))
    return pieces


def birch(random: Random) -> list[Piece]:
    lean = np.append(random.normal(0, 0.035, 2), 0)
    spine = arc(
        UP * -0.04, UP * 0.45 + np.append(random.normal(0, 0.04, 2), 0), lean + UP * 0.9, 14
    )
    pieces = [*_trunk(spine, (0.023, 0.016, 0.014, 0.011, 0.007, 0.003), 1.0, 0.0), foot(0.025)]
    crown, turn = (lean * 0.6 + UP * 0.66, np.array([0.22, 0.22, 0.36])), random.uniform(0, 6)
    for index, level in enumerate(np.linspace(0, 1, 13)):
        outward = columns(np.cos(turn + index * 2.4), np.sin(turn + index * 2.4), 0)
        spread = 0.175 * np.sin(0.9 + level * 2.2) * random.uniform(0.75, 1.15)
        center = lean * (0.4 + level * 0.6) + outward * spread + UP * (0.43 + level * 0.46)
        own = np.array([1, 1, 0.85]) * random.uniform(0.065, 0.11) * (1.1 - level * 0.3)
        pieces.append(puff(random, "small", center, own, crown, 56, 0.095))
        pieces.append(_twig(random, spine[4 + int(level * 8)], center, 0.0055, 1.0))
    return pieces


def bush(random: Random) -> list[Piece]:
    crown = UP * 0.3, np.array([0.85, 0.85, 0.7])
    pieces = [foot(0.3, is_wide=True)]
    for outward in spiral(8, -0.1, phase=random.uniform(0, 6)):
        center = crown[0] + outward * (0.56, 0.56, 0.42) * random.uniform(0.75, 1.15)
        own = np.array([1, 1, 0.8]) * random.uniform(0.28, 0.4)
        pieces.append(puff(random, "round", center, own, crown, 72, 0.28))
    return pieces


def _boughs(random: Random, rows: int, each: int, girth: float, tiers: tuple[int, int]) -> Piece:
    """Tiers of sprays that droop from the trunk."""
    level = np.repeat(np.linspace(0, 1, rows), each)
    count, is_far = len(level), tiers == FAR
    angle = np.arange(count) * 2.39996 + random.normal(0, 0.15, count)
    outward = columns(np.cos(angle), np.sin(angle), 0)
    radius = (girth * (1 - level) ** 1.1 + 0.02) * np.repeat(random.uniform(0.88, 1.1, rows), each)
    out = np.ones(count) if is_far else random.uniform(0.3, 1.0, count) ** 0.5
    top = UP * (0.27 + 0.73 * (1 - (1 - level) ** 1.25) + random.normal(0, 0.004, count))[:, None]
    droop = unit(outward - UP * (0.5 + level * 0.6 + is_far * 0.35)[:, None])
    length = (radius * 1.35 + 0.1 if is_far else (radius * 0.3 + 0.05) * (64 / each) ** 0.3)[
        :, None
    ]
    tips = top + droop * (radius * out * 1.25 + 0.02)[:, None]
    roll = random.normal(0, 0.15 if is_far else 0.45, (count, 1))
    across = unit(np.cross(outward, UP) + np.cross(droop, np.cross(outward, UP)) * roll)
    return cards(
        random,
        "spray",
        np.stack([tips - droop * length, tips], axis=1),
        across * length * 0.52,
        anchors=tips - droop * length / 2,
        puffs=top + outward * radius[:, None] * 0.6,
        normals=outward + UP * (out * 1.3 - 0.55)[:, None] + random.normal(0, 0.06, (count, 3)),
        light=(0.3 if is_far else (out - 0.72) * 2.6) + level * 0.25 - 0.1,
        depth=(0.2 if is_far else (0.86 - out) * 2.6) + (0.4 - level) * 0.3,
        ranks=0.0 if is_far else np.tile(np.arange(each) / each, rows),
        tiers=tiers,
        merges=False,
    )


def fir(random: Random) -> list[Piece]:
    girth, spine = random.uniform(0.23, 0.28), UP * np.linspace(-0.04, 0.9, 9)[:, None]
    return [
        *_trunk(spine, (0.03, 0.018, 0.014, 0.009, 0.002), 0.0, 0.0),
        _boughs(random, 12, 64, girth, (0, 0)),
        _boughs(random, 12, 24, girth, (1, 1)),
        _boughs(random, 7, 6, girth, FAR),
        foot(0.03),
    ]


def _blades(
    random: Random, shape: str, spines: np.ndarray, across: np.ndarray, light: np.ndarray
) -> Piece:
    outward = unit((spines[:, -1] - spines[:, 0]) * (1, 1, 0))
    return cards(
        random,
        shape,
        spines,
        across,
        anchors=spines[:, 0],
        puffs=spines[:, -1],
        normals=outward * 0.6 + UP,
        light=light,
        depth=0.45 - light,
        ranks=random.permutation(len(spines)) / len(spines),
        merges=False,
    )


def fern(random: Random) -> list[Piece]:
    rising = spiral(26, 0.2, 0.95, random.uniform(0, 6))
    outward, steep = unit(rising * (1, 1, 0)), rising[:, 2]
    spines = [
        arc(
            out * 0.03,
            out * (0.75 - z * 0.6) + UP * (0.4 + z),
            out * (1.5 - z * 0.8) + UP * z**1.5,
            6,
        )
        * random.uniform(0.8, 1.05)
        for out, z in zip(outward, steep, strict=True)
    ]
    across = np.cross(outward, UP) + UP * random.normal(0, 0.25, (26, 1))
    return [_blades(random, "frond", np.array(spines), across * 0.25, steep - 0.15), foot(0.1)]


def reeds(random: Random) -> list[Piece]:
    feet = spiral(18, 0, 1, random.uniform(0, 6)) * (0.2, 0.2, 0)
    tall = random.uniform(0.55, 0.92, 18)
    spines = [
        arc(x, x * 1.1 + UP * z / 2, x * 1.7 + UP * z, 4) for x, z in zip(feet, tall, strict=True)
    ]
    angle = random.uniform(0, np.pi, 18)
    across = columns(np.cos(angle), np.sin(angle), 0) * 0.17
    pieces = [_blades(random, "rush", np.array(spines), across, tall * 2 - 1.1), foot(0.1)]
    for place in feet[random.choice(18, 4, replace=False)]:
        stalk = arc(place, place + UP * 0.5, place * 1.6 + UP * random.uniform(0.82, 1.0), 9)
        head = arc(stalk[7], (stalk[7] + stalk[8]) / 2, stalk[8], 5)
        pieces += [
            limb(stalk, 0.003, 3, moss=9.0),
            limb(head, (0.005, 0.012, 0.012, 0.012, 0.004), 6),
        ]
    return pieces


def stone(random: Random, divisions: tuple[int, ...]) -> list[Solid]:
    """One stone of about unit radius, meshed once for each number of divisions.

    All our stones are made here. A stone has a few large planes, and a soft minimum of their
    distances rounds the edges.
    """
    tilts = np.vstack([circle(0, 1, 1), circle(0.85, 0.7, 4), circle(1, 0.12, 6), circle(0, -1, 1)])
    normals = unit(tilts + random.normal(0, 0.16, tilts.shape))
    distances, turn, solids = random.uniform(0.75, 1.0, len(tilts)), random.uniform(0, 360), []
    for rays, faces in map(ball, divisions):
        nearness = ((rays @ normals.T / distances).clip(0) ** 48).sum(axis=1) ** (1 / 48)
        solids.append(Solid(rays / nearness[:, None], faces).turned("z", turn))
    return solids


def _stone(
    random: Random, size: tuple[float, ...], place: tuple[float, ...], moss: float = 1.0
) -> list[Piece]:
    solids = [solid.scaled(size).moved(place) for solid in stone(random, (14, 6, 2))]
    return [
        body(solid, (tier, tier), moss=moss, depth=(0.5 - solid.vertices[:, 2] * 1.6).clip(0))
        for tier, solid in enumerate(solids)
    ]


def rock(random: Random) -> list[Piece]:
    """Bare stone, with two lesser stones at its foot."""
    wide = random.uniform(0.8, 0.95)
    return [
        *_stone(random, (0.38, 0.42, 0.42), (-wide * 0.85, 0.3, 0.07), moss=0.0),
        *_stone(random, (wide, 0.76, 0.8), (0, 0, 0.28), moss=0.0),
        *_stone(random, (0.23, 0.2, 0.2), (0.55, -0.85, 0.04), moss=0.0)[:2],
        foot(wide * 1.1, 0.8, is_wide=True),
    ]


def boulder(random: Random) -> list[Piece]:
    wide = random.uniform(0.75, 1.0)
    return [
        *_stone(random, (wide, 0.68, 0.85), (0, 0, 0.22)),
        *_stone(random, (0.4, 0.36, random.uniform(0.3, 0.55)), (wide * 0.8, -0.35, 0.05)),
        *_stone(random, (0.2, 0.17, 0.17), (-0.6, -0.72, 0.03))[:2],
        foot(wide * 1.02, 0.68, is_wide=True),
    ]


def log(random: Random) -> list[Piece]:
    half = random.uniform(2.4, 3.3)
    spine = arc((-half, 0, 0.42), (0, random.normal(0, 0.45), 0.5), (half, 0, 0.34), 9)
    radii = np.array([0.56, 0.5, 0.49, 0.5, 0.46, 0.43, 0.42])
    pieces = [limb(spine, radii, 12, moss=0.9), limb(spine[::4], radii, 5, tiers=FAR, moss=0.9)]
    for end, inner, radius in ((spine[0], spine[1], radii[0]), (spine[-1], spine[-2], radii[-1])):
        # The pale heartwood of a cut end.
        heart = [inner, end + unit(end - inner) * 0.03]
        pieces.append(limb(heart, radius * 0.78, 10, tiers=ALL, depth=-2.2))
    for fork in spine[random.choice(range(2, 7), 2, replace=False)]:
        stub = unit(np.array([0.5, random.choice((-1, 1)), random.uniform(0.3, 0.8)]))
        pieces.append(
            limb([fork, fork + stub * 0.6, fork + stub * 1.0], (0.2, 0.15, 0.11), 6, tiers=NEAR)
        )
    return [*pieces, foot(half * 1.1, 0.5, is_wide=True)]


MODELS: dict[str, Callable[[Random], list[Piece]]] = {
    make.__name__: make
    for make in (oak, birch, fir, blossom, tree, pine, bush, fern, reeds, boulder, rock, log)
}
