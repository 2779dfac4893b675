"""The leaves of a fence's gates, as parts that turn on their hinges."""

from typing import NamedTuple

import numpy as np
from bpy.types import Object

from ...blender.evaluation import evaluated
from ...features.records import GatesRecord, PathRecord
from ...settings.fence import FENCE
from ..description import Description
from ..timeline import Timeline
from .axes import y_up_matrix
from .solids import world_points

_OPENING = "gate_opening"
# A leaf collides as one box.
_TRIANGLES_IN_A_BOX = 12
# The openings at which the leaves are measured. A leaf's end follows the land between them.
OPENINGS = (0.0, 0.5, 1.0)


class Leaf(NamedTuple):
    """In the level's space, with Y up."""

    hinge: np.ndarray
    # The level direction from the hinge along the shut leaf.
    way: np.ndarray
    # How far it turns about Y from shut to open, in radians.
    swing: float
    # How steeply it rises from the hinge at each of the `OPENINGS`, against how it does when shut.
    slopes: tuple[float, ...]
    # Its triangles in the fence's mesh, and in the fence's collider.
    faces: np.ndarray
    collider_faces: np.ndarray

    def pose(self, opening: float) -> np.ndarray:
        """The matrix from a frame at the hinge, in which the shut leaf lies along X."""
        turn = np.arctan2(-self.way[2], self.way[0]) + self.swing * opening
        cosine, sine, matrix = np.cos(turn), np.sin(turn), np.identity(4)
        slope = np.interp(opening, OPENINGS, self.slopes)
        matrix[:3, :3] = [[cosine, 0, sine], [slope, 1, 0], [-sine, 0, cosine]]
        matrix[:3, 3] = self.hinge
        return matrix


class Swings(NamedTuple):
    """The leaves of a fence's gates, and how far they are open."""

    leaves: list[Leaf]
    opening: float
    # The opening at each frame, or nothing if it does not change.
    keyed: list[float]


def _triangles(probe: Object) -> np.ndarray:
    solid = evaluated(probe)
    if not len(solid.data.polygons):
        return np.empty((0, 3, 3))
    return world_points(solid.data, y_up_matrix(solid.matrix_world)).reshape(-1, 3, 3)


def _flat(points: np.ndarray) -> np.ndarray:
    """Places seen from above as complex numbers, which a turn about Y multiplies."""
    return points[..., 0] - 1j * points[..., 2]


def _moving(shut: np.ndarray, wide: np.ndarray) -> np.ndarray:
    if shut.shape != wide.shape:
        return np.empty(0, int)
    return np.flatnonzero(np.abs(shut - wide).max(axis=(1, 2), initial=0) > 1e-4)


def leaves_of(gates: GatesRecord) -> list[Leaf]:
    """A fence's leaves, found by what moves as they open.

    This adds probes, so call it in a scratch.
    """
    probes = [gates.new_probes(opening) for opening in OPENINGS]
    blocks = [_triangles(collider) for _, collider in probes]
    shut, wide = (_triangles(probes[number][0]) for number in (0, -1))
    swung, faces = _moving(blocks[0], blocks[-1]), _moving(shut, wide)
    if not len(faces) or not len(swung) or len(swung) % _TRIANGLES_IN_A_BOX:
        return []
    swung = swung.reshape(-1, _TRIANGLES_IN_A_BOX)
    boxes = np.array([own[swung].reshape(len(swung), -1, 3) for own in blocks])
    middles = boxes.mean(axis=2)
    before, after = (_flat(boxes[n] - middles[n, :, None]) for n in (0, -1))
    turns = (after * before.conj()).sum(axis=1)
    turns /= np.abs(turns)
    hinges = (_flat(middles[-1]) - turns * _flat(middles[0])) / (1 - turns)
    arms = _flat(middles[0]) - hinges
    slopes = (middles[..., 1] - middles[0, :, 1]) / np.abs(arms)
    # A face belongs to the leaf whose turn takes it nearest to where it went.
    starts, ends = (_flat(own[faces].mean(axis=1))[:, None] for own in (shut, wide))
    owners = np.abs((starts - hinges) * turns + hinges - ends).argmin(axis=1)
    return [
        Leaf(
            np.array([hinge.real, boxes[0, number, :, 1].min(), -hinge.imag]),
            np.array([arms[number].real, 0, -arms[number].imag]) / abs(arms[number]),
            float(np.angle(turns[number])),
            tuple(slopes[:, number].tolist()),
            faces[owners == number],
            swung[number],
        )
        for number, hinge in enumerate(hinges)
    ]


def swings_of(description: Description, timeline: Timeline) -> dict[Object, Swings]:
    """The gates of each fence. This adds probes, so call it in a scratch."""
    found: dict[Object, Swings] = {}
    for fence in description.shown(GatesRecord):
        frames = timeline.records(fence, FENCE, [_OPENING])
        now, *keyed = (float(x.settings[_OPENING]) for x in (fence, *frames))
        # Only a path makes a gate, and each measure of the leaves builds the whole fence.
        if description.all(PathRecord):
            found[fence.object] = Swings(leaves_of(fence), now, keyed)
    return found


def faces_without(count: int, taken: list[np.ndarray]) -> np.ndarray:
    """Which of some triangles are in none of the arrays."""
    is_left = np.ones(count, bool)
    for faces in taken:
        is_left[faces] = False
    return is_left
