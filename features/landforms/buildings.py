"""Fits a pad to the footprint of a building."""

from collections.abc import Sequence

import bpy
import numpy as np
from mathutils.geometry import convex_hull_2d

from ...blender.actions import action
from ...blender.motion import movers_of
from ...blender.objects import parented_matrix
from ...blender.transactions import assign
from ...core.errors import GreenswardError
from ..streams.fineness import cell_size
from .handle import Landform, add_landform_through

# The yard around a building, as a share of the building's diagonal.
_YARD = 0.12
_SOLIDS = ("MESH", "CURVE", "SURFACE", "FONT", "META")


def _corners(objects: Sequence[bpy.types.Object]) -> np.ndarray:
    """The world corners of the bounds of all parts, with those that the objects instance."""
    family = {part for obj in objects for part in (obj, *obj.children_recursive)}
    graph = bpy.context.evaluated_depsgraph_get()
    boxes = [
        np.array(x.object.bound_box) @ np.array(x.matrix_world)[:3, :3].T
        + x.matrix_world.translation
        for x in graph.object_instances
        if x.object.type in _SOLIDS and (x.parent or x.object).original in family
    ]
    if not boxes:
        raise GreenswardError("Nothing that is selected has a shape: select the building")
    return np.concatenate(boxes)


def _yard(corners: np.ndarray, margin: float) -> np.ndarray:
    """The outline of some points as seen from above, grown by a margin with cut corners."""
    turns = np.arange(8) * np.pi / 4 + np.pi / 8
    steps = np.column_stack([np.cos(turns), np.sin(turns)]) * margin / np.cos(np.pi / 8)
    hull = corners[convex_hull_2d(corners[:, :2].tolist()), :2]
    grown = (hull[:, None] + steps).reshape(-1, 2)
    return grown[convex_hull_2d(grown.tolist())]


@action()
def add_pad_under(ground: bpy.types.Object, objects: Sequence[bpy.types.Object]) -> Landform:
    """Level the ground at the foot of some objects. The pad is a child of the first of them."""
    corners, owner = _corners(objects), objects[0]
    foot, diagonal = corners[:, 2].min(), np.linalg.norm(np.ptp(corners[:, :2], axis=0))
    outline = _yard(corners, max(float(diagonal) * _YARD, cell_size(ground) * 2))
    # The ground cannot follow an object that is itself kept on the ground.
    leads = not any(mover.constraints for mover in movers_of(owner, set()) if mover != ground)
    points = [(x, y, foot) for x, y in outline]
    pad = add_landform_through(ground, points, has_corners=True, kind="pad", through_points=leads)
    assign(pad.object, name=f"{owner.name} Pad")
    if leads:
        assign(pad.object, parent=owner)
        pad.object.matrix_parent_inverse = parented_matrix(owner).inverted_safe()
    return pad
