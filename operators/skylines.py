"""Skylines."""

import bpy
import numpy as np
from bpy.props import FloatProperty
from bpy_extras.object_utils import world_to_camera_view
from bpy_extras.view3d_utils import region_2d_to_location_3d
from mathutils import Vector

from ..blender.evaluation import world_corners
from ..features.finding import handle_of
from ..features.skylines.handle import SKYLINES, Skyline, add_skyline
from ..settings.landforms import SKYLINE
from .curves import Sketch
from .selection import activate
from .strokes import StrokeKind
from .viewport import look_through_camera

# Each new range lies this many times as far away as the farthest so far.
_BEHIND = 1.9
# A first range stands back by this many meters for each meter of its height.
_RUN = 5.0
_TWO_PEAKS = ((0, 0.6), (0.3, 0.8), (0.55, 0.66), (0.75, 0.74), (1, 0.6))


def _next_distance(ground: bpy.types.Object, camera: bpy.types.Object) -> float:
    """A distance behind the ranges that there are, or else behind the land."""
    if drawn := [Skyline(curve).distance for curve in SKYLINES.curves_of(ground)]:
        return min(max(drawn) * _BEHIND, SKYLINE["distance"].high)
    corners, heights = np.hsplit(world_corners(ground), [2])
    ahead = (camera.matrix_world.to_3x3() @ Vector((0, 0, -1))).xy.normalized()
    middle = (corners.mean(axis=0) - camera.matrix_world.translation.xy) @ ahead
    span = float(np.ptp(corners, axis=0).max())
    behind = span * 0.35
    if getattr(handle_of(ground), "far_hills", False):
        # A range on the land itself would leave no middle ground. And a crest near the horizon is
        # as high as the camera, so a high camera's range needs room, or it would be a wall.
        eye = camera.matrix_world.translation.z - float(heights.mean())
        behind = span * 0.5 + max(span * 0.15, (eye - span * 0.1) * _RUN)
    return min(float(f"{max(middle + behind, span * 0.3):.2g}"), SKYLINE["distance"].high)


class GREENSWARD_OT_draw_skyline(Sketch):
    """Sketch the land's outline over the camera's view. Each new stroke is a range farther back"""

    bl_idname = "greensward.draw_skyline"
    bl_label = "Draw Skyline"
    kinds = (
        StrokeKind(
            "skyline",
            110,
            "Drag over the camera's view to draw the land's outline",
            (SKYLINE["distance"],),
            is_fitted=True,
        ),
    )

    distance: FloatProperty(
        name="Distance",
        description="How far the crest is from the camera. 0 puts it behind the other ranges",
        min=0,
        max=SKYLINE["distance"].high,
        subtype="DISTANCE",
    )

    @classmethod
    def needs(cls, context: bpy.types.Context) -> str | None:
        return super().needs(context) or (None if context.scene.camera else "Add a camera first")

    def invoke(self, context: bpy.types.Context, event: bpy.types.Event) -> set[str]:
        if not self.is_from_tool:
            look_through_camera(context)
        elif context.region_data.view_perspective != "CAMERA":
            # The tool's stroke has begun already, in a view that it does not fit.
            look_through_camera(context)
            self.report({"INFO"}, "A skyline is drawn in the camera's view: draw it here")
            return {"CANCELLED"}
        return super().invoke(context, event)

    def place_at(
        self, context: bpy.types.Context, region: bpy.types.Region, pixel: tuple[int, int]
    ) -> Vector:
        camera = context.scene.camera
        ahead = camera.matrix_world @ Vector((0, 0, -camera.data.clip_start * 4))
        return region_2d_to_location_3d(region, region.data, pixel, ahead)

    def run(self, context: bpy.types.Context) -> None:
        scene, ground = context.scene, self.ground(context)
        points = map(Vector, self.points(context) if self.stroke else ())
        stroke = [world_to_camera_view(scene, scene.camera, point)[:2] for point in points]
        distance = self.sizes(context).get("distance", self.distance)
        distance = distance or _next_distance(ground, scene.camera)
        activate(context, add_skyline(ground, stroke or _TWO_PEAKS, distance=distance).object)
