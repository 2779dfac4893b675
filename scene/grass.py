"""A field of grass.

The user sees one object, which only draws. The field that it draws is an object in no scene.
"""

from typing import Any

import bpy
import numpy as np

from ..core.blocks import atomic, purge_unused
from ..core.errors import GreenswardError
from ..core.setting import Setting
from ..core.stamps import role_of
from ..nodes import live
from ..nodes.endless import follow_camera
from ..nodes.masks import mask as mask_group
from ..nodes.scatter import scatter
from ..nodes.tufts import tufts
from ..settings.grass import GRASS, MASK, STYLE_STARTS
from ..settings.ground import GROUND, PATCHES
from ..shaders.grass import new_grass_material
from . import watcher
from .ground import Ground, checked_ground, ground_slot, make_ground, release_ground
from .handle import Handle, ObjectHandle, checked
from .images import sheet_name, tint_gain
from .layers import LOOK, check_ranges, layers_of
from .lookup import evaluated, home_collection, new_object, scene_of
from .modifiers import (
    add_modifier,
    input_of,
    modifier_of,
    modifiers_of,
    remove_modifier,
    set_inputs,
)
from .own_colors import own_attribute, own_image
from .roots import drawn_roots
from .slots import Slot, modifier_slot, node_slot
from .staging import allow_cut_outs

# On the grass object, where Blender remaps it when both are copied together.
GROUND_KEY = "gs_ground"
_SPRITE_SETTINGS = [setting for setting in GRASS.values() if setting.kind == "sprite"]
# A new material has no images, and its sprites share one group, which has only one default color.
_STARTS = {name: s.default for name, s in GRASS.items() if s.kind in ("sprite", "color")}


def field_of(obj: Any) -> Any:
    modifier = modifier_of(obj, live.grass.role)
    field = modifier and input_of(modifier, "Field").value
    is_whole = field and modifier_of(field, scatter.role) and modifier_of(field, tufts.role)
    return field if is_whole else None


def is_grass(obj: Any) -> bool:
    return role_of(obj) == "grass" and field_of(obj) is not None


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

    def _slot(self, setting: Setting) -> Slot:
        return Slot(input_of(self._modifier, setting.socket), "value")

    def _completed(self, values: dict[str, Any]) -> dict[str, Any]:
        _check_mask(values, input_of(modifier_of(self._field, scatter.role), "Ground").value)
        return values

    def _changed(self, values: dict[str, Any]) -> None:
        if role_of(values.get("image")) == "image":
            # Mid gray means half the grass.
            values["image"].colorspace_settings.name = "Non-Color"

    def remove(self) -> None:
        self._found("source")  # Refuses a mask that is gone.
        remove_modifier(self._modifier)
        purge_unused()


def _check_mask(values: dict[str, Any], ground: Any) -> None:
    group, layer = values.get("group"), values.get("layer")
    if (
        group
        and group not in ground.vertex_groups
        and group not in evaluated(ground).data.attributes
    ):
        raise GreenswardError(f"{ground.name!r} has no vertex group {group!r}: add it first")
    if layer and layer not in [existing.name for existing in layers_of(ground)]:
        raise GreenswardError(f"{ground.name!r} has no layer {layer!r}: add it first")
    check_ranges(values, ("slope", "elevation"))


class Grass(ObjectHandle):
    """A field of grass. It has its ground's patch colors as settings too."""

    _SETTINGS = GRASS | {setting.name: setting for setting in PATCHES}

    @property
    def _field(self) -> Any:
        field = field_of(self.object)
        if field is None:
            raise GreenswardError(f"{self.object.name!r} lost its Grass modifier: add grass anew")
        return field

    @property
    def _material(self) -> Any:
        return input_of(modifier_of(self._field, tufts.role), "Material").value

    @property
    def ground(self) -> Ground:
        return Ground(self.object[GROUND_KEY])

    def _slot(self, setting: Setting) -> Slot:
        if setting.name in GROUND:
            return ground_slot(self.ground.object, setting)
        if setting.home.startswith("geometry."):
            return modifier_slot(self._field, setting)
        return node_slot(self._material and self._material.node_tree, setting.home, setting)

    def _has_effect(self, setting: Setting) -> bool:
        if setting.panel == "Blade Shading" and not (self.style == "blade" or self.card_shading):
            return False
        return super()._has_effect(setting)

    def _completed(self, values: dict[str, Any]) -> dict[str, Any]:
        _check_sources(values, self.object[GROUND_KEY])
        implied: dict[str, Any] = {}
        for setting in _SPRITE_SETTINGS:
            if image := values.get(setting.name):
                implied |= self._fitted(setting.name.removesuffix("sprite"), image, values)
        for name, source in (("color_image", "image"), ("color_attribute", "attribute")):
            if values.get(name):
                implied["color_source"] = source
        return implied | self._own_color(values) | values

    def _own_color(self, values: dict[str, Any]) -> dict[str, Any]:
        """A color source that is given nothing to read takes what the ground itself shows."""
        source, ground = values.get("color_source"), self.object[GROUND_KEY]
        if source == "image" and not (values.get("color_image") or self.color_image):
            return own_image(ground)
        if source == "attribute" and not (values.get("color_attribute") or self.color_attribute):
            return own_attribute(ground)
        return {}

    def _adopt_own_color(self) -> None:
        """For a color source that was picked in the sidebar, which writes it directly."""
        for name, value in self._own_color({"color_source": self.color_source}).items():
            setting, slot = self._found(name)
            slot.write(setting, value)

    def _fitted(self, prefix: str, image: Any, values: dict[str, Any]) -> dict[str, Any]:
        """The grid, coloring and proportions that suit a new sprite."""
        is_ours = sheet_name(image) is not None
        columns = values.get(f"{prefix}columns", 4 if is_ours else 1)
        rows = values.get(f"{prefix}rows", 1)
        aspect = min(max(image.size[0] / columns / (image.size[1] / rows), 0.01), 100)
        fitted: dict[str, Any] = {f"{prefix}columns": columns, f"{prefix}rows": rows}
        fitted[f"{prefix}coloring"] = ("petals" if is_ours else "own") if prefix else "tinted"
        if f"{prefix}aspect" in GRASS:
            fitted[f"{prefix}aspect"] = aspect
        elif not (prefix or is_ours):
            fitted["width"] = values.get("height", self.height) * aspect
        return fitted

    def _changed(self, values: dict[str, Any]) -> None:
        for setting in _SPRITE_SETTINGS:
            if image := values.get(setting.name):
                node = self._material.node_tree.nodes[setting.home.removesuffix(" Image")]
                node.inputs["Gain"].default_value = 1.0 if sheet_name(image) else tint_gain(image)
        watcher.refresh(scene_of(self.object))

    @property
    def masks(self) -> list[Mask]:
        return [Mask(modifier) for modifier in modifiers_of(self._field, mask_group.role)]

    def add_mask(self, source: str, **settings: Any) -> Mask:
        """Make density or height follow the ground. Masks multiply."""
        with atomic():
            values = checked(MASK, {"source": source} | settings, "mask")
            _check_mask(values, self.ground.object)
            last = modifier_of(self._field, tufts.role)
            mask = Mask(add_modifier(self._field, mask_group.tree(), before=last))
        mask.update(**values)
        return mask

    def _messages(self) -> list[str]:
        """What the field reported when it was last evaluated."""
        stage = self.endless and modifier_of(self.object, follow_camera.role)
        stage = stage or modifier_of(self._field, tufts.role)
        return [warning.message for warning in stage.node_warnings]

    def _last_count(self) -> int:
        counts = [int(text.split()[0]) for text in self._messages() if text.endswith(" tufts")]
        return counts[0] if counts else 0

    def _is_thinned(self) -> bool:
        return any("limit" in text for text in self._messages())

    def roots(self) -> np.ndarray:
        """World positions, (N, 3), of the tufts that the viewport draws now."""
        return drawn_roots(self.object)

    def remove(self) -> None:
        scene = scene_of(self.object)
        ground = self.object[GROUND_KEY]
        bpy.data.objects.remove(self.object)
        purge_unused()
        release_ground(ground)
        watcher.refresh(scene)
        purge_unused()


def _check_sources(values: dict[str, Any], ground: Any) -> None:
    for name in ("color_attribute", "uv_map"):
        if values.get(name) and values[name] not in evaluated(ground).data.attributes:
            raise GRASS[name].refusal(values[name], f"the name of one that {ground.name!r} has")
    for name in ("obstacles", "plants"):
        members = list(values[name].all_objects) if values.get(name) else []
        if ground in members or any(role_of(member) == "grass" for member in members):
            raise GreenswardError(
                f"The collection {values[name].name!r} holds the ground or grass, so it cannot be "
                f"the {name}: move the {name} to a collection of their own"
            )
    plant = values.get("plant")
    if plant and (plant == ground or role_of(plant) == "grass"):
        raise GreenswardError(f"{plant.name!r} is the ground or grass: plant another object")


def add_grass(ground: Any, **settings: Any) -> Grass:
    """Grow grass on any mesh object. Its mesh and materials are left alone."""
    ground = checked_ground(ground)
    with atomic():
        style = checked(GRASS, {"style": settings.get("style", "sprite")}, "grass")["style"]
        starts = _STARTS | STYLE_STARTS.get(style, {})
        if "sprite" in settings:
            starts.pop("width", None)
        values = checked(Grass._SETTINGS, starts | settings, "grass")
        _check_sources(values, ground)
        make_ground(ground)

        material = new_grass_material(ground[LOOK])
        field = new_object("Grass Field", "field")
        uv_map = getattr(ground.data.uv_layers.active, "name", "")
        set_inputs(add_modifier(field, scatter.tree()), {"Ground": ground, "UV Map": uv_map})
        set_inputs(add_modifier(field, tufts.tree()), {"Material": material})
        obj = new_object("Grass", "grass", home_collection(ground))
        obj[GROUND_KEY] = ground
        obj.data.materials.append(material)
        set_inputs(add_modifier(obj, live.grass.tree()), {"Field": field})
        obj.lock_location = obj.lock_rotation = obj.lock_scale = (True, True, True)
        obj.visible_shadow = obj.visible_raycast = False
        grass = Grass(obj)
        grass.update(**values)
    allow_cut_outs(scene_of(ground))
    watcher.start(scene_of(ground))
    return grass
