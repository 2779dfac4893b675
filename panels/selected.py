"""The settings of whatever is selected."""

from collections.abc import Callable
from typing import Any

from ..core.stamps import role_of
from ..features.characters.handle import Character
from ..features.drifts.handle import Drift
from ..features.finding import handles_of
from ..features.grass.handle import Grass
from ..features.ground.handle import Ground
from ..features.gusts.handle import Gust
from ..features.paths.handle import Path
from ..features.props.toon import can_be_toon
from ..features.scatter.handle import Plant, Scatter
from ..features.streams.handle import Stream
from ..features.terrain.handle import Terrain
from ..operators.selection import active_field
from .actors import draw_character, draw_drift, draw_gust
from .base import Sidebar, button, notice
from .curves import draw_path, draw_stream
from .grass import draw_grass
from .ground import draw_ground
from .scatter import draw_plants
from .terrain import draw_terrain

_DRAWINGS: dict[type, Callable[[Any, Any, Any], None]] = {
    Terrain: draw_terrain,
    Ground: draw_ground,
    Grass: draw_grass,
    Scatter: draw_plants,
    Plant: draw_plants,
    Path: draw_path,
    Stream: draw_stream,
    Character: draw_character,
    Gust: draw_gust,
    Drift: draw_drift,
}


def _shown(context: Any) -> list[Any]:
    """While a ground is painted it is the active object, but the brush is its field's."""
    if context.mode == "PAINT_WEIGHT" and (field := active_field(context)):
        return [field]
    obj = context.view_layer.objects.active
    found = handles_of(obj) if obj and obj.users_scene else []
    # A terrain shows all that it has as a ground.
    return [x for x in found if type(x) is not Ground or not isinstance(found[0], Terrain)]


class GREENSWARD_PT_selected(Sidebar):
    bl_label = ""

    @classmethod
    def poll(cls, context: Any) -> bool:
        obj = context.view_layer.objects.active
        return super().poll(context) and bool(
            obj and (_shown(context) or can_be_toon(obj) or role_of(obj) == "grass")
        )

    def draw_header(self, context: Any) -> None:
        layout: Any = self.layout
        obj = next((x.object for x in _shown(context)), context.view_layer.objects.active)
        layout.label(text=obj.name, translate=False)

    def fill(self, layout: Any, context: Any) -> None:
        obj, handles = context.view_layer.objects.active, _shown(context)
        for handle in handles:
            _DRAWINGS[type(handle)](layout, context, handle)
        if role_of(obj) == "grass" and not handles:
            notice(layout, "This grass has lost a modifier: undo that, or delete it", "ERROR")
        elif can_be_toon(obj) and not role_of(obj):
            column = layout.column(align=True)
            button(column, "apply_toon_material", "MATERIAL")
            button(column, "add_cloud_shadows", "OUTLINER_OB_VOLUME")
