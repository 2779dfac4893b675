"""Finds the mesh into which Join has put an object.

Blender reports a join as the deletion of all but the active object. A join differs from a deletion
in that the object's vertices turn up in another mesh, in the same order and at the same positions.
"""

from collections.abc import Iterable
from typing import NamedTuple

import bmesh
import bpy
import numpy as np
from bpy.types import Mesh, Object

from .objects import is_in_file

_MOST_SAMPLES = 8


class Join(NamedTuple):
    target: bpy.types.Object
    # The indices of the target's vertices that came from the joined object.
    vertices: range


def _in_world(obj: Object, points: np.ndarray) -> np.ndarray:
    matrix = np.array(obj.matrix_world)
    return points @ matrix[:3, :3].T + matrix[:3, 3]


def vertex_samples(obj: Object) -> list[float]:
    """The index and world position of a few of a mesh's vertices, ending with its last."""
    vertices = obj.data.vertices
    if not vertices:
        return []
    numbers = np.unique(np.linspace(0, len(vertices) - 1, _MOST_SAMPLES).astype(int))
    points = _in_world(obj, np.array([vertices[number].co[:] for number in numbers.tolist()]))
    return np.column_stack([numbers, points]).ravel().tolist()


def _join_in(obj: Object, numbers: np.ndarray, points: np.ndarray) -> Join | None:
    places = np.empty((len(obj.data.vertices), 3), np.float32)
    obj.data.vertices.foreach_get("co", places.ravel())
    world, count = _in_world(obj, places), int(numbers[-1]) + 1
    tolerance = 1e-5 * max(np.abs(points).max(), np.abs(obj.matrix_world.translation).max(), 1)
    # The target's own vertices come first, so a mere copy of the object does not count.
    starts = np.arange(1, len(world) - count + 1)
    for number, point in zip(numbers, points, strict=True):
        starts = starts[np.abs(world[starts + number] - point).max(axis=1) <= tolerance]
    return Join(obj, range(starts[-1], starts[-1] + count)) if len(starts) else None


def find_join(samples: Iterable[float]) -> Join | None:
    """The join that put the mesh with these `vertex_samples` into another mesh, or None."""
    rows = np.reshape(list(samples), (-1, 4))
    if not len(rows):
        return None
    numbers, active = rows[:, 0].astype(int), bpy.context.view_layer.objects.active
    meshes = [obj for obj in bpy.data.objects if obj.type == "MESH" and obj.is_editable]
    for obj in sorted(meshes, key=lambda obj: obj != active):
        is_large_enough = len(obj.data.vertices) > numbers[-1] + 1
        if is_large_enough and (join := _join_in(obj, numbers, rows[:, 1:])) and is_in_file(obj):
            return join
    return None


def remove_vertices(mesh: Mesh, numbers: range) -> None:
    editable = bmesh.new()
    editable.from_mesh(mesh)
    bmesh.ops.delete(editable, geom=editable.verts[numbers.start : numbers.stop])
    editable.to_mesh(mesh)
    editable.free()
    mesh.update()
