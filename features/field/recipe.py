"""The name and the masks of grass or a scatter in a recipe."""

from pathlib import Path

from bpy.types import Object

from ...blender.evaluation import attribute_names
from ...core.setting import other, unknown
from ...formats.recipes import as_tables
from ...settings.grass import MASK
from ..ground_groups import GROUND_KEY
from ..layers.handle import layers_of
from ..sections import Saving, Table, Target, checked_table
from .handle import Field
from .regions import Place, region_of
from .scatters import is_prop

_NAME = other("string", "name", "", "")
_SCATTER = other("string", "scatter", "", "")
_REGION = other("string", "region", "", "")
# The keys of grass and of scatters that are no settings.
FIELD_KEYS = ("masks", "name", "region")


def check_field(table: Table, folder: Path, key: str, name: str) -> None:
    """Check the name and the masks of grass or a scatter. A mask refers to a scatter by name."""
    table["name"], settings = _NAME.checked(table.get("name", name)), MASK | {"scatter": _SCATTER}
    _REGION.checked(table.get("region", ""))
    masks = as_tables(table.get("masks", []), f"{key}.masks")
    table["masks"] = [checked_table(settings, mask, "mask", folder) for mask in masks]


def place_for(target: Target, table: Table) -> Place:
    """Where a recipe's grass or scatter grows."""
    if "region" in table and table["region"] not in target.regions:
        raise unknown("region", table["region"], target.regions)
    return Place(target.ground, target.regions.get(table.get("region", ""), target.region))


def saved_name(obj: Object) -> Table:
    """The name of grass or a scatter, and that of its region."""
    return {"name": obj.name, "region": getattr(region_of(obj), "name", None)}


def build_masks(target: Target, field: Field, masks: list[Table]) -> None:
    for mask in masks:
        values = {"source": "noise"} | mask
        if "scatter" in mask:
            # Apply Look builds no scatters, so it has none to check the name against.
            if target.scatters and mask["scatter"] not in target.scatters:
                raise unknown("scatter", mask["scatter"], target.scatters)
            values["scatter"] = target.scatters.get(mask["scatter"])
        field.add_mask(**values)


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
