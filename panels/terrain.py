"""The shape of the land."""

from typing import Any

from ..blender.modifiers import modifier_of
from ..features.terrain.handle import is_erosion_stale, terrain_input, terrain_modifier
from ..settings.terrain import TERRAIN
from .base import button, notice
from .ground import draw_ground
from .rows import draw_sections, draw_settings, fold, sections


def draw_terrain(layout: Any, context: Any, terrain: Any) -> None:
    obj, groups = terrain.object, sections(TERRAIN)
    main, erosion = groups.pop("Terrain"), groups.pop("Erosion")
    if terrain_modifier(obj):
        draw_settings(layout, terrain, main)
        if terrain.shape == "heightmap" and not terrain_input(obj, "Heightmap"):
            notice(layout, "This terrain has no heightmap: use Add > Heightmap", "ERROR")
        if is_erosion_stale(terrain):
            box = notice(layout, "The land has changed since it was eroded", "ERROR")
            button(box, "erode", "FILE_REFRESH", "Erode Again")
        if body := fold(layout, "Erosion"):
            _draw_erosion(body, terrain, erosion)
    else:
        notice(layout, "A plain mesh now: sculpt or edit it")
    present = {name: s for name, s in groups.items() if modifier_of(obj, s[0].home)}
    draw_sections(layout, terrain, present)
    draw_ground(layout, context, terrain)
    if terrain_modifier(obj):
        button(layout, "convert_to_mesh")


def _draw_erosion(layout: Any, terrain: Any, settings: list[Any]) -> None:
    row = layout.row(align=True)
    button(row, "erode", text="Erode...")
    button(row, "remove_erosion", "X", "")
    column = layout.column()
    column.active = bool(terrain_input(terrain.object, "Erosion Map"))
    draw_settings(column, terrain, settings)
