"""Loose stones, and the slabs of an outcrop."""

import numpy as np

from .pieces import UP, Random, headings
from .solids import Solid, ball, circle, loft, unit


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


def slab(random: Random, outline: np.ndarray, thickness: float, is_worn: bool) -> Solid:
    """One bed of rock on the XY plane, with a radius for each corner. A worn one has bevels."""
    count = len(outline)
    angles = (np.arange(count) + random.uniform(-0.3, 0.3, count)) * 2 * np.pi / count
    corners = headings(angles) * outline[:, None]
    if not is_worn:
        return loft([corners, corners + UP * thickness])
    # Each edge has vertices close to both its corners, which keeps its face flat in smooth shading.
    step = np.roll(corners, -1, axis=0) - corners
    ring = np.stack([corners + step * 0.07, corners + step * 0.93], axis=1).reshape(-1, 3)
    rings = ((0.95, 0.0), (0.995, 0.1), (1.0, 0.16), (0.97, 0.9), (0.95, 0.99), (0.9, 1.0))
    return loft([ring * scale + UP * z * thickness for scale, z in rings])
