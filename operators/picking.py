"""Picking one plant of a scatter with the mouse."""

import numpy as np
from bpy.types import Context, Event
from mathutils import Vector

from ..core.errors import GreenswardError
from ..features.finding import handle_of, scatters
from ..features.scatter.handle import Scatter
from .base import Action
from .selection import activate, active_field
from .viewport import NAVIGATION, main_region, pixel_ray, view_area

# A hit instance is a plant if its origin lies this near to a root, in meters.
_AT_ROOT = 0.01


def aimed_at(context: Context, start: Vector, direction: Vector) -> tuple[Scatter, Vector] | None:
    """The scatter and the place that a ray means: the plant that it hits, or else the land."""
    graph = context.evaluated_depsgraph_get()
    is_hit, place, _, _, obj, matrix = context.scene.ray_cast(graph, start, direction)
    if not is_hit:
        return None
    if isinstance(scatter := handle_of(obj.original), Scatter):
        gaps = np.linalg.norm(scatter.roots() - np.array(matrix.translation), axis=1)
        return scatter, matrix.translation if (gaps < _AT_ROOT).any() else place
    return _chosen(context), place


def _chosen(context: Context) -> Scatter:
    field = active_field(context)
    return field if isinstance(field, Scatter) else scatters(context.scene)[0]


class GREENSWARD_OT_pick_plant(Action):
    """Click a plant to make it a prop, which you can move, change or delete. The rest stay a \
scatter"""

    bl_idname = "greensward.pick_plant"
    bl_label = "Pick One Plant"
    modes = ("OBJECT",)
    aim: tuple[Scatter, Vector] | None = None

    @classmethod
    def needs(cls, context: Context) -> str | None:
        return None if scatters(context.scene) else "Add a scatter first"

    def run(self, context: Context) -> None:
        # A script has no mouse, so it gets the plant nearest to the 3D cursor.
        scatter, place = self.aim or (_chosen(context), context.scene.cursor.location)
        activate(context, scatter.pick(place).object)

    def invoke(self, context: Context, event: Event) -> set[str]:
        self._area = view_area(context)
        if self._area is None:
            return self.execute(context)
        context.workspace.status_text_set("Click a plant. Esc cancels")
        context.window.cursor_modal_set("EYEDROPPER")
        context.window_manager.modal_handler_add(self)
        return {"RUNNING_MODAL"}

    def modal(self, context: Context, event: Event) -> set[str]:
        if event.type in ("ESC", "RIGHTMOUSE"):
            self.cancel(context)
            return {"CANCELLED"}
        if event.type in NAVIGATION:
            return {"PASS_THROUGH"}
        if (event.type, event.value) != ("LEFTMOUSE", "RELEASE"):
            return {"RUNNING_MODAL"}
        self.cancel(context)
        region = main_region(self._area)
        near, far = pixel_ray(region, (event.mouse_x - region.x, event.mouse_y - region.y))
        self.aim = aimed_at(context, near, (far - near).normalized())
        if self.aim is None:
            return self.refuse(GreenswardError("The click missed the land: click a plant"))
        return self.execute(context)

    def cancel(self, context: Context) -> None:
        context.workspace.status_text_set(None)
        context.window.cursor_modal_restore()
