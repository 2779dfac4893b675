"""The objects of a scatter, and the order in which scatters give way to each other.

The user sees one object, which sways. It draws a hidden view, which follows the camera, and that
draws a hidden field, which runs only on an edit. A prop is a scatter of one plant.
"""

from collections.abc import Iterable
from typing import Any

import bpy

from ...blender.actions import request_purge
from ...blender.lists import loose_list
from ...blender.modifiers import input_of, modifier_of, modifiers_of, set_inputs
from ...core.setting import snake
from ...core.stamps import role_of, with_role
from ...nodes.dressing import dress_plants
from ...nodes.growing import grow_plants
from ...nodes.masks import mask
from ...nodes.planting import sow_prop
from ...nodes.swaying import draw_scatter

# On a scatter: higher for those that were added later.
NUMBER = "gs_number"
# Trees go first, so that undergrowth leaves them room and lies in their shade.
_STOREYS = {"boulder": 1, "log": 1, "bush": 2, "fern": 3, "reeds": 3}
_SMALLEST_TREE = 3.0


def _input(obj: Any, role: str, name: str) -> Any:
    modifier = obj and modifier_of(obj, role)
    return modifier and input_of(modifier, name).value


def view_of(obj: Any) -> Any:
    return _input(obj, draw_scatter.role, "View")


def field_of(obj: Any) -> Any:
    field = _input(view_of(obj), dress_plants.role, "Field")
    return field if field and modifier_of(field, grow_plants.role) else None


def is_scatter(obj: Any) -> bool:
    """Or a prop."""
    return role_of(obj) == "scatter" and field_of(obj) is not None


def is_prop(obj: Any) -> bool:
    return modifier_of(field_of(obj), sow_prop.role) is not None


def owner_of(field: Any) -> Any:
    """The object in a scene that draws a field."""
    drawn: Any = with_role(bpy.data.objects, "scatter") if field else ()
    return next((obj for obj in drawn if field_of(obj) == field and obj.users_scene), None)


def fields_read_by(field: Any) -> list[Any]:
    """Those that its masks keep near to, and those that theirs do."""
    found = [field]
    for reader in found:
        read = [input_of(modifier, "Scatter").value for modifier in modifiers_of(reader, mask.role)]
        found += [other for other in dict.fromkeys(read) if other and other not in found]
    return found[1:]


def _storey(obj: Any) -> int:
    kind, height = (_input(field_of(obj), grow_plants.role, name) for name in ("Kind", "Height"))
    is_low = snake(kind) == "objects" and height < _SMALLEST_TREE
    return -1 if is_prop(obj) else _STOREYS.get("bush" if is_low else snake(kind), 0)


def in_order(objects: Iterable[Any]) -> list[Any]:
    """Scatters and props, each after all that it keeps off or near to."""
    ranked = sorted(
        filter(is_scatter, objects), key=lambda x: (_storey(x), x.get(NUMBER, 0), x.name)
    )
    owners, ordered = {field_of(obj): obj for obj in ranked}, {}
    for field in owners:
        # One that a mask reads, itself reads fewer than its reader does.
        needed = sorted(fields_read_by(field), key=lambda other: len(fields_read_by(other)))
        ordered |= {other: owners[other] for other in (*needed, field) if other in owners}
    return list(ordered.values())


def set_stands(modifier: Any, fields: list[Any]) -> None:
    """A changed list is a new one, since a copy of the modifier may share the old."""
    listed = input_of(modifier, "Stands").value
    if set(listed.objects if listed else ()) != set(fields):
        set_inputs(modifier, {"Stands": loose_list("stands", fields) if fields else None})
        request_purge()
