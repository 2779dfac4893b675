"""Hands a scatter's visibility, animation and masks to the props that replace it."""

import bpy
from bpy_extras.anim_utils import action_get_channelbag_for_slot

from ...blender.animation import keyframe_curves, move_animation
from ...blender.blocks import copy_with_own_keys
from ...blender.modifiers import input_of, modifiers_of, set_inputs
from ...core.stamps import with_role
from ...nodes.field.masks import mask
from ..field.masks import wire_prop_masks
from ..field.pooled import is_pooled
from ..field.scatters import field_of, own_parts, view_of

VISIBILITY = (
    *("hide_render", "hide_viewport", "is_holdout", "is_shadow_catcher", "pass_index"),
    *(f"visible_{x}" for x in ("camera", "diffuse", "glossy", "transmission", "shadow")),
)
_PLACING = ("location", "rotation_", "scale", "delta_")


def _fits(obj: bpy.types.Object, path: str) -> bool:
    """Whether an animated path of a scatter applies to a prop.

    Transforms do not apply: a scatter's own transform moves no plant, but a prop's would.
    """
    try:
        obj.path_resolve(path)
    except ValueError:
        return False
    return not path.startswith(_PLACING)


def _carry_animation(old: bpy.types.Object, new: bpy.types.Object) -> None:
    move_animation(old, new)
    if not (animation := new.animation_data):
        return
    for curve in [x for x in animation.drivers if not _fits(new, x.data_path)]:
        animation.drivers.remove(curve)
    for curve in animation.drivers:
        for target in [x for variable in curve.driver.variables for x in variable.targets]:
            if target.id == old and _fits(new, target.data_path):
                target.id = new
    if animation.action and not all(_fits(new, x.data_path) for x in keyframe_curves(new)):
        animation.action = animation.action.copy()
        if bag := action_get_channelbag_for_slot(animation.action, animation.action_slot):
            for curve in [x for x in bag.fcurves if not _fits(new, x.data_path)]:
                bag.fcurves.remove(curve)


def take_over(scatter: bpy.types.Object, prop: bpy.types.Object) -> None:
    """Give a prop the visibility of a scatter, and its keys and drivers as far as they apply."""
    for name in VISIBILITY:
        setattr(prop, name, getattr(scatter, name))
    for key in [key for key in scatter.keys() if not key.startswith("gs_")]:  # noqa: SIM118
        prop[key] = scatter[key]
    for part in (field_of, view_of, lambda obj: obj):
        _carry_animation(part(scatter), part(prop))


def copy_prop(prop: bpy.types.Object) -> bpy.types.Object:
    """A copy of a prop that shares no setting with the original, and is in no collection yet."""
    copy = copy_with_own_keys(prop)
    copy.data = prop.data.copy()
    if not is_pooled(copy):
        own_parts(copy)
    return copy


def hand_over_masks(scatter: bpy.types.Object, props: bpy.types.Collection) -> None:
    """Make the masks that keep near to a scatter keep near to its props instead."""
    for field in with_role(bpy.data.objects, "field"):
        for modifier in modifiers_of(field, mask.role):
            if input_of(modifier, "Scatter").value == field_of(scatter):
                set_inputs(modifier, {"Scatter": None, "Props": props})
                wire_prop_masks(field)
