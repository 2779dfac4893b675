"""Regions."""

from bpy.types import Context, UILayout

from ..features.regions.handle import Region
from ..operators.gallery import thumbnail
from ..settings.region import REGION
from .base import button
from .curves import draw_editing
from .grips import Grip, has_grips
from .registry import draws, in_add_menu
from .rows import draw_first, draw_rest, draw_sections
from .shelves import GREENSWARD_PT_regions, GREENSWARD_PT_scatters, draw_mix, shelf_button


@draws(Region)
def draw_region(layout: UILayout, context: Context, region: Region) -> None:
    draw_mix(layout, region.object)
    groups = draw_first(layout, region, REGION, "color", "raggedness", "softness")
    column = layout.column(align=True)
    draw_editing(column, context)
    shelf_button(column, GREENSWARD_PT_scatters, "Scatter in It...", "OUTLINER_OB_POINTCLOUD")
    column.operator_menu_enum("greensward.add_fence", "kind", text="Fence It In", icon="MOD_ARRAY")
    colors = {"Colors": groups["Colors"], "Color Patches": groups["Patches"]}
    draw_sections(layout, region, colors, "region")
    draw_rest(layout, region, groups["Region"])


@has_grips(Region)
def _region_grips(_region: Region) -> list[Grip]:
    return [Grip("softness", "out", 0.5)]


@in_add_menu("Plants", 10)
def _draw_region(column: UILayout) -> None:
    shelf_button(column, GREENSWARD_PT_regions, "Draw Region...", thumbnail("mix", "wheat"))


@in_add_menu("From Curve", 40)
def _add_region(menu: UILayout) -> None:
    button(menu, "add_region", "SELECT_SET", "Region")
