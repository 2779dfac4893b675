"""The body form: a solid, which is a stone, a stack of beds, or a profile turned about an axis."""

from types import SimpleNamespace

import numpy as np

from ..core import attributes as names
from .pieces import (
    ALL_MOSS,
    BARKS,
    GOLDEN_ANGLE,
    UP,
    Bark,
    Piece,
    Random,
    body,
    columns,
    foot,
    headings,
    limb,
    root_flare,
    unit,
)
from .solids import Solid, arc
from .stones import slab, stone

# Heartwood is paler than bark, and has rings.
_HEART, _PALE = Bark(0.3, 7.0, 0.0, -0.25), -2.6


def _stone(random: Random, own: SimpleNamespace, is_main: bool) -> list[Piece]:
    radius = max(x for x, _ in own.profile)
    size = radius * random.uniform(0.8, 1.05), radius * 0.72, 0.85
    solids = stone(random, (13, 6, 2) if is_main else (7, 3, 1))
    solids = [solid.scaled(size).moved(UP * 0.22) for solid in solids]
    return [
        body(solid, (tier, tier), moss=own.moss, depth=(0.5 - solid.vertices[:, 2] * 1.6).clip(0))
        for tier, solid in enumerate(solids)
    ]


def _beds(random: Random, own: SimpleNamespace, is_main: bool) -> list[Piece]:
    """Beds of uneven thickness that dip to one side, and step back toward the top."""
    profile, count = np.array(own.profile), own.strata if is_main else 2
    edges = np.append(0, np.cumsum(random.uniform(0.25, 1.7, count)))
    edges = edges / edges[-1] * 1.15 - 0.3
    # The lowest bed goes deep enough that its raised side stays in the ground.
    edges[0] = -0.9
    outline, dip, pieces = random.uniform(0.8, 1.15, 8), random.uniform(17, 27), []
    for number, (low, high) in enumerate(zip(edges, edges[1:], strict=False)):
        radii = outline * random.uniform(0.86, 1.08, 8) * np.interp(high, *profile.T[::-1])
        shift, seed = (
            (high * 0.25 + random.normal(0, 0.06), random.normal(0, 0.04), low),
            random.integers(2**31),
        )
        tone = number % 2 * 0.26 + random.uniform(-0.25, 0.05)
        for tiers in ((0, 0), (1, 2 if is_main else 1)):
            solid = slab(np.random.default_rng(seed), radii, (high - low) * 1.04, tiers[0] == 0)
            under = (1 - solid.vertices[:, 2] / (high - low) * 4).clip(0) * (0.9, 0.3)[tiers[0]]
            x, y, z = solid.vertices.T
            # The lowest bed widens into the ground, so that the dip leaves no overhang.
            spread = 1 + (number == 0) * (high - low - z) * 0.55
            placed = solid.scaled(columns(spread, spread * 0.75, 1)).moved(shift).turned("y", -dip)
            pieces.append(body(placed, tiers, own.moss, tone + under))
            # The streaks of the stone's shader run along the bed.
            pieces[-1].attributes[names.LEAF] = columns((z + low) * 5 + y * 0.25, x + y * 1.2, 0)
    return pieces


def _column(
    random: Random,
    own: SimpleNamespace,
    axis: np.ndarray,
    radii: np.ndarray,
    tier: int,
    is_main: bool,
) -> list[Piece]:
    """A solid about an axis, whose points may lie close together or turn back as a profile's do."""
    sides = (
        ((own.ribs * 2 or 15), (own.ribs or 8), 4)[tier]
        if is_main
        else ((own.ribs * 2 or 8), 5, 3)[tier]
    )
    some = np.unique(np.linspace(0, len(axis) - 1, (99, 7, 4)[tier]).round()).astype(int)
    swell: np.ndarray = np.ones((len(some), sides))
    if tier == 0 and own.ribs:
        swell *= np.tile((1.1, 0.84), own.ribs)
    elif sides == 15:
        swell = root_flare(random, axis[some, 2] / radii.max(), own.flare)
    piece = limb(
        axis[some],
        radii[some],
        sides,
        tiers=(tier, tier),
        bark=BARKS[own.bark],
        moss=own.moss,
        swell=swell,
    )
    tone = piece.attributes[names.TONE] = piece.attributes[names.TONE].copy()
    tone[:, 1] = (1.02 - swell.ravel()) * 3.6 if own.ribs else 0
    return [piece]


def _cut_end(ring: np.ndarray, tier: int, is_last: bool) -> Piece:
    """The sawn face inside a ring of a trunk's vertices."""
    count, middle = len(ring), ring.mean(axis=0)
    vertices = np.vstack(
        [ring, middle + (ring - middle) * 0.88, middle + (ring - middle) * 0.87, middle]
    )
    sides = [(n, (n + 1) % count) for n in range(count)]
    faces = [[a + count * 2, b + count * 2, count * 3] for a, b in sides]
    faces += [[a, b, b + count * 2, a + count * 2] for a, b in sides if tier == 2]
    faces += [
        [a + n, b + n, b + n + count, a + n + count]
        for a, b in sides
        for n in (0, count)
        if tier < 2
    ]
    solid = Solid(vertices, [face[:: 1 if is_last else -1] for face in faces])
    piece = body(
        solid, (tier, tier), depth=np.repeat((0, 0, _PALE, _PALE), (count, count, count, 1))
    )
    piece.attributes[names.ANCHOR] = vertices * 0 + middle
    reach = np.repeat((1, 0.88, 0.87, 0), (count, count, count, 1))
    piece.attributes[names.LEAF] = columns(
        vertices.sum(axis=1) * _HEART.around, reach * _HEART.along, 0
    )
    piece.attributes[names.TONE][:, 2] = _HEART.marks
    return piece


def _arms(random: Random, own: SimpleNamespace, axis: np.ndarray, radius: float) -> list[Piece]:
    """A cactus's arms, which turn up, or the stubs of a log's branches."""
    pieces, turn = [], random.uniform(0, 7)
    for number in range(own.arms - random.integers(2) if own.arms > 2 else own.arms):
        share = random.uniform(0.26, 0.52)
        fork = axis[0] + (axis[-1] - axis[0]) * share
        if own.lying:
            way = np.array([0.5, (-1) ** number, random.uniform(0.4, 0.9)]) * radius
            fork = axis[len(axis) * (number + 1) // (own.arms + 1)]
            path, radii = (
                fork + way * np.array([[0], [1], [1.6], [1.62]]),
                np.array([0.45, 0.3, 0.22, 0]),
            )
        else:
            elbow = fork + headings(turn + number * (np.pi - 0.45)) * radius * random.uniform(
                3, 3.8
            )
            top = elbow + UP * random.uniform(0.2, 0.36)
            bend = arc(fork, elbow - UP * radius * 0.5, elbow + UP * radius * 2, 5)
            path = np.vstack([bend, top + UP * radius * np.array([[0], [0.5], [0.72]])])
            radii = np.array([0.6, 0.66, 0.72, 0.76, 0.78, 0.74, 0.5, 0])
        for tier in range(2 if own.lying else 3):
            pieces += _column(random, own, path, radii * radius, tier, False)
    return pieces


def _turned(random: Random, own: SimpleNamespace, is_main: bool) -> list[Piece]:
    radii, z = np.array(own.profile).T
    aside = np.sin(z.clip(0) * 2.6) * random.normal(0, 0.05)
    axis = columns(aside, 0, z)
    if own.lying:
        half = own.lying * random.uniform(0.42, 0.58)
        axis = columns((z * 2 - 1) * half, aside * half * 1.5, radii * 0.8)
    pieces = []
    for tier in range(3 if is_main else 2):
        if own.cap:
            pieces += _capped(random, axis, radii, tier)
            continue
        pieces += _column(random, own, axis, radii, tier, is_main)
        rings = pieces[-1].solid.vertices
        sides = int(np.isclose(pieces[-1].attributes[names.ANCHOR], axis[0]).all(axis=1).sum())
        pieces += [_cut_end(rings[-sides:], tier, True)] if radii[-1] else []
        pieces += [_cut_end(rings[:sides], tier, False)] if own.lying and radii[0] else []
    return pieces + (_arms(random, own, axis, radii.max()) if is_main else [])


def _spots(random: Random, axis: np.ndarray, radii: np.ndarray, tier: int) -> Piece:
    """Pale warts on a cap, whose profile runs from its rim to its top."""
    count, corners = (22, 9)[tier], headings(np.arange(7) * 2 * np.pi / 7)
    reach = np.sqrt((np.arange(count) + 0.5) / count) * (len(radii) - 1.3)
    middles = headings(np.arange(count) * GOLDEN_ANGLE + random.normal(0, 0.2, count))
    # They are laid out on the flattened cap, in units of its rings, and then wrapped onto it.
    flat = (middles * reach[:, None])[:, None] + corners * random.uniform(0.14, 0.3, (count, 1, 1))
    ring = len(radii) - 1 - np.linalg.norm(flat, axis=2).ravel()
    x, y, z, radius = (np.interp(ring, range(len(radii)), v) for v in (*axis.T, radii))
    vertices = columns(x, y, z + 0.008) + unit(flat.reshape(-1, 3)) * radius[:, None] * 1.02
    faces = np.arange(count * 7).reshape(count, 7).tolist()
    return body(Solid(vertices, faces), (tier, tier))


def _capped(random: Random, axis: np.ndarray, radii: np.ndarray, tier: int) -> list[Piece]:
    """A stalk, and from its widest ring up a spotted cap in the leaves' color."""
    rim, sides, pieces = int(np.clip(radii.argmax(), 1, len(radii) - 1)), (16, 7, 4)[tier], []
    for part, moss in ((np.s_[: rim + 1], 0.0), (np.s_[min(rim, len(radii) - 2) :], ALL_MOSS)):
        some = np.unique(np.linspace(0, len(radii[part]) - 1, (12, 5, 3)[tier]).round()).astype(int)
        shape = limb(columns(0, 0, np.arange(len(some))), radii[part][some], sides).solid
        placed = shape.vertices * (1, 1, 0) + np.repeat(axis[part][some], sides, axis=0)
        gills = np.hypot(*shape.vertices.T[:2]) * (moss == 0)
        pieces.append(body(Solid(placed, shape.faces), (tier, tier), moss, gills))
    return pieces + ([_spots(random, axis[rim:], radii[rim:], tier)] if tier < 2 else [])


def _placed(piece: Piece, size: float, turn: float, place: np.ndarray) -> Piece:
    def put(points: np.ndarray) -> np.ndarray:
        return Solid(points, []).scaled(size).turned("z", turn).moved(place).vertices

    anchors = {names.ANCHOR: put(piece.attributes[names.ANCHOR])}
    solid = Solid(put(piece.solid.vertices), piece.solid.faces)
    return Piece(solid, False, piece.attributes | anchors)


def solid_body(random: Random, own: SimpleNamespace) -> list[Piece]:
    make = _beds if own.strata else _stone if own.facets else _turned
    radius, turn = max(x for x, _ in own.profile), random.uniform(0, 7)
    pieces = make(random, own, True)
    for number in range(own.companions):
        size = random.uniform(0.85, 1.1) * own.companion_size * 0.7**number
        place = (
            headings(turn + number * GOLDEN_ANGLE) * radius * (0.85 + size * 0.7 + 0.6 * own.cap)
        )
        heading = random.uniform(0, 360) * (not own.strata)
        pieces += [_placed(x, size, heading, place * (1, 0.8, 1)) for x in make(random, own, False)]
    if own.lying:
        return [*pieces, foot(own.lying * 0.55, radius, is_wide=True)]
    base = radius if make is not _turned else own.profile[0][0] * 1.2 + 0.01
    return [*pieces, foot(base, base * (1 if make is _turned else 0.75), is_wide=True)]
