"""The trunk and limbs of a crown, which fork until each puff has a twig of its own."""

from types import SimpleNamespace
from typing import NamedTuple

import numpy as np

from .pieces import (
    BARKS,
    FAR,
    MIDDLE,
    NEAREST,
    UP,
    Piece,
    Random,
    columns,
    headings,
    limb,
    root_flare,
    unit,
)

# The triangles that limbs may have in the nearest, the middle and the far tier.
_TRIANGLES: tuple[int, ...] = (2600, 480, 24)


class _Limb(NamedTuple):
    path: np.ndarray
    radii: np.ndarray


def trunk_line(random: Random, own: SimpleNamespace, heights: np.ndarray) -> np.ndarray:
    """Points on the trunk's axis, which wanders by the crookedness."""
    phases, z = random.uniform(0, 7, (2, 2, 1)), heights.clip(0)
    waves = np.sin(phases + np.array([[[4.0]], [[11.0]]]) * z) - np.sin(phases)
    x, y = (waves[0] * 0.07 + waves[1] * 0.025) * own.crookedness
    return columns(x, y, heights)


def _halves(points: np.ndarray, group: np.ndarray) -> list[np.ndarray]:
    """Split a group across its longest direction. The larger part comes first."""
    offsets = points[group] - points[group].mean(axis=0)
    along = offsets @ offsets[(offsets * offsets).sum(axis=1).argmax()]
    order, count = np.argsort(along), int(np.clip((along < 0).sum(), 1, len(group) - 1))
    return sorted([group[order[:count]], group[order[count:]]], key=len, reverse=True)


def _grown(
    random: Random, own: SimpleNamespace, start: np.ndarray, ends: np.ndarray, group: np.ndarray
) -> list[_Limb]:
    """A limb from a start to one of a group of ends, and then the limbs that fork off it."""
    path, loads, forks = [start], [len(group)], []
    while True:
        way = (ends[group].mean(axis=0) - path[-1]) * (0.44 if len(group) > 1 else 1.0)
        length = float(np.linalg.norm(way))
        kinks = random.normal(0, length * (0.02 + own.crookedness * 0.13), (2, 3))
        # A limb grows outward first, and then up to the light.
        sag = UP * np.hypot(way[0], way[1]) * own.bow
        node = path[-1] + way + (kinks[1] - sag * 0.6) * (len(group) > 1)
        path += [(path[-1] + node) / 2 + kinks[0] - sag * 0.4, node]
        loads += [len(group)] * 2
        if len(group) == 1:
            break
        group, lesser = _halves(unit(ends - node), group)
        forks += _grown(random, own, node, ends, lesser)
    radii = _radius(own, np.array(loads) / len(ends)) * np.linspace(1, 0.8, len(path))
    radii[-1] *= 0.4
    return [_Limb(np.array(path), radii), *forks]


def _radius(own: SimpleNamespace, load: np.ndarray) -> np.ndarray:
    """The radius of wood that carries a share of the crown. Limbs off a tall leader are thinner."""
    return own.girth * load**0.4 * (1.05 - own.leader * 0.5)


def trunk(random: Random, own: SimpleNamespace, line: np.ndarray, top: float) -> list[Piece]:
    """The trunk along a line, which narrows above the fork to a share `top` of its girth."""
    bark, z = BARKS[own.bark], line[:, 2]
    fork = min(own.fork, z[-1] * 0.95)
    radii = own.girth * np.interp(z, (0, fork + 1e-3, z[-1] + 2e-3), (1.12, 0.92, top))
    swell = root_flare(random, z / own.girth, own.flare)
    depth = (z / (own.fork + 0.2) * 0.3).clip(0, 0.3) * (bark.marks < 1)
    some, few = np.linspace(1, len(z) - 1, 7).astype(int), [0, len(z) * 2 // 3, -1]
    some[0], wide = 0, radii * swell.mean(axis=1)
    return [
        limb(line, radii, 15, tiers=NEAREST, bark=bark, depth=depth, swell=swell),
        limb(line[some], wide[some], 6, tiers=MIDDLE, bark=bark, depth=depth[some]),
        limb(line[few], radii[few] * 1.25, 3, tiers=FAR, bark=bark, depth=depth[few]),
    ]


def trunk_heights(own: SimpleNamespace) -> np.ndarray:
    """The heights of the trunk's rings, which lie close together at its foot."""
    foot = np.array([-1.5, 0.0, 0.5, 1.2, 2.3]) * min(
        own.girth * (0.7 + own.flare * 0.2), own.leader / 5
    )
    return np.append(foot, np.linspace(foot[-1], own.leader, 6 + int(own.leader * 6))[1:])


def _wood(own: SimpleNamespace, limbs: list[_Limb]) -> list[Piece]:
    """The limbs in each tier: the thickest ones, as far as the tier's triangles go."""
    bark, left = BARKS[own.bark], list(_TRIANGLES)
    # Limbs of one tier with as many rings and sides are made together, which is far quicker.
    alike: dict[tuple[int, int, int], list[_Limb]] = {}
    # With no leaves to draw, the far tier has triangles to spare.
    left[2] += 150 * (own.leaf == "none")
    for path, radii in sorted(limbs, key=lambda x: -x.radii[0]):
        is_main = radii[0] > own.girth * 0.36
        rings = (np.s_[:], np.s_[:: 1 if is_main else 2], [0, len(path) // 2, -1])
        for tier, sides in enumerate((7 if is_main else 4, 4 if is_main else 3, 3)):
            left[tier] -= (len(path[rings[tier]]) - 1) * sides * 2
            if left[tier] >= 0:
                widths = radii[rings[tier]] * (1, 1.1, 1.4)[tier]
                made = _Limb(path[rings[tier]], widths)
                alike.setdefault((tier, sides, len(widths)), []).append(made)
    # A birch's limbs darken toward their tips.
    look = {"bark": bark, "depth": (0.15, 1.5 if bark.marks == 1 else 0.3)}
    return [
        limb([x.path for x in same], [x.radii for x in same], sides, tiers=(tier, tier), **look)
        for (tier, sides, _), same in alike.items()
    ]


def _twigs(random: Random, own: SimpleNamespace, limbs: list[_Limb], reach: float) -> Piece:
    """Twigs that fan out from the last stretch of each limb."""
    each = min(4, (90 if own.leaf == "none" else 66) // len(limbs))
    last, tips = (np.repeat([x.path[n] for x in limbs], each, axis=0) for n in (-2, -1))
    starts = last + (tips - last) * random.uniform(0, 0.9, (len(tips), 1))
    ways = unit(unit(tips - last) + headings(random.uniform(0, 7, len(tips))) * 0.9 + UP * 0.3)
    ends = starts + ways * reach * random.uniform(0.7, 1.2, (len(tips), 1))
    middles = (starts + ends) / 2 + random.normal(0, reach * 0.09, ends.shape)
    radius = float(np.median([x.radii[-2] for x in limbs]))
    paths, bark = np.stack([starts, middles, ends], axis=1), BARKS[own.bark]
    depth = 1.5 if bark.marks == 1 else 0.3
    return limb(paths, (radius * 0.6, radius * 0.15), 3, tiers=NEAREST, bark=bark, depth=depth)


def skeleton(
    random: Random, own: SimpleNamespace, line: np.ndarray, ends: np.ndarray, reach: float
) -> list[Piece]:
    """A trunk along a line, and limbs from it to each end. Twigs reach on from there."""
    slope = np.tan(np.radians(own.limb_angle))
    away = np.linalg.norm(ends[:, :2] - line[-1, :2], axis=1)
    heights = (ends[:, 2] - away * slope).clip(min(own.fork, own.leader), own.leader)
    # Ends that lie the same way from the trunk, and at a like height, share a limb.
    traits = np.column_stack(
        [unit(ends - line[-1] * (1, 1, 0) - UP * heights[:, None]), heights * 5]
    )
    groups = [np.arange(len(ends))]
    while len(groups) < min(own.limbs, len(ends)):
        groups.sort(key=len)
        groups += _halves(traits, groups.pop())
    # The trunk ends in the limb that stands most nearly over it.
    groups.sort(key=lambda group: (heights[group] - away[group] * 0.3).mean(), reverse=True)
    limbs, top = [], float(_radius(own, np.array(len(groups[0]) / len(ends))))
    for group in groups:
        height = heights[group].mean() - own.girth * random.uniform(0.5, 2) if limbs else own.leader
        start = np.array([np.interp(height, line[:, 2], axis) for axis in line.T])
        grown = _grown(random, own, start, ends, group)
        if not limbs:
            # It starts inside the trunk, so that no gap shows.
            grown[0].path[0] += (line[-2] - line[-1]) * 0.6
        limbs += grown
    pieces = trunk(random, own, line, top / own.girth * 0.85)
    return [*pieces, *_wood(own, limbs), _twigs(random, own, limbs, reach)]
