"""The [[grass]] section of a recipe."""

from pathlib import Path

from ...blender.evaluation import attribute_names
from ...blender.transactions import on_commit
from ...core.setting import other
from ...formats.recipes import as_tables
from ...settings.grass import GRASS, MASK
from ..layers.handle import layers_of
from ..sections import Saving, Section, Table, Target, checked_table
from .handle import GROUND_KEY, Grass, add_grass, field_of, fields_in, material_of

_NAME = other("string", "name", "", "")


def _check(tables: list[Table], folder: Path) -> list[Table]:
    for table in tables:
        table["name"] = _NAME.checked(table.get("name", "Grass"))
        masks = as_tables(table.get("masks", []), "grass.masks")
        table["masks"] = [checked_table(MASK, mask, "mask", folder) for mask in masks]
    return tables


def _build(target: Target, tables: list[Table]) -> None:
    for table in tables:
        settings = {"obstacles": target.obstacles} | table
        name, masks = settings.pop("name"), settings.pop("masks")
        grass = add_grass(target.ground, **settings)
        # By then, a field that this one replaces has given up its name.
        on_commit(setattr, grass.object, "name", name)
        for mask in masks:
            grass.add_mask(**({"source": "noise"} | mask))
        target.fields.append(grass)


def _apply(target: Target, tables: list[Table]) -> None:
    for grass in fields_in(target.scene):
        if grass.object.get(GROUND_KEY) == target.ground:
            grass.remove()
    _build(target, tables)


def _saved_masks(saving: Saving, grass: Grass) -> list[Table]:
    tables, name = [], grass.object.name
    layers = ["", *(layer.name for layer in layers_of(saving.ground))]
    for mask in grass.masks:
        # A recipe's terrain has no vertex groups, and only the attributes of erosion and water.
        is_painted = mask.group in saving.ground.vertex_groups or not saving.has_ground
        table = saving.table(mask)
        if mask.group and (is_painted or mask.group not in attribute_names(saving.ground)):
            table["group"] = ""
            if mask.source == "vertex_group":
                saving.lost.append(f"The painted mask {mask.group!r} of {name!r}")
                continue
        if mask.layer not in layers:
            saving.lost.append(f"The missing layer {mask.layer!r} that a mask of {name!r} names")
            table["layer"] = ""
        tables.append(table)
    return tables


def _saved_field(saving: Saving, grass: Grass) -> Table:
    obj = grass.object
    saving.hold(obj)
    saving.note_keys(obj.name, field_of(obj), material_of(obj).node_tree)
    if grass.obstacles != saving.obstacles:
        saving.lost.append(f"The obstacles of {obj.name!r}, since a recipe's are its rocks")
    if grass.style == "object":
        saving.lost.append(f"The plants of {obj.name!r}")
    table = {"name": obj.name} | saving.table(grass, GRASS)
    if not saving.has_ground:
        table |= {"uv_map": None, "color_attribute": None}
    return table | {"masks": _saved_masks(saving, grass)}


def _save(saving: Saving) -> list[Table]:
    found = [x for x in fields_in(saving.scene) if x.object.get(GROUND_KEY) == saving.ground]
    unseen = [grass for grass in found if grass.object not in saving.objects]
    saving.lost += [f"{grass.object.name!r}, since it does not render" for grass in unseen]
    return [_saved_field(saving, grass) for grass in found if grass not in unseen]


GRASS_SECTION = Section(
    "grass",
    GRASS,
    _build,
    _save,
    _apply,
    _check,
    other_keys=("masks", "name"),
    item="grass",
    seed="seed",
    is_late=True,
)
