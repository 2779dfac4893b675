"""The shape of the land."""

from typing import Any

from ..blender.modifiers import modifier_of
from ..features.terrain.handle import is_erosion_stale, terrain_input, terrain_modifier
from ..operators.selection import active_terrain
from ..settings.terrain import TERRAIN
from .base import Sidebar, button, notice
from .rows import draw_sections, draw_settings, fold, sections


class GREENSWARD_PT_terrain(Sidebar):
    bl_label = "Terrain"

    def fill(self, layout: Any, context: Any) -> None:
        terrain, groups = active_terrain(context), sections(TERRAIN)
        row = layout.row(align=True)
        button(row, "add_terrain")
        button(row, "import_heightmap", text="Import...")
        if terrain is None:
            return
        button(row, "remove", "TRASH", "", object_name=terrain.object.name)
        main, erosion = groups.pop("Terrain"), groups.pop("Erosion")
        if terrain_modifier(terrain.object):
            draw_settings(layout, terrain, main)
            if terrain.shape == "heightmap" and not terrain_input(terrain.object, "Heightmap"):
                notice(layout, "This terrain has no heightmap: use Import", "ERROR")
            if is_erosion_stale(terrain):
                box = notice(layout, "The land has changed since it was eroded", "ERROR")
                button(box, "erode", "FILE_REFRESH", "Erode Again")
            button(layout, "convert_to_mesh")
            if body := fold(layout, "Erosion"):
                _draw_erosion(body, terrain, erosion)
        else:
            notice(layout, "A plain mesh now: sculpt or edit it")
        present = {name: s for name, s in groups.items() if modifier_of(terrain.object, s[0].home)}
        draw_sections(layout, terrain, present)


def _draw_erosion(layout: Any, terrain: Any, settings: list[Any]) -> None:
    row = layout.row(align=True)
    button(row, "erode", text="Erode...")
    button(row, "remove_erosion", "X", "")
    column = layout.column()
    column.active = bool(terrain_input(terrain.object, "Erosion Map"))
    draw_settings(column, terrain, settings)
