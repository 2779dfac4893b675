"""Streams."""

from typing import Any

import bpy
from bpy.props import BoolProperty
from bpy.types import Context, Event, Object

from ..blender.actions import action
from ..features.curves import PATHS, STREAMS, kind_of
from ..features.paths.handle import Path
from ..features.streams.finding import find_streams
from ..features.streams.fineness import coarseness, fitted_size, refine
from ..features.streams.handle import Stream, add_stream, add_stream_through
from ..settings.stream import FIND_STREAMS, STREAM
from .base import Action, as_property, counted
from .curves import OnCurve, Sketch, ground_for_curve, selected_curve
from .selection import OnMesh, activate, active_mesh
from .strokes import StrokeKind


class _Carves:
    subdivide: BoolProperty(
        name="Subdivide",
        description="Make the ground finer, if it is too coarse for the stream",
        options={"HIDDEN", "SKIP_SAVE"},
    )

    def offer(self: Any, context: Context, event: Event, mesh: Object) -> set[str] | None:
        """Ask whether to subdivide a mesh that is too coarse. Return None if there is no need."""
        if bpy.app.background or not (complaint := coarseness(mesh, fitted_size(mesh)["width"])):
            return None
        self.subdivide = True
        manager = context.window_manager
        return manager.invoke_confirm(
            self, event, message=complaint, confirm_text="Subdivide", icon="INFO"
        )


class GREENSWARD_OT_add_stream(_Carves, OnCurve, Action):
    """Carve a stream into the ground, straight below the selected curve"""

    bl_idname = "greensward.add_stream"
    bl_label = "Add Stream"

    def invoke(self, context: Context, event: Event) -> set[str]:
        return self.offer(context, event, ground_for_curve(context)) or self.execute(context)

    def run(self, context: Context) -> None:
        mesh = ground_for_curve(context)
        activate(
            context, add_stream(mesh, selected_curve(context), subdivide=self.subdivide).object
        )


class GREENSWARD_OT_draw_stream(_Carves, Sketch):
    """Sketch a stream on the ground by dragging the mouse. It runs from the higher end"""

    bl_idname = "greensward.draw_stream"
    bl_label = "Draw Stream"
    kinds = (
        StrokeKind(
            "stream",
            100,
            "Drag over the land to draw a stream",
            (STREAM["width"], STREAM["depth"]),
            is_fitted=True,
        ),
    )

    def finish_stroke(self, context: Context, event: Event) -> set[str]:
        mesh = self.ground(context)
        # The tool has a switch for subdividing, and asks nothing.
        if self.is_from_tool or not coarseness(mesh, fitted_size(mesh)["width"]):
            return self.execute(context)
        # A modal operator cannot show a dialog, so the stroke goes to Add Stream as a curve.
        with action():
            activate(context, STREAMS.new_curve(mesh, self.points(context)))
        mesh.select_set(True)
        operators: Any = bpy.ops
        operators.greensward.add_stream("INVOKE_DEFAULT")
        return {"FINISHED"}

    def run(self, context: Context) -> None:
        values = self.sizes(context) | {"subdivide": self.subdivide}
        with action():
            stream = add_stream_through(self.ground(context), self.points(context), **values)
            for tile in self.crossed[1:]:
                add_stream(tile, stream, subdivide=self.subdivide)
        activate(context, stream.object)


class GREENSWARD_OT_find_streams(_Carves, OnMesh, Action):
    """Add streams where water would run on this land. Their curves are yours to edit"""

    bl_idname = "greensward.find_streams"
    bl_label = "Find Streams"
    bl_options = {"REGISTER", "UNDO"}
    modes = ("OBJECT",)

    count: as_property(FIND_STREAMS["count"])

    def invoke(self, context: Context, event: Event) -> set[str]:
        return self.offer(context, event, active_mesh(context)) or self.execute(context)

    def run(self, context: Context) -> str:
        mesh = active_mesh(context)
        found = find_streams(mesh, self.count, subdivide=self.subdivide)
        activate(context, found[0].object)
        return f"Found {counted(len(found), 'stream')}"


class GREENSWARD_OT_refine_ground(Action):
    """Make the ground fine enough for the width of this stream or road"""

    bl_idname = "greensward.refine_ground"
    bl_label = "Subdivide the Ground"
    modes = ("OBJECT",)

    @classmethod
    def needs(cls, context: Context) -> str | None:
        is_carved = kind_of(context.view_layer.objects.active) in (STREAMS, PATHS)
        return None if is_carved and active_mesh(context) else "Select a stream or a road"

    def run(self, context: Context) -> None:
        curve = context.view_layer.objects.active
        with action():
            refine(active_mesh(context), (Stream if STREAMS.marks(curve) else Path)(curve).width)
