"""Keeps a terrain's shape while the whole game level around it is moved.

The noise is read at the terrain's place in the world, so that tiles meet. But a terrain that is
carried by a parent or a constraint, or moved together with what stands on it, goes on reading the
noise at its old place.
"""

import bpy
import numpy as np
from mathutils import Matrix

from ...blender.modifiers import input_of, set_inputs
from ...blender.motion import moving_curves
from ...blender.objects import parented_matrix
from ...nodes.land.terrain import IS_PINNED, PINNED_AT

# Custom property of a terrain: its transforms at the last upkeep, and the anchor, which is the
# matrix from its own transform to the place where it reads the noise.
_LEVEL = "gs_level"
_CHANNELS = ("location", "rotation_", "scale", "delta_")


def _is_close(a: Matrix, b: Matrix) -> bool:
    return np.allclose(a, b, rtol=1e-5, atol=1e-4)


def noise_location(obj: bpy.types.Object) -> list[float]:
    """The terrain's X and Y after the last move that changed its shape."""
    return list(obj[_LEVEL]["location"] if _LEVEL in obj else obj.location[:2])


def keep_land(
    obj: bpy.types.Object, modifier: bpy.types.Modifier, rider: bpy.types.Object | None
) -> None:
    """Pin the noise where it was, if the terrain was moved as part of a level.

    `rider` is one of the paths, streams or props on the terrain, if it has any.
    """
    basis, world = obj.matrix_basis.copy(), parented_matrix(obj)
    riding = (
        world.inverted_safe() @ parented_matrix(rider) if rider else Matrix.Diagonal((0, 0, 0, 0))
    )
    is_carried = bool(obj.parent or obj.constraints)
    if seen := obj.get(_LEVEL):
        anchor, old = Matrix(seen["anchor"]), Matrix(seen["basis"])
        location = list(seen["location"])
        is_keyed = any(curve.data_path.startswith(_CHANNELS) for curve in moving_curves(obj))
        if basis != old:
            stays = _is_close(world, Matrix(seen["world"]))
            is_level = rider is not None and _is_close(riding, Matrix(seen["riding"]))
            if input_of(modifier, IS_PINNED).value if is_keyed else stays or is_level:
                anchor = anchor @ old @ basis.inverted_safe()
            else:
                location = list(obj.location[:2])
    else:
        # A file of an earlier format shows the land at the terrain's place in the world.
        anchor = obj.matrix_world @ basis.inverted_safe() if is_carried else Matrix()
        location = list(obj.location[:2])
    anchor = Matrix() if _is_close(anchor, Matrix()) else anchor
    matrices = {"anchor": anchor, "basis": basis, "world": world, "riding": riding}
    now = {name: np.array(matrix, float).tolist() for name, matrix in matrices.items()}
    if not seen or seen.to_dict() != now | {"location": location}:
        obj[_LEVEL] = now | {"location": location}
    is_pinned = is_carried or anchor != Matrix()
    place, turn, scale = (anchor @ basis if is_pinned else Matrix()).decompose()
    for name, value in zip(PINNED_AT, (place, turn.to_euler(), scale), strict=True):
        if not np.allclose(input_of(modifier, name).value, value, rtol=1e-6, atol=1e-6):
            set_inputs(modifier, {name: tuple(value)})
    set_inputs(modifier, {IS_PINNED: is_pinned})
