"""Scatters, and props of their kinds."""

from typing import Any

import bpy
from bpy.types import Context, UILayout

from ..core.setting import title
from ..features.field.names import missing_names
from ..features.field.pooled import is_pooled
from ..features.handle import settings_of
from ..features.scatter.handle import Plant, Scatter, reports
from ..operators.gallery import thumbnail
from ..operators.selection import active_mesh
from ..settings.scatter import KINDS, OWN
from .base import button, notice
from .masks import draw_brushes, draw_masks
from .registry import draws, in_add_menu
from .rows import draw_first, draw_folds, draw_thumbnail, fold
from .shelves import (
    GREENSWARD_PT_avenues,
    GREENSWARD_PT_kinds,
    GREENSWARD_PT_new_avenues,
    GREENSWARD_PT_props,
    GREENSWARD_PT_scatters,
    shelf_button,
)


@draws(Scatter, Plant)
def draw_plants(layout: UILayout, context: Context, plants: Any) -> None:
    if is_pooled(plants.object):
        notice(layout, "This prop is drawn together with others like it, for speed")
        button(layout, "edit_prop")
        return
    settings, mesh = settings_of(plants), active_mesh(context)
    is_scatter = isinstance(plants, Scatter) and mesh is not None
    about = draw_thumbnail(layout, "kind")
    _draw_kind(about.row(align=True), plants.kind)
    for text in reports(plants) if is_scatter else ():
        if "limit" in text:
            notice(layout, text, "ERROR")
        else:
            about.label(text=text)
    if plants.kind == OWN and not (plants.plant or plants.plants):
        notice(layout, "Pick what to scatter, under Objects", "ERROR")
    first = ("height", "lean", "seed")
    if is_scatter and plants.along:
        first = ("height", "spacing", "offset", "sides", "lean", "seed")
    elif is_scatter and plants.rows:
        first = ("height", "rows", "spacing", "row_direction", "lean", "seed")
    elif is_scatter:
        first = ("height", "density", "clustering", "rows", "lean", "seed")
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
    more = draw_folds(
        layout, plants, groups, ("Objects", "Shape", "Colors"), "scatter", choices=choices
    )
    if more and is_scatter:
        button(more, "pick_plant", "EYEDROPPER")
        button(more, "convert_to_props")


def _draw_kind(row: UILayout, kind: str) -> None:
    shelf_button(row, GREENSWARD_PT_kinds, title(kind) if kind in (*KINDS, OWN) else "Own Kind")
    button(row, "load_kind", "FILEBROWSER", "")
    button(row, "save_kind", "FILE_TICK", "")


@in_add_menu("Plants", 20)
def _add_plants(column: bpy.types.UILayout) -> None:
    shelf_button(column, GREENSWARD_PT_scatters, "Scatter...", thumbnail("kind", "oak"))
    shelf_button(column, GREENSWARD_PT_new_avenues, "Draw Avenue...", thumbnail("kind", "poplar"))
    shelf_button(column, GREENSWARD_PT_props, "One Prop...", thumbnail("kind", "boulder"))


@in_add_menu("From Curve", 50)
def _add_avenue(menu: bpy.types.UILayout) -> None:
    shelf_button(menu, GREENSWARD_PT_avenues, "Avenue...", thumbnail("kind", "poplar"))


@in_add_menu("Your Objects", 50)
def _scatter_own(menu: bpy.types.UILayout) -> None:
    button(menu, "add_scatter", "OUTLINER_OB_POINTCLOUD", "Scatter Selected", kind=OWN.upper())


@in_add_menu("Life and Air", 20)
def _add_models(column: bpy.types.UILayout) -> None:
    button(column, "add_prop", "USER", "Figure", kind="FIGURE")
    button(column, "add_prop", "HOME", "House", kind="HOUSE")
