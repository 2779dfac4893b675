"""The [[scatters]] section of a recipe."""

from dataclasses import replace
from pathlib import Path

from ...blender.transactions import on_commit
from ...core.setting import title
from ...settings.scatter import OWN, SCATTER
from ...settings.shot import SCATTER_PLACES
from ...settings.species import SPECIES
from ..field.handle import hidden_field
from ..field.libraries import species_of
from ..field.picked import empty_places, leave_empty, mark_picked
from ..field.pooled import TEMPLATE
from ..field.recipe import FIELD_KEYS, build_masks, check_field, place_for, saved_masks, saved_name
from ..field.scatters import fields_in_order, view_of
from ..ground_groups import GROUND_KEY
from ..sections import Saving, Section, Table, Target, tidy_number
from .adding import new_scatter
from .avenues import built_curve, saved_curve
from .handle import Plants, Scatter, plants_in, set_by_kind
from .seeds import sown_seed
from .species import as_kind, check_kind


def _check(tables: list[Table], folder: Path) -> list[Table]:
    for table in tables:
        species = check_kind(table, folder) if "kind" in table else SPECIES["oak"]
        check_field(
            table, folder, "scatters", f"{species.title if species else title(OWN)} Scatter"
        )
    return tables


def _build(target: Target, tables: list[Table]) -> None:
    scatters = []
    for table in tables:
        settings = {key: x for key, x in table.items() if key not in (*FIELD_KEYS, *SCATTER_PLACES)}
        settings["along"] = built_curve(target.ground, table)
        scatters.append(new_scatter(place_for(target, table), settings))
        if "picked" in table:
            leave_empty(hidden_field(scatters[-1]), table["picked"])
            for prop in target.picked.pop(table["name"], ()):
                mark_picked(prop, scatters[-1].object)
        on_commit(setattr, scatters[-1].object, "name", table["name"])
        target.scatters[table["name"]] = scatters[-1].object
    for scatter, table in zip(scatters, tables, strict=True):
        build_masks(target, scatter, table["masks"])


def saved_plants(saving: Saving, handle: Plants) -> Table:
    obj = handle.object
    saving.hold(obj)
    saving.note_keys(obj.name, hidden_field(handle), obj.get(TEMPLATE) or view_of(obj))
    if handle.kind == OWN:
        saving.lost.append(f"The objects of {obj.name!r}")
    table, species = saving.table(handle), species_of(hidden_field(handle))
    # A species of the user's is written out, so that the recipe needs no other file.
    table["kind"] = as_kind(species and replace(species, settings={}))
    # These settings are always written. If left out, they would be read back as the kind's
    # defaults, and not as the general defaults.
    own = set_by_kind(handle, species)
    return table | {name: saving.value(SCATTER[name], getattr(handle, name)) for name in own}


def saved_scatter(saving: Saving, scatter: Scatter) -> Table:
    if scatter.obstacles:
        saving.lost.append(f"The obstacles of {scatter.object.name!r}")
    table = saved_name(scatter.object) | saved_plants(saving, scatter)
    table["seed"] = sown_seed(scatter.object)
    table |= {} if saving.has_ground else {"uv_map": None}
    return table | {"masks": saved_masks(saving, scatter)}


def _saved_places(saving: Saving, scatter: Scatter) -> Table:
    table = saved_curve(saving, scatter.object, scatter.along) if scatter.along else {}
    picked = empty_places(hidden_field(scatter))
    return table | ({"picked": tidy_number(picked)} if len(picked) else {})


def _save(saving: Saving) -> list[Table]:
    found = {x.object: x for x in plants_in(saving.scene) if isinstance(x, Scatter)}
    ours = [obj for obj in fields_in_order(found) if obj.get(GROUND_KEY) == saving.ground]
    saving.lost += [
        f"{x.name!r}, since it does not render" for x in ours if x not in saving.objects
    ]
    shown = [found[obj] for obj in ours if obj in saving.objects]
    return [saved_scatter(saving, x) | _saved_places(saving, x) for x in shown]


SCATTER_SECTION = Section(
    "scatters",
    SCATTER | SCATTER_PLACES,
    _build,
    _save,
    check=_check,
    other_keys=FIELD_KEYS,
    item="scatter",
    seed="seed",
    places={"along": 0},
)
