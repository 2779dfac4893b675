"""Place on Ground and Follow Path."""

from bpy.types import Context, Object

from ..blender.actions import action
from ..blender.lines import may_draw_lines
from ..blender.motion import rig_of
from ..core.found import Found
from ..features.curves import PATHS
from ..features.finding import grounds
from ..features.placing.declaration import handle_of
from ..features.placing.standing import place_on_ground
from ..features.placing.walking import follow_path
from ..settings.placing import PLACED
from .base import Action, as_property, counted
from .selection import activate, ground_under, own_objects, selected


def _movers(context: Context, but: Object | None = None) -> list[Object]:
    """The selected objects, except those that another of them carries."""
    chosen = dict.fromkeys(rig_of(x) or x for x in own_objects(context) if x != but)
    carried = {child for obj in chosen for child in obj.children_recursive}
    return [obj for obj in chosen if obj not in carried]


class GREENSWARD_OT_place_on_ground(Action):
    """Keep the selected objects on the land, as they move and as the land changes"""

    bl_idname = "greensward.place_on_ground"
    bl_label = "Place on Ground"
    bl_options = {"REGISTER", "UNDO"}
    modes = ("OBJECT",)

    tilt: as_property(PLACED["tilt"])

    @classmethod
    def needs(cls, context: Context) -> str | None:
        if not grounds(context.scene):
            return "Add land first"
        return None if _movers(context) else "Select the objects to stand on the land"

    def run(self, context: Context) -> str:
        movers = _movers(context)
        with action():
            for obj in movers:
                place_on_ground(ground_under(context.scene, obj), obj, tilt=self.tilt)
        return f"Placed {counted(len(movers), 'object')}"


def _way(context: Context) -> Found[Object]:
    """The selected curve, or else the scene's only path."""
    if curve := next(
        (
            x
            for x in selected(context)
            if PATHS.marks(x) or (x.type != "FONT" and may_draw_lines(x))
        ),
        None,
    ):
        return curve
    paths = [x for land in grounds(context.scene) for x in PATHS.curves_of(land.object)]
    return paths[0] if len(set(paths)) == 1 else None


class GREENSWARD_OT_follow_path(Action):
    """Walk the selected object or rig along the selected path, with its feet on the ground"""

    bl_idname = "greensward.follow_path"
    bl_label = "Follow Path"
    modes = ("OBJECT",)

    @classmethod
    def needs(cls, context: Context) -> str | None:
        way = _way(context)
        return None if way and _movers(context, way) else "Select an object or a rig, and a path"

    def run(self, context: Context) -> None:
        way = _way(context)
        movers = _movers(context, way)
        with action():
            # They set out one behind the other.
            for number, obj in enumerate(reversed(movers)):
                follow_path(obj, way, start=number * 2.5)
        activate(context, movers[0])


class GREENSWARD_OT_release_object(Action):
    """Stop this object from following the ground or its path"""

    bl_idname = "greensward.release_object"
    bl_label = "Release"
    modes = ("OBJECT",)

    @classmethod
    def needs(cls, context: Context) -> str | None:
        obj = context.view_layer.objects.active
        return (
            None if obj and handle_of(obj) else "Select an object that follows the ground or a path"
        )

    def run(self, context: Context) -> None:
        handle_of(context.view_layer.objects.active).remove()
