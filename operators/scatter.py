"""Scatters and props."""

from typing import Any

import bpy
from bpy.props import StringProperty
from bpy.types import Context

from ..blender.actions import action, request_upkeep
from ..core.errors import GreenswardError
from ..features.field.pooled import is_pooled, unpool
from ..features.props.handle import add_prop
from ..features.scatter.adding import add_scatter
from ..features.scatter.handle import Scatter
from ..settings.scatter import OWN, SCATTER
from ..settings.shot import PROP
from .base import Action, as_property, counted, item_at, list_index
from .picking import AtClick
from .selection import (
    SELECT_MESH,
    OnField,
    OnMesh,
    activate,
    active_field,
    active_place,
    nearest_ground,
    selected,
)
from .viewport import hide_outlines


def _kind(operator: Any, context: Context) -> str:
    """The operator's kind if one was given, and otherwise the kind that the sidebar shows."""
    is_given = operator.properties.is_property_set("kind")
    return (operator.kind if is_given else context.window_manager.greensward_kind).lower()


class GREENSWARD_OT_add_scatter(OnMesh, Action):
    """Scatter this kind over the active mesh or region. For Objects, select yours and then that"""

    bl_idname = "greensward.add_scatter"
    bl_label = "Add Scatter"
    modes = ("OBJECT",)

    kind: as_property(SCATTER["kind"], options={"SKIP_SAVE"})

    def run(self, context: Context) -> None:
        place, kind = active_place(context), _kind(self, context)
        others = [obj for obj in selected(context) if obj != place] if kind == OWN else []
        roots = [obj for obj in others if obj.parent not in others]
        with action():
            objects = roots[0] if len(roots) == 1 else None
            if len(roots) > 1:
                objects = bpy.data.collections.new("Plants")
                for root in roots:
                    objects.objects.link(root)
            scatter = add_scatter(place, objects=objects, kind=kind)
        activate(context, scatter.object)
        hide_outlines(context)


class GREENSWARD_OT_add_prop(AtClick):
    """Stand one of this kind where you click. It stays on the ground as you move it"""

    bl_idname = "greensward.add_prop"
    bl_label = "Add Prop"

    kind: as_property(PROP["kind"], options={"SKIP_SAVE"})

    @classmethod
    def needs(cls, context: Context) -> str | None:
        return None if nearest_ground(context) else SELECT_MESH

    def run(self, context: Context) -> None:
        if (kind := _kind(self, context)) == OWN:
            raise GreenswardError("Your own objects need no Add Prop: pick another kind")
        # The seed grows with the scene, so that each click gives another shape.
        seed = len(context.scene.objects)
        activate(context, add_prop(self.ground(context), kind, seed=seed).object)


class GREENSWARD_OT_convert_to_props(OnField, Action):
    """Replace this scatter by props, which you can move, change and delete one by one"""

    bl_idname = "greensward.convert_to_props"
    bl_label = "Convert to Props"
    modes = ("OBJECT",)

    @classmethod
    def needs(cls, context: Context) -> str | None:
        return None if isinstance(active_field(context), Scatter) else "Select a scatter"

    def run(self, context: Context) -> str:
        props = self.field(context).convert_to_props()
        activate(context, props[0].object)
        return f"Made {counted(len(props), 'prop')}"


class GREENSWARD_OT_edit_prop(Action):
    """Give this prop settings of its own, so that you can change or key them"""

    bl_idname = "greensward.edit_prop"
    bl_label = "Edit Settings"
    modes = ("OBJECT",)

    @classmethod
    def needs(cls, context: Context) -> str | None:
        is_shared = is_pooled(context.view_layer.objects.active)
        return None if is_shared else "Select a prop that is drawn together with others"

    def run(self, context: Context) -> None:
        with action():
            unpool(context.view_layer.objects.active)
            request_upkeep(context.scene)


class GREENSWARD_OT_pick_scatter(OnField, Action):
    """Keep near to this scatter or prop"""

    bl_idname = "greensward.pick_scatter"
    bl_label = "Pick Scatter"
    bl_options = {"UNDO", "INTERNAL"}

    index: list_index()
    object_name: StringProperty(options={"HIDDEN", "SKIP_SAVE"})

    def run(self, context: Context) -> None:
        mask = item_at(self.field(context).masks, self.index, "mask")
        mask.scatter = context.scene.objects.get(self.object_name)
