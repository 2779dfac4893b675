"""The [[grass]] section of a recipe."""

from pathlib import Path

from ...blender.transactions import on_commit
from ...settings.grass import GRASS
from ..field.recipe import FIELD_KEYS, build_masks, check_field, place_for, saved_masks, saved_name
from ..field.regions import Place
from ..ground_groups import GROUND_KEY
from ..sections import Saving, Section, Table, Target
from .handle import Grass, field_of, fields_in, material_of, new_grass


def _check(tables: list[Table], folder: Path) -> list[Table]:
    for table in tables:
        check_field(table, folder, "grass", "Grass")
    return tables


def _build(target: Target, tables: list[Table]) -> None:
    for table in tables:
        settings = {key: value for key, value in table.items() if key not in FIELD_KEYS}
        grass = new_grass(place_for(target, table), settings)
        # The name is set at the commit, when a field that this one replaces has given it up.
        on_commit(setattr, grass.object, "name", table["name"])
        build_masks(target, grass, table["masks"])
        target.fields.append(grass)


def _apply(target: Target, tables: list[Table]) -> None:
    for grass in fields_in(target.scene):
        if Place(target.ground).holds(grass.object):
            grass.remove()
    # A look is applied without the recipe's regions, and so without their grass.
    _build(target, [table for table in tables if "region" not in table])


def saved_grass(saving: Saving, grass: Grass) -> Table:
    obj = grass.object
    saving.hold(obj)
    saving.note_keys(obj.name, field_of(obj), material_of(obj).node_tree)
    if grass.obstacles:
        saving.lost.append(f"The obstacles of {obj.name!r}")
    if grass.style == "object":
        saving.lost.append(f"The plants of {obj.name!r}")
    table = saved_name(obj) | saving.table(grass, GRASS)
    if not saving.has_ground:
        table |= {"uv_map": None, "color_attribute": None}
    return table | {"masks": saved_masks(saving, grass)}


def _save(saving: Saving) -> list[Table]:
    found = [x for x in fields_in(saving.scene) if x.object.get(GROUND_KEY) == saving.ground]
    unseen = [grass for grass in found if grass.object not in saving.objects]
    saving.lost += [f"{grass.object.name!r}, since it does not render" for grass in unseen]
    return [saved_grass(saving, grass) for grass in found if grass not in unseen]


GRASS_SECTION = Section(
    "grass",
    GRASS,
    _build,
    _save,
    _apply,
    _check,
    other_keys=FIELD_KEYS,
    item="grass",
    seed="seed",
    is_late=True,
)
