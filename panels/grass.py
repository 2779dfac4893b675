"""A field, its brushes and its masks."""

import bpy
from bpy.types import Context, Object, UILayout

from ..blender.lights import lights_of
from ..blender.render_settings import has_plain_view
from ..core.color_spaces import plain_view
from ..core.setting import Setting
from ..features.field.names import missing_names
from ..features.field.regions import region_of
from ..features.grass.handle import Grass, is_thinned, tuft_count
from ..features.grass.viewport_mesh import renders_other_tufts
from ..features.handle import slot_of
from ..features.weather.handle import Weather, may_shade
from ..operators.gallery import thumbnail
from ..operators.grass import has_lit_material
from ..recipes.mixes.files import MIX
from ..settings.grass import ACCENT_COUNT, GRASS
from ..settings.ground import PATCHES
from .base import button, notice
from .masks import draw_brushes, draw_masks
from .registry import draws, in_add_menu
from .rows import (
    MORE,
    beside,
    draw_first,
    draw_folds,
    draw_picker,
    draw_setting,
    draw_settings,
    fold,
)
from .shelves import GREENSWARD_PT_mixes, shelf_button


@draws(Grass)
def draw_grass(layout: UILayout, context: Context, grass: Grass) -> None:
    mesh = grass.ground.object
    draw_picker(layout, "style").label(text=f"{tuft_count(grass):,} tufts", translate=False)
    _draw_state(layout, context, grass, mesh)
    _draw_color(layout, grass)
    groups = draw_first(layout, grass, GRASS, "height", "density")
    groups = {"Size and Seed": groups.pop("Grass")[1:]} | groups
    draw_brushes(layout, context, mesh)
    accents = [groups.pop(f"Accent {number + 1}") for number in range(ACCENT_COUNT)]
    if body := fold(layout, "Flowers"):
        for number, settings in enumerate(accents):
            _draw_flower(body.box(), grass, settings, f"flower{number}")
    if body := fold(layout, "Masks"):
        draw_masks(body, grass, mesh)
    choices = {
        "uv_map": (mesh.data, "uv_layers"),
        "color_attribute": (mesh.data, "color_attributes"),
    }
    groups["Color Patches"] = [x for x in PATCHES if x.panel == "Patches"]
    # Of the styles' sections, only that of this style is drawn.
    first = ("Sprites", "Crosses", "Blades", "Objects", "Color Patches")
    draw_folds(layout, grass, groups, first, "grass", choices=choices)


def _draw_color(layout: UILayout, grass: Grass) -> None:
    """Draw the grass's color, which is that of its region, its ground or the ground's layers."""
    layers = [] if region_of(grass.object) else grass.ground.layers
    if grass.color_source != "ground":
        return
    if not layers:
        draw_setting(layout, grass, "color")
    for layer in [layer for layer in layers if layer.grass > 0.25]:
        slot = slot_of(layer, "color")
        beside(layout.row(), f"{layer.name} Color", 0.7).prop(slot.owner, slot.property, text="")


def _draw_flower(layout: UILayout, grass: Grass, settings: list[Setting], key: str) -> None:
    first = [
        x for end in ("sprite", "color", "share", "scale") for x in settings if x.name.endswith(end)
    ]
    draw_settings(layout, grass, first)
    if body := fold(layout, MORE, key):
        draw_settings(body, grass, [x for x in settings if x not in first])


def _draw_state(layout: UILayout, context: Context, grass: Grass, mesh: Object) -> None:
    if is_thinned(grass):
        advice = "Lower the density or the reach" if grass.endless else "Endless suits large land"
        box = notice(layout, f"Thinned to the limit of {grass.tuft_limit:,}. {advice}", "ERROR")
        draw_setting(box, grass, "reach" if grass.endless else "endless")
    if grass.style == "object" and not (grass.plant or grass.plants):
        notice(layout, "Pick what to plant, under Objects", "ERROR")
    for text in missing_names(grass):
        notice(layout, text, "ERROR")
    if not grass.endless and renders_other_tufts(mesh, context.scene.render):
        text = "Renders subdivide the ground differently, so their tufts stand elsewhere"
        button(notice(layout, text, "ERROR"), "match_subdivision")
    view = getattr(context.space_data, "region_3d", None)
    is_elsewhere = view and view.view_perspective != "CAMERA" and context.scene.camera
    if is_elsewhere and (grass.lod or grass.endless):
        notice(layout, "Grass is thinned for the camera, not for this view")
    if may_shade(context.scene, "scene"):
        if not (context.scene.world or lights_of(context.scene)):
            notice(layout, "Scene shading is black without light: add a sun or a world", "ERROR")
    elif has_lit_material(mesh):
        notice(layout, "Scene shading suits this mesh's lit material", "LIGHT")
        draw_setting(layout, Weather(context.scene), "shading")
    elif not has_plain_view(context.scene):
        plain = plain_view(context.scene)
        notice(layout, f"Colors show as picked under the {plain} view")
        beside(layout.row(), "View").prop(context.scene.view_settings, "view_transform", text="")


@in_add_menu("Plants", 0)
def _add_mix(column: bpy.types.UILayout) -> None:
    shelf_button(column, GREENSWARD_PT_mixes, "Mixes...", thumbnail("mix", MIX.default))


@in_add_menu("Plants", 40)
def _add_grass(column: bpy.types.UILayout) -> None:
    column.operator_menu_enum("greensward.add_grass", "style", text="Plain Grass", icon="STRANDS")
