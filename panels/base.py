"""What panels share: their place, notices, buttons and folding lists."""

import textwrap
from typing import Any

import bpy

from ..core.errors import GreenswardError
from ..upgrades.upgrade import file_state


class Sidebar(bpy.types.Panel):
    bl_space_type = "VIEW_3D"
    bl_region_type = "UI"
    bl_category = "Greensward"

    @classmethod
    def poll(cls, context: Any) -> bool:
        """Reading a setting of an older file would upgrade it, and the sidebar asks first."""
        return file_state() == "current"

    def fill(self, layout: Any, context: Any) -> None:
        raise NotImplementedError

    def draw(self, context: Any) -> None:
        layout: Any = self.layout
        try:
            self.fill(layout, context)
        except GreenswardError as error:
            notice(layout, str(error), "ERROR")


def notice(layout: Any, text: str, icon: str = "INFO") -> Any:
    """A message wrapped to the sidebar's width. A warning's box is returned, to hold its fix."""
    context: Any = bpy.context
    width = context.region.width / context.preferences.system.ui_scale if context.region else 280
    # What is left beside the tabs, the margins and the icon, over the width of a mean letter.
    letters = int((width - 85) / 5.9)
    holder = layout.box() if icon == "ERROR" else layout
    column = holder.column(align=True)
    column.scale_y = 0.8
    for number, line in enumerate(textwrap.wrap(text, max(letters, 12))):
        column.label(text=line, icon="BLANK1" if number else icon, translate=False)
    return holder


def button(
    layout: Any, name: str, icon: str | int = "NONE", text: str | None = None, **properties: Any
) -> None:
    """An icon that is a number is a thumbnail's."""
    options: dict[str, Any] = {"icon" if isinstance(icon, str) else "icon_value": icon}
    drawn = layout.operator(
        f"greensward.{name}", **options | ({} if text is None else {"text": text})
    )
    for key, value in properties.items():
        setattr(drawn, key, value)


def list_item(layout: Any, key: str, label: str, is_open: bool = False) -> tuple[Any, Any]:
    """A folding row: the place for its small buttons, and its body, or None while it is folded."""
    header, body = layout.panel(f"greensward.{key}", default_closed=not is_open)
    header.label(text=label, translate=False)
    tools = header.row(align=True)
    tools.emboss = "NONE"
    return tools, body
