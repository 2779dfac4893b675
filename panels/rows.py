"""Rows and folding sections, made from the declarations of the settings."""

from collections.abc import Iterable
from typing import Any

import bpy
from bpy.types import ID, UILayout

from ..core.setting import Setting, snake
from ..features.handle import Handle, has_effect, settings_of, slot_of
from ..operators.pickers import picker_of
from .base import button

# Blender shows these units itself.
_NATIVE_UNITS = ("", "m", "°", "s", "Hz")
# These units are left out of a label, since the label names them already.
_NAMED_UNITS = ("frames",)
# The title of the section that holds all that is seldom needed.
MORE = "More"


def label_of(setting: Setting, is_alone: bool = False) -> str:
    """A setting's label with its unit. In its section, it lacks the words of that one's title."""
    title = "" if is_alone else setting.panel.removesuffix("s") + " "
    label = setting.label.removeprefix(title)
    is_plain = setting.unit in _NATIVE_UNITS + _NAMED_UNITS
    return label if is_plain else f"{label} ({setting.unit})"


def beside(row: UILayout, label: str, share: float = 0.42) -> UILayout:
    """Draw a label at the left of a row, and return the layout for the value at its right."""
    split = row.split(factor=share, align=True)
    split.label(text=label)
    return split.row(align=True)


def is_used(handle: Handle, setting: Setting) -> bool:
    """False for a setting of another style, kind or shape, which is then hidden.

    A setting whose switch is merely off counts as used, and is grayed out.
    """
    choices = {name: wanted for name, wanted in setting.when.items() if wanted is not True}
    return all(getattr(handle, name) in wanted for name, wanted in choices.items())


def draw_thumbnail(layout: UILayout, name: str, scale: float = 3.0) -> UILayout:
    """Draw a thumbnail that opens the other choices, and return the layout beside it."""
    row, manager = layout.row(), bpy.context.window_manager
    row.template_icon_view(manager, picker_of(name), show_labels=True, scale=scale, scale_popup=4)
    return row.column(align=True)


def draw_picker(layout: UILayout, name: str, scale: float = 3.0) -> UILayout:
    """Draw a thumbnail with the name of its choice, and return the layout below the name."""
    column = draw_thumbnail(layout, name, scale)
    column.prop(bpy.context.window_manager, picker_of(name), text="")
    return column


def draw_setting(
    layout: UILayout,
    handle: Handle,
    name: str,
    choices: dict[str, tuple[ID, str]] | None = None,
    is_alone: bool = False,
    **owner: Any,
) -> None:
    """Draw one setting's row.

    `choices` holds the collections from which some text settings are picked. `owner` holds the
    properties for the Load Image button.
    """
    setting, slot = settings_of(handle)[name], slot_of(handle, name)
    row, label = layout.row(align=True), label_of(setting, is_alone)
    row.active = has_effect(handle, setting)
    if setting.kind in ("float", "integer", "boolean"):
        # With the label inside it, the field has the whole width of the row.
        row.prop(slot.owner, slot.property, text=label)
    elif setting.kind == "sprite":
        button(draw_picker(row, name, 2), "load_image", "FILEBROWSER", "Load...", setting=name)
    elif setting.kind in ("image", "object", "collection"):
        row = beside(row, label)
        row.prop_search(slot.owner, slot.property, bpy.data, f"{setting.kind}s", text="")
        if setting.kind == "image":
            button(row, "load_image", "FILEBROWSER", "", setting=name, **owner)
    elif choices and name in choices:
        options = {"text": "", "results_are_suggestions": True}
        beside(row, label, 0.5).prop_search(slot.owner, slot.property, *choices[name], **options)
    else:
        share = 0.7 if setting.kind == "color" else 0.5 if len(label) > 9 else 0.42
        beside(row, label, share).prop(slot.owner, slot.property, text="")


def draw_settings(
    layout: UILayout, handle: Handle, settings: Iterable[Setting], **options: Any
) -> None:
    column = layout.column(align=True)
    for setting in settings:
        if is_used(handle, setting):
            draw_setting(column, handle, setting.name, **options)


def sections(settings: dict[str, Setting]) -> dict[str, list[Setting]]:
    """The settings by the title of their section, in the order of their declaration."""
    found: dict[str, list[Setting]] = {}
    for setting in settings.values():
        found.setdefault(setting.panel, []).append(setting)
    return found


def draw_first(
    layout: UILayout, handle: Handle, settings: dict[str, Setting], *names: str
) -> dict[str, list[Setting]]:
    """Draw the named settings, which matter most, and return the sections of all the others."""
    draw_settings(layout, handle, [settings_of(handle)[name] for name in names], is_alone=True)
    return sections({name: setting for name, setting in settings.items() if name not in names})


def fold(layout: UILayout, name: str, key: str = "") -> UILayout | None:
    """The body of a folding section, or None while it is folded."""
    header, body = layout.panel(f"greensward.{key}{name}", default_closed=True)
    header.label(text=name)
    return body


def draw_sections(
    layout: UILayout,
    handle: Handle,
    groups: dict[str, list[Setting]],
    key: str = "",
    **options: Any,
) -> None:
    """Draw folding sections. A section whose first setting is its switch has it in the header."""
    for name, settings in groups.items():
        if not any(has_effect(handle, setting) for setting in settings):
            continue
        header, body = layout.panel(f"greensward.{key}{name}", default_closed=True)
        if settings[0].name == snake(name) and settings[0].kind == "boolean":
            slot = slot_of(handle, settings[0].name)
            header.prop(slot.owner, slot.property, text="")
            settings = settings[1:]
        header.label(text=name)
        if body:
            draw_settings(body, handle, settings, **options)


def draw_folds(
    layout: UILayout,
    handle: Handle,
    groups: dict[str, list[Setting]],
    first: Iterable[str],
    key: str,
    **options: Any,
) -> UILayout | None:
    """Draw the sections that are named `first`, and all others inside More.

    Returns the body of More, or None while it is folded.
    """
    shown = {name: groups[name] for name in first if name in groups}
    draw_sections(layout, handle, shown, key, **options)
    if body := fold(layout, MORE, key):
        rest = {name: settings for name, settings in groups.items() if name not in shown}
        draw_sections(body, handle, rest, key, **options)
    return body


def draw_main(layout: UILayout, handle: Handle, *names: str) -> list[Setting]:
    """Draw the named settings of a thing that has few, and return the others for `draw_rest`."""
    groups = draw_first(layout, handle, settings_of(handle), *names)
    return [setting for settings in groups.values() for setting in settings]


def draw_rest(layout: UILayout, handle: Handle, settings: list[Setting]) -> UILayout | None:
    """Draw settings inside More. Returns its body, or None while it is folded."""
    if body := fold(layout, MORE, type(handle).__name__):
        draw_settings(body, handle, settings)
    return body
