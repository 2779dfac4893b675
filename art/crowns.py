"""The crown form: a trunk and limbs under puffs of leaves, or under tiers of boughs."""

from types import SimpleNamespace

import numpy as np

from ..core.attributes import Card
from .blades import arches
from .leaves import DRAWINGS
from .pieces import (
    BARKS,
    FAR,
    GOLDEN_ANGLE,
    MIDDLE,
    NEAR,
    NEAREST,
    UP,
    Piece,
    Random,
    cards,
    foot,
    headings,
    limb,
    puff,
    unit,
)
from .skeletons import skeleton, trunk, trunk_heights, trunk_line

type _Crown = tuple[np.ndarray, np.ndarray]


def _puff_places(random: Random, own: SimpleNamespace) -> tuple[np.ndarray, np.ndarray]:
    """The centers and radii of puffs that line the inside of the crown's profile."""
    profile = np.array(own.profile)
    steps = np.diff(profile, axis=0)
    # A narrow part gets more than its share by area, so that a spire has no gaps.
    areas = np.linalg.norm(steps, axis=1) * (profile[1:, 0] + profile[:-1, 0] + own.puff_size * 1.5)
    shares = (np.arange(own.puffs) + 0.75) / own.puffs
    place = np.interp(shares, np.append(0, np.cumsum(areas)) / areas.sum(), range(len(profile)))
    radius, z = (np.interp(place, range(len(profile)), axis) for axis in profile.T)
    sizes = own.puff_size * random.uniform(0.72, 1.25, own.puffs)
    sizes = np.minimum(sizes, radius * 0.6 + own.puff_size * 0.45)
    outward = unit(steps[place.astype(int).clip(max=len(steps) - 1), ::-1] * (1, -1))
    radius = (radius - outward[:, 0] * sizes * 0.85).clip(0)
    radius *= 1 + random.uniform(-0.5, 0.35, own.puffs) * own.raggedness
    z += random.normal(0, 0.3, own.puffs) * own.raggedness * sizes * own.puff_height
    z -= outward[:, 1] * sizes * own.puff_height * 0.85
    bearings = np.arange(own.puffs) * GOLDEN_ANGLE + random.uniform(0, 7)
    bearings += random.normal(0, 0.4 * own.raggedness, own.puffs)
    centers = headings(bearings) * radius[:, None] * (*random.uniform(0.9, 1.1, 2), 0)
    return centers + UP * z[:, None], sizes[:, None] * (1, 1, own.puff_height)


def _shares(total: int, radii: np.ndarray) -> np.ndarray:
    """A number of cards, shared among puffs by their area."""
    areas = np.append(0, np.cumsum(radii[:, 0] ** 1.6))
    return np.diff((areas / areas[-1] * total).round()).astype(int)


def _strands(
    random: Random, own: SimpleNamespace, centers: np.ndarray, radii: np.ndarray, tier: int
) -> Piece:
    """Curtains of leaves that arch out of the puffs, each a chain of cards."""
    count, links = max(round(own.strands * (1, 0.45, 0.14)[tier]), 1), (4, 2, 1)[tier]
    owner = np.arange(count) * 7 % len(centers)
    bearings = np.arctan2(*centers[owner, 1::-1].T) + random.normal(0, 0.75, count)
    outward = headings(bearings)
    tops = centers[owner] + (outward * random.uniform(0.5, 1, (count, 1)) + UP * 0.4) * radii[owner]
    lengths = np.minimum(own.strand_length * random.uniform(0.55, 1.1, count), tops[:, 2] * 0.95)
    path, _ = arches(tops, bearings, np.full(count, -0.85), lengths, 4.0, links + 1)
    starts, ends = path[:, :-1].reshape(-1, 3), path[:, 1:].reshape(-1, 3)
    outward, down = (
        np.repeat(outward, links, axis=0),
        np.tile(np.arange(links) + 0.5, count) / links,
    )
    across = headings(np.repeat(bearings + np.pi / 2 + random.normal(0, 0.5, count), links))
    overlap, middles = (ends - starts) * 0.14, (starts + ends) / 2
    tone = np.repeat(random.normal(0, 0.13, count) + tops[:, 2] - 0.7, links)
    return cards(
        random,
        "strand",
        np.stack([starts - overlap, ends + overlap], axis=1),
        across * own.strand_length * DRAWINGS["strand"].aspect * (0.115, 0.21, 0.42)[tier],
        anchors=middles,
        puffs=np.repeat(centers[owner], links, axis=0),
        normals=outward * 0.5 + unit(middles * (1, 1, 0)) * 0.6 + UP * (0.7 - down * 0.6)[:, None],
        light=0.75 - down * 0.6 + tone,
        depth=down * 0.35 - tone,
        ranks=np.repeat(random.random(count), links),
        tiers=(tier, tier),
        merges=False,
    )


def _studs(
    random: Random,
    shape: str,
    puffs: tuple[np.ndarray, np.ndarray],
    crown: _Crown,
    count: int,
    size: float,
    kind: Card,
) -> Piece:
    """Flowers or fruit on the outer side of the puffs. Crossed cards look whole from all sides."""
    hangs = shape == "bunch"
    # Bunches hang from the lower half of the puffs, which come first.
    bearers = (len(puffs[0]) + 1) // 2 if hangs else len(puffs[0])
    centers, radii = (x[np.arange(count) % bearers] for x in puffs)
    outward = unit(unit(centers - crown[0]) + random.normal(0, 0.7, (count, 3)))
    if kind == Card.FRUIT:
        # On top of a puff, where the cards lie flat, a fruit would seem to float.
        outward = unit(outward * (1, 1, 0.35) - UP * (0.8 if hangs else 0.15))
    each, bearings = 2 if hangs else 3, random.uniform(0, 7, count)
    first, second, up = (
        headings(bearings),
        headings(bearings + np.pi / 2),
        UP + np.zeros((count, 1)),
    )
    half = size * random.uniform(0.4, 0.58, (count, 1))
    along = np.concatenate([up * half, up * half, first * half][:each]) * (-1 if hangs else 1)
    across = np.concatenate([first * half, second * half, second * half][:each])
    anchors, centers, outward = (
        np.tile(x, (each, 1)) for x in (centers + outward * radii, centers, outward)
    )
    return cards(
        random,
        shape,
        np.stack([anchors - along, anchors + along], axis=1),
        across * DRAWINGS[shape].aspect,
        anchors=anchors,
        puffs=centers,
        normals=outward + UP * 0.5,
        light=outward[:, 2] * 0.6 + 0.2,
        depth=-outward[:, 2] * 0.2,
        ranks=np.tile(np.arange(count) / count, each),
        kind=kind,
    )


def _foliage(
    random: Random, own: SimpleNamespace, centers: np.ndarray, radii: np.ndarray, crown: _Crown
) -> list[Piece]:
    counts = _shares(own.cards, radii)
    kind = np.where(random.random(counts.sum()) < own.blossom, Card.BUD, Card.LEAF)
    kind[:] = Card.TWIG if own.leaf == "twigs" else kind
    rise = -np.tan(np.radians(own.droop))
    # A puff that the profile has narrowed has smaller cards, so that a spire ends in a point.
    sizes = own.leaf_length * np.minimum(radii[:, 0] / (own.puff_size * 0.72), 1)
    pieces = [puff(random, own.leaf, centers, radii, crown, counts, sizes, rise=rise, kind=kind)]
    # Flowers and fruit lie among the outermost leaves.
    outer = radii + own.leaf_length * 0.12
    for shape, count, size, kind in (
        (own.flower, own.flowers, own.flower_size, Card.FLOWER),
        (own.fruit, own.fruits, own.fruit_size, Card.FRUIT),
    ):
        if shape != "none":
            pieces.append(_studs(random, shape, (centers, outer), crown, count, size, kind))
    tiers = range(3) if own.strands else ()
    return pieces + [_strands(random, own, centers, radii, tier) for tier in tiers]


def _boughs(random: Random, own: SimpleNamespace, line: np.ndarray) -> list[Piece]:
    """Whorls of boughs that sweep down and out from the trunk, each a row of sprays."""
    profile, whorls, each = np.array(own.profile), own.whorls, 6
    level = np.repeat(np.linspace(0, 1, whorls), each)
    count = len(level)
    z = profile[0, 1] + np.ptp(profile[:, 1]) * (1 - (1 - level) ** 1.32) * 0.97
    reach = np.interp(z, profile[:, 1], profile[:, 0]) + 0.012
    reach *= 1 + random.uniform(-0.5, 0.3, count) * own.raggedness
    bearings = np.arange(count) * (2 * np.pi / each + 0.09) + random.normal(0, 0.16, count)
    # The top whorl stands up, as the tree's leader.
    pitches = np.radians(own.limb_angle - own.droop * (1 - level) + 70 * (level == 1))
    pitches += random.normal(0, 0.07, count)
    # A bough starts higher by as much as it droops, so that its tip lies on the profile.
    heights = z - reach * np.tan(pitches.clip(-1, 0)) * 0.8 + random.normal(0, 0.004, count)
    feet = np.column_stack([*(np.interp(heights, line[:, 2], x) for x in line.T[:2]), heights])
    outward, length = headings(bearings), reach / np.cos(pitches.clip(-1, 1))
    ways = outward * np.cos(pitches)[:, None] + UP * np.sin(pitches)[:, None]
    paths = np.stack([feet, feet + ways * length[:, None] * 0.8], axis=1)
    pieces = [limb(paths, (own.girth * 0.16, 0.001), 3, tiers=NEAREST, depth=0.6)]
    if own.leaf == "none":
        return pieces
    for tiers, total in ((NEAREST, own.cards), (MIDDLE, own.cards * 0.36), (FAR, 56)):
        growth = (own.cards / total) ** (0.37 if tiers == FAR else 0.43)
        shares = np.append(0, np.cumsum(length + 0.11))
        owner = np.searchsorted(shares, (np.arange(int(total)) + 0.5) / int(total) * shares[-1]) - 1
        number = np.arange(len(owner)) - np.searchsorted(owner, owner)
        # The first spray of a bough is its tip.
        out = 1 - number / np.bincount(owner)[owner] * 0.8
        turn = np.where(number % 2, 1, -1) * (number > 0) * random.uniform(0.4, 0.9, len(owner))
        hang = pitches[owner] - np.abs(turn) * 0.55 + (number == 0) * 0.15 - (tiers == FAR) * 0.3
        way = headings(bearings[owner] + turn) * np.cos(hang)[:, None] + UP * np.sin(hang)[:, None]
        size = (own.leaf_length * growth * (1.15 - level[owner] * 0.42 - level[owner] ** 6 * 0.38))[
            :, None
        ]
        middles = (
            feet[owner]
            + ways[owner] * ((length[owner] * out)[:, None] - size * 0.4).clip(0)
            + way * size * 0.2
        )
        across = headings(bearings[owner] + turn + np.pi / 2)
        across = unit(across + np.cross(way, across) * random.normal(0, 0.6, size.shape))
        edge = 0.78 if tiers == FAR else out
        pieces.append(
            cards(
                random,
                own.leaf,
                np.stack([middles - way * size / 2, middles + way * size / 2], axis=1),
                across * size / 2 * DRAWINGS[own.leaf].aspect,
                anchors=middles,
                puffs=(feet + ways * length[:, None])[owner],
                normals=outward[owner]
                + UP * np.reshape(edge * 1.3 - 0.5, (-1, 1))
                + random.normal(0, 0.06, way.shape),
                light=(edge - 0.66) * 2.0 + level[owner] * 0.3 - 0.1,
                depth=(0.86 - edge) * 1.7 + (0.4 - level[owner]) * 0.3,
                ranks=random.random(len(owner)) * (number > 0),
                tiers=tiers,
                merges=False,
            )
        )
    return pieces


def _lianas(random: Random, own: SimpleNamespace, centers: np.ndarray) -> list[Piece]:
    """Ropes of wood: some hang in a loop between two puffs, and the rest drop toward the ground."""
    number, along = np.arange(own.lianas), np.linspace(0, 1, 9)[:, None]
    tops, others = (centers[(number + step) % len(centers), None] for step in (0, 3))
    sag = UP * along * (1 - along) * tops[..., 2:] * random.uniform(0.7, 1.8, (own.lianas, 1, 1))
    loops = tops + (others - tops) * along - sag
    drops = tops - UP * along * tops[..., 2:] * random.uniform(0.45, 1.15, (own.lianas, 1, 1))
    paths = np.where(number[:, None, None] % 2, drops + random.normal(0, 0.004, drops.shape), loops)
    return [
        limb(paths, own.girth * 0.09, 3, tiers=NEAREST, moss=1.0, depth=0.9),
        limb(paths[:6, ::2], own.girth * 0.14, 3, tiers=MIDDLE, moss=1.0, depth=0.9),
    ]


def _stake(own: SimpleNamespace) -> list[Piece]:
    path = np.array([-0.05, own.stake, own.stake + 0.002])[:, None] * UP + (own.girth * 1.6, 0, 0)
    return [limb(path, (0.018, 0.018, 0), 4, tiers=NEAR, bark=BARKS["smooth"], depth=-1.2)]


def crown(random: Random, own: SimpleNamespace) -> list[Piece]:
    line, profile = trunk_line(random, own, trunk_heights(own)), np.array(own.profile)
    low, high, radius = profile[:, 1].min(), profile[:, 1].max(), profile[:, 0].max()
    # A crown that reaches the ground keeps other plants out of its middle.
    is_low = low < 0.06 and own.leader < 0.3
    pieces = [foot(radius * 0.35, is_wide=True) if is_low else foot(own.girth * 1.5)]
    pieces += _stake(own) if own.stake else []
    if own.whorls:
        leaves = _boughs(random, own, line)
        return [*pieces, *trunk(random, own, line, 0.08), *leaves]
    centers, radii = _puff_places(random, own)
    centers[:, :2] += np.column_stack([np.interp(centers[:, 2], line[:, 2], x) for x in line.T[:2]])
    pieces += skeleton(random, own, line, centers, own.puff_size * min(own.puff_height + 0.15, 1))
    pieces += _lianas(random, own, centers) if own.lianas else []
    if own.leaf == "none":
        return pieces
    middle = line[-1] * (1, 1, 0) + UP * (low * 0.56 + high * 0.44)
    reach = np.array([radius, radius, (high - low) * 0.56 + 0.02])
    return pieces + _foliage(random, own, centers, radii, (middle, reach))
