"""The settings of whatever is selected."""

from typing import Any

from bpy.types import Camera, Context, UILayout

from ..core.stamps import role_of
from ..features.finding import grounds, handles_of
from ..features.ground.handle import Ground
from ..features.ground_groups import is_ground
from ..features.handle import Handle
from ..features.placing.standing import Placed
from ..features.placing.walking import Walker
from ..features.props.toon import can_be_toon
from ..features.terrain.handle import Terrain
from ..operators.selection import active_field
from .base import button, notice
from .camera import draw_camera
from .pages import Page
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


class GREENSWARD_PT_selected(Page):
    bl_label = ""
    page = "SELECTED"

    def draw_header(self, context: Context) -> None:
        layout = self.layout
        obj = next((x.object for x in _shown(context)), context.view_layer.objects.active)
        layout.label(text=obj.name if obj else "Nothing Selected", translate=False)

    def fill(self, layout: UILayout, context: Context) -> None:
        obj, handles = context.view_layer.objects.active, _shown(context)
        for handle in handles:
            DRAWINGS[type(handle)](layout, context, handle)
        if role_of(obj) == "grass" and not handles:
            notice(layout, "This grass has lost a modifier: undo that, or delete it", "ERROR")
        elif obj and isinstance(obj.data, Camera):
            draw_camera(layout, obj.data)
        elif obj and can_be_toon(obj) and role_of(obj) in (None, "prop"):
            _draw_own_object(layout, context, handles)
        elif not handles:
            notice(layout, "Click something on the land, or in the list")


def _draw_own_object(layout: UILayout, context: Context, handles: list[Handle]) -> None:
    obj = context.view_layer.objects.active
    if grounds(context.scene) and not is_ground(obj):
        column = layout.column(align=True)
        if not any(isinstance(x, Placed | Walker) for x in handles):
            if not role_of(obj):
                button(column, "place_on_ground", "CON_SHRINKWRAP")
            button(column, "follow_path", "CON_FOLLOWPATH")
        if not any(isinstance(x, Walker) for x in handles):
            button(column, "pad_under_selected", "HOME")
    # Our own house and figure have toon materials already.
    if not role_of(obj):
        column = layout.column(align=True)
        button(column, "apply_toon_material", "MATERIAL")
        button(column, "add_cloud_shadows", "OUTLINER_OB_VOLUME")
