"""Masks: what on the ground a field's density or height follows."""

from typing import Any

from ...blender.actions import action, request_purge, request_upkeep
from ...blender.evaluation import attribute_names
from ...blender.modifiers import add_modifier, input_of, modifier_of, modifiers_of, remove_modifier
from ...blender.objects import scene_of
from ...blender.slots import Slot, checked
from ...blender.transactions import on_commit
from ...core.errors import GreenswardError
from ...core.setting import Setting
from ...core.stamps import role_of
from ...nodes.masks import mask as mask_group
from ...nodes.scatter import scatter
from ...nodes.tufts import tufts
from ...settings.grass import MASK
from ..handle import Handle
from ..layers.handle import check_ranges, layers_of


class Mask(Handle):
    """Something on the ground that the density or height of one field follows."""

    _SETTINGS = MASK

    def __init__(self, modifier: Any) -> None:
        self._field, self._identity = modifier.id_data, modifier.persistent_uid

    @property
    def _modifier(self) -> Any:
        for modifier in modifiers_of(self._field, mask_group.role):
            if modifier.persistent_uid == self._identity:
                return modifier
        raise ReferenceError

    @property
    def _block(self) -> Any:
        return self._field

    @property
    def _ground(self) -> Any:
        return input_of(modifier_of(self._field, scatter.role), "Ground").value

    def _slot(self, setting: Setting) -> Slot:
        return Slot(input_of(self._modifier, setting.key), "value")

    def _completed(self, values: dict[str, Any]) -> dict[str, Any]:
        _check_mask(values, self._ground)
        return values

    def _changed(self, values: dict[str, Any]) -> None:
        image: Any = values.get("image")
        if role_of(image) == "image" and not image.colorspace_settings.is_data:
            # Mid gray means half the grass.
            on_commit(setattr, image.colorspace_settings, "is_data", True)
        if "group" in values:
            # So that a new name for the group is followed from now on.
            request_upkeep(scene_of(self._ground))

    @action()
    def remove(self) -> None:
        self._found("source")  # Refuses a mask that is gone.
        remove_modifier(self._modifier)
        request_purge()


def masks_of(field: Any) -> list[Mask]:
    return [Mask(modifier) for modifier in modifiers_of(field, mask_group.role)]


def identity_of(mask: Mask) -> int:
    """What tells a mask from the others of its field, whatever their order."""
    return mask._identity


def new_mask(field: Any, settings: dict[str, Any]) -> Mask:
    values = checked(MASK, settings, "mask")
    mask = Mask(add_modifier(field, mask_group.tree(), before=modifier_of(field, tufts.role)))
    mask.update(**values)
    return mask


def _check_mask(values: dict[str, Any], ground: Any) -> None:
    group, layer = values.get("group"), values.get("layer")
    if group and group not in attribute_names(ground):
        raise GreenswardError(f"{ground.name!r} has no vertex group {group!r}: add it first")
    if layer and layer not in [existing.name for existing in layers_of(ground)]:
        raise GreenswardError(f"{ground.name!r} has no layer {layer!r}: add it first")
    check_ranges(values, ("slope", "elevation"))
