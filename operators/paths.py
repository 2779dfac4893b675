"""Paths."""

from bpy.types import Context

from ..features.paths.handle import add_path, add_path_through
from .base import Action
from .curves import OnCurve, Sketch, ground_for_curve, selected_curve
from .selection import activate, active_mesh


class GREENSWARD_OT_add_path(OnCurve, Action):
    """Wear a path into the ground, straight below the selected curve"""

    bl_idname = "greensward.add_path"
    bl_label = "Add Path"

    def run(self, context: Context) -> None:
        activate(context, add_path(ground_for_curve(context), selected_curve(context)).object)


class GREENSWARD_OT_draw_path(Sketch):
    """Sketch a path on the ground by dragging the mouse"""

    bl_idname = "greensward.draw_path"
    bl_label = "Draw Path"
    noun = "path"

    def run(self, context: Context) -> None:
        activate(context, add_path_through(active_mesh(context), self.points(context)).object)
