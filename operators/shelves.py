"""Opening the pop-ups in which mixes and species are chosen by their pictures."""

import bpy
from bpy.props import StringProperty
from bpy.types import Context, Event, Operator, OperatorProperties

from .base import Action

# The window manager's property that holds the search of the open shelf.
SEARCH = "greensward_search"


def close_shelf(context: Context) -> None:
    """Blender has no call that closes a pop-up, but closes all when a window is given a screen."""
    if context.window and not bpy.app.background:
        context.window.screen = context.window.screen


class FromShelf(Action):
    """An action after which the shelf that it was chosen from has done its job."""

    def invoke(self, context: Context, _event: Event) -> set[str]:
        close_shelf(context)
        return self.execute(context)


class GREENSWARD_OT_open_shelf(Operator):
    """Choose by picture, or search"""

    bl_idname = "greensward.open_shelf"
    bl_label = "Choose by Picture"
    bl_options = {"INTERNAL"}

    # The name of the shelf's panel.
    shelf: StringProperty(options={"HIDDEN", "SKIP_SAVE"})

    @classmethod
    def description(cls, _context: Context, properties: OperatorProperties) -> str:
        shelf = getattr(bpy.types, properties.path_resolve("shelf"), None)
        return getattr(shelf, "bl_description", "")

    def invoke(self, context: Context, _event: Event) -> set[str]:
        # The last search would hide most of the pictures.
        setattr(context.window_manager, SEARCH, "")
        # Otherwise typing a search would close it.
        bpy.ops.wm.call_panel(name=self.shelf, keep_open=True)
        return {"FINISHED"}
