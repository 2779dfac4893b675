"""Ponds."""

from bpy.types import Context, UILayout

from ..features.ponds.handle import Pond, too_coarse
from ..features.ponds.shores import outlines_of
from ..operators.selection import active_ground
from .base import button, notice
from .curves import draw_editing, draw_reflection
from .grips import Grip, has_grips
from .registry import draws, in_add_menu
from .rows import draw_main, draw_rest


@draws(Pond)
def draw_pond(layout: UILayout, context: Context, pond: Pond) -> None:
    rest = draw_main(layout, pond, "depth", "height", "bank_width", "rocks", "lilies")
    draw_reflection(layout, context)
    draw_editing(layout, context)
    land = active_ground(context)
    if land and (complaint := too_coarse(land.object, outlines_of(pond.object))):
        button(notice(layout, complaint, "ERROR"), "refine_under_pond")
    draw_rest(layout, pond, rest)


@has_grips(Pond)
def _pond_grips(_pond: Pond) -> list[Grip]:
    return [Grip("height", "up"), Grip("depth", "down"), Grip("bank_width", "out")]


@in_add_menu("Water and Ways", 10)
def _draw_pond(column: UILayout) -> None:
    button(column, "draw_pond", "GREASEPENCIL")


@in_add_menu("From Curve", 20)
def _add_pond(menu: UILayout) -> None:
    button(menu, "add_pond", "MATFLUID", "Pond")
