"""What placing and walking share: the object to move, its constraints, and letting it go."""

from typing import Any

from bpy.types import Constraint, Object

from ...blender.blocks import exists
from ...blender.evaluation import EDIT_MODES
from ...blender.motion import movers_of, rig_of
from ...blender.objects import checked_object
from ...blender.transactions import (
    assign,
    check_editable,
    is_open,
    on_commit,
    on_undo,
    set_property,
)
from ...core.errors import GreenswardError
from ...core.found import Found
from ..curves import CURVE_KINDS, kind_of
from ..ground.twins import tiles_around
from ..ground_groups import is_rooted
from ..landforms.buildings import detach_pads
from .feet import FEET, parts_of

# This constraint carries a mesh that a moved rig deforms, but that is not the rig's child.
_WITH_RIG = "Move with Rig"
# What a constraint is called between its removal and the commit.
_LEAVING = "GS Leaving"


def new_constraint(obj: Object, kind: Any, name: str, **values: object) -> Constraint:
    check_editable(obj)
    constraint = obj.constraints.new(kind)
    on_undo(lambda: exists(obj) and obj.constraints.remove(constraint))
    constraint.name, constraint.show_expanded = name, False
    for key, value in values.items():
        setattr(constraint, key, value)
    return constraint


def remove_constraints(obj: Object, start: str) -> None:
    """Disable the constraints whose names start so, and delete them at the commit."""
    for constraint in [x for x in obj.constraints if x.name.startswith(start)]:
        assign(constraint, enabled=False, name=_LEAVING)
        on_commit(obj.constraints.remove, constraint)


def update_numbers(constraint: Found[Constraint], **values: float) -> None:
    """Write the distances that have changed visibly, since each write may rebuild a field."""
    if constraint and any(abs(getattr(constraint, n) - x) > 1e-3 for n, x in values.items()):
        assign(constraint, **values)


def can_measure(*objects: Object) -> bool:
    """Whether objects are evaluated as they render. An action shows them, but the upkeep cannot."""
    return is_open() or all(obj.visible_get() and obj.mode not in EDIT_MODES for obj in objects)


def checked_mover(value: object, what: str) -> Object:
    """The object that must move for this one to do so. For a deformed mesh, that is its rig."""
    obj = checked_object(value, what)
    if is_rooted(obj):
        raise GreenswardError(f"{obj.name!r} grows on its ground: give an object of your own")
    if kind := kind_of(obj):
        raise GreenswardError(f"{obj.name!r} is a {kind.noun}: give the object that is to move")
    mover = rig_of(obj) or obj
    check_editable(mover)
    return mover


def take_hold(obj: Object, ground: Object, *others: Object) -> None:
    """Make sure that an object can follow a ground and some other objects with no cycle."""
    tiles = tiles_around(ground)
    curves = [x for tile in tiles for kind in CURVE_KINDS for x in kind.curves_of(tile)]
    detach_pads(obj, curves)
    for other in (*tiles, *others, *curves):
        if obj in movers_of(other, set()):
            how = "is" if other == obj else f"moves {other.name!r}, which is part of"
            raise GreenswardError(
                f"{obj.name!r} {how} the land that it is to follow: "
                "give another object, or clear that parent or constraint"
            )
    for skin in [x for x in parts_of(obj) if not _is_carried(x, obj)]:
        inverse = obj.matrix_world.inverted_safe()
        new_constraint(
            skin,
            "CHILD_OF",
            _WITH_RIG,
            target=obj,
            inverse_matrix=inverse,
            set_inverse_pending=False,
        )


def _is_carried(part: Object | None, by: Object) -> bool:
    if part is None:
        return False
    return part == by or _WITH_RIG in part.constraints or _is_carried(part.parent, by)


def let_go(obj: Object) -> None:
    for part in parts_of(obj):
        remove_constraints(part, _WITH_RIG)
    set_property(obj, FEET, None)
