"""Thumbnail pickers, each of which stands for a setting.

Only a property that we register can show thumbnails, so each picker is a property of the window
manager.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

import bpy
from bpy.props import EnumProperty
from bpy.types import Context, bpy_struct

from ..art.sprites import SHEETS
from ..core.setting import title
from ..features.handle import Handle
from ..settings.grass import GRASS, STYLE_DEFAULTS, STYLES
from ..settings.scatter import SCATTER
from . import gallery
from .selection import active_grass, active_plants

# The last choice of a picker stands for a file of the user's. It is shown, and cannot be picked.
_OWN_IMAGE, _OWN_KIND = "own_image", "own_kind"
_SPRITES = [name for name, setting in GRASS.items() if setting.kind == "sprite"]
_CHOICES = {"style": STYLES, "kind": (*SCATTER["kind"].choices, _OWN_KIND)} | dict.fromkeys(
    _SPRITES, (*SHEETS, _OWN_IMAGE)
)
_WindowManager: Any = bpy.types.WindowManager


def picker_of(name: str) -> str:
    """The name of the window manager's property that picks a setting."""
    return f"greensward_pick_{name}"


# Blender needs the texts of an enum's items to be kept alive, which the cache does.
@cache
def _items(name: str) -> list[gallery.EnumItem]:
    def icon(choice: str) -> str | int:
        found = gallery.sheet_icon(choice) if choice in SHEETS else gallery.thumbnail(name, choice)
        return found or ("FILE_IMAGE" if choice == _OWN_IMAGE else "OBJECT_DATA")

    return [(x.upper(), title(x), "", icon(x), number) for number, x in enumerate(_CHOICES[name])]


def _style_defaults(style: str) -> dict[str, Any]:
    """The defaults that change with the style, since blades need more tufts than sprites do.

    The flowers' settings stay as they are.
    """
    defaults = STYLE_DEFAULTS.get(style, {})
    return {
        x: defaults.get(x, GRASS[x].default) for x in ("density", "sprite", "width", "card_shading")
    }


def _picker(name: str, handle_in: Callable[[Context], Handle | None]) -> Any:
    choices = _CHOICES[name]

    def get(_manager: bpy_struct) -> int:
        value = getattr(handle_in(bpy.context), name, None)
        return choices.index(value) if value in choices else len(choices) - 1

    def put(manager: bpy_struct, number: int) -> None:
        if (
            (handle := handle_in(bpy.context))
            and choices[number] not in (_OWN_IMAGE, _OWN_KIND)
            and number != get(manager)
        ):
            defaults = _style_defaults(choices[number]) if name == "style" else {}
            handle.update(**defaults | {name: choices[number]})
            # The window manager's properties make no undo steps of their own.
            bpy.ops.ed.undo_push(message=title(name))

    tip = (SCATTER if name == "kind" else GRASS)[name].tip
    return EnumProperty(
        name=title(name),
        description=tip,
        items=lambda _owner, _context: _items(name),
        get=get,
        set=put,
    )


def register() -> None:
    for name in _CHOICES:
        handle_in = active_plants if name == "kind" else active_grass
        setattr(_WindowManager, picker_of(name), _picker(name, handle_in))


def unregister() -> None:
    for name in _CHOICES:
        delattr(_WindowManager, picker_of(name))
    _items.cache_clear()
