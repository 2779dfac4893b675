"""Lets a level move as a whole: its land, colors, layers and masks stay as they were.

A ground is measured in world space, so that tiles meet. But a ground that is carried by a parent or
a constraint, or moved together with what stands on it, goes on being measured at its old place.
"""

from itertools import chain

import bpy
import numpy as np
from mathutils import Matrix

from ..blender.drivers import drive_axis, undrive
from ..blender.lists import is_list
from ..blender.modifiers import input_of, set_inputs
from ..blender.motion import moving_curves
from ..blender.objects import ON_GROUND, parented_matrix
from ..blender.sockets import set_node_inputs
from ..formulas.level import COLUMNS, IS_CARRIED
from ..shaders.level import LEVEL_NODE
from .ground_groups import LOOK

# Custom property of a ground: its transforms at the last upkeep, and the anchor, which is the
# matrix from its own transform to the place where it is measured.
LEVEL = "gs_level"
_CHANNELS = ("location", "rotation_", "scale", "delta_")


def _is_close(a: Matrix, b: Matrix) -> bool:
    return np.allclose(a, b, rtol=1e-5, atol=1e-4)


def pinned_matrix(ground: bpy.types.Object | None) -> Matrix | None:
    """The world matrix at which a ground is measured, or None if that is wherever it stands."""
    seen = ground.get(LEVEL) if ground else None
    if not (seen and seen.get("is_pinned")):
        return None
    return Matrix(seen["anchor"]) @ Matrix(seen["basis"])


def _level_axes(ground: bpy.types.Object | None) -> dict[str, tuple[float, ...]]:
    """The values of `level_inputs`' matrix. There are none for a ground that is scaled flat."""
    pinned = pinned_matrix(ground)
    if pinned is None or np.linalg.matrix_rank(np.array(pinned.to_3x3())) < 3:
        return {}
    columns = zip(COLUMNS, pinned.inverted().col, strict=True)
    return {f"Level {part}": column[:3] for part, column in columns}


def wire_level(modifier: bpy.types.Modifier, ground: bpy.types.Object | None) -> None:
    """Fill the inputs that `to_level_input` made."""
    axes = _level_axes(ground)
    if axes or input_of(modifier, IS_CARRIED).value:
        set_inputs(modifier, axes | {IS_CARRIED: bool(axes)})


def wire_look(look: bpy.types.NodeTree, ground: bpy.types.Object) -> None:
    """Measure a look's colors in the level of a ground."""
    node, axes = look.nodes.get(LEVEL_NODE), _level_axes(ground)
    if node is None or not (axes or node.inputs[IS_CARRIED].default_value):
        return
    set_node_inputs(node, axes | {IS_CARRIED: bool(axes)})
    for column, part in enumerate(COLUMNS):
        path = node.inputs[f"Ground {part}"].path_from_id("default_value")
        if axes:
            drive_axis(look, path, ground, column)
        else:
            undrive(look, path)


def _rider(ground: bpy.types.Object, objects: list[bpy.types.Object]) -> bpy.types.Object | None:
    """Any one curve or prop on a ground. Grass and scatters do not count, as they never move."""
    lists = (x for x in ground.values() if isinstance(x, bpy.types.Collection))
    curves = (x for each in lists if is_list(each) for x in each.objects)
    drops = ((obj, obj.constraints.get(ON_GROUND)) for obj in objects if obj.constraints)
    props = (obj for obj, drop in drops if drop and drop.target == ground)
    return next(chain(curves, props), None)


def _first_anchor(ground: bpy.types.Object) -> Matrix:
    """The anchor that measures a ground where it stands now."""
    if ground.constraints:
        return ground.matrix_world @ ground.matrix_basis.inverted_safe()
    parent = ground.parent
    return parent.matrix_world @ ground.matrix_parent_inverse if parent else Matrix()


def follow_level(
    ground: bpy.types.Object, objects: list[bpy.types.Object], is_generated: bool = False
) -> None:
    """Pin a ground's measures where they were, if it was moved as part of a level.

    `objects` are the scene's. Keyframes carry a mesh along with its colors, but slide a generated
    terrain through its noise.
    """
    basis, world = ground.matrix_basis.copy(), parented_matrix(ground)
    rider = _rider(ground, objects)
    riding = (
        world.inverted_safe() @ parented_matrix(rider) if rider else Matrix.Diagonal((0, 0, 0, 0))
    )
    is_keyed = any(curve.data_path.startswith(_CHANNELS) for curve in moving_curves(ground))
    is_carried = bool(ground.parent or ground.constraints or ground.rigid_body)
    is_carried |= is_keyed and not is_generated
    location = list(ground.location[:2])
    if seen := ground.get(LEVEL):
        anchor, old = Matrix(seen["anchor"]), Matrix(seen["basis"])
        is_kept = basis == old
        if not is_kept:
            stays = _is_close(world, Matrix(seen["world"]))
            is_level = rider is not None and _is_close(riding, Matrix(seen["riding"]))
            is_kept = (seen.get("is_pinned") or not is_generated) if is_keyed else stays or is_level
            if is_kept:
                anchor = anchor @ old @ basis.inverted_safe()
        location = list(seen["location"]) if is_kept else location
    else:
        anchor = _first_anchor(ground)
    anchor = Matrix() if _is_close(anchor, Matrix()) else anchor
    matrices = {"anchor": anchor, "basis": basis, "world": world, "riding": riding}
    now: dict[str, object] = {name: np.array(x, float).tolist() for name, x in matrices.items()}
    now |= {"location": location, "is_pinned": is_carried or anchor != Matrix()}
    if not seen or seen.to_dict() != now:
        ground[LEVEL] = now
    wire_look(ground[LOOK], ground)


def hand_over_level(ground: bpy.types.Object, heir: bpy.types.Object) -> None:
    """Measure a mesh in the level of the ground that was joined into it, so no color moves."""
    if (pinned := pinned_matrix(ground)) is None:
        return
    follow_level(heir, [])
    to_level = pinned @ Matrix(ground[LEVEL]["world"]).inverted_safe()
    heir[LEVEL]["anchor"] = np.array(to_level @ _first_anchor(heir), float).tolist()
