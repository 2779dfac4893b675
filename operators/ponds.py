"""Ponds."""

from typing import Any

import bpy
import numpy as np
from bpy.props import BoolProperty
from bpy.types import Context, Event

from ..blender.actions import action
from ..blender.lines import lines_of
from ..core.errors import GreenswardError
from ..features.ponds.handle import PONDS, add_pond, add_pond_through, refine_under, too_coarse
from ..features.ponds.shores import outlines_of
from ..settings.pond import POND
from .base import Action
from .curves import OnCurve, Sketch, ground_for_curve, selected_curve
from .selection import activate, active_mesh
from .strokes import StrokeKind


class _Digs:
    subdivide: BoolProperty(
        name="Subdivide",
        description="Make the ground finer, if it is too coarse for the pond",
        options={"SKIP_SAVE"},
    )


class GREENSWARD_OT_add_pond(_Digs, OnCurve, Action):
    """Dig a pond into the ground, straight below the selected closed curve"""

    bl_idname = "greensward.add_pond"
    bl_label = "Add Pond"

    def invoke(self, context: Context, event: Event) -> set[str]:
        lines = [] if bpy.app.background else lines_of(selected_curve(context))
        if not (complaint := too_coarse(ground_for_curve(context), [x.points for x in lines])):
            return self.execute(context)
        self.subdivide = True
        return context.window_manager.invoke_confirm(
            self, event, message=complaint, confirm_text="Subdivide", icon="INFO"
        )

    def run(self, context: Context) -> None:
        ground, curve = ground_for_curve(context), selected_curve(context)
        activate(context, add_pond(ground, curve, subdivide=self.subdivide).object)


class GREENSWARD_OT_draw_pond(_Digs, Sketch):
    """Sketch the shore of a pond on the ground by dragging the mouse, and end near the start"""

    bl_idname = "greensward.draw_pond"
    bl_label = "Draw Pond"
    kinds = (
        StrokeKind(
            "pond",
            70,
            "Drag around the shore of a pond",
            (POND["depth"], POND["bank_width"]),
            is_outline=True,
        ),
    )

    def finish_stroke(self, context: Context, event: Event) -> set[str]:
        ground = self.ground(context)
        try:
            points = self.points(context)
        except GreenswardError as error:
            return self.refuse(error)
        # The tool has a switch for subdividing, and asks nothing.
        if self.is_from_tool or not too_coarse(ground, [np.array(points)]):
            return self.execute(context)
        # A modal operator cannot show a dialog, so the stroke goes to Add Pond as a curve.
        with action():
            activate(context, PONDS.new_curve(ground, points, is_closed=True))
        ground.select_set(True)
        operators: Any = bpy.ops
        operators.greensward.add_pond("INVOKE_DEFAULT")
        return {"FINISHED"}

    def run(self, context: Context) -> None:
        values = self.sizes(context) | {"subdivide": self.subdivide}
        pond = add_pond_through(self.ground(context), self.points(context), **values)
        activate(context, pond.object)


class GREENSWARD_OT_refine_under_pond(Action):
    """Make the ground fine enough for this pond"""

    bl_idname = "greensward.refine_under_pond"
    bl_label = "Subdivide the Ground"
    modes = ("OBJECT",)

    @classmethod
    def needs(cls, context: Context) -> str | None:
        is_pond = PONDS.marks(context.view_layer.objects.active) and active_mesh(context)
        return None if is_pond else "Select a pond"

    def run(self, context: Context) -> None:
        with action():
            refine_under(active_mesh(context), outlines_of(context.view_layer.objects.active))
