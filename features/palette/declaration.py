"""The feature declaration for the palette. It has no `find`, since it must not repaint itself."""

from pathlib import Path

from ...art.color_roles import cast_roles
from ...blender.slots import prepared
from ...core.errors import GreenswardError
from ...core.setting import with_defaults
from ...formats.paintings import read_swatches
from ...settings.colors import color
from ...settings.palette import PALETTE, PALETTE_FILE
from ..feature import Chapter, Feature
from ..repainted import own_color_of, repainted_colors
from ..sections import Saving, Section, Table, Target, file_in, written_color
from .handle import (
    Palette,
    follow_palette,
    has_palette,
    load_palette,
    other_colors,
    palette,
    set_palette,
)
from .painting import color_slots

_IN_RECIPES = {"file": PALETTE_FILE} | PALETTE
# A saved recipe lists the palette's colors in place of its file, and those that it leaves alone.
_LISTS = ("colors", "keep")


def _check(table: Table, folder: Path) -> Table:
    for key in _LISTS:
        if not isinstance(given := table.get(key, []), list):
            raise GreenswardError(f'{key} cannot be {given!r:.60}: give a list, as in ["#88aa44"]')
        table[key] = [prepared(color(key, "#000000", ""), entry) for entry in given]
    if table.get("file"):
        swatches = read_swatches(file_in(table, "file", folder))
        table = cast_roles(swatches) | table | {"colors": swatches.colors.tolist()}
    return table


def _build(target: Target, table: Table) -> None:
    roles = with_defaults(PALETTE, {name: table[name] for name in PALETTE if name in table})
    set_palette(target.scene, roles, table["colors"], table["keep"])


def _save(saving: Saving) -> Table | None:
    """The other sections hold the colors as they were before the palette."""
    scene, repainted = saving.scene, repainted_colors(saving.scene)
    if not has_palette(scene):
        return None
    colors = {slot.read(setting) for setting, slot in color_slots(scene)}
    kept = sorted(x for x in colors if min(x) < 1 and not own_color_of(x, repainted))
    return {name: written_color(x) for name, x in Palette(scene).settings().items()} | {
        "colors": list(map(written_color, other_colors(scene))),
        "keep": list(map(written_color, kept)),
    }


FEATURE = Feature(
    "palette",
    api=(load_palette, palette),
    reference=(Chapter("Palette", PALETTE, "`load_palette()`, `palette()`, `[palette]`"),),
    wire=lambda upkeep: follow_palette(upkeep.scene, upkeep.edited is None),
    sections=(
        Section(
            "palette",
            _IN_RECIPES,
            _build,
            _save,
            _build,
            _check,
            _LISTS,
            is_optional=True,
            is_late=True,
        ),
    ),
)
