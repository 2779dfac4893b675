"""Moods, gusts and things in the air."""

from bpy.types import Context

from ..blender.actions import action
from ..features.curves import kind_of
from ..features.drifts.handle import add_drift
from ..features.ground_groups import is_ground
from ..features.gusts.handle import add_gust, can_blow, gusts, new_source
from ..features.weather.handle import weather
from ..settings.actors import GUST
from ..settings.drift import DRIFT
from ..settings.weather import MOOD
from .base import Action, as_property, item_at, list_index
from .selection import SELECT_MESH, activate, nearest_ground, selected


class GREENSWARD_OT_apply_mood(Action):
    """Set the wind, the clouds and the fog for this mood. Colors and directions stay"""

    bl_idname = "greensward.apply_mood"
    bl_label = "Apply Mood"

    mood: as_property(MOOD)

    def run(self, context: Context) -> None:
        weather(context.scene).apply_mood(self.mood)


class GREENSWARD_OT_add_gust(Action):
    """Let the selected objects blow on grass and plants, or else a new empty at the 3D cursor"""

    bl_idname = "greensward.add_gust"
    bl_label = "Add Gust"
    modes = ("OBJECT",)

    kind: as_property(GUST["kind"])

    def run(self, context: Context) -> None:
        scene = context.scene
        taken = [gust.object for gust in gusts(scene)]
        sources = [obj for obj in selected(context) if can_blow(obj) and obj not in taken]
        sources = [obj for obj in sources if not (is_ground(obj) or kind_of(obj))]
        with action():
            sources = sources or [new_source(scene.collection, scene.cursor.location)]
            for obj in sources:
                add_gust(obj, self.kind, start_frame=scene.frame_current)
        activate(context, sources[-1])


class GREENSWARD_OT_remove_gust(Action):
    """Stop this gust. Its object stays"""

    bl_idname = "greensward.remove_gust"
    bl_label = "Remove Gust"

    index: list_index()

    def run(self, context: Context) -> None:
        item_at(gusts(context.scene), self.index, "gust").remove()


class GREENSWARD_OT_add_drift(Action):
    """Fill the camera's view with things that the wind carries"""

    bl_idname = "greensward.add_drift"
    bl_label = "Add Drift"
    modes = ("OBJECT",)

    kind: as_property(DRIFT["kind"])

    @classmethod
    def needs(cls, context: Context) -> str | None:
        return None if nearest_ground(context) else SELECT_MESH

    def run(self, context: Context) -> None:
        activate(context, add_drift(nearest_ground(context), self.kind).object)
