"""The footprint of a scene's houses, which keeps grass and scatters out of them.

A house is a plain mesh with no hidden parts, so one field reads all houses from a list.
"""

from collections.abc import Iterable

from bpy.types import Object, Scene

from ...blender.lists import fill_list, list_of
from ...blender.modifiers import add_modifier, modifier_of, set_inputs
from ...blender.motion import travels
from ...blender.objects import new_object
from ...core.stamps import with_role
from ...nodes.structures.stages import lay_house_feet
from ..sections import entry_of

_HOUSES, _FIELD = "houses", "house field"


def house_fields(scene: Scene, shown: Iterable[Object]) -> list[Object]:
    """The field of the houses among the shown objects, or nothing if there is no house."""
    houses = [x for x in with_role(shown, "prop") if entry_of(x).get("kind") == "house"]
    # A house that travels would rebuild every field on each frame, and make trees come and go.
    fill_list(scene, _HOUSES, [house for house in houses if not travels(house)])
    listed, holder = list_of(scene, _HOUSES), list_of(scene, _FIELD)
    fields = list(holder.objects) if holder and listed else []
    if listed and not fields:
        fields = [new_object("House Field", "field")]
        add_modifier(fields[0], lay_house_feet.tree())
    fill_list(scene, _FIELD, fields)
    for field in fields:
        set_inputs(modifier_of(field, lay_house_feet.role), {"Houses": listed})
    return fields
