"""The hidden object that holds a species' models also holds the species, so it needs no file."""

import json
from functools import lru_cache

from bpy.types import Object

from ...blender.modifiers import input_of, modifier_of
from ...core.setting import snake
from ...nodes.plants.models import grow_plants
from ...settings.species import OWN, SPECIES, Species, as_species

# The role of such an object, and the custom property that holds the species as JSON.
LIBRARY, SPECIES_KEY = "library.species", "gs_species"


def species_text(species: Species) -> str:
    return json.dumps([species.name, species.table()])


@lru_cache(256)
def _parsed(text: str) -> Species:
    return as_species(*json.loads(text))


def species_in(library: Object | None) -> Species | None:
    return _parsed(library[SPECIES_KEY]) if library and SPECIES_KEY in library else None


def species_of(field: Object) -> Species | None:
    """The species that a scatter's field grows, or None if it grows the user's own objects."""
    grow = modifier_of(field, grow_plants.role)
    if (name := snake(input_of(grow, "Kind").value)) == OWN:
        return None
    return species_in(input_of(grow, "Library").value) or SPECIES.get(name)
