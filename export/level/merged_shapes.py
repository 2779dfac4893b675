"""Several shapes as one mesh, so that their instances share a draw call.

The mesh has no shape of its own. Its vertices are numbers, by which a shader reads the vertices of
each instance's shape from a table.
"""

import numpy as np

from .triangles import Vertices

_TABLE_WIDTH = 1024
# The last bits of a float are finer than a pixel, and without them the table compresses well.
_KEPT_BITS = np.uint32(0xFFFFFF00)


def _quads(indices: np.ndarray) -> tuple[np.ndarray, int]:
    """Triangles as quads, and how many are whole. The others come last, with a corner repeated."""
    triangles = indices.reshape(-1, 3)
    is_shared = triangles[:-1, :, None] == triangles[1:, None, :]
    (joins,) = np.nonzero(is_shared.any(axis=2).sum(axis=1) == 2)
    # In a strip of triangles, every second edge joins a pair.
    strip_starts = np.maximum.accumulate(np.where(np.diff(joins, prepend=-2) > 1, joins, 0))
    firsts = joins[(joins - strip_starts) % 2 == 0]
    apart = is_shared[firsts].any(axis=2).argmin(axis=1)[:, None]
    three = np.take_along_axis(triangles[firsts], (apart + (2, 0, 1)) % 3, axis=1)
    fourth = triangles[firsts + 1, is_shared[firsts].any(axis=1).argmin(axis=1)]
    lone = np.delete(triangles, np.concatenate([firsts, firsts + 1]), axis=0)
    return np.vstack([np.column_stack([three, fourth]), lone[:, (0, 1, 2, 2)]]), len(firsts)


class ShapeTable:
    """The vertices of one material's shapes: a pixel each for the position and the normal, and
    then the custom numbers.
    """

    def __init__(self, custom_count: int) -> None:
        self._width = 2 + -(-custom_count // 4)
        self._pixels = np.zeros((0, 4), np.float32)

    def add(self, shapes: list[Vertices]) -> Vertices:
        """The mesh that draws any of these shapes, some of which may be empty.

        A vertex's X is its first pixel for the first shape, and its Y the step to the next shape.
        """
        quads, whole = zip(*(_quads(shape.indices) for shape in shapes), strict=True)
        count = max(map(len, quads)) * 4
        rows = np.zeros((len(shapes), count, self._width * 4), np.float32)
        for own, shape, corners in zip(rows, shapes, map(np.ravel, quads), strict=True):
            own[: len(corners), :3] = shape.positions[corners]
            own[: len(corners), 4:7] = shape.normals[corners]
            if (custom := shape.columns.get("custom")) is not None:
                own[: len(corners), 8 : 8 + custom.shape[1]] = custom[corners]
            # The vertices that a smaller shape leaves over all lie at one point.
            own[len(corners) :] = own[0]
        numbers = np.zeros((count, 3), np.float32)
        numbers[:, 0] = len(self._pixels) + np.arange(count) * self._width
        numbers[:, 1] = count * self._width
        self._pixels = np.vstack([self._pixels, rows.reshape(-1, 4)])
        indices = np.arange(0, count, 4)[:, None] + (0, 1, 2, 0, 2, 3)
        indices = np.concatenate([indices[: max(whole)].ravel(), indices[max(whole) :, :3].ravel()])
        return Vertices(numbers, np.tile((0.0, 1.0, 0.0), (count, 1)), indices, {})

    def pixels(self) -> np.ndarray:
        """32-bit floats, by row, column and channel."""
        padded = np.pad(self._pixels, [(0, -len(self._pixels) % _TABLE_WIDTH), (0, 0)])
        return (padded.view(np.uint32) & _KEPT_BITS).view(np.float32).reshape(-1, _TABLE_WIDTH, 4)
