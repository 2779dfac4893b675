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
from ..operators.regions import BARE
from ..operators.selection import active_place
from ..operators.shelves import SEARCH
from ..operators.starts import mix_folder
from ..recipes.mixes.applying import applied_to
from ..recipes.mixes.files import mix_path, mixes
from ..settings.species import SPECIES
from .base import button

# The width of a shelf, in the interface's units.
_WIDTH = 48
# Blender's own icons, which stand in for a missing picture.
_ICONS = UILayout.bl_rna.functions["label"].parameters["icon"].enum_items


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


def _built_in_mixes() -> Iterable[Choice]:
    for name in mixes():
        label, words = _described(mix_path(name), 0)
        yield Choice(label, words, thumbnail("mix", name), {"mix": name.upper()})


def _covers() -> Iterable[Choice]:
    yield from _built_in_mixes()
    yield Choice(title(BARE), "empty plain", _ICONS["MESH_PLANE"].value, {"mix": BARE.upper()})


def _mixes() -> Iterable[Choice]:
    yield from _built_in_mixes()
    for path in sorted(filter(Path.is_file, mix_folder().glob("*.toml"))):
        label, words = _described(path, path.stat().st_mtime)
        yield Choice(label, words, _ICONS["FILE_TEXT"].value, {"filepath": str(path)})


def _species() -> Iterable[Choice]:
    for name, x in SPECIES.items():
        words = f"{x.description} {x.words} {x.rank}"
        yield Choice(x.title, words, thumbnail("kind", name), {"kind": name.upper()})


def _matches(choice: Choice, search: str) -> bool:
    """Whether each word of the search begins a word of the choice."""
    text = f" {choice.label} {choice.words}".casefold().replace("-", " ")
    return all(f" {word}" in text for word in search.casefold().replace("-", " ").split())


def _draw_choice(cell: UILayout, operator: str, choice: Choice, side: float) -> None:
    """Draw a picture and its name as one button.

    Blender's buttons have only small icons. So a tall button overflows a layout that has no
    height, and the picture is drawn over it.
    """
    below = cell.column()
    below.ui_units_y = 0.1
    tall = below.column()
    tall.scale_y, tall.emboss = side + 1.1, "PULLDOWN_MENU"
    button(tall, operator, text="", **choice.properties)
    cell.template_icon(icon_value=choice.icon, scale=side)
    name = cell.row()
    name.alignment = "CENTER"
    name.label(text=choice.label, translate=False)


class Shelf(bpy.types.Panel):
    bl_space_type = "VIEW_3D"
    bl_region_type = "HEADER"
    bl_ui_units_x = _WIDTH

    operator: str
    columns = 9
    choices = staticmethod(_species)

    @classmethod
    def fill(cls, layout: UILayout, context: Context) -> None:
        layout.operator_context, row = "INVOKE_DEFAULT", layout.row()
        place = active_place(context)
        row.label(text=cls.bl_label.format(place.name if place else "the Land"), translate=False)
        row.prop(context.window_manager, SEARCH, text="", icon="VIEWZOOM")
        search = getattr(context.window_manager, SEARCH)
        if not (found := [x for x in cls.choices() if _matches(x, search)]):
            layout.label(text="Nothing matches this search", icon="INFO")
        side = _WIDTH / cls.columns - 0.9
        for start in range(0, len(found), cls.columns):
            cells = layout.split(factor=1 / cls.columns)
            for choice in found[start : start + cls.columns]:
                _draw_choice(cells.column(align=True), cls.operator, choice, side)
            # Empty cells keep the pictures of a short row at their size.
            for _ in range(start + cls.columns - len(found)):
                cells.column().label()

    def draw(self, context: Context) -> None:
        self.fill(self.layout, context)


class GREENSWARD_PT_mixes(Shelf):
    bl_label = "Cover {} with a Mix"
    bl_description = "Choose the colors, grass and plants of the selected ground or region"
    operator, columns, choices = "apply_mix", 7, staticmethod(_mixes)


class GREENSWARD_PT_regions(Shelf):
    bl_label = "Pick a Mix, and Drag around the Region"
    bl_description = "Draw a field, a wood or a clearing, with a mix of its own"
    operator, columns, choices = "draw_region", 7, staticmethod(_covers)


class GREENSWARD_PT_scatters(Shelf):
    bl_label = "Scatter a Species over {}"
    bl_description = "Spread trees, bushes or stones over the selected ground or region"
    operator = "add_scatter"


class GREENSWARD_PT_kinds(Shelf):
    bl_label = "Grow Another Species"
    bl_description = "Choose another species"
    operator = "choose_kind"


class GREENSWARD_PT_props(Shelf):
    bl_label = "Pick One, and Click Its Place"
    bl_description = "Place a single tree, bush or stone"
    operator = "add_prop"


class GREENSWARD_PT_avenues(Shelf):
    bl_label = "Line the Curve with a Species"
    bl_description = "Plant trees on both sides of the selected path or curve"
    operator = "add_avenue"


class GREENSWARD_PT_new_avenues(Shelf):
    bl_label = "Pick a Species, and Drag along the Avenue"
    bl_description = "Draw two lines of trees"
    operator = "draw_avenue"


SHELVES = tuple(Shelf.__subclasses__())


def shelf_button(layout: UILayout, shelf: type[Shelf], text: str, icon: str | int = 0) -> None:
    """Draw a button that opens a shelf. An integer icon is the ID of a thumbnail."""
    button(layout, "open_shelf", icon, text, shelf=shelf.__name__)


def draw_mix(layout: UILayout, place: Object) -> None:
    """Draw the mix of a ground or a region, with the buttons that choose, load and save one."""
    row, mix = layout.row(align=True), applied_to(place)
    shelf_button(row, GREENSWARD_PT_mixes, mix.title if mix else "Choose a Mix...")
    button(row, "load_mix", "FILEBROWSER", "")
    button(row, "save_mix", "FILE_TICK", "")


def register() -> None:
    search = StringProperty(name="Search", options={"TEXTEDIT_UPDATE", "SKIP_SAVE"})
    setattr(bpy.types.WindowManager, SEARCH, search)
    for shelf in SHELVES:
        bpy.utils.register_class(shelf)


def unregister() -> None:
    for shelf in SHELVES:
        bpy.utils.unregister_class(shelf)
    delattr(bpy.types.WindowManager, SEARCH)
