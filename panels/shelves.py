"""Pop-ups in which mixes and species are chosen by their pictures, with a search field."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import bpy
from bpy.props import StringProperty
from bpy.types import Context, Object, UILayout

from ..core.errors import GreenswardError
from ..core.setting import title
from ..formats.recipes import read_recipe
from ..operators.gallery import thumbnail
from ..operators.starts import mix_folder
from ..recipes.mixes.applying import applied_to
from ..recipes.mixes.files import mix_path, mixes
from ..settings.species import SPECIES
from .base import button

# The side of a picture, in the interface's units.
_SIDE = 4.6


class Choice(NamedTuple):
    label: str
    # All the text that a search looks through.
    words: str
    icon: int
    # The properties with which the shelf's operator adds this.
    properties: dict[str, str]


@cache
def _described(path: Path, _modified: float) -> tuple[str, str]:
    """The title of a mix and its words. A bad file is listed too, and says why if chosen."""
    try:
        recipe = read_recipe(path)
    except GreenswardError:
        recipe = {}
    return str(recipe.get("title", title(path.stem))), str(recipe.get("description", ""))


def _mixes() -> Iterable[Choice]:
    for name in mixes():
        label, words = _described(mix_path(name), 0)
        yield Choice(label, words, thumbnail("mix", name), {"mix": name.upper()})
    for path in sorted(filter(Path.is_file, mix_folder().glob("*.toml"))):
        yield Choice(*_described(path, path.stat().st_mtime), 0, {"filepath": str(path)})


def _species() -> Iterable[Choice]:
    for name, x in SPECIES.items():
        words = f"{x.description} {x.words} {x.rank}"
        yield Choice(x.title, words, thumbnail("kind", name), {"kind": name.upper()})


def _matches(choice: Choice, search: str) -> bool:
    """Whether each word of the search begins a word of the choice."""
    text = f" {choice.label} {choice.words}".casefold().replace("-", " ")
    return all(f" {word}" in text for word in search.casefold().replace("-", " ").split())


class Shelf(bpy.types.Panel):
    bl_space_type = "VIEW_3D"
    bl_region_type = "HEADER"

    operator: str
    columns: int

    @staticmethod
    def choices() -> Iterable[Choice]:
        raise NotImplementedError

    @classmethod
    def search(cls) -> str:
        """The name of the window manager's property that holds this shelf's search."""
        return f"greensward_search_{cls.operator}"

    @classmethod
    def fill(cls, layout: UILayout, context: Context) -> None:
        row = layout.row()
        row.label(text=cls.bl_label)
        row.prop(context.window_manager, cls.search(), text="", icon="VIEWZOOM")
        search = getattr(context.window_manager, cls.search())
        if not (found := [x for x in cls.choices() if _matches(x, search)]):
            layout.label(text="Nothing matches this search", icon="INFO")
        for start in range(0, len(found), cls.columns):
            cells = layout.split(factor=1 / cls.columns)
            for choice in found[start : start + cls.columns]:
                cell = cells.column(align=True)
                cell.template_icon(icon_value=choice.icon, scale=_SIDE)
                button(cell, cls.operator, text=choice.label, **choice.properties)
            # Empty cells keep the pictures of a short row at their size.
            for _ in range(start + cls.columns - len(found)):
                cells.column().label()

    def draw(self, context: Context) -> None:
        self.fill(self.layout, context)


class GREENSWARD_PT_mixes(Shelf):
    bl_label = "Cover the Land with a Mix"
    bl_ui_units_x = 42
    operator, columns, choices = "apply_mix", 6, staticmethod(_mixes)


class GREENSWARD_PT_scatters(Shelf):
    bl_label = "Scatter a Species"
    bl_ui_units_x = 48
    operator, columns, choices = "add_scatter", 9, staticmethod(_species)


class GREENSWARD_PT_props(Shelf):
    bl_label = "Place One at the 3D Cursor"
    bl_ui_units_x = 48
    operator, columns, choices = "add_prop", 9, staticmethod(_species)


SHELVES = (GREENSWARD_PT_mixes, GREENSWARD_PT_scatters, GREENSWARD_PT_props)


def shelf_button(layout: UILayout, shelf: type[Shelf], text: str, icon: int = 0) -> None:
    """Draw a button that opens a shelf. It stays open, so that several things can be tried."""
    drawn = layout.operator("wm.call_panel", text=text, icon_value=icon, translate=False)
    for name, value in {"name": shelf.__name__, "keep_open": True}.items():
        setattr(drawn, name, value)


def draw_mix(layout: UILayout, place: Object) -> None:
    """Draw the mix of a ground or a region, with the buttons that choose, load and save one."""
    row, mix = layout.row(align=True), applied_to(place)
    shelf_button(row, GREENSWARD_PT_mixes, mix.title if mix else "Choose a Mix...")
    button(row, "load_mix", "FILEBROWSER", "")
    button(row, "save_mix", "FILE_TICK", "")


def register() -> None:
    for shelf in SHELVES:
        search = StringProperty(name="Search", options={"TEXTEDIT_UPDATE", "SKIP_SAVE"})
        setattr(bpy.types.WindowManager, shelf.search(), search)
        bpy.utils.register_class(shelf)


def unregister() -> None:
    for shelf in SHELVES:
        bpy.utils.unregister_class(shelf)
        delattr(bpy.types.WindowManager, shelf.search())
