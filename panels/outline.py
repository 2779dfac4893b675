"""The sidebar's list of all that is on the land, and the buttons that act on the whole land."""

from typing import Any, Literal

import bpy
from bpy.props import IntProperty
from bpy.types import Context, Object, Scene, UILayout, WindowManager, bpy_struct

from ..features.finding import listed, listed_under
from ..operators.selection import activate
from ..operators.viewport import LIGHTENED
from . import pages
from .base import Sidebar, button, notice

_WindowManager: Any = bpy.types.WindowManager
_ROWS = 7
# The icons of the listed objects, and the arrows of the regions that hold something, by name.
# Blender draws the rows right after it calls the filter, which fills these.
_icons: dict[str, Any] = {}
_arrows: dict[str, Literal["DOWNARROW_HLT", "RIGHTARROW"]] = {}


class GREENSWARD_UL_items(bpy.types.UIList):
    def filter_items(
        self, _context: Context, scene: Scene, _property: str
    ) -> tuple[list[int], list[int]]:
        _icons.clear()
        _arrows.clear()
        # Only the region that is being worked on unfolds, since a patchwork has dozens.
        active = bpy.context.view_layer.objects.active
        unfolded = (None, active, active and listed_under(active))
        for feature, obj in listed(scene):
            if (region := listed_under(obj)) in unfolded:
                _icons[obj.name_full] = feature.icon
            if region:
                _arrows[region.name_full] = "DOWNARROW_HLT" if region in unfolded else "RIGHTARROW"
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
        if listed_under(obj):
            layout.separator(factor=2)
        layout.prop(obj, "name", text="", emboss=False, icon=_icons.get(obj.name_full, "NONE"))
        if arrow := _arrows.get(obj.name_full):
            layout.label(text="", icon=arrow)
        layout.prop(obj, "hide_viewport", text="", emboss=False)

    def draw_filter(self, _context: Context, _layout: UILayout) -> None:
        """Draw no filter or sort options, since the list is short and its order has a meaning."""


class GREENSWARD_PT_outline(Sidebar):
    bl_label = "On the Land"

    def fill(self, layout: UILayout, context: Context) -> None:
        row, manager = layout.row(align=True), context.window_manager
        row.scale_y = 1.2
        row.menu("GREENSWARD_MT_add", icon="ADD")
        if listed(context.scene):
            button(row, "remove", "TRASH", "")
            items = (context.scene, "objects", manager, "greensward_item")
            layout.template_list("GREENSWARD_UL_items", "", *items, rows=_ROWS, maxrows=_ROWS)
            _draw_buttons(layout.column(align=True), context)
        else:
            notice(layout, "Add land, or select a mesh and add grass. Or start from a preset")
        tabs = layout.row(align=True)
        tabs.scale_y = 1.2
        tabs.prop(manager, pages.PROPERTY, expand=True)


def _draw_buttons(column: UILayout, context: Context) -> None:
    row = column.row(align=True)
    button(row, "find_view")
    button(row, "camera_from_view")
    row = column.row(align=True)
    button(row, "new_variation")
    if camera := context.scene.camera:
        button(row, "select", text="Select Camera", object_name=camera.name)
    row, shading = column.row(align=True), getattr(context.space_data, "shading", None)
    if shading and shading.type in ("SOLID", "WIREFRAME"):
        button(row, "show_look")
    else:
        row.operator("greensward.lighten_viewport", depress=LIGHTENED in context.scene)
    is_playing = context.screen and context.screen.is_animation_playing
    row.operator("screen.animation_play", text="Pause" if is_playing else "Play")


def _active_index(_manager: bpy_struct) -> int:
    active, objects = bpy.context.view_layer.objects.active, bpy.context.scene.objects.values()
    return objects.index(active) if active in objects else -1


def _pick(_manager: bpy_struct, index: int) -> None:
    if bpy.context.mode == "OBJECT":
        activate(bpy.context, bpy.context.scene.objects[index])
        pages.open_page("SELECTED")


def register() -> None:
    _WindowManager.greensward_item = IntProperty(name="Item", get=_active_index, set=_pick)


def unregister() -> None:
    del _WindowManager.greensward_item
