"""The objects of a fence.

The user sees one object, which draws a hidden field, and the field builds the fence along a hidden
line. The line only reads the curve, so one curve can be a fence and a region's outline at once. A
hidden view dresses a hedge's bushes, and holds the colors of their leaves.
"""

from bpy.types import Object

from ...blender.blocks import copy_with_own_keys
from ...blender.modifiers import add_modifier, input_of, modifier_of, set_inputs
from ...blender.objects import new_object
from ...core.found import Found
from ...core.stamps import role_of
from ...nodes.fences.line import fence_line
from ...nodes.fences.stages import build_fence, paint_fence
from ...nodes.plants.instances import dress_plants
from ...nodes.structures.stages import draw_structure
from ..field.structures import CURVE_KEY, STRUCTURE, new_structure, structure_field

# The roles of a fence's line, and of a curve that was drawn for a fence.
LINE, DRAWN = "fence_line", "fence"


def _input(obj: Object | None, role: str, name: str) -> Found[Object]:
    stage = obj and modifier_of(obj, role)
    return stage and input_of(stage, name).value


def line_of(obj: Object) -> Found[Object]:
    return _input(structure_field(obj), build_fence.role, "Line")


def leaves_of(obj: Object) -> Found[Object]:
    """The view of a fence."""
    return _input(obj, paint_fence.role, "View")


def is_fence(obj: Object) -> bool:
    return role_of(obj) == STRUCTURE and bool(line_of(obj) and leaves_of(obj))


def _connect(obj: Object, field: Object, line: Object, view: Object) -> None:
    set_inputs(modifier_of(field, build_fence.role), {"Line": line})
    set_inputs(modifier_of(view, dress_plants.role), {"Field": field})
    set_inputs(modifier_of(obj, draw_structure.role), {"Field": field})
    set_inputs(modifier_of(obj, paint_fence.role), {"View": view})


def new_fence(ground: Object, curve: Object, name: str) -> Object:
    obj = new_structure(ground, name, build_fence)
    obj[CURVE_KEY] = curve
    line, view = new_object(f"{name} Line", LINE), new_object(f"{name} View", "view")
    for owner, group in ((line, fence_line), (view, dress_plants), (obj, paint_fence)):
        add_modifier(owner, group.tree())
    _connect(obj, structure_field(obj), line, view)
    return obj


def own_parts(obj: Object) -> None:
    """Give a copied fence its own hidden objects."""
    _connect(obj, *(copy_with_own_keys(x(obj)) for x in (structure_field, line_of, leaves_of)))
