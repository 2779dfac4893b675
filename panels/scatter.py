"""Scatters, and props of their kinds."""

from typing import Any

import bpy
from bpy.types import Context, UILayout

from ..features.field.names import missing_names
from ..features.field.pooled import is_pooled
from ..features.handle import settings_of
from ..features.scatter.handle import Plant, Scatter, reports
from ..operators.gallery import thumbnail
from ..operators.selection import active_mesh
from ..settings.scatter import OWN
from .base import button, notice
from .masks import draw_brushes, draw_masks
from .registry import draws, in_add_menu
from .rows import draw_first, draw_picker, draw_sections, fold
from .shelves import GREENSWARD_PT_props, GREENSWARD_PT_scatters, shelf_button


@draws(Scatter, Plant)
def draw_plants(layout: UILayout, context: Context, plants: Any) -> None:
    if is_pooled(plants.object):
        notice(layout, "This prop is drawn together with others like it, for speed")
        button(layout, "edit_prop")
        return
    settings, mesh = settings_of(plants), active_mesh(context)
    is_scatter = isinstance(plants, Scatter) and mesh is not None
    about = draw_picker(layout, "kind")
    for text in reports(plants) if is_scatter else ():
        if "limit" in text:
            notice(layout, text, "ERROR")
        else:
            about.label(text=text)
    if plants.kind == OWN and not (plants.plant or plants.plants):
        notice(layout, "Pick what to scatter, under Objects", "ERROR")
    first = ("height", "density", "clustering", "seed") if is_scatter else ("height", "seed")
    if is_scatter and (plants.along or plants.rows):
        first = ("height", "spacing", "seed")
    groups = draw_first(layout, plants, {n: x for n, x in settings.items() if n != "kind"}, *first)
    if is_scatter:
        for text in missing_names(plants):
            notice(layout, text, "ERROR")
        if plants.along:
            button(
                layout,
                "select",
                "CURVE_BEZCURVE",
                "Select Its Curve",
                object_name=plants.along.name,
            )
        draw_brushes(layout, context, mesh)
        if body := fold(layout, "Masks", "scatter"):
            draw_masks(body, plants, mesh)
    groups = {
        {"Scatter": "Spacing and Size", "Plant": "Shape"}.get(n, n): x for n, x in groups.items()
    }
    choices = {"uv_map": (mesh.data, "uv_layers")} if mesh else None
    draw_sections(layout, plants, groups, "scatter", choices=choices)
    if is_scatter:
        button(layout, "pick_plant", "EYEDROPPER")
        button(layout, "convert_to_props")
    row = layout.row(align=True)
    button(row, "load_kind", "FILEBROWSER")
    button(row, "save_kind", "FILE_TICK")


@in_add_menu("Trees and Rocks", 10)
def _add_scatters(column: bpy.types.UILayout) -> None:
    shelf_button(column, GREENSWARD_PT_scatters, "Scatter...", thumbnail("kind", "oak"))
    shelf_button(column, GREENSWARD_PT_props, "One Prop...", thumbnail("kind", "boulder"))
    button(column, "add_scatter", "OBJECT_DATA", "Selected Objects", kind=OWN.upper())


@in_add_menu("Trees and Rocks", 30)
def _add_avenues(column: bpy.types.UILayout) -> None:
    button(column, "draw_avenue", "GREASEPENCIL")
    button(column, "add_avenue", "CURVE_BEZCURVE", "Avenue from Curve")


@in_add_menu("Life and Air", 20)
def _add_prop(column: bpy.types.UILayout) -> None:
    button(column, "add_prop", "CURSOR", "Figure", kind="FIGURE")
