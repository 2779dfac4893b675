"""Paths and roads."""

from typing import Any

import bpy
from bpy.props import BoolProperty, FloatVectorProperty, StringProperty
from bpy.types import Context

from ..blender.actions import action
from ..features.paths.handle import add_path, add_path_through
from ..features.paths.roads import fitted_width
from ..features.paths.routes import find_route
from ..settings.actors import PATH, ROUTE
from .base import Action, as_property, given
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


_ROAD_SIZES = {name: ROUTE[name] for name in ("width", "grade")}


class _Levels:
    subdivide: BoolProperty(
        name="Subdivide",
        description="Make the ground finer, if it is too coarse for the road",
        options={"SKIP_SAVE"},
    )


class GREENSWARD_OT_draw_road(_Levels, Sketch):
    """Sketch a road by dragging the mouse. It is level across, and cut and filled to its grade"""

    bl_idname = "greensward.draw_road"
    bl_label = "Draw Road"
    kinds = (StrokeKind("road", 90, "Drag over the land to draw a road", (*_ROAD_SIZES.values(),)),)

    def run(self, context: Context) -> None:
        sizes = {"grade": ROUTE["grade"].default} | self.sizes(context)
        road = add_path_through(
            self.ground(context), self.points(context), subdivide=self.subdivide, **sizes
        )
        activate(context, road.object)


def _place(name: str) -> Any:
    setting = ROUTE[name]
    return FloatVectorProperty(
        name=setting.label,
        description=setting.tip,
        size=2,
        subtype="XYZ_LENGTH",
        options={"SKIP_SAVE"},
    )


class GREENSWARD_OT_find_route(_Levels, Sketch):
    """Drag from one place to another, and get a road between them, with switchbacks where it \
needs them. Its curve is yours to edit"""

    bl_idname = "greensward.find_route"
    bl_label = "Find a Route"
    bl_options = {"REGISTER", "UNDO"}
    kinds = (
        StrokeKind("route", 95, "Drag from the road's start to its end", (*_ROAD_SIZES.values(),)),
    )

    start: _place("start")
    end: _place("end")
    grade: as_property(ROUTE["grade"])
    width: as_property(ROUTE["width"], options={"SKIP_SAVE"})
    ground_name: StringProperty(options={"HIDDEN", "SKIP_SAVE"})

    def _note_stroke(self, context: Context) -> None:
        """Keep what the stroke says in properties, from which Adjust Last Operation runs again."""
        ground, points = self.ground(context), self.points(context)
        drawn = {"start": points[0][:2], "end": points[-1][:2], "width": fitted_width(ground)}
        for name, value in drawn.items():
            if not self.properties.is_property_set(name):
                setattr(self, name, value)
        for name, value in self.sizes(context).items():
            setattr(self, name, value)
        self.ground_name = ground.name

    def run(self, context: Context) -> str:
        if self.ground_name not in bpy.data.objects:
            self._note_stroke(context)
        ground, sizes = bpy.data.objects[self.ground_name], given(self, _ROAD_SIZES)
        with action():
            curve = find_route(ground, self.start[:], self.end[:], **sizes)
            add_path(ground, curve, subdivide=self.subdivide, **sizes)
        activate(context, curve)
        return f"Found a route of {curve.data.splines[0].calc_length():,.0f} m"
