"""The sheets over and beyond a ground in chunks, and coarser copies of their rocks and spray."""

import math
from typing import NamedTuple

import numpy as np

from ...core import attributes as names
from ...nodes.land.banks import ROCK
from ..chunks import halves
from .triangles import Channels, Triangles, Vertices

# The sides of the cubes in which a coarser copy has one point, in meters. A copy is drawn from the
# remoteness at which such a cube is about five pixels wide.
_CUBES, _REMOTENESS_OF_A_METER = (0.12, 0.25, 0.5), 220.0
_SHADOW_CUBE = 0.5
# More triangles get larger chunks, since each chunk is a draw call.
_SMALLEST_CHUNK, _CHUNK_GROWTH = 6000, 30


class Sheet(NamedTuple):
    # For each chunk, the chunk itself and its coarser copies, and the remoteness at which each
    # starts. A copy may be empty.
    chunks: list[list[Vertices]]
    starts: list[float]
    # Coarse meshes that cast the sheet's shadows.
    stand_ins: list[Vertices]


def _coarser(surface: Vertices, cube: float, is_loose: np.ndarray) -> Vertices:
    """A surface whose loose triangles have their corners drawn together, to one in each cube."""
    triangles, positions = surface.indices.reshape(-1, 3), surface.positions.copy()
    loose = np.unique(triangles[is_loose])
    cells = np.floor(positions[loose] / cube).astype(np.int64) @ (1 << 42, 1 << 21, 1)
    _, firsts, owners = np.unique(cells, return_index=True, return_inverse=True)
    points = np.arange(len(positions))
    points[loose] = loose[firsts][owners]
    corners = np.sort(points[triangles], axis=1)
    (whole,) = np.nonzero(np.diff(corners, axis=1).all(axis=1))
    kept = np.sort(whole[np.unique(corners[whole], axis=0, return_index=True)[1]])
    used, indices = np.unique(triangles[kept].ravel(), return_inverse=True)
    columns = {name: values[used] for name, values in surface.columns.items()}
    return Vertices(positions[points[used]], surface.normals[used], indices, columns)


def rocks_of(triangles: Triangles) -> np.ndarray:
    """Which triangles of a ground's banks belong to rocks."""
    tracks = triangles.at(names.TRACK, triangles.corners[:, 0])
    return np.zeros(len(triangles.corners), bool) if tracks is None else tracks[:, 0] > ROCK / 2


def sheet_of(triangles: Triangles, role: str, channels: Channels) -> Sheet:
    """`role` is that of the sheet's material. What lies flat on the ground is never coarser."""
    places = triangles.positions(triangles.corners[:, 0])
    is_rock = rocks_of(triangles) & (role == "bank")
    is_loose = is_rock | (role == "foam")
    cubes = _CUBES if is_loose.any() else ()
    most = max(_SMALLEST_CHUNK, int(math.sqrt(len(places)) * _CHUNK_GROWTH))
    chunks = []
    for faces in halves(places, np.arange(len(places)), most):
        whole = triangles.surface(faces, channels)
        chunks.append([whole, *(_coarser(whole, cube, is_loose[faces]) for cube in cubes)])
    stand_ins = [
        _coarser(triangles.surface(faces, channels), _SHADOW_CUBE, is_rock[faces])
        for faces in (halves(places, np.flatnonzero(is_rock), most * 8) if is_rock.any() else ())
    ]
    starts = [cube * _REMOTENESS_OF_A_METER for cube in (0, *cubes)]
    return Sheet(chunks, starts, [x for x in stand_ins if len(x.indices)])
