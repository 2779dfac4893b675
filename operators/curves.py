"""What paths and streams start from: a selected curve, or a sketch with the mouse."""

import math
from collections.abc import Sequence
from typing import Any

import bpy
from bpy.types import Context, Event, Object
from mathutils import Vector

from ..blender.evaluation import evaluated, ground_height
from ..blender.lines import may_draw_lines
from ..core.found import Found
from ..features.finding import grounds
from ..features.ground.handle import checked_ground
from .base import Action
from .selection import OnMesh, active_mesh, mesh_under, selected
from .viewport import NAVIGATION, main_region, view_area

_PIXELS_BETWEEN_POINTS = 30


def selected_curve(context: Context) -> Found[Object]:
    curves = [obj for obj in selected(context) if may_draw_lines(obj)]
    active = context.view_layer.objects.active
    return active if active in curves else next(iter(curves), None)


def ground_for_curve(context: Context) -> Found[Object]:
    """The ground that is selected with the curve, or else the scene's only one."""
    others = [mesh_under(x, context.scene) for x in selected(context) if not may_draw_lines(x)]
    found = {m for m in others if m} or {land.object for land in grounds(context.scene)}
    return found.pop() if len(found) == 1 else None


class OnCurve:
    modes = ("OBJECT",)

    @classmethod
    def needs(cls, context: Context) -> str | None:
        if selected_curve(context) is None:
            return "Select a curve that runs above the ground"
        return None if ground_for_curve(context) else "Select one ground along with the curve"


def _winding_line(mesh: Object) -> list[tuple[float, float, float]]:
    """The points of a winding line across the middle of a ground, from west to east."""
    result = evaluated(checked_ground(mesh))
    low, high = Vector(result.bound_box[0]), Vector(result.bound_box[6])
    shares = [(0.1, 0.5), (0.37, 0.58), (0.63, 0.42), (0.9, 0.5)]
    places = [result.matrix_world @ (low + (high - low) * Vector((*xy, 1))) for xy in shares]
    return [(x, y, ground_height(mesh, x, y)) for x, y, _ in places]


class Sketch(OnMesh, Action):
    """A modal operator that records a stroke on the ground. A subclass's `run` uses `points`."""

    modes = ("OBJECT",)
    noun = ""
    stroke: Found[list[Vector]] = None

    def points(self, context: Context) -> Sequence[Sequence[float]]:
        """The stroke's points. A script has no mouse, so it gets a winding line to edit."""
        return self.stroke or _winding_line(active_mesh(context))

    def invoke(self, context: Context, _event: Event) -> set[str]:
        self._area = view_area(context)
        if self._area is None:
            return self.execute(context)
        self.stroke, self._last_pixel, self._is_dragging = [], None, False
        self._overlay = bpy.types.SpaceView3D.draw_handler_add(
            _draw_stroke, (self.stroke,), "WINDOW", "POST_VIEW"
        )
        self._area.header_text_set(f"Drag over the ground to draw a {self.noun}. Esc cancels")
        context.window.cursor_modal_set("PAINT_BRUSH")
        context.window_manager.modal_handler_add(self)
        return {"RUNNING_MODAL"}

    def modal(self, context: Context, event: Event) -> set[str]:
        if event.type in ("ESC", "RIGHTMOUSE"):
            self.cancel(context)
            return {"CANCELLED"}
        if event.type in NAVIGATION:
            return {"PASS_THROUGH"}
        is_release = (event.type, event.value) == ("LEFTMOUSE", "RELEASE")
        if (event.type, event.value) == ("LEFTMOUSE", "PRESS"):
            # A press adds no point, since in a slow viewport it reports a later mouse position.
            self._is_dragging = True
        elif self._is_dragging and (is_release or event.type.endswith("MOUSEMOVE")):
            self._extend(context, event, _PIXELS_BETWEEN_POINTS / (3 if is_release else 1))
        if is_release and len(self.stroke) > 1:
            self.cancel(context)
            return self.finish_stroke(context, event)
        if is_release:
            # This was a click, or a stroke that missed the ground, so wait for another stroke.
            self.stroke.clear()
            self._last_pixel, self._is_dragging = None, False
        return {"RUNNING_MODAL"}

    def finish_stroke(self, context: Context, event: Event) -> set[str]:
        return self.execute(context)

    def cancel(self, context: Context) -> None:
        bpy.types.SpaceView3D.draw_handler_remove(self._overlay, "WINDOW")
        self._area.header_text_set(None)
        self._area.tag_redraw()
        context.window.cursor_modal_restore()

    def _extend(self, context: Context, event: Event, spacing: float) -> None:
        region = main_region(self._area)
        pixel = (event.mouse_x - region.x, event.mouse_y - region.y)
        if self._last_pixel and math.dist(pixel, self._last_pixel) < spacing:
            return
        result = evaluated(active_mesh(context))
        # The ray starts at the near clip plane, since `view3d_utils` would start an orthographic
        # camera's ray underground.
        to_ground = (region.data.perspective_matrix @ result.matrix_world).inverted_safe()
        x, y = pixel[0] / region.width * 2 - 1, pixel[1] / region.height * 2 - 1
        ends = (to_ground @ Vector((x, y, depth, 1)) for depth in (-1, 0.99))
        near, far = (end.xyz / end.w for end in ends)
        is_hit, place, _, _ = result.ray_cast(near, far - near)
        if is_hit:
            self.stroke.append(result.matrix_world @ place)
            self._last_pixel = pixel
            self._area.tag_redraw()


def _draw_stroke(stroke: list[Vector]) -> None:
    # The GPU modules exist only where there is a window.
    import gpu
    from gpu_extras.batch import batch_for_shader

    if len(stroke) > 1:
        shader = gpu.shader.from_builtin("POLYLINE_UNIFORM_COLOR")
        shader.uniform_float("viewportSize", gpu.state.viewport_get()[2:])
        shader.uniform_float("lineWidth", 5)
        shader.uniform_float("color", (1.0, 0.8, 0.4, 1.0))
        content: Any = {"pos": stroke}
        batch_for_shader(shader, "LINE_STRIP", content).draw(shader)
