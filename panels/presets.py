"""The Status panel and the gallery of presets."""

from bpy.types import Context, UILayout

from ..operators import jobs
from ..upgrades.upgrade import STATE_MESSAGES, file_state
from .base import Sidebar, button, notice
from .pages import Page


class GREENSWARD_PT_status(Sidebar):
    bl_label = "Status"

    @classmethod
    def poll(cls, context: Context) -> bool:
        return bool(jobs.progress) or file_state() != "current"

    def fill(self, layout: UILayout, context: Context) -> None:
        for label, share in jobs.progress.items():
            layout.progress(factor=share, text=f"{label}: {share:.0%} (Esc cancels)")
        if (state := file_state()) != "current":
            box = notice(layout, STATE_MESSAGES[state], "ERROR")
            if state == "older":
                button(box, "upgrade", "FILE_REFRESH")


class GREENSWARD_PT_presets(Page):
    bl_label = "Presets"
    page = "PRESETS"

    def fill(self, layout: UILayout, context: Context) -> None:
        manager, column = context.window_manager, layout.column(align=True)
        column.template_icon_view(
            manager, "greensward_preset", show_labels=True, scale=6, scale_popup=5.5
        )
        column.prop(manager, "greensward_preset", text="")
        row = layout.row(align=True)
        row.scale_y = 1.3
        button(row, "add_preset", "ADD", play=True)
        row = layout.row(align=True)
        button(row, "apply_look")
        button(row, "save_recipe")
