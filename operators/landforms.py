"""Landforms."""

from dataclasses import replace
from typing import Any

import bpy
from bpy.props import BoolProperty

from ..features.finding import grounds
from ..features.landforms.buildings import add_pad_under
from ..features.landforms.handle import add_landform, add_landform_through
from ..settings.landforms import LANDFORM, OUTLINED
from .base import Action, as_property
from .curves import OnCurve, Sketch, ground_for_curve, selected_curve
from .selection import activate, ground_under, own_objects
from .strokes import StrokeKind


class _OfKind:
    kind: as_property(LANDFORM["kind"])
    subdivide: BoolProperty(
        name="Subdivide",
        description="Make the ground finer, if it is too coarse for the landform",
        options={"SKIP_SAVE"},
    )

    def values(self) -> dict[str, Any]:
        return {"kind": self.kind.lower(), "subdivide": self.subdivide}


class GREENSWARD_OT_add_landform(_OfKind, OnCurve, Action):
    """Shape the ground straight below the selected curve"""

    bl_idname = "greensward.add_landform"
    bl_label = "Add Landform"

    def invoke(self, context: bpy.types.Context, _event: bpy.types.Event) -> set[str]:
        if bpy.app.background:
            return self.execute(context)
        return context.window_manager.invoke_props_dialog(self)

    def run(self, context: bpy.types.Context) -> None:
        form = add_landform(ground_for_curve(context), selected_curve(context), **self.values())
        activate(context, form.object)


def _stroke_kind(name: str, place: int, tip: str, *sizes: str) -> StrokeKind:
    # A pad's height is measured from the land's own, so it starts at 0.
    settings = LANDFORM | (
        {"height": replace(LANDFORM["height"], default=0)} if name == "pad" else {}
    )
    chosen = tuple(settings[size] for size in sizes)
    return StrokeKind(name, place, tip, chosen, True, name in OUTLINED, {"kind": name.upper()})


class GREENSWARD_OT_draw_landform(_OfKind, Sketch):
    """Sketch a landform on the ground: around a hill, a hollow or a pad, or along the others"""

    bl_idname = "greensward.draw_landform"
    bl_label = "Draw Landform"
    kinds = (
        _stroke_kind("hill", 0, "Drag around the foot of a hill", "height", "falloff"),
        _stroke_kind("hollow", 10, "Drag around the rim of a hollow", "height", "falloff"),
        _stroke_kind("ridge", 20, "Drag along the crest of a ridge", "height", "width"),
        _stroke_kind("valley", 30, "Drag along the floor of a valley", "height", "width"),
        _stroke_kind("cliff", 40, "Drag along the edge of a cliff", "height", "width"),
        _stroke_kind("pad", 50, "Drag around a place to level it", "height", "falloff"),
    )

    def run(self, context: bpy.types.Context) -> None:
        values = self.values() | self.sizes(context)
        form = add_landform_through(self.ground(context), self.points(context), **values)
        activate(context, form.object)


class GREENSWARD_OT_pad_under_selected(Action):
    """Level the ground at the foot of the selected building. The pad moves with the building"""

    bl_idname = "greensward.pad_under_selected"
    bl_label = "Pad Under Selected"
    modes = ("OBJECT",)

    @classmethod
    def needs(cls, context: bpy.types.Context) -> str | None:
        if not grounds(context.scene):
            return "Add land first"
        return None if own_objects(context) else "Select a building"

    def run(self, context: bpy.types.Context) -> None:
        buildings = own_objects(context)
        pad = add_pad_under(ground_under(context.scene, buildings[0]), buildings)
        activate(context, pad.object)
