"""Fits a pad to the footprint of a building."""

from collections.abc import Sequence

import bpy
import numpy as np
from mathutils import Matrix
from mathutils.geometry import convex_hull_2d

from ...blender.actions import action
from ...blender.motion import is_keyed, movers_of
from ...blender.objects import is_in_file, parented_matrix
from ...blender.transactions import assign, set_property
from ...core.errors import GreenswardError
from ..handle import write_quietly
from ..streams.fineness import cell_size
from .handle import LANDFORMS, Landform, add_landform_through

# The yard around a building, as a share of the building's diagonal.
_YARD = 0.12
# Custom properties of a pad that follows a building without being its child: the building, and
# where the two were at the last upkeep.
_BUILDING, _SEEN = "gs_building", "gs_seen_with_building"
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
    """Level the ground at the foot of some objects. The pad moves with the first of them."""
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
    else:
        _note_building(pad.object, owner)
    return pad


def _plan_matrix(obj: bpy.types.Object) -> Matrix:
    """Where an object stands and how it is turned, as seen from above and without constraints."""
    own = parented_matrix(obj)
    return Matrix.Translation(own.translation.xy.to_3d()) @ Matrix.Rotation(
        own.to_euler().z, 4, "Z"
    )


def _note_building(pad: bpy.types.Object, building: bpy.types.Object) -> None:
    seen = {"building": _plan_matrix(building), "pad": _plan_matrix(pad)}
    set_property(pad, _BUILDING, building)
    set_property(pad, _SEEN, {name: np.array(x, float).tolist() for name, x in seen.items()})


def detach_pads(building: bpy.types.Object, curves: list[bpy.types.Object]) -> None:
    """Unparent a building's pads, so that it can stand on the land that they shape."""
    for pad in curves:
        is_pad = LANDFORMS.marks(pad) and Landform(pad).kind == "pad"
        if is_pad and pad in building.children_recursive:
            assign(pad, matrix_basis=parented_matrix(pad), parent=None)
            _note_building(pad, building)


def carry_pad(pad: bpy.types.Object) -> None:
    """For the upkeep: move a pad as its building was moved, where it cannot be its child."""
    if (building := pad.get(_BUILDING)) is None or not pad.is_editable:
        return
    if not is_in_file(building) or pad.parent:
        del pad[_BUILDING], pad[_SEEN]
        return
    before = {name: Matrix(matrix) for name, matrix in pad[_SEEN].items()}
    has_moved, was_moved = (
        not np.allclose(_plan_matrix(obj), before[name], atol=1e-4)
        for name, obj in (("building", building), ("pad", pad))
    )
    if is_keyed(building) or not (has_moved or was_moved):
        return
    if not was_moved:
        pad.matrix_basis = _plan_matrix(building) @ before["building"].inverted() @ pad.matrix_basis
        # The height that it was drawn at belongs to the old place.
        write_quietly(Landform(pad), "through_points", False)
    _note_building(pad, building)
