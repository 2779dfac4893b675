"""Skylines."""

import math

import bpy
import numpy as np
from bpy.props import FloatProperty
from bpy_extras.object_utils import world_to_camera_view
from bpy_extras.view3d_utils import region_2d_to_location_3d
from mathutils import Vector

from ..blender.evaluation import world_corners
from ..features.skylines.handle import SKYLINES, Skyline, add_skyline
from ..settings.landforms import SKYLINE
from .curves import Sketch
from .selection import activate, active_mesh
from .viewport import look_through_camera, main_region

# Each new range lies this many times as far away as the farthest so far.
_BEHIND = 1.9
_TWO_PEAKS = ((0, 0.6), (0.3, 0.8), (0.55, 0.66), (0.75, 0.74), (1, 0.6))


def _next_distance(ground: bpy.types.Object, camera: bpy.types.Object) -> float:
    """A distance behind the ranges that there are, or else at the far end of the land."""
    if drawn := [Skyline(curve).distance for curve in SKYLINES.curves_of(ground)]:
        return min(max(drawn) * _BEHIND, SKYLINE["distance"].high)
    corners = world_corners(ground)[:, :2]
    ahead = (camera.matrix_world.to_3x3() @ Vector((0, 0, -1))).xy.normalized()
    middle = (corners.mean(axis=0) - camera.matrix_world.translation.xy) @ ahead
    span = float(np.ptp(corners, axis=0).max())
    return float(f"{max(middle + span * 0.35, span * 0.3):.2g}")


class GREENSWARD_OT_draw_skyline(Sketch):
    """Sketch the land's outline over the camera's view. Each new stroke is a range farther back"""

    bl_idname = "greensward.draw_skyline"
    bl_label = "Draw Skyline"
    noun = "skyline"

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

    def invoke(self, context: bpy.types.Context, _event: bpy.types.Event) -> set[str]:
        look_through_camera(context)
        return super().invoke(context, _event)

    def _extend(self, context: bpy.types.Context, event: bpy.types.Event, spacing: float) -> None:
        region, camera = main_region(self._area), context.scene.camera
        pixel = (event.mouse_x - region.x, event.mouse_y - region.y)
        if not (self._last_pixel and math.dist(pixel, self._last_pixel) < spacing / 4):
            ahead = camera.matrix_world @ Vector((0, 0, -camera.data.clip_start * 4))
            self.stroke.append(region_2d_to_location_3d(region, region.data, pixel, ahead))
            self._last_pixel = pixel
            self._area.tag_redraw()

    def run(self, context: bpy.types.Context) -> None:
        scene, ground = context.scene, active_mesh(context)
        stroke = [world_to_camera_view(scene, scene.camera, x)[:2] for x in self.stroke or ()]
        distance = self.distance or _next_distance(ground, scene.camera)
        activate(context, add_skyline(ground, stroke or _TWO_PEAKS, distance=distance).object)
