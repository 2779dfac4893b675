"""A species, which is read from a small TOML file. Ours are in presets/kinds."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from ..core.errors import GreenswardError
from ..core.setting import choice, other, snake, title, unknown, with_defaults
from ..formats.files import naming
from ..formats.recipes import read_recipe
from .forms import FORMS, MOST_PROFILE_POINTS

# The kind of a scatter of the user's own objects.
OWN = "objects"
# In the order in which they take their places, so that undergrowth leaves trees room.
RANKS = ("tree", "stone", "shrub", "herb")
_KEYS = {
    x.name: x
    for x in (
        other("string", "title", "", "Its name in the interface"),
        other("string", "description", "", "One line about it"),
        other("string", "words", "", "More words by which a search finds it"),
        choice("form", " ".join(FORMS), "How it grows"),
        choice("rank", " ".join(RANKS), "When it takes its place, and how it collides"),
    )
}
_TABLES = ("shape", "settings")


@dataclass(frozen=True)
class Species:
    name: str
    title: str
    description: str
    words: str
    form: str
    rank: str
    # The keys of its form that the file gives, and the settings that a scatter of it starts with.
    shape: Mapping[str, Any]
    settings: Mapping[str, Any]

    @property
    def full_shape(self) -> dict[str, Any]:
        return with_defaults(FORMS[self.form], self.shape)

    @property
    def is_stone(self) -> bool:
        return bool(self.shape.get("facets") or self.shape.get("strata"))

    def table(self) -> dict[str, Any]:
        """What its file holds."""
        return {key: getattr(self, key) for key in (*_KEYS, *_TABLES)}


def _check_profile(profile: list[list[float]]) -> None:
    points = np.array(profile)
    is_sound = 2 <= len(points) <= MOST_PROFILE_POINTS and np.all(
        (points >= (0, -0.5)) & (points <= (3, 1.5))
    )
    if not (is_sound and points[:, 0].max() >= 0.01 and points[-1, 1] > max(points[0, 1], 0.1)):
        raise GreenswardError(
            f"profile cannot be {profile!r:.60}: give 2 to {MOST_PROFILE_POINTS} pairs of a radius "
            "from 0 to 3 and a height from -0.5 to 1.5, from the foot to the top"
        )


def _checked_shape(form: str, given: Mapping[str, Any]) -> dict[str, Any]:
    for key in [key for key in given if key not in FORMS[form]]:
        if homes := [name for name, keys in FORMS.items() if key in keys]:
            raise GreenswardError(
                f"a {form} has no {key}: remove it, or write form = {homes[0]!r} at the top"
            )
        raise unknown(f"key of a {form}'s shape", key, FORMS[form])
    shape = {key: FORMS[form][key].checked(value) for key, value in given.items()}
    if "profile" in shape:
        _check_profile(shape["profile"])
    return shape


def as_species(name: str, table: Mapping[str, Any]) -> Species:
    """Check all of a species' file but the values of its settings, which need Blender."""
    for key in [key for key in table if key not in (*_KEYS, *_TABLES, "format")]:
        if any(key in keys for keys in FORMS.values()):
            raise GreenswardError(f"{key} is part of the shape: move it below [shape]")
        raise unknown("key of a species", key, [*_KEYS, *_TABLES])
    if "form" not in table:
        raise GreenswardError(
            f'form is missing: write form = "crown", or {", ".join([*FORMS][1:])}'
        )
    for key in _TABLES:
        if not isinstance(table.get(key, {}), dict):
            raise GreenswardError(f"{key} must be one table: write [{key}] above its keys")
    own = {key: x.checked(table.get(key, x.default)) for key, x in _KEYS.items()}
    own["title"] = own["title"] or title(name)
    shape = _checked_shape(own["form"], table.get("shape", {}))
    return Species(name, shape=shape, settings=table.get("settings", {}), **own)


def read_species(path: Path) -> Species:
    table = read_recipe(path)
    with naming(path.name):
        return as_species(snake(path.stem), table)


def _built_in() -> dict[str, Species]:
    found = map(read_species, (Path(__file__).parents[1] / "presets" / "kinds").glob("*.toml"))
    # The oak comes first, since it is the default.
    order = sorted(found, key=lambda x: (x.name != "oak", [*FORMS].index(x.form), x.name))
    return {species.name: species for species in order}


# Our species by name, in the order of their forms.
SPECIES = _built_in()
