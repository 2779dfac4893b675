"""A scatter as its packed plants, the shapes that they share, and their colliders."""

from typing import NamedTuple

import bpy
import numpy as np
from mathutils import Matrix

from ...blender.evaluation import attribute_array, evaluated, integers_of
from ...core import attributes as names
from ...core.attributes import MODEL_COUNT, SHAPE
from ...core.stamps import role_of
from ...features.records import ScatterRecord, Values
from ...settings.scatter import OWN
from ..own_materials import OwnMaterials
from .axes import y_up
from .packed_plants import PackedPlants, packed_plants
from .triangles import Triangles, hull_points

# As shares of a tree's height: the band where its trunk is measured, and how far up it collides.
_KNEE, _TRUNK = (0.02, 0.15), 0.5
# Wind and gusts take a plant this many times as far as it reaches at rest.
_SWAY = 1.25


class Shape(NamedTuple):
    """One of a scatter's models, for a plant one unit high."""

    # Its triangles in each level of detail.
    tiers: list[np.ndarray]
    top: float
    width: float
    # How far it may reach from half its height.
    radius: float
    # The points of a convex collider.
    collider: np.ndarray | None


class Scatter(NamedTuple):
    # The mesh of all shapes.
    mesh: bpy.types.Mesh
    triangles: Triangles
    shapes: list[Shape]
    plants: PackedPlants
    # The height or the width of a typical plant, whichever is larger.
    size: float
    # How far a plant may reach from its root.
    margin: float


def _collider(settings: Values, points: np.ndarray) -> np.ndarray | None:
    """The points of a plant's convex collider, from its model's bark or stone, or None."""
    rank = settings["rank"]
    is_solid = rank == "stone" or (rank == "shrub" and settings["kind"] == OWN)
    if not (len(points) and (is_solid or rank == "tree")):
        return None
    if is_solid:
        # A stone or log that is lower than a step would only trip a character.
        return hull_points(points) if settings["height"] >= 0.4 else None
    ring = points[(points[:, 1] > _KNEE[0]) & (points[:, 1] < _KNEE[1])]
    if len(foot := points[points[:, 1] <= _KNEE[0], ::2]) > 2:
        # A fir's lowest boughs start in that band too, but a trunk is no wider than its foot.
        middle = foot.mean(axis=0)
        reach = np.linalg.norm(foot - middle, axis=1).max()
        ring = ring[np.linalg.norm(ring[:, ::2] - middle, axis=1) <= reach * 1.1]
        points = points[points[:, 1] <= _KNEE[0]]
    ring = ring if len(ring) > 2 else points[points[:, 1] < _KNEE[1]]
    ends = [ring * (1, 0, 1) + (0, height, 0) for height in (-0.05, _TRUNK)]
    return hull_points(np.concatenate(ends)) if len(ring) > 2 else None


def _shape(
    settings: Values, triangles: Triangles, tiers: list[np.ndarray], is_leafy: np.ndarray
) -> Shape:
    def corners(faces: np.ndarray) -> np.ndarray:
        return triangles.positions(triangles.corners[faces].ravel())

    points = corners(tiers[0])
    top, width = float(points[:, 1].max()), float(np.ptp(points[:, ::2], axis=0).mean())
    radius = np.linalg.norm(corners(np.any(tiers, axis=0)) - (0, top / 2, 0), axis=1).max()
    collider = _collider(settings, corners(tiers[0] & ~is_leafy))
    return Shape(tiers, top, width, float(radius) * _SWAY, collider)


def _matrices(points: bpy.types.PointCloud) -> np.ndarray:
    """The first three rows of each plant's matrix, with Y up."""
    columns = np.empty((len(points.points), 4, 4), np.float32)
    points.attributes[names.PLACEMENT].data.foreach_get("value", columns.ravel())
    rows = y_up(columns[:, :, :3]).swapaxes(1, 2)
    return np.concatenate([y_up(rows[:, :, :3]), rows[:, :, 3:]], axis=2)


def read_scatter(plants: ScatterRecord, scene: bpy.types.Scene) -> Scatter | None:
    """A scatter, or None if it has nothing to draw. This adds a probe, so call it in a scratch."""
    geometry = evaluated(plants.new_model_probe()).evaluated_geometry()
    points, mesh, settings = geometry.pointcloud, geometry.mesh, plants.settings
    if points is None or not len(points.points) or mesh is None or not len(mesh.polygons):
        return None
    matrices, randoms = _matrices(points), attribute_array(points, names.TUFT)[:, 0]
    variants = integers_of(points.attributes[names.VARIANT].data, "value")
    count = int(attribute_array(points, MODEL_COUNT)[0])
    own_materials = OwnMaterials(scene, "game")
    mesh = own_materials.flattened(mesh.copy(), Matrix.Diagonal([settings["height"]] * 3).to_4x4())
    triangles = Triangles(mesh)
    owners, own = triangles.numbers(SHAPE), [*mesh.materials, None]
    # The user's objects have tiers only if they are named as levels of detail.
    tiers = range(3 if settings["lod"] and np.any(owners >= count) else 1)
    is_leafy = np.isin(triangles.slots, [n for n, x in enumerate(own) if role_of(x) == "foliage"])
    if not len(used := np.intersect1d(variants, owners[owners < count])):
        return None
    shapes = [
        _shape(settings, triangles, [owners == tier * count + x for tier in tiers], is_leafy)
        for x in used.tolist()
    ]
    kept = np.isin(variants, used)
    packed = packed_plants(matrices[kept], np.searchsorted(used, variants[kept]), randoms[kept])
    scales = np.linalg.norm(matrices[kept, :, :3], axis=1).max(axis=1)
    size = max(float(np.mean([max(x.top, x.width) for x in shapes]) * np.median(scales)), 1e-3)
    margin = max(abs(shape.top) / 2 + shape.radius for shape in shapes) * float(scales.max())
    return Scatter(mesh, triangles, shapes, packed, size, margin)
