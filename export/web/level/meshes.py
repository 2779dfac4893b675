"""Meshes as tables of rounded numbers."""

import numpy as np

from ...level.triangles import Vertices
from .packing import Data, Pack, steps_for

_NORMAL_STEP = 2.0**-7


def _distinct(rows: np.ndarray, order: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The rows of whole numbers that differ, and the order among those.

    They come in the order of their first use, in which neighbors are alike.
    """
    whole = np.ascontiguousarray(np.nan_to_num(rows), np.int64)
    kinds = np.unique(
        whole.view(f"V{whole.shape[1] * whole.itemsize}").ravel(), return_inverse=True
    )[1][order]
    _, firsts, places = np.unique(kinds, return_index=True, return_inverse=True)
    return order[np.sort(firsts)], firsts.argsort().argsort()[places]


def repeats_data(pack: Pack, rows: np.ndarray, steps: np.ndarray) -> Data:
    """A table in which many rows come more than once."""
    kept, order = _distinct(np.rint(rows / steps), np.arange(len(rows)))
    return {"rows": pack.table(rows[kept], steps, 4), "order": pack.table(order, stride=4)}


def mesh_data(pack: Pack, vertices: Vertices, position_step: float = 0.0, bits: int = 16) -> Data:
    """A mesh whose triangles wind counterclockwise.

    Its numbers keep some `bits` of their range. Meshes that must meet give one `position_step`.
    """
    parts = {"position": vertices.positions, "normal": vertices.normals, **vertices.columns}
    steps = {name: steps_for(values.astype(float), bits) for name, values in parts.items()}
    steps |= {"position": position_step or steps["position"], "normal": _NORMAL_STEP}
    steps["color"] = 1.0
    rounded = np.hstack([np.rint(values / steps[name]) for name, values in parts.items()])
    # In the order of Blender's vertices, a triangle lies beside the one before.
    triangles = vertices.indices.reshape(-1, 3)[:, ::-1]
    triangles = triangles[triangles.min(axis=1).argsort(kind="stable")]
    kept, indices = _distinct(rounded, triangles.ravel())
    tables = {name: pack.table(values[kept], steps[name], 4) for name, values in parts.items()}
    return {**tables, "indices": pack.table(indices, stride=6)}


def matrix_data(matrix: np.ndarray) -> list[float]:
    """A matrix column by column, as three.js holds it."""
    return np.asarray(matrix).T.ravel().tolist()
