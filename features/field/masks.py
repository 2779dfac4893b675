"""Masks, which make a field's density or height follow something on the ground."""

from typing import Any

from bpy.types import Collection, Image, Modifier, Object

from ...blender.actions import action, request_purge, request_upkeep
from ...blender.evaluation import attribute_names, evaluated
from ...blender.lines import may_draw_lines
from ...blender.modifiers import (
    add_modifier,
    input_of,
    modifier_of,
    modifiers_of,
    remove_modifier,
    set_inputs,
    set_list,
)
from ...blender.objects import scene_of
from ...blender.slots import Slot, checked
from ...blender.transactions import on_commit, set_property
from ...core.errors import GreenswardError
from ...core.found import Found
from ...core.setting import Setting
from ...core.stamps import role_of
from ...core.trees import Group
from ...nodes.field.masks import mask as mask_group
from ...nodes.grass.roots import scatter
from ...nodes.grass.tufts import tufts
from ...nodes.plants.placement import place_plants, sow_scatter
from ...settings.grass import MASK
from ..handle import Handle, may_have
from ..layers.handle import check_ranges, layers_of, open_ends
from .picked import picked_props
from .pooled import unpool
from .scatters import field_of, fields_read_by, is_prop, is_scatter, owner_of, set_stands

_RANGES = ("slope", "elevation", "altitude")


class _ScatterSlot(Slot):
    """Reads and writes a scatter, but stores the scatter's hidden field.

    The visible object changes on every frame, so a mask that read it would be evaluated as often.
    """

    def read(self, setting: Setting) -> Found[Object]:
        return owner_of(self.owner.value)

    def write(self, setting: Setting, value: Object | None) -> None:
        super().write(setting, field_of(value))


def _props_key(modifier: Modifier) -> str:
    """The field's custom property that holds a mask's collection of props, once it has had one."""
    return f"gs_props_{modifier.persistent_uid}"


class Mask(Handle):
    """Something on the ground that the density or height of one field follows."""

    _SETTINGS = MASK

    def __init__(self, modifier: Modifier) -> None:
        self._field, self._identity = modifier.id_data, modifier.persistent_uid

    @property
    def _modifier(self) -> Modifier:
        for modifier in modifiers_of(self._field, mask_group.role):
            if modifier.persistent_uid == self._identity:
                return modifier
        raise ReferenceError

    @property
    def _block(self) -> Object:
        return self._field

    @property
    def _ground(self) -> Object:
        return input_of(_stage(self._field, scatter, sow_scatter), "Ground").value

    def _slot(self, setting: Setting) -> Slot:
        if setting.name == "props" and (key := _props_key(self._modifier)) in self._field:
            return Slot(self._field, f'["{key}"]')
        kind = _ScatterSlot if setting.name == "scatter" else Slot
        return kind(input_of(self._modifier, setting.key), "value")

    def _completed(self, values: dict[str, Any]) -> dict[str, Any]:
        _check_mask(values, self._ground)
        if other := values.get("scatter"):
            # The mask reads the prop's own field.
            unpool(other)
        _check_objects(values, self._field)
        source = values.get("source")
        return open_ends(self, values, [name for name in _RANGES if name == source]) | values

    def _changed(self, values: dict[str, Any]) -> None:
        image: Found[Image] = values.get("image")
        if role_of(image) == "image" and not image.colorspace_settings.is_data:
            # The image is read as data, so that mid gray means half the grass.
            on_commit(setattr, image.colorspace_settings, "is_data", True)
        if values.keys() & {"group", "source", "scatter", "props", "curve"}:
            # The upkeep follows renamed vertex groups, gives masks the ground's paths, and puts the
            # scatters in order.
            request_upkeep(scene_of(self._ground))

    @action()
    def remove(self) -> None:
        self._found("source")  # This raises an error if the mask was already removed.
        set_property(self._field, _props_key(self._modifier), None)
        remove_modifier(self._modifier)
        request_purge()


def _stage(field: Object, *groups: Group) -> Modifier:
    return next(filter(None, (modifier_of(field, group.role) for group in groups)))


def masks_of(field: Object) -> list[Mask]:
    return [Mask(modifier) for modifier in modifiers_of(field, mask_group.role)]


def identity_of(mask: Mask) -> int:
    """A number that identifies a mask within its field, whatever the order of the masks."""
    return mask._identity


def new_mask(field: Object, settings: dict[str, Any]) -> Mask:
    values = checked(MASK, settings, "mask")
    mask = Mask(add_modifier(field, mask_group.tree(), before=_stage(field, tufts, place_plants)))
    mask.update(**values)
    return mask


def _check_mask(values: dict[str, Any], ground: Object) -> None:
    group, layer = values.get("group"), values.get("layer")
    if group and group not in attribute_names(ground):
        raise GreenswardError(f"{ground.name!r} has no vertex group {group!r}: add it first")
    if layer and layer not in [existing.name for existing in layers_of(ground)]:
        raise GreenswardError(f"{ground.name!r} has no layer {layer!r}: add it first")
    check_ranges(values, _RANGES)


def _check_objects(values: dict[str, Any], field: Object) -> None:
    if (curve := values.get("curve")) and curve.type == "MESH":
        evaluated(curve, leaves_modes=False)
    if curve and not may_draw_lines(curve):
        raise MASK["curve"].refusal(curve.name, "a curve, strokes or a mesh of bare edges")
    if other := values.get("scatter"):
        if not is_scatter(other):
            raise MASK["scatter"].refusal(
                other.name, "a scatter, or a tree, bush or stone of Add Prop"
            )
        if field in (field_of(other), *fields_read_by(field_of(other))):
            raise GreenswardError(
                f"{other.name!r} is this scatter or keeps near it, so neither could be placed "
                "first: pick another"
            )


def wire_prop_masks(field: Object) -> None:
    """Give masks the fields of the props in their collections. A pool is where its props are."""
    for modifier in modifiers_of(field, mask_group.role):
        key = _props_key(modifier)
        # Props sway, so a collection of them in an input would rebuild the field on every frame.
        if given := input_of(modifier, "Props").value:
            set_property(field, key, given)
            ui: Any = field.id_properties_ui(key)
            ui.update(id_type="COLLECTION", description=MASK["props"].tip)
            set_inputs(modifier, {"Props": None})
        props = [*getattr(field.get(key), "all_objects", ())]
        props += picked_props(input_of(modifier, "Scatter").value)
        set_stands(modifier, [field_of(x) for x in props if is_scatter(x) and is_prop(x)])


def wire_masks(field: Object, paths: Collection | None, stands: list[Object]) -> None:
    """`stands` holds the hidden fields of the scatters and props that may shade this field."""
    wire_prop_masks(field)
    for modifier in modifiers_of(field, mask_group.role):
        set_inputs(modifier, {"Paths": paths})
        set_list(modifier, "Trees", stands if may_have(Mask(modifier), "source", "shade") else [])
        if (other := input_of(modifier, "Scatter").value) and not owner_of(other):
            set_inputs(modifier, {"Scatter": None})
            request_purge()
