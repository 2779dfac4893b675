"""The sidebar's list of all that is on the land, and the buttons that act on the whole land."""

from typing import Any

import bpy
from bpy.props import IntProperty
from bpy.types import Context, Object, Scene, UILayout, WindowManager, bpy_struct

from ..features.field.regions import region_of
from ..features.finding import listed
from ..operators.selection import activate
from ..operators.viewport import LIGHTENED
from .base import Sidebar, button, notice

_WindowManager: Any = bpy.types.WindowManager
_ROWS = 5
# The icons of the listed objects, by name. Blender draws the rows right after it calls the filter,
# which fills this.
_icons: dict[str, Any] = {}


class GREENSWARD_UL_items(bpy.types.UIList):
    def filter_items(
        self, _context: Context, scene: Scene, _property: str
    ) -> tuple[list[int], list[int]]:
        _icons.clear()
        # Only the region that is being worked on unfolds, since a patchwork has dozens.
        active = bpy.context.view_layer.objects.active
        unfolded = (None, active, active and region_of(active))
        shown = [(feature, obj) for feature, obj in listed(scene) if region_of(obj) in unfolded]
        _icons.update((obj.name_full, feature.icon) for feature, obj in shown)
        ranks = {name: rank for rank, name in enumerate(_icons)}
        names, spare = (
            [obj.name_full for obj in scene.objects],
            iter(range(len(ranks), len(scene.objects))),
        )
        flags = [self.bitflag_filter_item * (name in ranks) for name in names]
        return flags, [ranks[name] if name in ranks else next(spare) for name in names]

    def draw_item(
        self,
        _context: Context,
        layout: UILayout,
        _data: Scene,
        obj: Object,
        _icon: int,
        _owner: WindowManager,
        _name: str,
    ) -> None:
        if region_of(obj):
            layout.separator(factor=2)
        layout.prop(obj, "name", text="", emboss=False, icon=_icons.get(obj.name_full, "NONE"))
        layout.prop(obj, "hide_viewport", text="", emboss=False)

    def draw_filter(self, _context: Context, _layout: UILayout) -> None:
        """Draw no filter or sort options, since the list is short and its order has a meaning."""


class GREENSWARD_PT_outline(Sidebar):
    bl_label = "On the Land"

    def fill(self, layout: UILayout, context: Context) -> None:
        row, count = layout.row(align=True), len(listed(context.scene))
        row.scale_y = 1.2
        row.menu("GREENSWARD_MT_add", icon="ADD")
        if not count:
            notice(layout, "Add land, or select a mesh and add grass. Or start from a preset")
            return
        button(row, "remove", "TRASH", "")
        rows, manager = _ROWS, context.window_manager
        layout.template_list(
            "GREENSWARD_UL_items",
            "",
            context.scene,
            "objects",
            manager,
            "greensward_item",
            rows=rows,
            maxrows=rows,
        )
        column = layout.column(align=True)
        row = column.row(align=True)
        button(row, "find_view")
        button(row, "new_variation")
        row = column.row(align=True)
        row.operator("greensward.lighten_viewport", depress=LIGHTENED in context.scene)
        is_playing = context.screen and context.screen.is_animation_playing
        row.operator("screen.animation_play", text="Pause" if is_playing else "Play")
        shading = getattr(context.space_data, "shading", None)
        if shading and shading.type in ("SOLID", "WIREFRAME"):
            button(column, "show_look", "SHADING_RENDERED")


def _active_index(_manager: bpy_struct) -> int:
    active, objects = bpy.context.view_layer.objects.active, bpy.context.scene.objects.values()
    return objects.index(active) if active in objects else -1


def _pick(_manager: bpy_struct, index: int) -> None:
    if bpy.context.mode == "OBJECT":
        activate(bpy.context, bpy.context.scene.objects[index])


def register() -> None:
    _WindowManager.greensward_item = IntProperty(name="Item", get=_active_index, set=_pick)


def unregister() -> None:
    del _WindowManager.greensward_item
