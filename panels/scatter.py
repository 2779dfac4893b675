"""Scatters, and props of their kinds."""

from typing import Any

from ..features.grass.names import missing_names
from ..features.handle import settings_of
from ..features.scatter.handle import Scatter, reports
from ..operators.selection import active_mesh, active_plants
from ..settings.scatter import OWN
from .base import Sidebar, button, notice
from .masks import draw_brushes, draw_masks
from .rows import draw_sections, draw_settings, fold, sections


class GREENSWARD_PT_scatter(Sidebar):
    bl_label = "Trees, Bushes and Rocks"

    def fill(self, layout: Any, context: Any) -> None:
        manager, column = context.window_manager, layout.column(align=True)
        column.use_property_split = False
        column.template_icon_view(
            manager, "greensward_kind", show_labels=True, scale=4, scale_popup=4
        )
        row = column.row(align=True)
        button(row, "add_scatter", "ADD")
        button(row, "add_prop", "ADD")
        if (plants := active_plants(context)) is None:
            return
        row, mesh = layout.row(align=True), active_mesh(context)
        row.label(text=plants.object.name, translate=False)
        button(row, "remove", "TRASH", "", object_name=plants.object.name)
        if plants.kind == OWN and not (plants.plant or plants.plants):
            notice(layout, "Pick what to scatter, under Objects", "ERROR")
        groups = sections(settings_of(plants))
        draw_settings(layout, plants, groups.pop("Plant"))
        if isinstance(plants, Scatter) and mesh:
            draw_settings(layout, plants, groups.pop("Scatter"))
            for text in reports(plants):
                notice(layout, text, "ERROR" if "limit" in text else "INFO")
            for text in missing_names(plants):
                notice(layout, text, "ERROR")
            draw_brushes(layout, context, mesh)
            button(layout, "convert_to_props")
            if body := fold(layout, "Masks", "scatter"):
                draw_masks(body, plants, mesh)
        choices = {"uv_map": (mesh.data, "uv_layers")} if mesh else None
        draw_sections(layout, plants, groups, "scatter", choices=choices)
