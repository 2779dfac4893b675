"""The [[grass]] section of a recipe."""

from pathlib import Path

from ...blender.evaluation import attribute_names
from ...blender.transactions import on_commit
from ...core.setting import other, unknown
from ...formats.recipes import as_tables
from ...settings.grass import GRASS, MASK
from ..ground.groups import GROUND_KEY
from ..layers.handle import layers_of
from ..scatter.parts import is_prop
from ..sections import Saving, Section, Table, Target, checked_table
from .field import Field
from .handle import Grass, add_grass, field_of, fields_in, material_of

_NAME = other("string", "name", "", "")
_SCATTER = other("string", "scatter", "", "")


def check_field(table: Table, folder: Path, key: str, name: str) -> None:
    """The name and the masks of grass or a scatter. A mask gives a scatter by its name."""
    table["name"], settings = _NAME.checked(table.get("name", name)), MASK | {"scatter": _SCATTER}
    masks = as_tables(table.get("masks", []), f"{key}.masks")
    table["masks"] = [checked_table(settings, mask, "mask", folder) for mask in masks]


def _check(tables: list[Table], folder: Path) -> list[Table]:
    for table in tables:
        check_field(table, folder, "grass", "Grass")
    return tables


def build_masks(target: Target, field: Field, masks: list[Table]) -> None:
    for mask in masks:
        values = {"source": "noise"} | mask
        if "scatter" in mask:
            # Apply Look builds no scatters.
            if target.scatters and mask["scatter"] not in target.scatters:
                raise unknown("scatter", mask["scatter"], target.scatters)
            values["scatter"] = target.scatters.get(mask["scatter"])
        field.add_mask(**values)


def _build(target: Target, tables: list[Table]) -> None:
    for table in tables:
        settings = dict(table)
        name, masks = settings.pop("name"), settings.pop("masks")
        grass = add_grass(target.ground, **settings)
        # By then, a field that this one replaces has given up its name.
        on_commit(setattr, grass.object, "name", name)
        build_masks(target, grass, masks)
        target.fields.append(grass)


def _apply(target: Target, tables: list[Table]) -> None:
    for grass in fields_in(target.scene):
        if grass.object.get(GROUND_KEY) == target.ground:
            grass.remove()
    _build(target, tables)


def saved_masks(saving: Saving, grass: Field) -> list[Table]:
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
        if mask.source == "curve":
            saving.lost.append(f"The curve that a mask of {name!r} keeps inside")
        if mask.props:
            saving.lost.append(f"The nearness of {name!r} to the props of {mask.props.name!r}")
        if other := mask.scatter:
            if (
                other in saving.objects
                and other.get(GROUND_KEY) == saving.ground
                and not is_prop(other)
            ):
                table["scatter"] = other.name
            else:
                saving.lost.append(f"The nearness of {name!r} to {other.name!r}")
        tables.append(table)
    return tables


def _saved_field(saving: Saving, grass: Grass) -> Table:
    obj = grass.object
    saving.hold(obj)
    saving.note_keys(obj.name, field_of(obj), material_of(obj).node_tree)
    if grass.obstacles:
        saving.lost.append(f"The obstacles of {obj.name!r}")
    if grass.style == "object":
        saving.lost.append(f"The plants of {obj.name!r}")
    table = {"name": obj.name} | saving.table(grass, GRASS)
    if not saving.has_ground:
        table |= {"uv_map": None, "color_attribute": None}
    return table | {"masks": saved_masks(saving, grass)}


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
