"""Ponds."""

from bpy.types import Context, UILayout

from ..features.ponds.handle import Pond, too_coarse
from ..features.ponds.shores import outlines_of
from ..operators.selection import active_ground
from ..settings.pond import POND
from .base import button, notice
from .curves import draw_editing, draw_reflection
from .grips import Grip, has_grips
from .registry import draws, in_add_menu
from .rows import draw_settings


@draws(Pond)
def draw_pond(layout: UILayout, context: Context, pond: Pond) -> None:
    draw_settings(layout, pond, POND.values())
    draw_reflection(layout, context)
    draw_editing(layout, context)
    land = active_ground(context)
    if land and (complaint := too_coarse(land.object, outlines_of(pond.object))):
        button(notice(layout, complaint, "ERROR"), "refine_under_pond")


@has_grips(Pond)
def _pond_grips(_pond: Pond) -> list[Grip]:
    return [Grip("height", "up"), Grip("depth", "down"), Grip("bank_width", "out")]


@in_add_menu("Land and Water", 25)
def _add_ponds(column: UILayout) -> None:
    button(column, "draw_pond", "GREASEPENCIL")
    button(column, "add_pond", "MATFLUID", "Pond from Curve")
