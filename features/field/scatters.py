"""The objects of a scatter, and the order in which scatters give way to each other.

The user sees one object, which sways. It draws a hidden view, which follows the camera, and that
draws a hidden field, which runs only on an edit. A prop is a scatter of one plant, unless
it is pooled (`pooled.py`).
"""

from collections.abc import Iterable
from typing import Any

import bpy
from bpy.types import Modifier, Object

from ...blender.blocks import copy_with_own_keys
from ...blender.modifiers import input_of, modifier_of, modifiers_of, set_inputs, set_list
from ...blender.objects import is_in_file
from ...core.found import Found
from ...core.stamps import role_of, with_role
from ...nodes.field.masks import mask
from ...nodes.plants.instances import dress_plants
from ...nodes.plants.models import grow_plants
from ...nodes.plants.motion import draw_scatter
from ...nodes.plants.placement import sow_prop
from ...settings.species import RANKS
from .libraries import species_of

# Custom property of a scatter, which is higher for scatters that were added later. Props converted
# from a scatter keep its number, and so its place in the order.
NUMBER = "gs_number"
# An avenue's number is this much lower, so that a wood gives way to it and leaves no gap in it.
AVENUE_LEAD = 1_000_000
# The user's own objects count as shrubs below this height.
_SMALLEST_TREE = 3.0


def _input(obj: Object | None, role: str, name: str) -> Any:
    modifier = obj and modifier_of(obj, role)
    return modifier and input_of(modifier, name).value


def view_of(obj: Object | None) -> Found[Object]:
    return _input(obj, draw_scatter.role, "View")


def field_behind(view: Object | None) -> Found[Object]:
    field = _input(view, dress_plants.role, "Field")
    return field if field and modifier_of(field, grow_plants.role) else None


def field_of(obj: Object | None) -> Found[Object]:
    return field_behind(view_of(obj))


def own_parts(obj: Object) -> None:
    """Give a copied scatter or prop its own hidden field and view."""
    field, view = copy_with_own_keys(field_of(obj)), copy_with_own_keys(view_of(obj))
    for constraint in field.constraints:
        constraint.target = obj
    set_inputs(modifier_of(view, dress_plants.role), {"Field": field})
    set_inputs(modifier_of(obj, draw_scatter.role), {"View": view})


def is_scatter(obj: Object | None) -> bool:
    """Whether an object is a scatter, or a prop of a scatter's kind."""
    return role_of(obj) == "scatter" and field_of(obj) is not None


def is_prop(obj: Object) -> bool:
    return modifier_of(field_of(obj), sow_prop.role) is not None


def owner_of(field: Object | None) -> Found[Object]:
    """The object that draws a field."""
    drawn = with_role(bpy.data.objects, "scatter") if field else ()
    return next((obj for obj in drawn if field_of(obj) == field and is_in_file(obj)), None)


def fields_read_by(field: Object) -> list[Object]:
    """The fields that this field's masks keep near to, directly or through other fields' masks."""
    found = [field]
    for reader in found:
        masks = modifiers_of(reader, mask.role)
        read = [input_of(modifier, "Scatter").value for modifier in masks]
        found += [other for other in dict.fromkeys(read) if other and other not in found]
    for modifier in [x for reader in found for x in modifiers_of(reader, mask.role)]:
        # These are the fields of props, which read no others.
        found += getattr(input_of(modifier, "Stands").value, "objects", ())
    return found[1:]


def rank_of(field: Object) -> str:
    if species := species_of(field):
        return species.rank
    return "shrub" if _input(field, grow_plants.role, "Height") < _SMALLEST_TREE else "tree"


def _turn(obj: Object, field: Object) -> tuple[int, int, bool, str]:
    """The sort key for the order of placing. Props that were placed by hand go first."""
    if NUMBER not in obj and modifier_of(field, sow_prop.role):
        return -1, 0, True, obj.name
    # A picked plant has its scatter's number, and comes right after it.
    return RANKS.index(rank_of(field)), obj.get(NUMBER, 0), is_prop(obj), obj.name


def fields_in_order(
    objects: Iterable[Object],
) -> dict[Object, Object]:
    """Scatters and props with their fields, each after those that it avoids or keeps near to."""
    pairs = [(obj, field) for obj in with_role(objects, "scatter") if (field := field_of(obj))]
    owners = {field: obj for obj, field in sorted(pairs, key=lambda pair: _turn(*pair))}
    ordered = {}
    for field in owners:
        # Sorting by dependency count puts dependencies first.
        needed = sorted(fields_read_by(field), key=lambda other: len(fields_read_by(other)))
        ordered |= {owners[other]: other for other in (*needed, field) if other in owners}
    return ordered


def set_stands(modifier: Modifier, fields: list[Object]) -> None:
    """Give a modifier the list of fields whose plants it reads."""
    set_list(modifier, "Stands", fields)
