"""Paths."""

from bpy.types import Context

from ..blender.actions import action
from ..features.paths.handle import add_path, add_path_through
from ..settings.actors import PATH
from .base import Action
from .curves import OnCurve, Sketch, ground_for_curve, selected_curve
from .selection import activate
from .strokes import StrokeKind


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
    kinds = (StrokeKind("path", 80, "Drag over the land to draw a path", (PATH["width"],)),)

    def run(self, context: Context) -> None:
        with action():
            path = add_path_through(
                self.ground(context), self.points(context), **self.sizes(context)
            )
            for tile in self.crossed[1:]:
                add_path(tile, path)
        activate(context, path.object)
