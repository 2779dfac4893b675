"""Framing a shot by hand."""

from bpy.types import Context

from ..core.errors import GreenswardError
from ..recipes.cameras import place_camera
from . import viewport
from .base import Action
from .selection import SELECT_MESH, nearest_ground


class GREENSWARD_OT_camera_from_view(Action):
    """Stand the camera where this view is, and look through it. An orthographic view \
(Numpad 5) gives an orthographic camera"""

    bl_idname = "greensward.camera_from_view"
    bl_label = "Camera from View"
    modes = ("OBJECT",)

    @classmethod
    def needs(cls, context: Context) -> str | None:
        return None if nearest_ground(context) else SELECT_MESH

    def run(self, context: Context) -> None:
        if not (area := viewport.view_area(context)):
            raise GreenswardError("There is no view to take the camera from: open a 3D view")
        view, ground = area.spaces.active.region_3d, nearest_ground(context, prefers_grounds=True)
        if view.view_perspective == "CAMERA":
            raise GreenswardError("This is the camera's view already: orbit to another view first")
        is_flat = view.view_perspective == "ORTHO"
        place_camera(ground, view.view_location, view.view_rotation, view.view_distance, is_flat)
        viewport.look_through_camera(context)
