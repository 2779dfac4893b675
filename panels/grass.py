"""A field, its brushes and its masks."""

from typing import Any

from ..blender.lights import lights_of
from ..blender.render_settings import has_plain_view
from ..blender.subdivision import uneven_subdivisions
from ..core.color_spaces import plain_view
from ..core.stamps import role_of
from ..features.grass.handle import is_thinned, tuft_count
from ..features.grass.names import missing_names
from ..features.weather.handle import may_shade
from ..operators.grass import GREENSWARD_OT_add_grass
from ..operators.selection import SELECT_MESH, active_grass, active_mesh
from ..settings.grass import GRASS
from .base import Sidebar, button, notice
from .masks import draw_brushes, draw_masks
from .rows import draw_sections, draw_setting, draw_settings, fold, sections


class GREENSWARD_PT_grass(Sidebar):
    bl_label = "Grass"

    def fill(self, layout: Any, context: Any) -> None:
        mesh, grass = active_mesh(context), active_grass(context)
        row = layout.row(align=True)
        row.operator_menu_enum("greensward.add_grass", "style", text="Add Grass", icon="ADD")
        row.enabled = mesh is not None and context.mode in GREENSWARD_OT_add_grass.modes
        if mesh is None:
            notice(layout, SELECT_MESH)
        elif grass is None and role_of(context.view_layer.objects.active) == "grass":
            notice(layout, "This grass has lost a modifier: undo that, or delete it", "ERROR")
        if grass is None or mesh is None:
            return
        button(row, "remove", "TRASH", "", object_name=grass.object.name)
        _draw_state(layout, context, grass, mesh)
        groups = sections(GRASS)
        choices = {
            "uv_map": (mesh.data, "uv_layers"),
            "color_attribute": (mesh.data, "color_attributes"),
        }
        draw_settings(layout, grass, groups.pop("Grass"))
        draw_brushes(layout, context, mesh)
        if body := fold(layout, "Masks"):
            draw_masks(body, grass, mesh)
        draw_sections(layout, grass, groups, choices=choices)


def _draw_state(layout: Any, context: Any, grass: Any, mesh: Any) -> None:
    layout.label(text=f"{tuft_count(grass):,} tufts", icon="STRANDS", translate=False)
    if is_thinned(grass):
        advice = "Lower the density or the reach" if grass.endless else "Endless suits large land"
        box = notice(layout, f"Thinned to the limit of {grass.tuft_limit:,}. {advice}", "ERROR")
        draw_setting(box, grass, "reach" if grass.endless else "endless")
    if grass.style == "object" and not (grass.plant or grass.plants):
        notice(layout, "Pick what to plant, under Objects", "ERROR")
    for text in missing_names(grass):
        notice(layout, text, "ERROR")
    if uneven_subdivisions(mesh):
        text = "Renders subdivide the ground differently, so their tufts stand elsewhere"
        button(notice(layout, text, "ERROR"), "match_subdivision")
    view = getattr(context.space_data, "region_3d", None)
    is_elsewhere = view and view.view_perspective != "CAMERA" and context.scene.camera
    if is_elsewhere and (grass.lod or grass.endless):
        notice(layout, "Grass is thinned for the camera, not for this view")
    if may_shade(context.scene, "scene"):
        if not (context.scene.world or lights_of(context.scene)):
            notice(layout, "Scene shading is black without light: add a sun or a world", "ERROR")
    elif not has_plain_view(context.scene):
        plain = plain_view(context.scene)
        notice(layout, f"Colors show as picked under the {plain} view")
        layout.prop(context.scene.view_settings, "view_transform", text="View")
    shading = getattr(context.space_data, "shading", None)
    if shading and shading.type in ("SOLID", "WIREFRAME"):
        button(layout, "show_look", "SHADING_RENDERED")
