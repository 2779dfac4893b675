"""Renders, bakes and exports."""

from bpy.types import Context, UILayout

from ..core.setting import title
from ..features.compositing import is_compositing
from ..features.finish.handle import Finish, finish_tree
from ..features.pixel_art.output import pixel_art_settings
from ..settings.output import FINISH, FINISH_KIND
from .base import button
from .pages import Page
from .rows import MORE, draw_settings, fold


class GREENSWARD_PT_output(Page):
    bl_label = "Output"
    page = "OUTPUT"

    def fill(self, layout: UILayout, context: Context) -> None:
        scene = context.scene
        column, options = layout.column(align=True), pixel_art_settings(scene)
        finish, row = Finish(scene) if finish_tree(scene) else None, column.row(align=True)
        for kind in FINISH_KIND.choices:
            is_on = bool(finish and finish.kind == kind)
            row.operator(
                "greensward.set_finish", text=title(kind), depress=is_on
            ).kind = kind.upper()
        text = (
            f"Pixel Art: {options['rows']} px × {options['pixel_size']}"
            if options
            else "Set Up Pixel Art"
        )
        button(column, "set_pixel_art", "TEXTURE", f"{text}...")
        if is_compositing(scene):
            button(column, "restore_render_settings", "LOOP_BACK")
        if finish:
            draw_settings(layout, finish, FINISH.values())
        column = layout.column(align=True)
        button(column, "render", "RENDER_STILL", "Render Picture...", file_format="PNG")
        button(column, "render", "FILE_REFRESH", "Render GIF...", file_format="GIF")
        button(column, "render", "RENDER_ANIMATION", "Render Movie...", file_format="MP4")
        column = layout.column(align=True)
        button(column, "export_godot", "EXPORT", "Export to Godot...")
        button(column, "export_web", "URL", "Export to Web...")
        button(column, "export_gltf", "EXPORT", "Export glTF...")
        if body := fold(layout, MORE, "output"):
            _draw_others(body)


def _draw_others(layout: UILayout) -> None:
    column = layout.column(align=True)
    button(column, "render", "RENDERLAYERS", "Render EXR Passes...", file_format="EXR")
    button(column, "render_slices", "NODE_COMPOSITING", "Render Slices...")
    button(column, "export_sprites", "IMGDISPLAY", "Export Sprites...")
    column = layout.column(align=True)
    button(column, "bake_maps", "IMAGE_DATA", "Bake Maps...")
    button(column, "bake_mesh", "MESH_DATA", "Bake to Mesh...")
    button(column, "export_animation", "EXPORT", "Export Alembic or USD...")
