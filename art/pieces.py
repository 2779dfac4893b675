"""The pieces that plants are made of: cards of leaves, wood and stone, with their attributes."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..core import attributes as names
from ..core.attributes import Card
from .leaves import DRAWINGS, VARIANTS, on_sheet
from .solids import Solid, circle

type Random = np.random.Generator

UP = np.array([0.0, 0.0, 1.0])
GOLDEN_ANGLE = 2.39996
# The first and the last tier that show a piece.
NEAREST, NEAR, MIDDLE, FAR, ALL = (0, 0), (0, 1), (1, 1), (2, 2), (0, 2)
# So much moss hides all the bark, in the leaves' color.
ALL_MOSS = 9.0
VECTORS = (names.ANCHOR, names.PUFF, names.NORMAL, names.LEAF, names.TONE, names.SWAY, names.DETAIL)


class Bark(NamedTuple):
    """The pattern that the bark's shader paints on a limb."""

    # How fine the pattern is around the limb, and along it.
    around: float
    along: float
    furrows: float = 0.0
    # Above 0 for a birch's dark marks, and below 0 for rings.
    marks: float = 0.0
    # A green stem is all in the leaves' color, and so turns with the year.
    is_green: bool = False


BARKS = {
    "furrowed": Bark(1.3, 0.8, 1.0),
    "plated": Bark(0.8, 1.5, 0.9),
    "smooth": Bark(0.7, 0.6, 0.3),
    "marked": Bark(0.8, 0.32, 0.0, 1.0),
    "banded": Bark(0.7, 0.9, 0.6, 0.55),
    "ringed": Bark(0.5, 2.0, 0.15, -0.7),
    "jointed": Bark(0.2, 0.17, 0.0, -0.65),
    "green": Bark(0.7, 0.6, is_green=True),
}


class Piece(NamedTuple):
    solid: Solid
    is_leafy: bool
    # Each array has a row for each vertex. An attribute that is left out is 0.
    attributes: dict[str, np.ndarray]


def columns(*values: ArrayLike) -> np.ndarray:
    return np.stack(np.broadcast_arrays(*values), axis=-1).astype(float)


def unit(vectors: np.ndarray) -> np.ndarray:
    """Vectors of length 1. One of no length stays so, since a species may ask for any shape."""
    return vectors / (np.sqrt((vectors * vectors).sum(axis=-1, keepdims=True)) + 1e-12)


def headings(angles: ArrayLike) -> np.ndarray:
    angles = np.asarray(angles)
    return columns(np.cos(angles), np.sin(angles), 0)


def _each_vertex(values: ArrayLike, count: int, points: int, width: int) -> np.ndarray:
    """Spread values that are given for each card, or for each point of its spine."""
    rows = np.reshape(values, (count, -1, width))
    return np.repeat(rows, points * 2 // rows.shape[1], axis=1).reshape(-1, width)


def cards(
    random: Random,
    shape: str,
    spines: np.ndarray,
    across: np.ndarray,
    *,
    anchors: np.ndarray,
    puffs: np.ndarray,
    normals: np.ndarray,
    light: np.ndarray,
    depth: np.ndarray,
    ranks: float | np.ndarray,
    tiers: tuple[int, int] = ALL,
    merges: bool = True,
    kind: ArrayLike = Card.LEAF,
    sides: tuple[int, int] = (-1, 1),
) -> Piece:
    """A strip for each spine (card, point, 3), which reaches `across` to the given sides.

    `across`, `normals`, `light` and `depth` are given for each card or for each point.
    """
    count, points = spines.shape[:2]
    side, along = np.tile(sides, points), np.repeat(np.linspace(0, 1, points), 2)
    reach = _each_vertex(across, count, points, 3) * np.tile(side, count)[:, None]
    starts = np.arange(count)[:, None] * points * 2 + np.arange(points - 1) * 2
    faces = (starts.reshape(-1, 1) + (0, 1, 3, 2)).tolist()
    variants = np.repeat(random.integers(VARIANTS, size=(count, 1)), points * 2, axis=1)
    mirrored = side * (random.integers(2, size=(count, 1)) - 0.5)
    uv = on_sheet(shape, variants, columns(mirrored + 0.5, along))
    # A card that is anchored at its foot sways less toward the foot, which stays in place.
    is_held = np.linalg.norm(spines[:, 0] - anchors, axis=1, keepdims=True) < 1e-6
    light, depth = np.broadcast_arrays(
        np.reshape(light, (count, -1)), np.reshape(depth, (count, -1))
    )
    own = {
        names.ANCHOR: anchors,
        names.PUFF: np.broadcast_to(puffs, anchors.shape),
        names.NORMAL: unit(normals),
        names.TONE: columns(light, depth, random.random((count, 1))).clip(0, 1),
        names.DETAIL: columns(np.zeros(count) + ranks, *tiers),
    }
    attributes = {name: _each_vertex(x, count, points, 3) for name, x in own.items()}
    attributes[names.MERGES] = np.full(len(reach), float(merges))
    attributes[names.LEAF] = columns(uv[..., 0], uv[..., 1], np.reshape(kind, (-1, 1)))
    attributes[names.SWAY] = columns(
        np.where(is_held, along, 1.0), np.where(is_held, along, along * 2 - 1), 0
    )
    for name in (names.LEAF, names.SWAY):
        attributes[name] = attributes[name].reshape(-1, 3)
    vertices = np.repeat(spines, 2, axis=1).reshape(-1, 3) + reach
    return Piece(Solid(vertices, faces), True, attributes)


def puff(
    random: Random,
    shape: str,
    center: np.ndarray,
    radii: np.ndarray,
    crown: tuple[np.ndarray, np.ndarray],
    count: ArrayLike,
    size: ArrayLike,
    *,
    rise: float = 0.0,
    kind: ArrayLike = Card.LEAF,
) -> Piece:
    """One shell of cards or several, ranked so that the few that far tiers keep cover it evenly.

    The cards point away from the crown's foot, and more up or down by `rise`.
    """
    counts = np.atleast_1d(count)
    owner = np.repeat(np.arange(len(counts)), counts)
    number = np.arange(len(owner)) - (np.cumsum(counts) - counts)[owner]
    center, radii = np.atleast_2d(center)[owner], np.atleast_2d(radii)[owner]
    steps = (number[:, None] * (0.7548777, 0.5698403) + random.random((len(counts), 2))[owner]) % 1
    z = 1 - steps[:, 0] * 1.75
    outward = headings(steps[:, 1] * 2 * np.pi) * np.sqrt(1 - z**2)[:, None] + UP * z[:, None]
    anchors = center + outward * radii * random.uniform(0.7, 1.0, (len(owner), 1))
    middle, reach = crown
    within = (anchors - middle) / reach
    facing = unit(unit(outward / radii**0.5) + random.normal(0, 0.5, outward.shape))
    way = unit(anchors - middle * 0.5) + outward * 0.7 + UP * rise
    across = unit(np.cross(way + random.normal(0, 0.3, outward.shape), facing))
    half = np.broadcast_to(size, counts.shape)[owner, None] * random.uniform(
        0.42, 0.58, (len(owner), 1)
    )
    along = np.cross(facing, across) * half
    return cards(
        random,
        shape,
        np.stack([anchors - along, anchors + along], axis=1),
        across * half * DRAWINGS[shape].aspect,
        anchors=anchors,
        puffs=center,
        normals=outward * 0.6 + unit(within) * 0.4 + random.normal(0, 0.05, outward.shape),
        light=z * 0.62 + within[:, 2] * 0.3 + random.normal(0.02, 0.07, len(owner)),
        depth=(0.8 - np.linalg.norm(within, axis=1)) * 0.9 - z * 0.4 - within[:, 2] * 0.25 + 0.15,
        ranks=number / counts[owner],
        kind=kind,
    )


@cache
def _tube_faces(count: int, rings: int, sides: int) -> list[list[int]]:
    ring = np.arange(count * rings).reshape(count, rings)[:, :-1, None] * sides
    this, before = ring + np.arange(sides), ring + np.arange(-1, sides - 1) % sides
    return np.stack([before, this, this + sides, before + sides], axis=-1).reshape(-1, 4).tolist()


def limb(
    path: ArrayLike,
    radii: ArrayLike,
    sides: int,
    *,
    puff_at: np.ndarray | None = None,
    tiers: tuple[int, int] = NEAR,
    moss: ArrayLike = 0.0,
    bark: Bark = BARKS["furrowed"],
    depth: ArrayLike = 0.0,
    swell: ArrayLike = 1.0,
) -> Piece:
    """An open tube of wood along a path, or along each of several of one length.

    `radii`, `moss` and `depth` are spread evenly over the path, or given for each ring of each
    path. `swell` scales each vertex of each ring.

    Toward its end, a limb sways with the puff that it carries.
    """
    paths = np.asarray(path, float).reshape(-1, *np.shape(path)[-2:])
    count, rings = paths.shape[:2]
    along = np.linspace(0, 1, rings)

    def spread(values: ArrayLike) -> np.ndarray:
        given = np.atleast_1d(np.asarray(values, float))
        if given.shape[-1] in (1, rings):
            return (given + along * 0)[..., None]
        return np.interp(along, np.linspace(0, 1, len(given)), given)[:, None]

    steps = np.diff(paths, axis=1)
    ways = unit(steps)
    ends = np.concatenate([ways[:, :1], ways, ways[:, -1:]], axis=1)
    tangents = unit(ends[:, 1:] + ends[:, :-1])
    # Each path's rings start from the axis that it least runs along, so that they do not twist.
    axis = np.eye(3)[np.abs(tangents).max(axis=1).argmin(axis=1)][:, None]
    across = unit(axis - tangents * (axis * tangents).sum(axis=2, keepdims=True))
    other = tangents[..., [1, 2, 0]] * across[..., [2, 0, 1]]
    other -= tangents[..., [2, 0, 1]] * across[..., [1, 2, 0]]
    turns, widths = np.arange(sides)[:, None] * 2 * np.pi / sides, spread(radii)
    outward = across[:, :, None] * np.cos(turns) + other[:, :, None] * np.sin(turns)
    anchors = np.broadcast_to(paths[:, :, None], outward.shape)
    vertices = anchors + outward * (widths * swell)[..., None]
    length = np.zeros((count, rings, 1))
    length[:, 1:, 0] = np.cumsum(np.linalg.norm(steps, axis=2), axis=1)
    # U runs around the limb and back again, so that the bark has no seam.
    around = np.abs(np.arange(sides) / sides - 0.5) * 4 * bark.around + paths[:, -1:, :1] * 40
    own = {
        names.ANCHOR: anchors,
        names.LEAF: columns(
            around,
            length / (widths.max(axis=-2, keepdims=True) + 1e-6) * 0.64 * bark.along,
            -bark.furrows,
        ),
        names.TONE: columns(spread(ALL_MOSS if bark.is_green else moss), spread(depth), bark.marks),
        names.DETAIL: np.array([0.0, *tiers]),
    }
    if puff_at is not None:
        own |= {
            names.PUFF: np.reshape(puff_at, (-1, 1, 1, 3)),
            names.SWAY: columns(along[:, None] ** 2, 0, 0),
        }
    attributes = {name: np.broadcast_to(x, outward.shape).reshape(-1, 3) for name, x in own.items()}
    return Piece(
        Solid(vertices.reshape(-1, 3), _tube_faces(count, rings, sides)), False, attributes
    )


def root_flare(random: Random, heights: np.ndarray, flare: float) -> np.ndarray:
    """The `swell` of a trunk of 15 sides, whose foot spreads into five roots.

    The heights of its rings are in units of its radius.
    """
    roots = np.tile((1.0, 0.2, 0.12), 5) * random.uniform(0.55, 1.1, 15)
    return 1 + flare * roots * np.exp(-heights.clip(0)[:, None] / (0.6 + flare * 0.35))


def body(
    solid: Solid, tiers: tuple[int, int], moss: float = 0.0, depth: float | np.ndarray = 0.0
) -> Piece:
    """A piece whose vertices are their own anchors, such as a stone."""
    x, y, z = solid.vertices.T
    attributes = {
        names.ANCHOR: solid.vertices,
        names.LEAF: columns(x * 1.3 + z * 0.7, y * 1.3 + z * 0.5, 0),
        names.TONE: columns(moss, z * 0 + depth, 0),
        names.DETAIL: columns(z * 0, *tiers),
    }
    return Piece(solid, False, attributes)


def foot(radius_x: float, radius_y: float = 0.0, is_wide: bool = False) -> Piece:
    """The outline that grass and other plants keep out of. A wide foot follows the crown width."""
    ring = circle(1, 0, 6) * (radius_x, radius_y or radius_x, 1)
    piece = body(Solid(ring, [list(range(6))]), (names.FOOT, names.FOOT))
    return piece._replace(attributes=piece.attributes | {names.ANCHOR: ring * is_wide})
