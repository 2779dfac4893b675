"""Characters and their trails."""

from bpy.types import Context, Object

from ..blender.actions import action
from ..core.errors import GreenswardError
from ..features.characters.handle import add_character, characters
from ..features.curves import PATHS, kind_of
from ..features.ground_groups import is_ground, is_rooted
from ..features.placing.figures import add_walker
from ..settings.actors import MAX_CHARACTERS
from .base import Action, counted, item_at, list_index
from .selection import SELECT_MESH, activate, nearest_ground, selected


def _walkers(context: Context) -> list[tuple[Object, str | None]]:
    """The selected objects, or in Pose Mode the selected bones with their armatures."""
    if context.mode == "POSE":
        return [(bone.id_data, bone.name) for bone in context.selected_pose_bones or ()]
    chosen = [o for o in selected(context) if not (is_ground(o) or kind_of(o))]
    return [(obj, None) for obj in chosen if not is_rooted(obj)]


class GREENSWARD_OT_add_character(Action):
    """Let the selected objects part the grass. In Pose Mode, the selected bones do"""

    bl_idname = "greensward.add_character"
    bl_label = "Add Character"

    @classmethod
    def needs(cls, context: Context) -> str | None:
        return None if _walkers(context) else "Select the objects or pose bones that part the grass"

    def run(self, context: Context) -> str:
        known = {(member.object, member.bone) for member in characters(context.scene)}
        new = [walker for walker in _walkers(context) if walker not in known]
        if len(known) + len(new) > MAX_CHARACTERS:
            raise GreenswardError(f"A scene has at most {MAX_CHARACTERS} characters: select fewer")
        with action():
            for obj, bone in new:
                add_character(obj, bone=bone)
        return f"Added {counted(len(new), 'character')}"


class GREENSWARD_OT_add_walker(Action):
    """Add a figure that walks along the selected path, or the first, near the 3D cursor"""

    bl_idname = "greensward.add_walker"
    bl_label = "Add Walker"
    modes = ("OBJECT",)

    @classmethod
    def needs(cls, context: Context) -> str | None:
        return None if nearest_ground(context) else SELECT_MESH

    def run(self, context: Context) -> None:
        mesh = nearest_ground(context, prefers_grounds=True)
        curves, active = PATHS.curves_of(mesh), context.view_layer.objects.active
        activate(
            context, add_walker(mesh, active if active in curves else next(iter(curves), None))
        )


class _OnCharacters:
    @classmethod
    def needs(cls, context: Context) -> str | None:
        return None if characters(context.scene) else "Add a character first"


class GREENSWARD_OT_remove_character(_OnCharacters, Action):
    """Stop this character from parting the grass. Its object stays"""

    bl_idname = "greensward.remove_character"
    bl_label = "Remove Character"

    index: list_index()

    def run(self, context: Context) -> None:
        item_at(characters(context.scene), self.index, "character").remove()
