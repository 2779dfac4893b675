"""How the sidebar's modules declare a feature's settings panel and its lines in the Add menu."""

from collections.abc import Callable
from typing import Literal, NamedTuple, get_args

import bpy

from ..features.handle import Handle

type Drawing[T: Handle] = Callable[[bpy.types.UILayout, bpy.types.Context, T], None]
type MenuLines = Callable[[bpy.types.UILayout], None]
type Column = Literal["Land", "Landforms", "Water and Ways", "Plants", "Life and Air"]
# A column of the Add menu, or one of its two submenus for what the user has selected.
type Heading = Column | Literal["From Curve", "Your Objects"]

COLUMNS: tuple[Column, ...] = get_args(Column.__value__)


class MenuEntry(NamedTuple):
    heading: Heading
    place: int
    draw: MenuLines


DRAWINGS: dict[type[Handle], Drawing] = {}
MENU_ENTRIES: list[MenuEntry] = []


def draws[D: Drawing](*kinds: type[Handle]) -> Callable[[D], D]:
    """Declare the function that draws the settings of a selected handle."""

    def declare(drawing: D) -> D:
        DRAWINGS.update(dict.fromkeys(kinds, drawing))
        return drawing

    return declare


def in_add_menu(heading: Heading, place: int) -> Callable[[MenuLines], MenuLines]:
    """Declare a function that draws lines of the Add menu. Lower places come first."""

    def declare(draw: MenuLines) -> MenuLines:
        MENU_ENTRIES.append(MenuEntry(heading, place, draw))
        return draw

    return declare
