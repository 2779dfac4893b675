"""What panels share: their place, notices, buttons and folding lists."""

import textwrap
from typing import Any, Literal

import bpy
from bpy.types import Context, UILayout

from ..core.errors import GreenswardError
from ..operators.clicking import TAB
from ..upgrades.upgrade import file_state


class Sidebar(bpy.types.Panel):
    bl_space_type = "VIEW_3D"
    bl_region_type = "UI"
    bl_category = TAB

    @classmethod
    def poll(cls, context: Context) -> bool:
        """Hide the panel in an older file, since reading a setting would upgrade it unasked."""
        return file_state() == "current"

    def fill(self, layout: UILayout, context: Context) -> None:
        raise NotImplementedError

    def draw(self, context: Context) -> None:
        layout = self.layout
        try:
            self.fill(layout, context)
        except GreenswardError as error:
            notice(layout, str(error), "ERROR")


def notice(
    layout: UILayout, text: str, icon: Literal["INFO", "ERROR", "LIGHT"] = "INFO"
) -> UILayout:
    """Draw a message wrapped to the sidebar's width, and return the layout that holds it.

    A warning has a box, in which the caller can draw its fix.
    """
    context = bpy.context
    width = context.region.width / context.preferences.system.ui_scale if context.region else 280
    # The width left beside the tabs, margins and icon, divided by the width of an average letter.
    letters = int((width - 85) / 5.9)
    holder = layout.box() if icon == "ERROR" else layout
    column = holder.column(align=True)
    column.scale_y = 0.8
    for number, line in enumerate(textwrap.wrap(text, max(letters, 12))):
        column.label(text=line, icon="BLANK1" if number else icon, translate=False)
    return holder


def button(
    layout: UILayout,
    name: str,
    icon: str | int = "NONE",
    text: str | None = None,
    **properties: Any,
) -> None:
    """Draw a button for one of our operators. An integer icon is the ID of a thumbnail."""
    options: dict[str, Any] = {"icon" if isinstance(icon, str) else "icon_value": icon}
    options |= {} if text is None else {"text": text}
    drawn = layout.operator(f"greensward.{name}", **options)
    for key, value in properties.items():
        setattr(drawn, key, value)


def list_item(
    layout: UILayout, key: str, label: str, is_open: bool = False
) -> tuple[UILayout, UILayout | None]:
    """Draw a folding row. Return the layout for its buttons, and its body or None if folded."""
    header, body = layout.panel(f"greensward.{key}", default_closed=not is_open)
    header.label(text=label, translate=False)
    tools = header.row(align=True)
    tools.emboss = "NONE"
    return tools, body
