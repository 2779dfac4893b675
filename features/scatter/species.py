"""Finds the species that a `kind` names, and what a scatter of it starts with."""

import json
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import bpy

from ...blender.slots import checked
from ...core.errors import GreenswardError
from ...core.setting import snake
from ...core.stamps import with_role
from ...formats.files import naming
from ...settings.scatter import OF_SPECIES, SCATTER
from ...settings.shot import MODELS
from ...settings.species import OWN, SPECIES, Species, as_species, read_species
from ..field.libraries import LIBRARY, species_in

# A name, the path of a species' file, or a table of what such a file holds.
type Kind = str | Path | Mapping[str, Any]


def kinds() -> list[str]:
    """The names of the built-in kinds of plant and stone."""
    return list(SPECIES)


def is_path(kind: object) -> bool:
    return isinstance(kind, str | Path) and Path(kind).suffix.lower() == ".toml"


def _own(species: Species) -> Species:
    """Check a user's species. It gets another name if ours or the add-on has that one."""
    checked(OF_SPECIES, species.settings, "species")
    try:
        json.dumps(species.settings)
    except TypeError:
        raise GreenswardError("settings must be plain numbers, text and lists") from None
    is_taken = species.name in (*SPECIES, OWN, *MODELS) and species != SPECIES.get(species.name)
    return replace(species, name=f"own_{species.name}") if is_taken else species


def find_species(kind: Kind) -> Species | None:
    """The species of a kind, or None for the user's own objects."""
    if isinstance(kind, Mapping):
        name = kind.get("name", "species")
        if not (isinstance(name, str) and name):
            raise GreenswardError(f"A species' name cannot be {name!r:.60}: give some text")
        with naming(name):
            return _own(as_species(snake(name), {k: x for k, x in kind.items() if k != "name"}))
    if is_path(kind):
        path = Path(bpy.path.abspath(str(kind)))
        with naming(path.name):
            return _own(read_species(path))
    if (name := snake(str(kind))) == OWN or name in SPECIES:
        return SPECIES.get(name)
    libraries = sorted(with_role(bpy.data.objects, LIBRARY), key=lambda obj: -obj.session_uid)
    if found := next((x for x in map(species_in, libraries) if x and x.name == name), None):
        return found
    raise GreenswardError(
        f"kind cannot be {kind!r:.60}: give the path of a .toml file, or one of "
        + ", ".join(SCATTER["kind"].choices)
    )


def as_kind(species: Species | None) -> Kind:
    """The `kind` that gives this species in any file."""
    if species is None or species.name in SPECIES:
        return species.name if species else OWN
    return {"name": species.name} | species.table()


def check_kind(table: dict[str, Any], folder: Path) -> Species | None:
    """Check the kind of a recipe's table, whose file lies relative to the recipe's folder."""
    # A path that starts with two slashes lies relative to the .blend file.
    if is_path(table["kind"]) and not table["kind"].startswith("//"):
        table["kind"] = str(folder / table["kind"])
    return find_species(table["kind"])
