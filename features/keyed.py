"""Finds the settings that keyframes or drivers animate, in all features."""

from collections.abc import Iterator
from typing import NamedTuple

from bpy.types import ID, Object, Scene

from ..blender.slots import Slot
from ..core.setting import Setting, snake
from .catalog import FEATURES
from .field.handle import Field
from .handle import Handle, has_effect, settings_of, slot_of


class KeyedSetting(NamedTuple):
    # The object and the bone that have the setting. A layer and the weather have neither.
    object: Object | None
    bone: str | None
    # What messages call the setting's owner.
    owner_name: str
    setting: Setting
    slot: Slot
    # The animated property.
    block: ID
    path: str

    def shown(self, sample: float | list[float]) -> object:
        """Convert what the keyframes give at a frame to the API's form."""
        setting = self.setting
        if setting.kind == "choice":
            items = self.slot.owner.bl_rna.properties[self.slot.property].enum_items
            return snake(min(items, key=lambda item: abs(item.value - sample)).identifier)
        convert = {"integer": int, "boolean": bool}.get(setting.kind, setting.shown)
        return convert(sample)


def _keyed_in(handle: Handle, obj: Object | None, name: str) -> Iterator[KeyedSetting]:
    slots = {key: slot_of(handle, key) for key in settings_of(handle)}
    keyed = {key: curves for key, slot in slots.items() if (curves := slot.curves())}
    for key, curves in keyed.items():
        setting, slot = settings_of(handle)[key], slots[key]
        # A setting that is idle now may take effect when the keyframes of another turn it on.
        if has_effect(handle, setting) or keyed.keys() & setting.when.keys():
            bone, path = getattr(handle, "bone", None), curves[0].data_path
            yield KeyedSetting(obj, bone, name, setting, slot, slot.owner.id_data, path)


def keyed_settings(scene: Scene) -> Iterator[KeyedSetting]:
    for feature in FEATURES:
        for handle in feature.find(scene):
            obj = getattr(handle, "object", None)
            name = getattr(obj or handle, "name", None)
            name = repr(name) if name else f"the {feature.name}"
            yield from _keyed_in(handle, obj, name)
            for mask in handle.masks if isinstance(handle, Field) else ():
                yield from _keyed_in(mask, obj, f"a mask of {name}")
