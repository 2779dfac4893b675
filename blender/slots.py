"""The one place where each setting's value lives."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from bpy.types import FCurve, NodeTree, Object

from ..core.errors import GreenswardError
from ..core.setting import Setting, unknown
from ..formats.colors import parse_hex
from .animation import all_curves
from .images import as_image, as_sprite, keep_packed, sheet_name
from .modifiers import input_of, modifier_of
from .transactions import assign, check_editable, on_commit, tag


@dataclass(frozen=True)
class Slot:
    """A property of a struct, as `layout.prop` and `keyframe_insert` take it."""

    owner: Any
    property: str

    def read(self, setting: Setting) -> Any:
        stored = getattr(self.owner, self.property)
        return (sheet_name(stored) or stored) if setting.kind == "sprite" else setting.shown(stored)

    def curves(self) -> list[FCurve]:
        is_custom = self.property.startswith("[")
        path = self.property if is_custom else self.owner.path_from_id(self.property)
        return [curve for curve in all_curves(self.owner.id_data) if curve.data_path == path]

    def is_animated(self) -> bool:
        """Whether keyframes, a driver or a node link set the value."""
        return bool(self.curves()) or getattr(self.owner, "is_linked", False)

    def highest(self) -> float:
        """The highest of a number's current value and its keyframes' values."""
        keyed = [key.co.y for curve in self.curves() for key in curve.keyframe_points]
        return max([getattr(self.owner, self.property), *keyed])

    def first_color(self) -> tuple[float, ...]:
        """A color as stored, with each keyed channel at its first keyframe."""
        keys = {x.array_index: x.keyframe_points for x in self.curves() if not x.driver}
        now = enumerate(getattr(self.owner, self.property))
        return tuple(keys[n][0].co.y if keys.get(n) else part for n, part in now)

    def write(self, setting: Setting, value: Any) -> None:
        if setting.kind in ("image", "sprite"):
            keep_packed(value)
        assign(self.owner, **{self.property: setting.stored(value)})
        tag(self.owner.id_data)

    def keyframe(self, setting: Setting, frame: float) -> None:
        check_editable(self.owner.id_data)
        name = self.property
        if not name.startswith("[") and not self.owner.bl_rna.properties[name].is_animatable:
            raise GreenswardError(f"Blender cannot keyframe {setting.name}: use a second field")
        on_commit(lambda: self.owner.keyframe_insert(name, frame=frame))


def modifier_slot(obj: Object, setting: Setting) -> Slot:
    modifier = modifier_of(obj, setting.home)
    if modifier is None or setting.key not in modifier.node_group.interface.items_tree:
        raise GreenswardError(
            f"{obj.name!r} has no {setting.name}, since its modifier was applied or removed: "
            "undo that, or add it anew"
        )
    return Slot(input_of(modifier, setting.key), "value")


def node_slot(tree: NodeTree, node_name: str, setting: Setting) -> Slot:
    node = tree.nodes.get(node_name) if tree else None
    if node is None or (node.type == "GROUP" and setting.key not in node.inputs):
        raise GreenswardError(
            f"{setting.name} lives in the node {node_name!r}, which was renamed or removed: "
            "restore it"
        )
    if node.type == "TEX_IMAGE":
        return Slot(node, "image")
    return Slot(node.inputs[setting.key], "default_value")


def _checked_color(setting: Setting, value: Any) -> tuple[float, ...]:
    refusal = setting.refusal(value, 'a hex color such as "#88aa44", or linear red, green and blue')
    try:
        channels = np.array(parse_hex(value) if isinstance(value, str) else value, dtype=float)
    except (GreenswardError, TypeError, ValueError, OverflowError):
        raise refusal from None
    if channels.shape not in ((3,), (4,)) or not np.all((channels >= 0) & (channels <= 1e4)):
        raise refusal
    return tuple(channels[:3].tolist())


def prepared(setting: Setting, value: Any) -> Any:
    """Check a value for a setting, and load the file if the value is an image's path."""
    if setting.kind == "color":
        return _checked_color(setting, value)
    if setting.kind in ("object", "collection"):
        wanted = bpy.types.Object if setting.kind == "object" else bpy.types.Collection
        # A handle stands for its object.
        given = value if isinstance(value, bpy.types.ID) else getattr(value, "object", value)
        if value is None or isinstance(given, wanted):
            return given
        raise setting.refusal(value, f"a Blender {setting.kind}, or None")
    if setting.kind in ("image", "sprite"):
        if value is None and setting.kind == "image":
            return None
        if isinstance(value, str | Path | bpy.types.Image):
            return (
                as_sprite(value) if setting.kind == "sprite" else as_image(value, setting.is_data)
            )
        raise setting.refusal(value, "an image or the path of one")
    return setting.checked(value)


def checked(
    settings: Mapping[str, Setting], values: Mapping[str, Any], what: str
) -> dict[str, Any]:
    """Valid values for the named settings. Call it in a transaction, since it may load images."""
    for name in values:
        if name not in settings:
            raise unknown(f"{what} setting", name, settings)
    return {name: prepared(settings[name], value) for name, value in values.items()}
