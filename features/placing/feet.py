"""Measures where an object touches the ground, with its children and whatever it instances."""

import zlib
from collections.abc import Iterator
from typing import NamedTuple

import bpy
import numpy as np
from bpy.types import Depsgraph, Object
from mathutils import Matrix
from mathutils.geometry import convex_hull_2d

from ...blender.evaluation import attribute_array, reveal
from ...blender.motion import rig_of
from ...blender.objects import parented_matrix, scene_of
from ...blender.transactions import set_property

# Custom property of an object: its feet and its top in its own space, and what they were read from.
FEET = "gs_feet"
_SOLIDS = ("MESH", "CURVE", "SURFACE", "FONT", "META")
# The feet are the vertices in this lowest share of the height.
_SOLE = 0.12
_MOST_FEET = 16


class Feet(NamedTuple):
    """Offsets from an object's origin, along the world's axes."""

    # The outline of the feet, at the height of the lowest.
    outline: np.ndarray
    height: float

    @property
    def middle(self) -> np.ndarray:
        return (self.outline.min(axis=0) + self.outline.max(axis=0)) / 2


def parts_of(obj: Object) -> list[Object]:
    """An object, its children, and the meshes that it deforms if it is a rig."""
    skins = [x for x in scene_of(obj).objects if rig_of(x) == obj] if obj.type == "ARMATURE" else []
    return list(dict.fromkeys([obj, *obj.children_recursive, *skins]))


def transformed(points: np.ndarray, matrix: Matrix) -> np.ndarray:
    return points @ np.array(matrix)[:3, :3].T + np.array(matrix)[:3, 3]


def _points(part: Object, matrix: Matrix, graph: Depsgraph) -> Iterator[np.ndarray]:
    if part.hide_render:
        return
    if group := part.instance_collection:
        inside = matrix @ Matrix.Translation(-group.instance_offset)
        for member in group.all_objects:
            yield from _points(member, inside @ member.evaluated_get(graph).matrix_world, graph)
    elif part.type in _SOLIDS:
        shown = part.evaluated_get(graph)
        mesh = shown.to_mesh()
        if mesh and mesh.polygons:
            yield transformed(attribute_array(mesh, "position"), matrix)
        shown.to_mesh_clear()


def _signature(parts: list[Object]) -> str:
    """Changes when a mesh is edited or gets a transform applied, but not when a rig is posed."""
    meshes = [x.data for x in parts if isinstance(x.data, bpy.types.Mesh) and x.data.vertices]
    return repr([len(parts), *(zlib.crc32(attribute_array(x, "position")) for x in meshes)])


def _measured(obj: Object, parts: list[Object]) -> np.ndarray:
    """The feet and then the top, in the object's own space."""
    graph = reveal([x for x in parts if not x.hide_render or x == obj], scene_of(obj))
    # The object is measured as the user has turned it, and not as our constraints have.
    own = parented_matrix(obj)
    to_rest = own @ obj.evaluated_get(graph).matrix_world.inverted_safe()
    found = [
        points
        for part in parts
        for points in _points(part, to_rest @ part.evaluated_get(graph).matrix_world, graph)
    ]
    points = np.concatenate([np.empty((0, 3)), *found])
    if not len(points := points[np.isfinite(points).all(axis=1)]):
        return np.zeros((2, 3))
    low, high = points[:, 2].min(), points[:, 2].max()
    soles = points[points[:, 2] <= low + (high - low) * _SOLE]
    hull = soles[convex_hull_2d((soles[:, :2] - soles[0, :2]).tolist()) or [0]]
    hull = hull[:: -(-len(hull) // _MOST_FEET)]
    hull[:, 2] = low
    return transformed(np.vstack([hull, (*hull[0, :2], high)]), own.inverted_safe())


def measure(obj: Object) -> None:
    """Note an object's feet on it, unless they are known and its meshes are as they were."""
    parts = parts_of(obj)
    signature = _signature(parts)
    if FEET not in obj or obj[FEET]["from"] != signature:
        points = _measured(obj, parts).ravel().tolist()
        set_property(obj, FEET, {"from": signature, "points": points})


def feet_of(obj: Object, matrix: Matrix) -> Feet:
    """The noted feet of an object that has this world matrix."""
    offsets = np.reshape(obj[FEET]["points"], (-1, 3)) @ np.array(matrix.to_3x3()).T
    return Feet(offsets[:-1], float(np.linalg.norm(offsets[-1] - offsets[0])))
