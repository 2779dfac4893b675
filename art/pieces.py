"""The pieces that plants are made of: cards of leaves, wood and stone, with their attributes."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..core import attributes as names
from .leaves import VARIANTS, on_sheet
from .solids import Solid, circle, tube, unit

UP = np.array([0.0, 0.0, 1.0])
# The first and the last tier that show a piece.
NEAR, FAR, ALL = (0, 1), (2, 2), (0, 2)
VECTORS = (names.ANCHOR, names.PUFF, names.NORMAL, names.LEAF, names.TONE, names.SWAY, names.DETAIL)


class Piece(NamedTuple):
    solid: Solid
    is_leafy: bool
    # Each array has a row for each vertex. An attribute that is left out is 0.
    attributes: dict[str, np.ndarray]


def columns(*values: ArrayLike) -> np.ndarray:
    return np.stack(np.broadcast_arrays(*values), axis=-1).astype(float)


def cards(
    random: np.random.Generator,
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
) -> Piece:
    """A strip for each spine (card, point, 3), which reaches `across` to either side."""
    count, points = spines.shape[:2]
    side, along = np.tile([-1, 1], points), np.repeat(np.linspace(0, 1, points), 2)
    vertices = np.repeat(spines, 2, axis=1) + across[:, None] * side[:, None]
    starts = np.arange(count)[:, None] * points * 2 + np.arange(points - 1) * 2
    faces = (starts.reshape(-1, 1) + (0, 1, 3, 2)).tolist()
    variants = np.repeat(random.integers(VARIANTS, size=(count, 1)), points * 2, axis=1)
    uv = on_sheet(shape, variants, columns(side * 0.5 + 0.5, along))
    # A card that is anchored at its foot sways less toward the foot, which stays in place.
    is_held = np.linalg.norm(spines[:, 0] - anchors, axis=1, keepdims=True) < 1e-6
    follow = np.where(is_held, along, 1.0)
    own = {
        names.ANCHOR: anchors,
        names.PUFF: np.broadcast_to(puffs, anchors.shape),
        names.NORMAL: unit(normals),
        names.TONE: columns(light, depth, random.random(count)).clip(0, 1),
        names.DETAIL: columns(np.zeros(count) + ranks, *tiers),
        names.MERGES: np.full(count, float(merges)),
    }
    attributes = {name: np.repeat(values, points * 2, axis=0) for name, values in own.items()}
    attributes[names.LEAF] = columns(uv[..., 0], uv[..., 1], 1).reshape(-1, 3)
    attributes[names.SWAY] = columns(follow, np.where(is_held, along, along * 2 - 1), 0).reshape(
        -1, 3
    )
    return Piece(Solid(vertices.reshape(-1, 3), faces), True, attributes)


def puff(
    random: np.random.Generator,
    shape: str,
    center: np.ndarray,
    radii: np.ndarray,
    crown: tuple[np.ndarray, np.ndarray],
    count: int,
    size: float,
) -> Piece:
    """A shell of cards, ranked so that the few that far tiers keep still cover it evenly."""
    steps = (np.arange(count)[:, None] * (0.7548777, 0.5698403) + random.random(2)) % 1
    z, angle = 1 - steps[:, 0] * 1.75, steps[:, 1] * 2 * np.pi
    outward = columns(np.sqrt(1 - z**2) * np.cos(angle), np.sqrt(1 - z**2) * np.sin(angle), z)
    anchors = center + outward * radii * random.uniform(0.72, 1.0, (count, 1))
    middle, reach = crown
    within = (anchors - middle) / reach
    facing = unit(outward + random.normal(0, 0.55, outward.shape))
    across = unit(np.cross(facing, random.normal(size=outward.shape)))
    half = size * random.uniform(0.4, 0.6, (count, 1))
    along = np.cross(facing, across) * half
    return cards(
        random,
        shape,
        np.stack([anchors - along, anchors + along], axis=1),
        across * half,
        anchors=anchors,
        puffs=center,
        normals=outward * 0.6 + unit(within) * 0.4 + random.normal(0, 0.05, outward.shape),
        light=z * 0.62 + within[:, 2] * 0.3 + random.normal(0.02, 0.07, count),
        depth=(0.8 - np.linalg.norm(within, axis=1)) * 0.9 - z * 0.4 - within[:, 2] * 0.25 + 0.15,
        ranks=np.arange(count) / count,
    )


def limb(
    path: ArrayLike,
    radii: ArrayLike,
    sides: int,
    *,
    puff_at: np.ndarray | None = None,
    tiers: tuple[int, int] = NEAR,
    moss: float = 0.0,
    marks: float = 0.0,
    depth: float | tuple[float, float] = 0.0,
) -> Piece:
    """Wood along a path. Toward its end it sways with the puff that it carries."""
    path, solid = np.asarray(path, float), tube(path, radii, sides)
    anchors = np.repeat(path, sides, axis=0)
    along = np.repeat(np.linspace(0, 1, len(path)), sides)
    length = np.linalg.norm(np.diff(path, axis=0), axis=1).sum()
    # U runs around the limb and back again, so that the bark has no seam.
    around = np.tile(np.abs(np.arange(sides) / sides - 0.5), len(path))
    attributes = {
        names.ANCHOR: anchors,
        names.LEAF: columns(around * 4 + path[-1, 0] * 40, along * min(length * 8, 6), 0),
        names.TONE: columns(moss, np.interp(along, (0, 1), np.zeros(2) + depth), marks),
        names.DETAIL: columns(along * 0, *tiers),
    }
    if puff_at is not None:
        attributes |= {names.PUFF: anchors * 0 + puff_at, names.SWAY: columns(along**2, 0, 0)}
    return Piece(solid, False, attributes)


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
