"""At what distances an engine draws each tier of a scatter, so that a level keeps to a budget.

A remoteness is the distance at which a 50 mm lens would see a thing at the same size.
"""

import math
from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np


class Tier(IntEnum):
    """The ways to draw a plant. An engine's scripts and shaders must use the same numbers."""

    NEAR = 0
    MIDDLE = 1
    FAR = 2
    IMPOSTOR = 3
    STAND_IN = 4  # A coarse mesh that only casts a shadow.
    FAR_SHADOW = 5  # The impostor, which only casts a shadow.


# The triangles that all scatters may have in a player's picture, shadows included: in meshes, and
# in impostors.
_MESH_BUDGET, _IMPOSTOR_BUDGET = 85_000, 190_000
# The player's lens, as the remoteness of one meter. It sees this share of what is around it,
# with the margins that an engine keeps, and a shadow is drawn into this many maps.
_SPREAD, _IN_VIEW, _SHADOW_MAPS = 2.57, 0.4, 1.6
# In plant sizes: where an impostor takes over at the earliest and at the latest, for views of one
# pixel, where a stand-in and all shadows end, where a far forest thins, and where it ends.
_IMPOSTOR_START = (560.0, 1280.0)
_STAND_IN_END, _SHADOW_END, _THINNING, _LAST = 5.0, 100.0, 280.0, 3000.0
# A band must be this many times as far at its end as at its start, to fade in and out.
_NARROWEST = 1.35
_EYES, _MOST_COUNTED, _LEAST_SHARE = 32, 1 << 17, 0.2
_DISTANCES = np.geomspace(0.5, 100_000, 128)


class Needs(NamedTuple):
    """What the budget must know of a scatter."""

    # In the order of packed plants, so that the first ones are an even sample.
    roots: np.ndarray
    # The height or the width of a typical plant, whichever is larger.
    size: float
    detail_distance: float
    # Of one plant in each tier, or 0 for a tier that the scatter lacks.
    triangles: Sequence[float]
    # The side of one view of the impostor, in pixels.
    view_size: int
    casts_shadows: bool


class Bands(NamedTuple):
    """In detail distances. An empty band has a start and an end of 0."""

    starts_and_ends: np.ndarray
    # Past this, ever fewer and wider impostors stand for all plants.
    thinning: float


def bands_at(needs: Needs, near_share: float = 1.0, far_share: float = 1.0) -> Bands:
    """A scatter's bands, with meshes and impostors held to shares of their full distances."""
    size, has, last = needs.size, np.array(needs.triangles) > 0, needs.size * _LAST
    earliest, latest = (size * x / needs.view_size for x in _IMPOSTOR_START)
    meshes_end = max(latest * near_share, earliest) if has[Tier.IMPOSTOR] else last
    bands, start = np.zeros((len(Tier), 2)), 0.0
    meshes = [tier for tier in (Tier.NEAR, Tier.MIDDLE, Tier.FAR) if has[tier]]
    for tier in meshes:
        end = needs.detail_distance * 3**tier * near_share
        is_last = tier == meshes[-1] or end * _NARROWEST > meshes_end
        bands[tier], start = (start, meshes_end if is_last else end), end
        if is_last:
            break
    if has[Tier.IMPOSTOR]:
        bands[Tier.IMPOSTOR] = meshes_end, last
    stand_in_end = size * _STAND_IN_END * near_share if has[Tier.FAR_SHADOW] else last
    bands[Tier.STAND_IN, 1] = stand_in_end * has[Tier.STAND_IN]
    if has[Tier.FAR_SHADOW]:
        bands[Tier.FAR_SHADOW] = bands[Tier.STAND_IN, 1], size * _SHADOW_END * math.sqrt(far_share)
    thinning = max(size * _THINNING * far_share, bands[Tier.FAR_SHADOW, 1], meshes_end)
    return Bands(bands / needs.detail_distance, float(thinning / needs.detail_distance))


def _rings(roots: np.ndarray, eyes: np.ndarray) -> np.ndarray:
    """For each eye, the number of plants that lie between each two of the distances."""
    counted = roots[:_MOST_COUNTED]
    gaps = (np.linalg.norm(counted - eye, axis=1).clip(_DISTANCES[0]) for eye in eyes)
    return np.array([np.histogram(x, _DISTANCES)[0] for x in gaps]) * len(roots) / len(counted)


def _triangles(needs: Needs, rings: np.ndarray, bands: Bands, tiers: Sequence[Tier]) -> np.ndarray:
    """How many some tiers draw for each eye."""
    remoteness = np.sqrt(_DISTANCES[1:] * _DISTANCES[:-1]) * _SPREAD / needs.detail_distance
    each = np.zeros(len(remoteness))
    for tier in tiers:
        start, end = bands.starts_and_ends[tier]
        copies = _SHADOW_MAPS * needs.casts_shadows if tier >= Tier.STAND_IN else _IN_VIEW
        each += needs.triangles[tier] * copies * ((remoteness >= start) & (remoteness < end))
    return rings @ (each * np.minimum((bands.thinning / remoteness) ** 2, 1))


def _largest_share(fits: Callable[[float], bool]) -> float:
    share = 1.0
    while share > _LEAST_SHARE and not fits(share):
        share *= 0.95
    return share


def bands_of(scatters: Sequence[Needs]) -> list[Bands]:
    """The bands of all scatters of a level that have levels of detail.

    A thin wood keeps its detail distance. In a thick one all tiers start nearer, by one share for
    the whole level, so that no plant changes when the camera only turns.
    """
    if not scatters:
        return []
    eyes = np.concatenate([x.roots[: 4096 : -(-len(x.roots[:4096]) // _EYES)] for x in scatters])
    eyes = eyes[:: -(-len(eyes) // (_EYES * 2))] + (0, 2, 0)
    rings = [_rings(needs.roots, eyes) for needs in scatters]

    def drawn(near: float, far: float, *tiers: Tier) -> float:
        each = zip(scatters, rings, strict=True)
        total = sum(_triangles(x, own, bands_at(x, near, far), tiers) for x, own in each)
        return float(np.quantile(total, 0.9))

    meshes = (Tier.NEAR, Tier.MIDDLE, Tier.FAR, Tier.STAND_IN)
    near = _largest_share(lambda share: drawn(share, 1, *meshes) <= _MESH_BUDGET)
    far = _largest_share(
        lambda share: drawn(near, share, Tier.IMPOSTOR, Tier.FAR_SHADOW) <= _IMPOSTOR_BUDGET
    )
    return [bands_at(needs, near, far) for needs in scatters]
