"""Finds and reads the files of mixes. A mix is a recipe of the sections that cover a land."""

from pathlib import Path
from typing import NamedTuple

import bpy

from ...core.errors import GreenswardError
from ...core.setting import Setting, choice, snake, switch, unknown
from ...features.sections import Table
from ...formats.recipes import TEXTS, as_tables, read_recipe
from ..plans import BUILT_IN, plan_of

_FOLDER, _FIRST = BUILT_IN / "mixes", "wildflower_meadow"
_SECTIONS = ("ground", "layers", "grass", "scatters")
FIELDS = ("scatters", "grass")
# These keys of a mix fit it to a land. They are gone once it has been applied.
ELEVATION_FROM = choice("elevation_from", "world range water", "What heights are measured from")
NEEDS_WATER = switch("needs_water", False, "Leave it out on a land with no water")


class Mix(NamedTuple):
    name: str
    title: str
    # The checked table of the ground, and the checked lists of tables of the other sections.
    ground: Table
    layers: list[Table]
    fields: dict[str, list[Table]]


def mixes() -> list[str]:
    """The names of the built-in mixes."""
    return sorted((path.stem for path in _FOLDER.glob("*.toml")), key=lambda x: (x != _FIRST, x))


MIX = choice("mix", " ".join(mixes()), "What grows")


def mix_path(mix: str | Path) -> Path:
    if not isinstance(mix, str | Path):
        raise GreenswardError(f"mix cannot be {mix!r:.60}: give a name or a .toml path")
    if Path(mix).suffix.lower() == ".toml":
        return Path(bpy.path.abspath(str(mix)))
    if (name := snake(str(mix))) not in mixes():
        raise MIX.refusal(mix, f"one of {', '.join(mixes())}, or a .toml path")
    return _FOLDER / f"{name}.toml"


def _keyed(tables: Table) -> list[tuple[Table, Setting]]:
    """Each table of a mix that may have a key that fits it to the land, with that key."""
    fields = [table for key in FIELDS for table in as_tables(tables.get(key, []), key)]
    masks = [mask for table in fields for mask in as_tables(table.get("masks", []), "masks")]
    ranged = [*as_tables(tables.get("layers", []), "layers"), *masks]
    return [(x, NEEDS_WATER) for x in fields] + [(x, ELEVATION_FROM) for x in ranged]


def read_mix(mix: str | Path) -> Mix:
    recipe = read_recipe(path := mix_path(mix))
    try:
        for key in recipe.keys() - {*_SECTIONS, *TEXTS, "format"}:
            raise unknown("section of a mix", key, [*_SECTIONS, *TEXTS])
        fittings = [x.checked(table.pop(x.name, x.default)) for table, x in _keyed(recipe)]
    except GreenswardError as error:
        raise GreenswardError(f"{path.name}: {error}") from None
    # A plan gives a ground's patches a seed, but a mix leaves the land's own unless it names one.
    plan, named = plan_of(recipe, path, 1), recipe.get("ground", {})
    for (table, setting), value in zip(_keyed(plan.tables), fittings, strict=True):
        table[setting.name] = value
    ground = {name: x for name, x in plan.tables["ground"].items() if name in named}
    fields = {key: plan.tables[key] for key in FIELDS}
    return Mix(path.stem, plan.title, ground, plan.tables["layers"], fields)
