"""The settings of whatever is selected."""

from typing import Any

from bpy.types import Context, UILayout

from ..core.stamps import role_of
from ..features.finding import handles_of
from ..features.ground.handle import Ground
from ..features.props.toon import can_be_toon
from ..features.terrain.handle import Terrain
from ..operators.selection import active_field
from .base import Sidebar, button, notice
from .registry import DRAWINGS


def _shown(context: Context) -> list[Any]:
    """The handles whose settings the panel shows.

    While a field is painted, its ground is the active object, but the panel shows the field.
    """
    if context.mode == "PAINT_WEIGHT" and (field := active_field(context)):
        return [field]
    obj = context.view_layer.objects.active
    found = handles_of(obj) if obj and obj.users_scene else []
    # A terrain's drawing includes its ground settings, so its ground handle is left out.
    return [x for x in found if type(x) is not Ground or not isinstance(found[0], Terrain)]


class GREENSWARD_PT_selected(Sidebar):
    bl_label = ""

    @classmethod
    def poll(cls, context: Context) -> bool:
        obj = context.view_layer.objects.active
        return super().poll(context) and bool(
            obj and (_shown(context) or can_be_toon(obj) or role_of(obj) == "grass")
        )

    def draw_header(self, context: Context) -> None:
        layout = self.layout
        obj = next((x.object for x in _shown(context)), context.view_layer.objects.active)
        layout.label(text=obj.name, translate=False)

    def fill(self, layout: UILayout, context: Context) -> None:
        obj, handles = context.view_layer.objects.active, _shown(context)
        for handle in handles:
            DRAWINGS[type(handle)](layout, context, handle)
        if role_of(obj) == "grass" and not handles:
            notice(layout, "This grass has lost a modifier: undo that, or delete it", "ERROR")
        elif can_be_toon(obj) and not role_of(obj):
            column = layout.column(align=True)
            button(column, "apply_toon_material", "MATERIAL")
            button(column, "add_cloud_shadows", "OUTLINER_OB_VOLUME")
