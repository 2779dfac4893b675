"""Plans: recipes with every value checked, so that a mistake is refused before any work."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import bpy
import numpy as np

from ..blender.transactions import scratch
from ..core.errors import GreenswardError
from ..core.setting import unknown
from ..features.catalog import FEATURES
from ..features.sections import Section, Table, checked_table
from ..formats.recipes import TEXTS, as_tables, read_recipe
from ..settings.shot import SEED
from ..settings.terrain import TERRAIN
from ..upgrades.steps import upgraded_recipe
from .shot import RENDER_SECTION, SHOT_SECTIONS

BUILT_IN = Path(__file__).parent.parent / "presets"
_OF_FEATURES = [section for feature in FEATURES for section in feature.sections]
# The sections in the order in which they are built. Render settings come first, since figures walk
# at the frame rate, and the camera comes after the land that it stands on.
SECTIONS = {
    section.key: section
    for section in (
        RENDER_SECTION,
        *(section for section in _OF_FEATURES if not section.is_late),
        *SHOT_SECTIONS,
        *(section for section in _OF_FEATURES if section.is_late),
    )
}


@dataclass
class Plan:
    title: str
    # A table or a list of tables for each section. An omitted optional section has no entry.
    tables: dict[str, Any]
    seed: int


def presets() -> list[str]:
    """The names of the built-in presets."""
    return sorted(path.stem for path in BUILT_IN.glob("*.toml"))


def recipe_path(preset: str | Path) -> Path:
    if not isinstance(preset, str | Path):
        raise GreenswardError(f"A preset cannot be {preset!r:.60}: give a name or a .toml path")
    if isinstance(preset, str) and preset in presets():
        return BUILT_IN / f"{preset}.toml"
    if Path(preset).suffix.lower() != ".toml":
        raise unknown("preset", str(preset), presets())
    return Path(bpy.path.abspath(str(preset)))


def _check_misplaced(section: Section, table: Table) -> None:
    """Refuse a setting that belongs in another section, and name that section.

    Scripts can set a ground's color through its grass, so people try the same in recipes.
    """
    for name in table.keys() - {*section.settings, *section.other_keys}:
        homes = [other for other in SECTIONS.values() if name in other.settings]
        # The user more likely meant a feature's single table than the shot's, or a list's item.
        homes = [home for home in homes if home in _OF_FEATURES and not home.item] or homes
        if len(homes) == 1:
            header = f"[[{homes[0].key}]]" if homes[0].item else f"[{homes[0].key}]"
            raise GreenswardError(
                f"{name} is a setting of the {homes[0].item or homes[0].key}: move it to {header}"
            )


def _checked_section(section: Section, given: object, folder: Path, seed_value: int) -> Any:
    key, what = section.key, section.item or section.key.replace("_", " ")
    if not (section.item or isinstance(given, dict)):
        raise GreenswardError(f"{key} must be one table: write [{key}] above its settings")
    tables = []
    for table in as_tables(given, key):
        _check_misplaced(section, table)
        tables.append(checked_table(section.settings, table, what, folder, section.other_keys))
        if section.seed:
            # Seed 1 is the recipe as it was written.
            tables[-1][section.seed] = (tables[-1].get(section.seed, 1) + seed_value - 1) % 2**31
    value = tables if section.item else tables[0]
    return section.check(value, folder) if section.check else value


def _move_places(tables: dict[str, Any], seed_value: int) -> None:
    """Move all placed points by one smooth warp, so a figure keeps its path and a lamp its post."""
    random = np.random.default_rng(seed_value)
    reach = min(tables["terrain"].get("size", TERRAIN["size"].default) / 25, 5.0)
    waves, phases = random.normal(0, 0.16 / reach, (2, 2)), random.uniform(0, 7, 2)
    for key, section in SECTIONS.items():
        for table in tables.get(key, ()) if section.places else ():
            for name in table.keys() & section.places.keys():
                points, x = np.array(table[name], float), section.places[name]
                points[..., x : x + 2] += np.sin(points[..., x : x + 2] @ waves + phases) * reach
                table[name] = points.tolist()


def _plan(recipe: Table, path: Path, seed_value: int) -> Plan:
    for key in recipe.keys() - {*SECTIONS, *TEXTS, "format"}:
        raise unknown("recipe section", key, [*SECTIONS, *TEXTS])
    tables = {
        key: _checked_section(
            section, recipe.get(key, [] if section.item else {}), path.parent, seed_value
        )
        for key, section in SECTIONS.items()
        if key in recipe or not section.is_optional
    }
    if tables["landforms"] and (land := tables["terrain"]).get("water"):
        # A landform is measured from the land under it, so other land or another place would drown
        # a drawn cove or leave it dry.
        land["seed"] = (land["seed"] - seed_value + 1) % 2**31
    elif seed_value != 1:
        _move_places(tables, seed_value)
    return Plan(recipe.get("title") or path.stem, tables, seed_value)


def read_plan(preset: str | Path, seed_value: int) -> Plan:
    path, seed_value = recipe_path(preset), SEED.checked(seed_value)
    return plan_of(read_recipe(path), path, seed_value)


def plan_of(recipe: Table, path: Path, seed_value: int) -> Plan:
    try:
        # Checking loads images, which the scratch removes again. The plan keeps only their paths.
        with scratch():
            return _plan(upgraded_recipe(recipe), path, seed_value)
    except GreenswardError as error:
        raise GreenswardError(f"{path.name}: {error}") from None
