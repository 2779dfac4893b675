"""The Draw Land tool in the 3D view's toolbar, and its header."""

import bpy
from bpy.types import Context, UILayout, WorkSpaceTool

from ..operators.drawing import can_subdivide, stroke_kinds
from ..operators.strokes import TOOL


class DrawLand(WorkSpaceTool):
    bl_space_type = "VIEW_3D"
    bl_context_mode = "OBJECT"
    bl_idname = TOOL
    bl_label = "Draw Land"
    bl_description = "Draw hills, ponds, paths and more on the land, stroke after stroke"
    bl_icon = "ops.curve.draw"
    bl_cursor = "PAINT_BRUSH"
    # Only a drag draws, so a click still selects.
    bl_keymap = ((TOOL, {"type": "LEFTMOUSE", "value": "CLICK_DRAG"}, None),)

    @staticmethod
    def draw_settings(context: Context, layout: UILayout, tool: WorkSpaceTool) -> None:
        settings = tool.operator_properties(TOOL)
        layout.prop(settings, "kind")
        kind, sketch = stroke_kinds()[settings.path_resolve("kind")]
        if kind.is_fitted:
            layout.prop(settings, kind.key("is_fitted"))
        for size in kind.sizes:
            row = layout.row()
            row.active = not getattr(settings, kind.key("is_fitted"), False)
            row.prop(
                settings, kind.key(size.name), text=size.label + f" ({size.unit})" * bool(size.unit)
            )
        if can_subdivide(sketch):
            layout.prop(settings, "subdivide")


def register() -> None:
    bpy.utils.register_tool(DrawLand, after=None, separator=True, group=False)


def unregister() -> None:
    bpy.utils.unregister_tool(DrawLand)
