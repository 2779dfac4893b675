"""Paths and streams."""

import bpy
from bpy.types import Context, UILayout

from ..features.paths.handle import Path
from ..features.paths.roads import complaints
from ..features.streams.fineness import coarseness
from ..features.streams.handle import Stream
from ..operators.selection import active_ground
from ..settings.ground import DIRT, GROUND
from .base import button, notice
from .grips import Grip, has_grips
from .registry import draws, in_add_menu
from .rows import draw_main, draw_rest, draw_settings, fold
from .shelves import GREENSWARD_PT_avenues, shelf_button


def draw_reflection(layout: UILayout, context: Context) -> None:
    """The ground's setting, which all its water shares."""
    if land := active_ground(context):
        draw_settings(layout, land, [GROUND["reflection"]])


def draw_editing(layout: UILayout, context: Context) -> None:
    is_editing = context.mode == "EDIT_CURVE"
    text = "Finish Editing" if is_editing else "Move Its Points"
    layout.operator("object.editmode_toggle", text=text, icon="EDITMODE_HLT", depress=is_editing)


@draws(Path)
def draw_path(layout: UILayout, context: Context, path: Path) -> None:
    rest = draw_main(layout, path, "width", "wear", "grade", "crossing")
    column = layout.column(align=True)
    draw_editing(column, context)
    shelf_button(column, GREENSWARD_PT_avenues, "Line with Trees...", "OUTLINER_OB_POINTCLOUD")
    button(column, "add_walker", "OUTLINER_OB_ARMATURE")
    land = active_ground(context)
    if land and path.grade and (complaint := coarseness(land.object, path.width, "road")):
        button(notice(layout, complaint, "ERROR"), "refine_ground")
    for complaint in complaints(land.object) if land and path.grade else ():
        notice(layout, complaint, "ERROR")
    if land and (body := fold(layout, "Dirt of All Paths")):
        draw_settings(body, land, DIRT)
    draw_rest(layout, path, rest)


@draws(Stream)
def draw_stream(layout: UILayout, context: Context, stream: Stream) -> None:
    rest = draw_main(layout, stream, "width", "depth", "speed", "fall_height", "rocks")
    draw_reflection(layout, context)
    draw_editing(layout, context)
    if (land := active_ground(context)) and (complaint := coarseness(land.object, stream.width)):
        button(notice(layout, complaint, "ERROR"), "refine_ground")
    draw_rest(layout, stream, rest)


@has_grips(Path)
def _path_grips(_path: Path) -> list[Grip]:
    return [Grip("width", "left", 0.5), Grip("depth", "down")]


@has_grips(Stream)
def _stream_grips(stream: Stream) -> list[Grip]:
    bank = Grip("bank_width", "right", start=stream.width / 2)
    return [Grip("width", "left", 0.5), Grip("depth", "down"), bank]


@in_add_menu("Water and Ways", 20)
def _draw_lines(column: bpy.types.UILayout) -> None:
    button(column, "draw_stream", "GREASEPENCIL")
    button(column, "find_streams", "VIEWZOOM")
    button(column, "draw_path", "GREASEPENCIL")
    button(column, "draw_road", "GREASEPENCIL")
    button(column, "find_route", "VIEWZOOM")


@in_add_menu("From Curve", 30)
def _add_lines(menu: bpy.types.UILayout) -> None:
    button(menu, "add_stream", "MOD_FLUIDSIM", "Stream")
    button(menu, "add_path", "CURVE_BEZCURVE", "Path")
