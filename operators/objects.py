"""Operators for any data of ours, and for props."""

from bpy.props import StringProperty
from bpy.types import Context, Object

from ..core.errors import GreenswardError
from ..features.curves import kind_of
from ..features.field.regions import region_of
from ..features.finding import handle_of, is_model
from ..features.ground_groups import is_rooted
from ..features.props.clouds import add_cloud_shadows
from ..features.props.handle import Prop
from ..features.props.toon import apply_toon_material, can_be_toon
from ..upgrades.upgrade import upgrade_file
from .base import Action, counted
from .selection import activate, active_field, mesh_under, selected


class _OnNamedObject:
    modes = ("OBJECT",)

    object_name: StringProperty(
        description="Left out, it is the active object", options={"HIDDEN", "SKIP_SAVE"}
    )

    def target(self, context: Context) -> Object:
        name, objects = self.object_name, context.scene.objects
        obj = objects.get(name) if name else context.view_layer.objects.active
        if obj is None:
            raise GreenswardError("There is no such object: select grass, a terrain or a path")
        return obj


class GREENSWARD_OT_select(_OnNamedObject, Action):
    """Make this the active object, and show its settings"""

    bl_idname = "greensward.select"
    bl_label = "Select"
    bl_options = {"UNDO", "INTERNAL"}
    upgrades = False

    def run(self, context: Context) -> None:
        activate(context, self.target(context))


class GREENSWARD_OT_remove(_OnNamedObject, Action):
    """Remove this, and whatever only it used. A terrain or a region takes its grass along. Meshes \
and curves of your own stay"""

    bl_idname = "greensward.remove"
    bl_label = "Remove"

    @classmethod
    def needs(cls, context: Context) -> str | None:
        obj = context.view_layer.objects.active
        is_ours = obj is not None and (handle_of(obj) is not None or is_model(obj))
        return None if is_ours else "Select grass, a terrain, a path or a character"

    def run(self, context: Context) -> None:
        obj = self.target(context)
        handle = Prop(obj) if is_model(obj) else handle_of(obj)
        # A user's own mesh stays, so Remove acts on its grass.
        handle = handle if hasattr(handle, "remove") else active_field(context)
        if handle is None:
            raise GreenswardError(f"{obj.name!r} has no grass to remove: select what to remove")
        is_on_ground = is_rooted(obj) or kind_of(obj)
        ground = region_of(obj) or (mesh_under(obj, context.scene) if is_on_ground else None)
        handle.remove()
        if ground:
            activate(context, ground)


class _OnProps:
    @classmethod
    def needs(cls, context: Context) -> str | None:
        return None if cls.props(context) else "Select props or characters"

    @staticmethod
    def props(context: Context) -> list[Object]:
        return [obj for obj in selected(context) if can_be_toon(obj)]


class GREENSWARD_OT_apply_toon_material(_OnProps, Action):
    """Light the selected objects with the grass's bands, clouds and fog. They keep their colors \
and textures, and other objects keep the original materials"""

    bl_idname = "greensward.apply_toon_material"
    bl_label = "Apply Toon Material"

    def run(self, context: Context) -> str:
        apply_toon_material(*self.props(context))
        return f"Gave toon materials to {counted(len(self.props(context)), 'object')}"


class GREENSWARD_OT_add_cloud_shadows(_OnProps, Action):
    """Let the clouds darken the selected objects' own materials, as they darken the grass"""

    bl_idname = "greensward.add_cloud_shadows"
    bl_label = "Add Clouds to Selected"

    def run(self, context: Context) -> str:
        add_cloud_shadows(*self.props(context))
        return f"Added cloud shadows to {counted(len(self.props(context)), 'object')}"


class GREENSWARD_OT_upgrade(Action):
    """Rebuild node groups from an older Greensward. Values, keyframes and drivers stay"""

    bl_idname = "greensward.upgrade"
    bl_label = "Upgrade"
    modes = ("OBJECT",)
    upgrades = False

    def run(self, context: Context) -> str:
        count, lost = upgrade_file()
        for loss in lost:
            self.report({"WARNING"}, f"Could not carry {loss}")
        if lost:
            return f"Upgraded, but for {counted(len(lost), 'thing')} that the Info editor names"
        return f"Upgraded {counted(count, 'data-block')}" if count else "This file is up to date"
