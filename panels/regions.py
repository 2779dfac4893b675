"""Regions."""

from bpy.types import Context, UILayout

from ..features.regions.handle import Region
from ..settings.region import REGION
from .base import button
from .curves import draw_editing
from .grips import Grip, has_grips
from .registry import draws, in_add_menu
from .rows import draw_first, draw_sections, draw_settings
from .shelves import draw_mix


@draws(Region)
def draw_region(layout: UILayout, context: Context, region: Region) -> None:
    draw_mix(layout, region.object)
    groups = draw_first(layout, region, REGION, "color")
    draw_settings(layout, region, groups["Region"])
    draw_editing(layout, context)
    layout.operator_menu_enum("greensward.add_fence", "kind", text="Fence It In", icon="MOD_ARRAY")
    colors = {"Colors": groups["Colors"], "Color Patches": groups["Patches"]}
    draw_sections(layout, region, colors, "region")


@has_grips(Region)
def _region_grips(_region: Region) -> list[Grip]:
    return [Grip("softness", "out", 0.5)]


@in_add_menu("Land and Water", 40)
def _add_regions(column: UILayout) -> None:
    column.operator_menu_enum("greensward.draw_region", "mix", icon="GREASEPENCIL")
    button(column, "add_region", "SELECT_SET", "Region from Curve")
