"""Follows renamed vertex groups, UV maps and colors of a ground, which fields read by name."""

from collections.abc import Iterator

from bpy.types import Object

from ...blender.evaluation import attribute_names
from ..handle import Handle, settings_of, write_quietly
from ..layers.handle import layers_of
from .handle import Field, hidden_field

# Custom property of the field object: the names of the ground's vertex groups, UV maps and color
# attributes at the last upkeep.
_SEEN = "gs_ground_names"


def _names(ground: Object) -> dict[str, list[str]]:
    mesh = ground.data
    lists = {
        "group": ground.vertex_groups,
        "uv_map": mesh.uv_layers,
        "color_attribute": mesh.color_attributes,
    }
    return {setting: members.keys() for setting, members in lists.items()}


def _readers(grass: Field) -> Iterator[tuple[Handle, str]]:
    yield from (
        (grass, name) for name in ("uv_map", "color_attribute") if name in settings_of(grass)
    )
    yield from ((mask, "group") for mask in grass.masks)


def follow_renames(grass: Field) -> None:
    """Update the settings that name a renamed vertex group, UV map or color attribute.

    Blender reports no rename, so we look for a new name at the index of a name that is gone.
    """
    field, now = hidden_field(grass), _names(grass.ground.object)
    before = {key: list(names) for key, names in field.get(_SEEN, {}).items()}
    if before == now:
        return
    for handle, setting in _readers(grass) if before else ():
        name, old, new = getattr(handle, setting), before[setting], now[setting]
        if name in old and name not in new and len(new) >= len(old):
            successor = new[old.index(name)]
            if successor not in old:
                write_quietly(handle, setting, successor)
    field[_SEEN] = now


def missing_names(grass: Field) -> list[str]:
    """A sentence for each name that a field reads and its ground lacks."""
    ground, masks = grass.ground.object, grass.masks
    colors = getattr(grass, "color_source", "")
    reads_image = colors == "image" or any(mask.source == "image" for mask in masks)
    wanted = [("vertex group", mask.group) for mask in masks if mask.source == "vertex_group"]
    wanted += [("UV map", grass.uv_map)] * reads_image
    wanted += [("color attribute", grass.color_attribute)] if colors == "attribute" else []
    present = attribute_names(ground) if wanted else []
    missing = [(what, name) for what, name in wanted if name and name not in present]
    layers = ["", *(layer.name for layer in layers_of(ground))]
    missing += [("layer", m.layer) for m in masks if m.source == "layer" and m.layer not in layers]
    return [f"{ground.name} has no {what} named {name}: pick another" for what, name in missing]
