"""A scatter as instances of its models, sorted for culling, with their colliders."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import bpy
import numpy as np
from mathutils import Matrix

from ...blender.evaluation import attribute_array, evaluated, integers_of
from ...core import attributes as names
from ...core.attributes import MODEL_COUNT, SHAPE
from ...core.stamps import role_of
from ...features.records import ScatterRecord
from ...settings.scatter import OWN
from ..own_materials import OwnMaterials
from .axes import Y_UP
from .triangles import Triangles, hull_points

# A run of more plants than this is halved. An engine's script must use the same number.
_LEAF = 4
# As shares of a tree's height: the band where its trunk is measured, and how far up it collides.
_KNEE, _TRUNK = (0.02, 0.15), 0.5


class Variant(NamedTuple):
    """The plants of a scatter that share a model."""

    # The mesh of all the scatter's models, and this one's triangles in each level of detail.
    mesh: bpy.types.Mesh
    triangles: Triangles
    tiers: list[np.ndarray]
    # For each plant, three rows of a matrix and its random number in two parts.
    rows: np.ndarray
    # The bounding spheres of the roots of each run of rows, as a binary heap.
    spheres: np.ndarray
    # How far a plant may reach from its root.
    margin: float
    # The points of a convex collider for a plant one unit high.
    collider: np.ndarray | None


def _sorted(roots: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """An order in which each half of a run lies together, and a heap of the runs' spheres."""
    order, spheres, runs = np.arange(len(roots)), {}, [(0, len(roots), 0)]
    for first, end, place in runs:
        points = roots[order[first:end]]
        low, high = points.min(axis=0), points.max(axis=0)
        spheres[place] = (*(low + high) / 2, np.linalg.norm(high - low) / 2)
        if end - first > _LEAF:
            order[first:end] = order[first:end][
                points[:, (high - low).argmax()].argsort(kind="stable")
            ]
            middle = (first + end) // 2
            runs += [(first, middle, place * 2 + 1), (middle, end, place * 2 + 2)]
    heap = np.zeros((max(spheres) + 1, 4), np.float32)
    heap[list(spheres)] = list(spheres.values())
    return order, heap


def _collider(settings: dict[str, Any], points: np.ndarray) -> np.ndarray | None:
    """The points of a plant's convex collider, from its model's bark or stone, or None."""
    rank = settings["rank"]
    is_solid = rank == "stone" or (rank == "shrub" and settings["kind"] == OWN)
    if not (len(points) and (is_solid or rank == "tree")):
        return None
    if is_solid:
        # A stone or log that is lower than a step would only trip a character.
        return hull_points(points) if settings["height"] >= 0.4 else None
    ring = points[(points[:, 1] > _KNEE[0]) & (points[:, 1] < _KNEE[1])]
    ring = ring if len(ring) > 2 else points[points[:, 1] < _KNEE[1]]
    ends = [ring * (1, 0, 1) + (0, height, 0) for height in (-0.05, _TRUNK)]
    return hull_points(np.concatenate(ends)) if len(ring) > 2 else None


def variants_of(plants: ScatterRecord, scene: bpy.types.Scene) -> Iterator[Variant]:
    """The variants of a scatter's plants. This adds a probe, so call it in a scratch."""
    geometry = evaluated(plants.new_model_probe()).evaluated_geometry()
    points, mesh, settings = geometry.pointcloud, geometry.mesh, plants.settings
    if points is None or not len(points.points) or mesh is None or not len(mesh.polygons):
        return
    own_materials = OwnMaterials(scene, "game")
    mesh = own_materials.flattened(mesh, Matrix.Diagonal([settings["height"]] * 3).to_4x4())
    placements = np.empty((len(points.points), 4, 4), np.float32)
    points.attributes[names.PLACEMENT].data.foreach_get("value", placements.ravel())
    matrices = Y_UP @ placements.swapaxes(1, 2) @ Y_UP.T
    variants = integers_of(points.attributes[names.VARIANT].data, "value")
    count, triangles = int(attribute_array(points, MODEL_COUNT)[0]), Triangles(mesh)
    owners, own = triangles.numbers(SHAPE), [*mesh.materials, None]
    # The user's objects have tiers only if they are named as levels of detail.
    tiers = range(3 if settings["lod"] and np.any(owners >= count) else 1)
    is_leafy = np.isin(triangles.slots, [n for n, x in enumerate(own) if role_of(x) == "foliage"])
    randoms = attribute_array(points, names.TUFT)[:, 0]
    for variant in np.unique(variants).tolist():
        chosen, faces = variants == variant, [owners == tier * count + variant for tier in tiers]
        if not faces[0].any():
            continue
        order, spheres = _sorted(matrices[chosen, :3, 3])
        custom = np.column_stack([*np.divmod(randoms[chosen] * 1024, 1), np.zeros((len(order), 2))])
        rows = np.hstack([matrices[chosen, :3].reshape(-1, 12), custom])[order]
        corners = triangles.positions(triangles.corners[np.any(faces, axis=0)].ravel())
        size = np.linalg.norm(matrices[chosen, :3, :3], axis=1).max()
        margin = float(np.linalg.norm(corners, axis=1).max() * size * 1.3)
        body = triangles.positions(triangles.corners[faces[0] & ~is_leafy].ravel())
        yield Variant(mesh, triangles, faces, rows, spheres, margin, _collider(settings, body))
