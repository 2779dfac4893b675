"""Landforms."""

import bpy
import numpy as np
from bpy.props import BoolProperty

from ..blender.evaluation import ground_height, world_corners
from ..features.curves import kind_of, outline_points
from ..features.finding import grounds
from ..features.ground_groups import is_ground, is_rooted
from ..features.landforms.buildings import add_pad_under
from ..features.landforms.handle import add_landform, add_landform_through
from ..settings.landforms import LANDFORM, OUTLINED
from .base import Action, as_property
from .curves import OnCurve, Sketch, ground_for_curve, selected_curve
from .selection import activate, active_mesh, selected


class _OfKind:
    kind: as_property(LANDFORM["kind"])
    subdivide: BoolProperty(
        name="Subdivide",
        description="Make the ground finer, if it is too coarse for the landform",
        options={"SKIP_SAVE"},
    )

    def values(self) -> dict[str, str | bool]:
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


def _loop(ground: bpy.types.Object) -> list[tuple[float, float, float]]:
    """The points of an outline in the middle of a ground."""
    corners = world_corners(ground)[:, :2]
    turns = np.linspace(0, 2 * np.pi, 6, endpoint=False)
    steps = np.column_stack([np.cos(turns), np.sin(turns)]) * np.ptp(corners, axis=0) * 0.2
    return [(x, y, ground_height(ground, x, y)) for x, y in (corners.mean(axis=0) + steps).tolist()]


class GREENSWARD_OT_draw_landform(_OfKind, Sketch):
    """Sketch a landform on the ground: around a hill, a hollow or a pad, or along the others"""

    bl_idname = "greensward.draw_landform"
    bl_label = "Draw Landform"

    @property
    def noun(self) -> str:  # pyright: ignore[reportIncompatibleVariableOverride]
        return self.kind.lower()

    def run(self, context: bpy.types.Context) -> None:
        ground = active_mesh(context)
        if self.noun in OUTLINED:
            points = outline_points(self.stroke) if self.stroke else _loop(ground)
        else:
            points = self.points(context)
        activate(context, add_landform_through(ground, points, **self.values()).object)


def _buildings(context: bpy.types.Context) -> list[bpy.types.Object]:
    """The selected objects that may stand on a pad, with the active one first."""
    chosen = [x for x in selected(context) if not (is_ground(x) or is_rooted(x) or kind_of(x))]
    return sorted(chosen, key=lambda obj: obj != context.view_layer.objects.active)


def _ground_under(scene: bpy.types.Scene, building: bpy.types.Object) -> bpy.types.Object:
    def apart(ground: bpy.types.Object) -> float:
        corners, place = (
            world_corners(ground)[:, :2],
            np.array(building.matrix_world.translation.xy),
        )
        return float(np.linalg.norm(place - place.clip(corners.min(axis=0), corners.max(axis=0))))

    return min((land.object for land in grounds(scene)), key=apart)


class GREENSWARD_OT_pad_under_selected(Action):
    """Level the ground at the foot of the selected building. The pad moves with the building"""

    bl_idname = "greensward.pad_under_selected"
    bl_label = "Pad Under Selected"
    modes = ("OBJECT",)

    @classmethod
    def needs(cls, context: bpy.types.Context) -> str | None:
        if not grounds(context.scene):
            return "Add land first"
        return None if _buildings(context) else "Select a building"

    def run(self, context: bpy.types.Context) -> None:
        buildings = _buildings(context)
        pad = add_pad_under(_ground_under(context.scene, buildings[0]), buildings)
        activate(context, pad.object)
