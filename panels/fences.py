"""Fences, walls and hedges."""

from bpy.types import Context, UILayout

from ..features.fences.handle import Fence
from ..settings.fence import FENCE
from ..settings.scatter import OWN
from .base import button, notice
from .curves import draw_editing
from .grips import Grip, has_grips
from .registry import draws, in_add_menu
from .rows import draw_sections, draw_settings, sections


@draws(Fence)
def draw_fence(layout: UILayout, context: Context, fence: Fence) -> None:
    groups = sections(FENCE)
    draw_settings(layout, fence, groups.pop("Fence") + groups.pop("Objects"))
    if fence.kind == OWN and not (fence.post or fence.panel):
        notice(layout, "Pick a post, a panel or both", "ERROR")
    if context.view_layer.objects.active == fence.object:
        button(layout, "select", "CURVE_BEZCURVE", "Select Its Curve", object_name=fence.curve.name)
    else:
        draw_editing(layout, context)
    draw_sections(layout, fence, groups, "fence")


@has_grips(Fence)
def _fence_grips(_fence: Fence) -> list[Grip]:
    return [Grip("height", "up"), Grip("thickness", "left", 0.5)]


@in_add_menu("Water and Ways", 50)
def _draw_fences(column: UILayout) -> None:
    column.operator_menu_enum("greensward.draw_fence", "kind", icon="GREASEPENCIL")


@in_add_menu("From Curve", 60)
def _add_fences(menu: UILayout) -> None:
    menu.operator_menu_enum("greensward.add_fence", "kind", text="Fence", icon="MOD_ARRAY")
