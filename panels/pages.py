"""The tabs below the list. The sidebar shows one page at a time, so that each fits the screen."""

from dataclasses import dataclass

import bpy
from bpy.props import EnumProperty
from bpy.types import Context, bpy_struct

from ..features.finding import grounds, handle_of
from .base import Sidebar

PAGES = {
    "SELECTED": "The settings of what is selected",
    "WEATHER": "The time of day, the season, the wind, the air and the palette",
    "OUTPUT": "Finishes, renders and exports",
    "PRESETS": "Whole scenes to start from",
}
PROPERTY = "greensward_page"


@dataclass
class _Shown:
    page: str = "PRESETS"
    # The session ID of the object that was active when the page was last read.
    active: int = 0


_shown = _Shown()


def current_page() -> str:
    """The page that the user opened, or Selected if they have selected something since."""
    context = bpy.context
    obj = context.view_layer.objects.active
    if obj and obj.session_uid != _shown.active:
        _shown.active = obj.session_uid
        # The default cube of a new file leaves the presets in sight.
        if handle_of(obj) or grounds(context.scene):
            _shown.page = "SELECTED"
    return _shown.page


def open_page(page: str) -> None:
    # A selection that was not yet noticed would turn the page back.
    current_page()
    _shown.page = page


class Page(Sidebar):
    page: str

    @classmethod
    def poll(cls, context: Context) -> bool:
        return super().poll(context) and current_page() == cls.page


def _get(_manager: bpy_struct) -> int:
    return list(PAGES).index(current_page())


def _set(_manager: bpy_struct, number: int) -> None:
    open_page(list(PAGES)[number])


def register() -> None:
    items = [(page, page.title(), tip) for page, tip in PAGES.items()]
    tabs = EnumProperty(name="Page", items=items, get=_get, set=_set)
    setattr(bpy.types.WindowManager, PROPERTY, tabs)


def unregister() -> None:
    delattr(bpy.types.WindowManager, PROPERTY)
