"""Landforms and skylines."""

import bpy

from ..core.setting import title
from ..features.handle import has_effect
from ..features.landforms.handle import Landform
from ..features.skylines.handle import Skyline
from ..settings.landforms import LANDFORM, OUTLINED, SKYLINE
from .base import button
from .curves import draw_editing
from .grips import Grip, has_grips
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


@has_grips(Landform)
def _landform_grips(form: Landform) -> list[Grip]:
    kind = form.kind
    if kind in OUTLINED:
        grips = [Grip("falloff", "out")]
    elif kind == "cliff":
        high, low = ("right", "left") if form.flip else ("left", "right")
        grips = [Grip("width", high), Grip("falloff", low)]
    else:
        grips = [Grip("width", "left", 0.5), Grip("falloff", "right", start=form.width / 2)]
    # The curve's own points may give the height.
    if not (form.through_points and has_effect(form, LANDFORM["through_points"])):
        grips.append(Grip("height", "down" if kind in ("hollow", "valley") else "up"))
    return grips


@in_add_menu("Landforms", 10)
def _draw_landforms(column: bpy.types.UILayout) -> None:
    for kind in LANDFORM["kind"].choices:
        button(column, "draw_landform", "GREASEPENCIL", f"Draw {title(kind)}", kind=kind.upper())
    button(column, "draw_skyline", "GREASEPENCIL")


@in_add_menu("From Curve", 10)
def _add_landform(menu: bpy.types.UILayout) -> None:
    button(menu, "add_landform", "SMOOTHCURVE", "Landform...")


@in_add_menu("Your Objects", 20)
def _add_pad(menu: bpy.types.UILayout) -> None:
    button(menu, "pad_under_selected", "HOME")
