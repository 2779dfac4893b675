"""Notices when Apply Transform or Set Origin has moved an object's transform into its data.

Blender reports neither. Both show as a change of the transform and of the points, after which the
points are in the same places as before.
"""

import bpy
import numpy as np
from mathutils import Matrix

from .evaluation import evaluated
from .transactions import set_property

# A custom property with an object's transform and a few of its points, as they were last seen.
SEEN = "gs_seen"
_MOST_POINTS = 8
# A mesh whose geometry comes from nodes gets this one vertex, whose movement shows an applied
# transform. It lies on no usual axis of rotation.
_WITNESS = (0.031, 0.057, 0.083)


def _points(obj: bpy.types.Object) -> np.ndarray:
    if isinstance(obj.data, bpy.types.Curve):
        points = [p for x in obj.data.splines for p in (*x.points, *x.bezier_points)]
    else:
        points = obj.data.vertices if isinstance(obj.data, bpy.types.Mesh) else []
    chosen = range(0, len(points), len(points) // _MOST_POINTS + 1)
    return np.array([(*points[number].co[:3], 1.0) for number in chosen]).reshape(-1, 4)


def applied_transform(obj: bpy.types.Object) -> Matrix | None:
    """The matrix that was applied to a mesh's or a curve's points since the last call, if any."""
    if obj.mode != "OBJECT":
        return None
    basis, points = np.array(obj.matrix_basis), _points(obj)
    now, seen = np.concatenate([basis, points]), np.reshape(list(obj.get(SEEN, ())), (-1, 4))
    if np.array_equal(now, seen):
        return None
    set_property(obj, SEEN, now.ravel().tolist())
    if now.shape != seen.shape or np.allclose(points, seen[4:]) or np.allclose(basis, seen[:4]):
        return None
    before, after = seen[4:] @ seen[:4].T, points @ basis.T
    if not np.allclose(before, after, rtol=0, atol=1e-5 * np.abs([before, points]).max()):
        return None
    return obj.matrix_basis.inverted_safe() @ Matrix(seen[:4].tolist())


def has_witness(obj: bpy.types.Object) -> bool:
    """Whether an object has the witness vertex that `keep_transform` adds to an empty mesh."""
    mesh = obj.data
    if not (isinstance(mesh, bpy.types.Mesh) and mesh.vertices):
        return False
    return bool(np.allclose(mesh.vertices[0].co, _WITNESS, atol=1e-3))


def give_back(obj: bpy.types.Object, applied: Matrix) -> None:
    """Move a matrix out of a mesh and into its object's transform. Its children stay in place."""
    before, change = obj.matrix_world.copy(), applied
    obj.matrix_basis = obj.matrix_basis @ applied
    obj.data.transform(applied.inverted_safe())
    if obj.constraints and obj.children:
        # A constraint may put the object elsewhere than its own transform says.
        change = before.inverted_safe() @ evaluated(obj).matrix_world
    for child in obj.children:
        child.matrix_parent_inverse = change.inverted_safe() @ child.matrix_parent_inverse
    del obj[SEEN]
    applied_transform(obj)


def keep_transform(obj: bpy.types.Object) -> None:
    """Give an applied transform back to an object whose nodes ignore the mesh that received it."""
    mesh = obj.data
    if not isinstance(mesh, bpy.types.Mesh) or obj.mode != "OBJECT" or not mesh.is_editable:
        return
    if not mesh.vertices:
        mesh.from_pydata([_WITNESS], [], [])
    if applied := applied_transform(obj):
        give_back(obj, applied)
