"""Operators that wait for a click: on one plant of a scatter, or on a place of the land."""

import numpy as np
from bpy.types import Context, Event, Object, Region
from mathutils import Vector

from ..core.errors import GreenswardError
from ..features.finding import grounds, handle_of, scatters
from ..features.scatter.handle import Scatter
from .base import Action
from .selection import activate, active_field, nearest_ground
from .shelves import close_shelf
from .viewport import NAVIGATION, main_region, nearest_hit, pixel_ray, view_area

# A hit instance is a plant if its origin lies this near to a root, in meters.
_AT_ROOT = 0.01


class Click(Action):
    """A modal operator that runs once the user has clicked in the view."""

    modes = ("OBJECT",)
    # What the user is asked to click.
    target: str

    def aim_at(self, context: Context, region: Region, pixel: tuple[int, int]) -> bool:
        """Note what a pixel of the view shows. Returns False if the click missed."""
        raise NotImplementedError

    def invoke(self, context: Context, event: Event) -> set[str]:
        self._area = view_area(context)
        if self._area is None:
            return self.execute(context)
        close_shelf(context)
        context.workspace.status_text_set(f"Click {self.target}. Esc cancels")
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
        if not self.aim_at(context, region, (event.mouse_x - region.x, event.mouse_y - region.y)):
            return self.refuse(GreenswardError(f"The click missed the land: click {self.target}"))
        return self.execute(context)

    def cancel(self, context: Context) -> None:
        context.workspace.status_text_set(None)
        context.window.cursor_modal_restore()


class AtClick(Click):
    """Moves the 3D cursor to a click on the land. A script's call leaves the cursor where it is."""

    target = "the place for it"
    clicked: Object | None = None

    def ground(self, context: Context) -> Object:
        return self.clicked or nearest_ground(context)

    def aim_at(self, context: Context, region: Region, pixel: tuple[int, int]) -> bool:
        lands = [land.object for land in grounds(context.scene)] or [nearest_ground(context)]
        if hit := nearest_hit([x for x in lands if x.visible_get()], region, pixel):
            self.clicked, context.scene.cursor.location = hit
        return hit is not None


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


class GREENSWARD_OT_pick_plant(Click):
    """Click a plant to make it a prop, which you can move, change or delete. The rest stay a \
scatter"""

    bl_idname = "greensward.pick_plant"
    bl_label = "Pick One Plant"
    target = "a plant"
    aim: tuple[Scatter, Vector] | None = None

    @classmethod
    def needs(cls, context: Context) -> str | None:
        return None if scatters(context.scene) else "Add a scatter first"

    def run(self, context: Context) -> None:
        # A script has no mouse, so it gets the plant nearest to the 3D cursor.
        scatter, place = self.aim or (_chosen(context), context.scene.cursor.location)
        activate(context, scatter.pick(place).object)

    def aim_at(self, context: Context, region: Region, pixel: tuple[int, int]) -> bool:
        near, far = pixel_ray(region, pixel)
        self.aim = aimed_at(context, near, (far - near).normalized())
        return self.aim is not None
