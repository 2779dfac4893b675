"""Scatters, and props of their kinds."""

from typing import Any

from ..features.field.names import missing_names
from ..features.handle import settings_of
from ..features.scatter.handle import Scatter, reports
from ..operators.selection import active_mesh
from ..settings.scatter import OWN
from .base import button, notice
from .masks import draw_brushes, draw_masks
from .rows import draw_first, draw_picker, draw_sections, fold


def draw_plants(layout: Any, context: Any, plants: Any) -> None:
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
    groups = draw_first(layout, plants, {n: x for n, x in settings.items() if n != "kind"}, *first)
    if is_scatter:
        for text in missing_names(plants):
            notice(layout, text, "ERROR")
        draw_brushes(layout, context, mesh)
        if body := fold(layout, "Masks", "scatter"):
            draw_masks(body, plants, mesh)
    groups = {
        {"Scatter": "Spacing and Size", "Plant": "Shape"}.get(n, n): x for n, x in groups.items()
    }
    choices = {"uv_map": (mesh.data, "uv_layers")} if mesh else None
    draw_sections(layout, plants, groups, "scatter", choices=choices)
    if is_scatter:
        button(layout, "convert_to_props")
