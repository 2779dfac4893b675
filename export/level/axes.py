"""From Blender's axes to those of game engines."""

import numpy as np
from mathutils import Matrix, Vector

# Blender's Z is a level's Y, and north is -Z.
Y_UP = np.array([[1.0, 0, 0, 0], [0, 0, 1, 0], [0, -1, 0, 0], [0, 0, 0, 1]])


def y_up(vectors: Vector | np.ndarray) -> np.ndarray:
    return np.asarray(vectors, np.float32)[..., [0, 2, 1]] * np.array([1, 1, -1], np.float32)


def y_up_matrix(matrix: Matrix | np.ndarray) -> np.ndarray:
    return Y_UP @ np.array(matrix) @ Y_UP.T


def aimed_matrix(matrix: Matrix) -> np.ndarray:
    """The Y-up matrix of a camera or a light, which has no scale and looks down its own -Z."""
    place, turn, _ = matrix.decompose()
    rigid = turn.to_matrix().to_4x4()
    rigid.translation = place
    return Y_UP @ np.array(rigid)
