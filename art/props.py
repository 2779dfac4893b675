"""Low-poly props in metres, standing on z = 0 at the origin."""

from dataclasses import dataclass

import numpy as np

from .solids import Solid, arc, ball, chisel, circle, join, lathe, loft, spiral, tube, unit

_BARK = "#7a5840"
_LEATHER = "#5c4033"
_SKIN = "#f4cba4"
_CLOAK = "#3f6c9e"
_IRON = "#3d3540"


@dataclass
class Part:
    """One mesh of one sRGB colour. Vertices and pivot are both in the prop's space."""

    name: str
    vertices: np.ndarray
    faces: list[list[int]]
    color: str
    smooth: bool
    pivot: tuple[float, float, float] = (0.0, 0.0, 0.0)


def rock(seed: int) -> list[Part]:
    """A chiselled boulder about 1 m across, with two lesser stones at its foot."""
    random = np.random.default_rng(seed)
    bearing = random.uniform(0, 360)
    boulder = _stone(random).scaled((0.5, 0.4, random.uniform(0.42, 0.56))).moved((0, 0, 0.14))
    shoulder = _stone(random).scaled((0.22, 0.25, 0.24)).moved((0.38, -0.26, 0.04))
    pebble = _stone(random).scaled((0.13, 0.11, 0.11)).moved((-0.3, -0.5, 0.02))
    return [_part("Rock", [join([boulder, shoulder, pebble]).turned("z", bearing)], "#9a9ca3")]


def tree(seed: int) -> list[Part]:
    """A broadleaf about 4.5 m tall, with a crown of billowing clumps."""
    random = np.random.default_rng(seed)
    lean = np.append(unit(random.normal(size=2)) * 0.35, 0)
    summit = lean + (0, 0, 3.75)
    spine = arc((0, 0, -0.25), (0, 0, 1.5) - lean * 2.0, summit, 12)
    wood = [tube(spine, (0.36, 0.21, 0.18, 0.15, 0.11, 0.07, 0.04), 9)]
    for outward in spiral(5, 0, 0, random.uniform(0, 6)):
        root = arc(spine[3], spine[1] + outward * 0.1, outward * 0.62 - (0, 0, 0.12), 5)
        wood.append(tube(root, (0.12, 0.14, 0.05), 5))
    leaves = _clump(random, summit, 0.92)
    for index, outward in enumerate(spiral(6, 0, 0, random.uniform(0, 6))):
        reach = (1.5 - 0.09 * index) * random.uniform(0.9, 1.1)
        end = lean + outward * reach + (0, 0, 2.3 + 0.2 * index)
        fork = spine[5 + index // 2]
        elbow = fork + outward * reach * 0.8 + (0, 0, 0.15)
        wood.append(tube(arc(fork, elbow, end), (0.11, 0.07, 0.04), 6))
        leaves += _clump(random, end, random.uniform(0.66, 0.84))
    return [_part("Trunk", wood, _BARK, smooth=True), _part("Crown", leaves, "#5a9a44", True)]


def pine(seed: int) -> list[Part]:
    """A conifer about 6 m tall, in tiers of drooping boughs."""
    random = np.random.default_rng(seed)
    height, girth = random.uniform(5.7, 6.3), random.uniform(1.35, 1.6)
    tiers = []
    for level in np.linspace(0, 1, 7):
        radius = girth * (1 - 0.76 * level) * random.uniform(0.94, 1.06)
        hem = 1.15 + (height - 2.1) * level**0.95
        rise = 1.35 - 0.4 * level
        sides = 18 if level < 0.4 else 14
        bough = (np.arange(sides) % 2) * random.uniform(0.65, 1.2, sides)
        rings = [
            circle(0, 0.2, 1),
            circle(radius * (0.7 + 0.32 * bough), radius * (0.05 - 0.2 * bough), sides),
            circle(radius * (0.42 + 0.1 * bough), radius * 0.24, sides),
            circle(0, rise, 1),
        ]
        tier = loft(rings).turned("x", random.uniform(2, 5)).turned("z", random.uniform(0, 360))
        tiers.append(tier.moved((0, 0, hem)))
    trunk = lathe([(0.3, -0.25), (0.18, 0.3), (0.12, 1.7)], 7)
    return [_part("Trunk", [trunk], _BARK, smooth=True), _part("Crown", tiers, "#35705a")]


def figure() -> list[Part]:
    """A wanderer 1.5 m tall who faces +X. The limbs pivot at hip and shoulder."""
    folds = 1 + 0.07 * (-1) ** np.arange(16)
    cloak = loft(
        [
            circle(0.2, 0.44, 16),
            circle(0.28 * folds, 0.38 / folds, 16) - (0.04, 0, 0),
            circle(0.22 * np.sqrt(folds), 0.64, 16) - (0.015, 0, 0),
            circle(0.175, 0.88, 16),
            circle(0.08, 0.99, 16),
        ]
    )
    collar = lathe([(0.11, 0.9), (0.17, 0.93), (0.175, 0.98), (0.12, 1.03)])
    flutter = [(-0.05, 0.1, 0.97), (-0.2, 0.2, 1.0), (-0.35, 0.25, 0.96), (-0.52, 0.27, 1.0)]
    scarf = [
        collar,
        tube(flutter, (0.04, 0.055, 0.06, 0.025), 4),
        tube([(0.13, -0.06, 0.96), (0.19, -0.07, 0.85), (0.21, -0.08, 0.72)], (0.035, 0.045), 4),
    ]
    head = ball(4).scaled((0.165, 0.17, 0.16)).moved((0.01, 0, 1.13))
    hair = ball(4).scaled((0.17, 0.19, 0.16)).moved((-0.035, 0, 1.16))
    eyes = [ball(2).scaled((0.012, 0.017, 0.028)).moved((0.16, y, 1.12)) for y in (-0.065, 0.065)]
    brim_and_crown = [
        (0.15, 0),
        (0.38, -0.035),
        (0.385, -0.02),
        (0.18, 0.05),
        (0.13, 0.17),
        (0, 0.25),
    ]
    hat, band = (
        lathe(profile, 16).turned("y", -12).moved((-0.02, 0, 1.255))
        for profile in (brim_and_crown, [(0.192, 0.04), (0.168, 0.1)])
    )
    pack = lathe([(0.7, 0.52), (1, 0.57), (1, 0.8), (0.75, 0.88)], 8).scaled((0.13, 0.17, 1))
    pocket = ball(2).scaled((0.06, 0.1, 0.09)).moved((-0.37, 0, 0.66))
    bedroll = tube([(-0.29, -0.21, 0.91), (-0.29, 0.19, 0.91)], 0.07, 8)
    return [
        _part("Cloak", [cloak], _CLOAK, smooth=True),
        _part("Scarf", scarf, "#d9483b", smooth=True),
        _part("Head", [head], _SKIN, smooth=True),
        _part("Hair", [hair], "#6b3f2a", smooth=True),
        _part("Eyes", eyes, "#2b2230", smooth=True),
        _part("Hat", [hat], "#e8c777"),
        _part("Hatband", [band], "#b5402f"),
        _part("Backpack", [pack.moved((-0.25, 0, 0)), pocket], "#9c6a3c"),
        _part("Bedroll", [bedroll], "#e9dfc6"),
        *_limbs("L", 1),
        *_limbs("R", -1),
    ]


def lantern() -> list[Part]:
    """A lantern 0.3 m tall that hangs from its ring at the origin."""
    ring = tube(circle(0.024, 0, 10)[[*range(10), 0]], 0.005, 4).turned("x", 90)
    roof = lathe([(0.092, -0.112), (0.092, -0.102), (0.035, -0.072), (0.02, -0.052)], 6)
    base = lathe([(0.07, -0.3), (0.07, -0.288), (0.055, -0.278), (0.066, -0.262)], 6)
    feet, heads = circle(0.058, -0.265, 6), circle(0.074, -0.11, 6)
    bars = [tube([foot, head], 0.005, 4) for foot, head in zip(feet, heads, strict=True)]
    return [
        _part("Frame", [ring.moved((0, 0, -0.029)), roof, base, *bars], _IRON),
        _part("Glass", [lathe([(0.056, -0.264), (0.072, -0.11)], 6)], "#ffd27a"),
    ]


def _part(
    name: str,
    solids: list[Solid],
    color: str,
    smooth: bool = False,
    pivot: tuple[float, float, float] = (0.0, 0.0, 0.0),
) -> Part:
    vertices, faces = join(solids)
    return Part(name, vertices, faces, color, smooth, pivot)


def _stone(random: np.random.Generator) -> Solid:
    """A stone of roughly unit radius: a tilted top, shoulders, steep flanks and a flat base."""
    tilts = np.vstack([circle(0, 1, 1), circle(0.85, 0.68, 5), circle(1, 0.08, 7)])
    normals = unit(np.vstack([tilts + random.normal(0, 0.12, tilts.shape), (0, 0, -1)]))
    distances = np.append(random.uniform(0.8, 0.97, len(tilts)), 0.6)
    distances[0] *= 0.85
    # Knocking corners off gives small facets that catch the light between the large ones.
    corners = chisel(normals, distances).vertices
    corners = random.permutation(corners[corners[:, 2] > 0])[:7]
    chips = np.linalg.norm(corners, axis=1) * random.uniform(0.9, 0.95, len(corners))
    return chisel(np.vstack([normals, unit(corners)]), np.append(distances, chips))


def _clump(random: np.random.Generator, centre: np.ndarray, radius: float) -> list[Solid]:
    """A cushion of foliage, with smaller puffs that scallop its outline."""
    cushion = radius * np.array([1, 1, 0.68])
    blobs = [_lump(random, 3).scaled(cushion).moved(centre)]
    for direction in spiral(18, -0.45, phase=random.uniform(0, 6)):
        size = radius * random.uniform(0.26, 0.46)
        puff = _lump(random, 2).scaled((size, size, size * 0.78))
        blobs.append(puff.moved(centre + direction * cushion * random.uniform(0.76, 0.95)))
    return blobs


def _lump(random: np.random.Generator, divisions: int) -> Solid:
    sphere = ball(divisions).turned("x", random.uniform(0, 90)).turned("z", random.uniform(0, 90))
    return sphere.scaled(random.uniform(0.92, 1.08, (len(sphere.vertices), 1)))


def _limbs(suffix: str, side: int) -> list[Part]:
    hip, shoulder = (0.0, side * 0.09, 0.55), (0.0, side * 0.15, 0.88)
    shin = lathe([(0.05, 0.03), (0.065, 0.2), (0.045, 0.21), (0.06, 0.56)], 8)
    foot = lathe([(1, 0), (1, 0.04), (0.7, 0.085), (0, 0.1)], 8).scaled((0.105, 0.062, 1))
    leg = join([shin, foot.moved((0.04, 0, 0))]).moved((0, hip[1], 0))
    wrist = (0.02, side * 0.29, 0.6)
    sleeve = tube(arc(shoulder, (0, side * 0.25, 0.8), wrist, 4), (0.055, 0.055, 0.07), 8)
    hand = ball(2).scaled(0.05).moved(wrist).moved((0, 0, -0.035))
    return [
        _part(f"Leg.{suffix}", [leg], _LEATHER, True, hip),
        _part(f"Arm.{suffix}", [sleeve, hand], "#e9dfc6", True, shoulder),
    ]
