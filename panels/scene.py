"""What a whole scene shares: characters and output."""

from typing import Any

from ..features.characters.handle import characters
from ..features.markers import marker_of
from ..features.pixel_art.output import pixel_art_settings
from ..operators.characters import GREENSWARD_OT_add_character
from ..settings.actors import CHARACTER
from .base import Sidebar, button, list_item, notice
from .rows import draw_settings


class GREENSWARD_PT_characters(Sidebar):
    bl_label = "Characters and Props"
    bl_options = {"DEFAULT_CLOSED"}

    def fill(self, layout: Any, context: Any) -> None:
        row, cast = layout.row(align=True), characters(context.scene)
        button(row, "add_character")
        button(row, "bake_trails")
        button(layout, "apply_toon_material", "MATERIAL")
        button(layout, "add_cloud_shadows", "OUTLINER_OB_VOLUME")
        if not cast and (missing := GREENSWARD_OT_add_character.needs(context)):
            notice(layout, missing)
        present = [(index, member) for index, member in enumerate(cast) if member.object]
        # Comparing every key of every character is too slow for each frame of playback.
        is_playing = context.screen and context.screen.is_animation_playing
        stale = [] if is_playing else [n for n, member in present if member.is_out_of_date]
        if stale:
            box = notice(layout, "Trails no longer match the animation", "ERROR")
            button(box, "bake_trails", "FILE_REFRESH")
        for index, member in present:
            name = ": ".join(filter(None, (member.object.name, member.bone)))
            key = f"character{marker_of(member).session_uid}"
            tools, body = list_item(layout, key, name, is_open=len(cast) == 1)
            if index in stale:
                tools.label(icon="ERROR")
            button(tools, "remove_character", "X", "", index=index)
            if body:
                draw_settings(body, member, CHARACTER.values())


class GREENSWARD_PT_output(Sidebar):
    bl_label = "Output"
    bl_options = {"DEFAULT_CLOSED"}

    def fill(self, layout: Any, context: Any) -> None:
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
