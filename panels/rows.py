"""Rows and folding sections, made from the declarations of the settings."""

from collections.abc import Iterable
from typing import Any

import bpy

from ..blender.images import sheet_name
from ..core.setting import Setting, snake, title
from ..features.handle import has_effect, settings_of, slot_of
from .base import button

# Blender shows these units itself.
_NATIVE_UNITS = ("", "m", "°", "s", "Hz")
# Only a label that says so already goes without its unit.
_NAMED_UNITS = ("frames",)


def label_of(setting: Setting) -> str:
    """Without the words that its section's title has said."""
    label = setting.label.removeprefix(setting.panel.removesuffix("s") + " ")
    is_plain = setting.unit in _NATIVE_UNITS + _NAMED_UNITS
    return label if is_plain else f"{label} ({setting.unit})"


def _beside(row: Any, label: str) -> Any:
    """The value's side of a row that holds something other than a property."""
    split = row.split(factor=0.4)
    left = split.row()
    left.alignment = "RIGHT"
    left.label(text=label)
    return split.row(align=True)


def _sprite_menu(row: Any, setting: Setting, image: Any) -> None:
    name = title(sheet_name(image) or "") or (image.name if image else "None")
    row.operator_menu_enum("greensward.choose_sprite", "sheet", text=name).setting = setting.name


def draw_setting(layout: Any, handle: Any, name: str, choices: Any = None, **owner: Any) -> None:
    """One row. `choices` has a list to pick from for some texts; `owner` is for Load Image."""
    setting, slot = settings_of(handle)[name], slot_of(handle, name)
    row, label = layout.row(align=True), label_of(setting)
    row.active = has_effect(handle, setting)
    if setting.kind == "sprite":
        row = _beside(row, label)
        _sprite_menu(row, setting, getattr(slot.owner, slot.property))
    elif setting.kind in ("image", "object", "collection"):
        row.prop_search(slot.owner, slot.property, bpy.data, f"{setting.kind}s", text=label)
    elif choices and name in choices:
        options = {"text": label, "results_are_suggestions": True}
        row.prop_search(slot.owner, slot.property, *choices[name], **options)
    else:
        row.prop(slot.owner, slot.property, text=label)
    if setting.kind in ("image", "sprite"):
        button(row, "load_image", "FILEBROWSER", "", setting=name, **owner)


def draw_settings(layout: Any, handle: Any, settings: Iterable[Setting], **options: Any) -> None:
    column = layout.column()
    for setting in settings:
        draw_setting(column, handle, setting.name, **options)


def sections(settings: dict[str, Setting]) -> dict[str, list[Setting]]:
    """The settings by the title of their section, in the order of their declaration."""
    found: dict[str, list[Setting]] = {}
    for setting in settings.values():
        found.setdefault(setting.panel, []).append(setting)
    return found


def fold(layout: Any, name: str, key: str = "") -> Any:
    """The body of a folding section, or None while it is folded."""
    header, body = layout.panel(f"greensward.{key}{name}", default_closed=True)
    header.label(text=name)
    return body


def draw_sections(
    layout: Any, handle: Any, groups: dict[str, list[Setting]], key: str = "", **options: Any
) -> None:
    """Folding sections. One that starts with its own switch has it in the header."""
    for name, settings in groups.items():
        if not any(has_effect(handle, setting) for setting in settings):
            continue
        header, body = layout.panel(f"greensward.{key}{name}", default_closed=True)
        if settings[0].name == snake(name) and settings[0].kind == "boolean":
            slot = slot_of(handle, settings[0].name)
            header.use_property_split = False
            header.prop(slot.owner, slot.property, text="")
            settings = settings[1:]
        header.label(text=name)
        if body:
            draw_settings(body, handle, settings, **options)
