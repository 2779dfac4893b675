"""The list of all that is ours in the scene."""

from typing import Any

from ..features.finding import listed
from .base import Sidebar

# A crowd of characters would push every setting off the screen.
_MOST_ROWS = 12


class GREENSWARD_PT_outline(Sidebar):
    bl_label = "In This Scene"

    @classmethod
    def poll(cls, context: Any) -> bool:
        return super().poll(context) and bool(listed(context.scene))

    def fill(self, layout: Any, context: Any) -> None:
        column, found = layout.column(align=True), listed(context.scene)
        for feature, obj in found[:_MOST_ROWS]:
            is_active = obj == context.view_layer.objects.active
            options = {"text": obj.name, "icon": feature.icon, "depress": is_active}
            column.operator("greensward.select", translate=False, **options).object_name = obj.name
        if found[_MOST_ROWS:]:
            column.label(text=f"And {len(found) - _MOST_ROWS} more, in the Outliner")
