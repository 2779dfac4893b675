"""The scene's palette."""

from bpy.types import Context, UILayout

from ..features.palette.handle import Palette, has_palette
from ..settings.palette import PALETTE
from .base import button, notice
from .pages import Page
from .rows import draw_settings


class GREENSWARD_PT_palette(Page):
    bl_label = "Palette"
    bl_options = {"DEFAULT_CLOSED"}
    page = "WEATHER"

    def fill(self, layout: UILayout, context: Context) -> None:
        row = layout.row(align=True)
        button(row, "load_palette", "COLOR", "Load Palette...")
        if has_palette(context.scene):
            button(row, "remove_palette", "X", "")
            draw_settings(layout, Palette(context.scene), PALETTE.values())
        else:
            notice(layout, "A palette file, a painting or a film still colors the whole scene")
