"""Landforms and skylines."""

import bpy

from ..core.setting import title
from ..features.landforms.handle import Landform
from ..features.skylines.handle import Skyline
from ..settings.landforms import LANDFORM, SKYLINE
from .base import button
from .curves import draw_editing
from .registry import draws, in_add_menu
from .rows import draw_settings


@draws(Landform)
def draw_landform(layout: bpy.types.UILayout, context: bpy.types.Context, form: Landform) -> None:
    draw_settings(layout, form, LANDFORM.values())
    draw_editing(layout, context)


@draws(Skyline)
def draw_skyline(layout: bpy.types.UILayout, context: bpy.types.Context, drawn: Skyline) -> None:
    draw_settings(layout, drawn, SKYLINE.values())
    draw_editing(layout, context)


@in_add_menu("Landforms", 10)
def _add_landforms(column: bpy.types.UILayout) -> None:
    for kind in LANDFORM["kind"].choices:
        button(column, "draw_landform", "GREASEPENCIL", f"Draw {title(kind)}", kind=kind.upper())
    button(column, "draw_skyline", "GREASEPENCIL")
    column.separator()
    button(column, "pad_under_selected", "HOME")
    button(column, "add_landform", "CURVE_BEZCURVE", "Landform from Curve...")
