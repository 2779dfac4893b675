"""The user's objects as models: parented parts that are one plant, and tinted materials."""

from collections.abc import Callable
from typing import Any

import numpy as np
from mathutils import Vector

from ...blender.actions import request_purge
from ...blender.lists import is_list, loose_list
from ...blender.materials import paint_of
from ...blender.modifiers import add_modifier, input_of, modifiers_of, remove_modifier, set_inputs
from ...core.stamps import role_of
from ...nodes.own_models import swap_material


def _world_matrix(obj: Any) -> Any:
    """Blender does not update that of an object which is hidden or in no scene."""
    if obj.parent is None:
        return obj.matrix_basis
    return _world_matrix(obj.parent) @ obj.matrix_parent_inverse @ obj.matrix_basis


def _is_part(obj: Any) -> bool:
    """A deleted child lives on in our list."""
    is_deleted = obj.users_collection and all(map(is_list, obj.users_collection))
    return not (is_deleted or role_of(obj) in ("grass", "scatter", "terrain"))


def families_of(plant: Any, plants: Any) -> list[list[Any]]:
    """Each plant as its root and the parts under it."""
    members = sorted(plants.objects, key=lambda obj: obj.name) if plants else []
    roots = [*filter(None, [plant]), *(obj for obj in members if obj.parent not in members)]
    return [[root, *filter(_is_part, root.children_recursive)] for root in dict.fromkeys(roots)]


def parts_of(plant: Any, plants: Any) -> list[Any]:
    parts = [part for family in families_of(plant, plants) for part in family]
    return list(dict.fromkeys([*parts, *(plants.all_objects if plants else ())]))


def natural_height(plant: Any, plants: Any) -> float:
    """Of the tallest, above its root."""
    groups = [(_world_matrix(x[0]).translation.z, x) for x in families_of(plant, plants)]
    groups += [(x.instance_offset.z, x.all_objects) for x in (plants.children if plants else ())]
    tops = [
        (_world_matrix(part) @ Vector(corner)).z - floor
        for floor, parts in groups
        for part in parts
        for corner in part.bound_box
    ]
    return max(tops, default=0.0)


def wire_families(modifier: Any, plant: Any, plants: Any) -> None:
    """Nodes cannot follow parenting, so each family is a collection around its root."""
    families, listed = families_of(plant, plants), input_of(modifier, "Families").value
    families = families if any(len(family) > 1 for family in families) else []
    groups = tuple(plants.children) if families and plants else ()
    present = listed.children[:] if listed else []
    if [set(x.objects) for x in present] != [
        *map(set, families),
        *(set(x.objects) for x in groups),
    ]:
        present = [*(loose_list("family", family) for family in families), *groups]
        listed = loose_list("families", [], tuple(present)) if present else None
        set_inputs(modifier, {"Families": listed})
        request_purge()
    for family, collection in zip(families, present, strict=False):
        place = _world_matrix(family[0]).translation
        if not np.allclose(collection.instance_offset, place):
            collection.instance_offset = place


def materials_of(parts: list[Any]) -> list[Any]:
    """Those that Geometry Nodes see. None stands for an empty slot."""
    holders = [part.data for part in parts if hasattr(part.data, "materials")]
    return list(dict.fromkeys(x for data in holders for x in data.materials[:] or [None]))


def is_cut_out(material: Any) -> bool:
    return paint_of(material).alpha is not None


def wire_tints(field: Any, materials: list[Any], tinted: Callable[[Any], Any]) -> list[Any]:
    """Give a field a stage for each material, which swaps it for a tinted one. Returns those."""
    stages = {input_of(x, "Old").value: x for x in modifiers_of(field, swap_material.role)}
    if list(stages) != materials:
        for stage in modifiers_of(field, swap_material.role):
            remove_modifier(stage)
        stages = {old: add_modifier(field, swap_material.tree()) for old in materials}
        for old, stage in stages.items():
            set_inputs(stage, {"Old": old, "New": tinted(old)})
        request_purge()
    return [input_of(stage, "New").value for stage in stages.values()]
