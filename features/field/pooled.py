"""A prop that a pool draws, and how it gets hidden objects of its own again.

A pooled prop has one modifier, with the few settings in which the props of a pool may differ. Its
other settings are those of its template: a hidden view and field that it shares with its like, and
that nothing draws or changes. `features/scatter/pools.py` decides which props are pooled.
"""

from bpy.types import Object

from ...blender.actions import action, request_upkeep
from ...blender.modifiers import add_modifier, input_of, modifier_of, remove_modifier, set_inputs
from ...blender.objects import scene_of
from ...blender.transactions import set_property
from ...core.stamps import ROLE, role_of
from ...nodes.plants.motion import draw_scatter, sway_plants
from ...nodes.plants.placement import sow_prop
from ...nodes.plants.pools import pooled_prop
from ...settings.scatter import PLANT, SOW_PROP
from ..ground_groups import GROUND_KEY
from .scatters import field_of, own_parts

# The role of a pooled prop, and the custom property that points at the view of its template.
POOLED, TEMPLATE = "pooled", "gs_template"
# Custom property of a prop that must not be pooled again.
SINGLE = "gs_single"
OWN_INPUTS = [setting.key for setting in PLANT.values() if setting.home == SOW_PROP]


def is_pooled(obj: Object | None) -> bool:
    if obj is None or role_of(obj) != POOLED:
        return False
    return bool(obj.get(TEMPLATE) and modifier_of(obj, pooled_prop.role))


def unpool(obj: Object) -> None:
    """Make a pooled prop draw itself. Any other object stays as it is."""
    if not is_pooled(obj):
        return
    stage = modifier_of(obj, pooled_prop.role)
    values = {key: input_of(stage, key).value for key in OWN_INPUTS}
    set_inputs(add_modifier(obj, draw_scatter.tree(), stage), {"View": obj[TEMPLATE]})
    add_modifier(obj, sway_plants.tree(), stage)
    remove_modifier(stage)
    own_parts(obj)
    set_inputs(modifier_of(field_of(obj), sow_prop.role), values | {"Ground": obj.get(GROUND_KEY)})
    set_property(obj, ROLE, "scatter")
    set_property(obj, TEMPLATE, None)


def unpool_for_good(obj: Object) -> None:
    if is_pooled(obj):
        with action():
            unpool(obj)
            set_property(obj, SINGLE, True)
            request_upkeep(scene_of(obj))
