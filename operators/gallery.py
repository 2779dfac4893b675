"""The presets, the user's recipes and the kinds of plant, with their thumbnails."""

from functools import cache
from pathlib import Path
from typing import Any

import bpy
import bpy.utils.previews
from bpy.props import EnumProperty
from bpy.types import Context, bpy_struct

from ..art.sprites import sheet
from ..core.errors import GreenswardError
from ..core.setting import title
from ..formats.recipes import read_recipe
from ..recipes.plans import BUILT_IN, presets, recipe_path
from ..settings.scatter import SCATTER

_SIDE = 96
FIRST = "pixel_meadow"
_WindowManager: Any = bpy.types.WindowManager
# An enum's item: its identifier, name, description, icon and number.
type EnumItem = tuple[str, str, str, str | int, int]
_PACKAGE = __name__.removesuffix(".operators.gallery")


def recipe_folder() -> Path:
    """Where the user's recipes are kept. Only an installed extension has a folder of its own."""
    if _PACKAGE.startswith("bl_ext."):
        return Path(bpy.utils.extension_path_user(_PACKAGE, path="recipes"))
    return Path(bpy.utils.user_resource("CONFIG"), _PACKAGE, "recipes")


@cache
def _thumbnails() -> Any:
    return bpy.utils.previews.new()


def sheet_icon(name: str) -> int:
    """The icon of a built-in sprite sheet: its first sprite on a green background."""
    if name not in _thumbnails():
        pixels = sheet(name)
        cell = (
            pixels[::-1, : len(pixels)]
            .repeat(_SIDE, 0)[:: len(pixels)]
            .repeat(_SIDE, 1)[:, :: len(pixels)]
        )
        cell[cell[..., 3] < 0.5] = (0.25, 0.42, 0.22, 1)
        preview = _thumbnails().new(name)
        preview.image_size = preview.icon_size = (_SIDE, _SIDE)
        preview.image_pixels_float = preview.icon_pixels_float = cell.ravel()
    return _thumbnails()[name].icon_id


def thumbnail(kind: str, name: str) -> int:
    """The icon of a kind of plant, a style or a mix, or 0 if it has none."""
    return _icon(BUILT_IN / f"{kind}_{name}.png", 0)


def _icon[T](path: Path, otherwise: T) -> int | T:
    picture = str(path)
    if picture not in _thumbnails() and path.is_file():
        _thumbnails().load(picture, picture, "IMAGE")
    return _thumbnails()[picture].icon_id if picture in _thumbnails() else otherwise


@cache
def _kinds() -> list[EnumItem]:
    return [
        (kind.upper(), title(kind), "", _icon(BUILT_IN / f"kind_{kind}.png", "OBJECT_DATA"), number)
        for number, kind in enumerate(SCATTER["kind"].choices)
    ]


# Blender needs the texts of an enum's items to be kept alive, which the cache does.
@cache
def _item(preset: str, number: int, _modified: float) -> EnumItem:
    path = recipe_path(preset)
    try:
        recipe = read_recipe(path)
    except GreenswardError as error:
        return preset, title(path.stem), str(error), "ERROR", number
    icon = _icon(path.with_suffix(".png"), "FILE_TEXT")
    return (
        preset,
        recipe.get("title", title(path.stem)),
        recipe.get("description", ""),
        icon,
        number,
    )


def items(_owner: bpy_struct | None = None, _context: Context | None = None) -> list[EnumItem]:
    own = sorted(str(path) for path in recipe_folder().glob("*.toml") if path.is_file())
    names = sorted(presets(), key=lambda name: name != FIRST) + own
    return [_item(name, n, recipe_path(name).stat().st_mtime) for n, name in enumerate(names)]


def chosen(context: Context) -> str:
    """The gallery's current choice: a preset's name or a recipe's path."""
    return context.window_manager.greensward_preset or FIRST


def register() -> None:
    _WindowManager.greensward_preset = EnumProperty(
        name="Preset", description="A built-in preset, or a recipe of your own", items=items
    )
    _WindowManager.greensward_kind = EnumProperty(
        name="Kind", description="What to add", items=lambda _owner, _context: _kinds()
    )


def unregister() -> None:
    del _WindowManager.greensward_preset, _WindowManager.greensward_kind
    _kinds.cache_clear()
    bpy.utils.previews.remove(_thumbnails())
    _thumbnails.cache_clear()
    _item.cache_clear()
