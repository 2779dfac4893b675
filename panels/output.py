"""Renders, bakes and exports."""

from bpy.types import Context, UILayout

from ..features.pixel_art.output import pixel_art_settings
from .base import Sidebar, button


class GREENSWARD_PT_output(Sidebar):
    bl_label = "Output"
    bl_options = {"DEFAULT_CLOSED"}

    def fill(self, layout: UILayout, context: Context) -> None:
        column, options = layout.column(align=True), pixel_art_settings(context.scene)
        if options:
            text = f"Pixel Art: {options['rows']} px × {options['pixel_size']}..."
            button(column, "set_pixel_art", "TEXTURE", text)
            button(column, "restore_render_settings", "LOOP_BACK")
        else:
            button(column, "set_pixel_art", "TEXTURE", "Set Up Pixel Art...")
        column = layout.column(align=True)
        button(column, "render", "RENDER_STILL", "Render Picture...", file_format="PNG")
        button(column, "render", "FILE_REFRESH", "Render GIF...", file_format="GIF")
        button(column, "render", "RENDER_ANIMATION", "Render Movie...", file_format="MP4")
        column = layout.column(align=True)
        button(column, "bake_maps", "IMAGE_DATA", "Bake Maps...")
        button(column, "bake_mesh", "MESH_DATA", "Bake to Mesh...")
        column = layout.column(align=True)
        button(column, "export_animation", "EXPORT", "Export Alembic or USD...")
        button(column, "export_gltf", "EXPORT", "Export glTF...")
        button(column, "export_godot", "EXPORT", "Export to Godot...")
