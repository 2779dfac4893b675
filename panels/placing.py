"""Objects that stay on the ground or follow a path."""

from bpy.types import Context, UILayout

from ..features.handle import settings_of
from ..features.placing.standing import Placed
from ..features.placing.walking import Walker
from .base import button, list_item
from .registry import draws, in_add_menu
from .rows import draw_settings


@draws(Placed, Walker)
def draw_placing(layout: UILayout, _context: Context, handle: Placed | Walker) -> None:
    settings = list(settings_of(handle).values())
    tools, body = list_item(layout, "placing", settings[0].panel, is_open=True)
    button(tools, "release_object", "X", "")
    if body:
        draw_settings(body, handle, settings)


@in_add_menu("Your Objects", 10)
def _add_placing(menu: UILayout) -> None:
    button(menu, "place_on_ground", "CON_SHRINKWRAP")
    button(menu, "follow_path", "CON_FOLLOWPATH")
