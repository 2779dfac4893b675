"""A ground's colors, layers and paths."""

from typing import Any

from ..core.stamps import role_of
from ..features.layers.handle import key_of
from ..features.paths.handle import paths_of
from ..operators.selection import SELECT_MESH, active_ground, active_mesh
from ..settings.actors import PATH
from ..settings.ground import GROUND, LAYER
from .base import Sidebar, button, list_item, notice
from .rows import draw_sections, draw_settings, fold, sections

# Sections of a ground's settings that are drawn beside what they act on.
_EDGES, _DIRT = "Layer Edges", "Dirt"


class GREENSWARD_PT_ground(Sidebar):
    bl_label = "Ground"
    bl_options = {"DEFAULT_CLOSED"}

    def fill(self, layout: Any, context: Any) -> None:
        mesh, land = active_mesh(context), active_ground(context)
        if mesh is None:
            notice(layout, SELECT_MESH)
            return
        if not any(role_of(slot.material) == "ground" for slot in mesh.material_slots):
            button(layout, "ground_material", "MATERIAL")
        groups = sections(GROUND)
        edges = {_EDGES: groups.pop(_EDGES)}
        del groups[_DIRT]
        if land:
            draw_settings(layout, land, groups.pop("Colors"))
            button(layout, "load_palette", "COLOR", "Load Palette...")
            draw_sections(layout, land, groups)
        layers = land.layers if land else []
        if body := fold(layout, "Layers"):
            _draw_layers(body, layers)
        if layers:
            draw_sections(layout, land, edges)


def _draw_layers(layout: Any, layers: list[Any]) -> None:
    row = layout.row(align=True)
    button(row, "add_layer", "ADD")
    button(row, "load_layers", "IMPORT", "")
    button(row, "save_layers", "EXPORT", "")
    for index, layer in enumerate(layers):
        tools, body = list_item(layout, key_of(layer), layer.name)
        button(tools, "rename_layer", "GREASEPENCIL", "", index=index)
        button(tools, "move_layer", "TRIA_UP", "", index=index, direction="UP")
        button(tools, "move_layer", "TRIA_DOWN", "", index=index, direction="DOWN")
        button(tools, "remove_layer", "X", "", index=index)
        if body:
            groups, box = sections(LAYER), body.box()
            draw_settings(box, layer, groups.pop("Layer"), owner="LAYER", index=index)
            for name, settings in groups.items():
                # A condition's range is shown only while its switch is on.
                draw_settings(
                    box, layer, settings if getattr(layer, name.lower()) else settings[:1]
                )


class GREENSWARD_PT_paths(Sidebar):
    bl_label = "Paths"
    bl_options = {"DEFAULT_CLOSED"}

    def fill(self, layout: Any, context: Any) -> None:
        row, land = layout.row(align=True), active_ground(context)
        button(row, "draw_path")
        button(row, "add_path")
        paths = paths_of(land.object) if land else []
        if not paths:
            if active_mesh(context) is None:
                notice(layout, "Select a ground to draw on, or a curve to add")
            return
        for path in paths:
            name = path.object.name
            tools, body = list_item(layout, f"path{path.object.session_uid}", name, is_open=True)
            button(tools, "select", "RESTRICT_SELECT_OFF", "", object_name=name)
            button(tools, "remove", "X", "", object_name=name)
            if body:
                draw_settings(body, path, PATH.values())
        draw_sections(layout, land, {_DIRT: sections(GROUND)[_DIRT]})
