"""Closed low-poly shapes with outward faces, from which the props are built."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike


class Solid(NamedTuple):
    vertices: np.ndarray
    faces: list[list[int]]

    def moved(self, offset: ArrayLike) -> "Solid":
        return Solid(self.vertices + np.asarray(offset), self.faces)

    def scaled(self, factor: ArrayLike) -> "Solid":
        return Solid(self.vertices * np.asarray(factor), self.faces)

    def turned(self, axis: str, degrees: float) -> "Solid":
        """Rotated about the world's "x", "y" or "z" axis."""
        first, second = {"x": (1, 2), "y": (2, 0), "z": (0, 1)}[axis]
        plane = self.vertices[:, first] + 1j * self.vertices[:, second]
        plane = plane * np.exp(1j * np.radians(degrees))
        vertices = self.vertices.copy()
        vertices[:, first], vertices[:, second] = plane.real, plane.imag
        return Solid(vertices, self.faces)


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def join(solids: Sequence[Solid]) -> Solid:
    faces, start = [], 0
    for solid in solids:
        faces += [[start + index for index in face] for face in solid.faces]
        start += len(solid.vertices)
    return Solid(np.concatenate([solid.vertices for solid in solids]), faces)


def loft(rings: Sequence[np.ndarray]) -> Solid:
    """Skin and cap rings that wind anticlockwise about the direction of travel.

    The first or last ring may be a single point.
    """
    sides = max(len(ring) for ring in rings)
    starts = np.cumsum([0, *map(len, rings)]).tolist()
    loops = [
        [start + side % len(ring) for side in range(sides)]
        for start, ring in zip(starts, rings, strict=False)
    ]
    faces = [loops[0][::-1], loops[-1]]
    for below, above in zip(loops, loops[1:], strict=False):
        faces += [[below[i - 1], below[i], above[i], above[i - 1]] for i in range(sides)]
    faces = [list(dict.fromkeys(face)) for face in faces]
    return Solid(np.concatenate(rings), [face for face in faces if len(face) > 2])


def circle(radius: float | np.ndarray, z: float | np.ndarray, sides: int) -> np.ndarray:
    """A level ring; the radius and the height may vary from corner to corner."""
    angles = (np.arange(sides) + 0.5) * 2 * np.pi / sides
    return np.stack([radius * np.cos(angles), radius * np.sin(angles), np.zeros(sides) + z], axis=1)


def lathe(profile: Sequence[tuple[float, float]], sides: int = 12) -> Solid:
    """Spin (radius, z) pairs, bottom first, about Z."""
    return loft([circle(radius, z, sides if radius else 1) for radius, z in profile])


def tube(path: ArrayLike, radii: ArrayLike, sides: int = 7) -> Solid:
    """A limb along a path. The radii are spread evenly over its length."""
    points, widths = np.asarray(path, float), np.atleast_1d(np.asarray(radii, float))
    widths = np.interp(np.linspace(0, 1, len(points)), np.linspace(0, 1, len(widths)), widths)
    tangents = unit(np.gradient(points, axis=0))
    across = np.eye(3)[np.abs(tangents[0]).argmin()]
    rings = []
    for point, tangent, radius in zip(points, tangents, widths, strict=True):
        # Carrying the frame along the path keeps the tube from twisting.
        across = unit(across - tangent * (across @ tangent))
        frame = np.stack([across, np.cross(tangent, across), tangent])
        rings.append(point + circle(radius, 0, sides) @ frame)
    return loft(rings)


def arc(start: ArrayLike, control: ArrayLike, end: ArrayLike, count: int = 6) -> np.ndarray:
    """Points on a quadratic Bézier curve."""
    along = np.linspace(0, 1, count)[:, None]
    weights = np.hstack([(1 - along) ** 2, 2 * along * (1 - along), along**2])
    return weights @ np.array([start, control, end], float)


@cache
def ball(divisions: int) -> Solid:
    """A unit sphere of 6 × divisions² quads."""
    steps = np.tan(np.linspace(-np.pi / 4, np.pi / 4, divisions + 1))
    squares = np.array(
        [
            [(steps[i + di], steps[j + dj], 1) for di, dj in ((0, 0), (1, 0), (1, 1), (0, 1))]
            for i in range(divisions)
            for j in range(divisions)
        ]
    )
    sides = [np.roll(side, axis, 2) for side in (squares, -squares[:, ::-1]) for axis in range(3)]
    return weld([quad for side in sides for quad in unit(side)])


def weld(polygons: Sequence[np.ndarray]) -> Solid:
    """Merge the corners that loose polygons share."""
    indices: dict[tuple[float, ...], int] = {}
    faces = [
        [indices.setdefault(tuple(corner), len(indices)) for corner in polygon.round(7)]
        for polygon in polygons
    ]
    return Solid(np.array(list(indices)), faces)


def spiral(count: int, lowest: float, highest: float = 1.0, phase: float = 0.0) -> np.ndarray:
    """Unit vectors spread evenly over the band of a sphere between two heights."""
    z = highest + (lowest - highest) * (np.arange(count) + 0.5) / count
    angles = phase + np.arange(count) * np.pi * (3 - np.sqrt(5))
    radius = np.sqrt(1 - z**2)
    return np.stack([radius * np.cos(angles), radius * np.sin(angles), z], axis=1)
