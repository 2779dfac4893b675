"""The shape of the land."""

import bpy
from bpy.types import Context, UILayout

from ..blender.modifiers import modifier_of
from ..core.setting import Setting, title
from ..features.terrain.handle import Terrain
from ..features.terrain.land import terrain_input, terrain_modifier
from ..recipes.starts import LAND
from ..settings.ground import GROUND
from ..settings.terrain import TERRAIN
from .base import button, notice
from .ground import draw_colors, draw_cover
from .registry import draws, in_add_menu
from .rows import draw_sections, draw_settings, fold, sections


@draws(Terrain)
def draw_terrain(layout: UILayout, _context: Context, terrain: Terrain) -> None:
    obj, groups = terrain.object, sections(TERRAIN)
    main, erosion = groups.pop("Terrain"), groups.pop("Erosion")
    if terrain_modifier(obj):
        draw_settings(layout, terrain, main)
        if terrain.shape == "heightmap":
            _draw_heightmap(layout, terrain)
    else:
        notice(layout, "A plain mesh now: sculpt or edit it")
    draw_cover(layout, terrain)
    present = {name: s for name, s in groups.items() if modifier_of(obj, s[0].home)}
    if "Water" in present:
        draw_sections(layout, terrain, {"Water": [*present.pop("Water"), GROUND["reflection"]]})
    if terrain_modifier(obj) and (body := fold(layout, "Erosion")):
        _draw_erosion(body, terrain, erosion)
    if (more := draw_colors(layout, terrain, present)) and terrain_modifier(obj):
        button(more, "convert_to_mesh")


def _draw_heightmap(layout: UILayout, terrain: Terrain) -> None:
    if not terrain_input(terrain.object, "Heightmap"):
        notice(layout, "This terrain has no heightmap yet: pick one", "ERROR")
    row = layout.row(align=True)
    button(row, "swap_heightmap", "FILEBROWSER", "Swap Heightmap...")
    button(row, "reload_heightmap", "FILE_REFRESH", "Reload")


def _draw_erosion(layout: UILayout, terrain: Terrain, settings: list[Setting]) -> None:
    row = layout.row(align=True)
    button(row, "erode", text="Erode...")
    button(row, "remove_erosion", "X", "")
    column = layout.column()
    column.active = bool(terrain_input(terrain.object, "Erosion Map"))
    draw_settings(column, terrain, settings)


@in_add_menu("Land", 10)
def _add_terrain(column: bpy.types.UILayout) -> None:
    for land in LAND.choices:
        button(column, "add_land", "RNDCURVE", title(land), land=land.upper())
    button(column, "add_terrain", "MESH_GRID", "Small Terrain")
    button(column, "import_heightmap", "IMPORT", "Heightmap...")
