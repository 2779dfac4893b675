"""What drawn things start from: a selected curve, or a sketch with the mouse."""

import math
from collections.abc import Sequence
from typing import Any, ClassVar

import bpy
import numpy as np
from bpy.props import BoolProperty
from bpy.types import Context, Event, Object, Region
from mathutils import Vector

from ..blender.evaluation import evaluated, ground_height, world_corners
from ..blender.lines import may_draw_lines
from ..core.errors import GreenswardError
from ..core.found import Found
from ..features.curve_checks import outline_points
from ..features.finding import grounds
from ..features.ground.handle import checked_ground
from ..features.ground_groups import is_ground
from .base import Action, given
from .selection import SELECT_MESH, mesh_under, nearest_ground, selected
from .shelves import close_shelf
from .strokes import StrokeKind, kept_points, tool_settings
from .viewport import NAVIGATION, main_region, nearest_hit, view_area

_PIXELS_BETWEEN_POINTS = 3
# A shorter stroke was a slip of the hand.
_SHORTEST_PIXELS = 12
_MISSED = "The stroke missed the land: drag over a ground that is in view"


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


def loop_on(ground: Object) -> list[tuple[float, float, float]]:
    """The points of an outline in the middle of a ground."""
    corners = world_corners(checked_ground(ground))[:, :2]
    turns = np.linspace(0, 2 * np.pi, 6, endpoint=False)
    steps = np.column_stack([np.cos(turns), np.sin(turns)]) * np.ptp(corners, axis=0) * 0.2
    return [(x, y, ground_height(ground, x, y)) for x, y in (corners.mean(axis=0) + steps).tolist()]


class Sketch(Action):
    """A modal operator that records a stroke on the land.

    A subclass lists its `kinds`, which puts them into the Draw tool. Its `run` makes the feature
    from `ground`, `points` and `sizes`.
    """

    modes = ("OBJECT",)
    kinds: ClassVar[tuple[StrokeKind, ...]] = ()
    stroke: Found[list[Vector]] = None
    # The grounds that the stroke ran over, in that order.
    crossed: Sequence[Object] = ()

    is_from_tool: BoolProperty(options={"HIDDEN", "SKIP_SAVE"})

    @classmethod
    def needs(cls, context: Context) -> str | None:
        return None if nearest_ground(context) else SELECT_MESH

    @property
    def stroke_kind(self) -> StrokeKind:
        """The kind that is being drawn: the tool's, or the first that the properties allow."""
        if settings := self.is_from_tool and tool_settings(bpy.context):
            return next(x for x in self.kinds if x.name.upper() == settings.path_resolve("kind"))
        return next(
            x for x in self.kinds if all(getattr(self, n) == v for n, v in x.options.items())
        )

    def ground(self, context: Context) -> Object:
        """The ground on which the stroke began."""
        return self.crossed[0] if self.crossed else nearest_ground(context)

    def points(self, context: Context) -> Sequence[Sequence[float]]:
        """The points of the stroke's curve. A script has no mouse, so it gets a curve to edit."""
        is_outline = self.stroke_kind.is_outline
        if not self.stroke:
            return (loop_on if is_outline else _winding_line)(self.ground(context))
        count = len(outline_points(self.stroke) if is_outline else self.stroke)
        return [self.stroke[n] for n in kept_points(self._pixels[:count], is_outline)]

    def sizes(self, context: Context) -> dict[str, Any]:
        """The settings that the tool's header gives."""
        settings: Any = self.is_from_tool and tool_settings(context)
        kind = self.stroke_kind
        if not settings or getattr(settings, kind.key("is_fitted"), False):
            return {}
        values = given(settings, {kind.key(size.name): size for size in kind.sizes})
        return {size.name: values[kind.key(size.name)] for size in kind.sizes}

    def place_at(self, context: Context, region: Region, pixel: tuple[int, int]) -> Vector | None:
        """The point of the stroke under a pixel of the view, or None where there is none."""
        if not (hit := nearest_hit(self._meshes, region, pixel)):
            return None
        nearest, place = hit
        if not self.crossed:
            # A stroke runs on from tile to tile, but not between the land and another mesh.
            self._meshes = (
                list(filter(is_ground, self._meshes)) if is_ground(nearest) else [nearest]
            )
        if nearest not in self.crossed:
            self.crossed = (*self.crossed, nearest)
        return place

    def invoke(self, context: Context, event: Event) -> set[str]:
        self._area = view_area(context)
        if self._area is None:
            return self.execute(context)
        self.stroke = []
        self._start_over(context)
        if self.is_from_tool:
            # The tool starts only once the mouse has moved, and a quick hand is far along by then.
            self._extend(context, event.mouse_prev_press_x, event.mouse_prev_press_y)
            self._extend(context, event.mouse_x, event.mouse_y)
        else:
            close_shelf(context)
        self._overlay = bpy.types.SpaceView3D.draw_handler_add(
            _draw_stroke, (self.stroke,), "WINDOW", "POST_VIEW"
        )
        context.workspace.status_text_set(f"{self.stroke_kind.tip}. Esc cancels")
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
            self._extend(context, event.mouse_x, event.mouse_y)
        if not is_release:
            return {"RUNNING_MODAL"}
        if sum(map(math.dist, self._pixels, self._pixels[1:])) >= _SHORTEST_PIXELS:
            self.cancel(context)
            return self.finish_stroke(context, event)
        if self.is_from_tool:
            self.cancel(context)
            return {"CANCELLED"} if self.stroke else self.refuse(GreenswardError(_MISSED))
        # This was a click, or a stroke that missed the ground, so wait for another stroke.
        self._start_over(context)
        return {"RUNNING_MODAL"}

    def finish_stroke(self, context: Context, event: Event) -> set[str]:
        return self.execute(context)

    def cancel(self, context: Context) -> None:
        bpy.types.SpaceView3D.draw_handler_remove(self._overlay, "WINDOW")
        context.workspace.status_text_set(None)
        self._area.tag_redraw()
        context.window.cursor_modal_restore()

    def _start_over(self, context: Context) -> None:
        # The tool draws on the land whatever is selected. A button also takes the selected mesh.
        lands = [land.object for land in grounds(context.scene)]
        chosen = [] if lands and self.is_from_tool else [nearest_ground(context)]
        self._meshes = [mesh for mesh in dict.fromkeys(chosen + lands) if mesh.visible_get()]
        self.stroke.clear()
        self._pixels, self.crossed, self._is_dragging = [], (), self.is_from_tool

    def _extend(self, context: Context, window_x: int, window_y: int) -> None:
        region = main_region(self._area)
        pixel = (window_x - region.x, window_y - region.y)
        if self._pixels and math.dist(pixel, self._pixels[-1]) < _PIXELS_BETWEEN_POINTS:
            return
        if place := self.place_at(context, region, pixel):
            self.stroke.append(place)
            self._pixels.append(pixel)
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
