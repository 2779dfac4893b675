"""Setting up the 3D view."""

import bpy
import numpy as np
from bpy.types import Area, Context, Object, Region
from mathutils import Vector

from ..blender.actions import action
from ..blender.evaluation import evaluated, world_corners
from ..blender.lists import real_objects
from ..blender.transactions import assign_paths, set_property
from ..core.found import Found
from ..features.grass.handle import own_fields
from .base import Action

# Events that a modal operator leaves to the view.
NAVIGATION = {"MIDDLEMOUSE", "WHEELUPMOUSE", "WHEELDOWNMOUSE", "TRACKPADPAN", "TRACKPADZOOM"}
# A custom property on the scene and on its grass: the values that Light Viewport replaced.
LIGHTENED = "gs_lightened"
_LIGHT = {"render.preview_pixel_size": "2", "eevee.taa_samples": 1, "cycles.preview_samples": 2}


def view_area(context: Context) -> Found[Area]:
    """The 3D view that the user is in, or else the screen's first. None without a window."""
    areas = [context.area, *context.screen.areas] if context.screen else []
    found = (area for area in areas if area and area.type == "VIEW_3D")
    return None if bpy.app.background else next(found, None)


def main_region(area: Area) -> Region:
    # The last of a quad view's four regions is the one that can be orbited.
    return [region for region in area.regions if region.type == "WINDOW"][-1]


def pixel_ray(region: Region, pixel: tuple[int, int]) -> tuple[Vector, Vector]:
    """A near and a far world position that a pixel of the view shows."""
    # The ray starts at the near clip plane, since `view3d_utils` would start an orthographic
    # camera's ray underground.
    to_world = region.data.perspective_matrix.inverted_safe()
    x, y = pixel[0] / region.width * 2 - 1, pixel[1] / region.height * 2 - 1
    near, far = (to_world @ Vector((x, y, depth, 1)) for depth in (-1, 0.99))
    return near.xyz / near.w, far.xyz / far.w


def nearest_hit(
    meshes: list[Object], region: Region, pixel: tuple[int, int]
) -> tuple[Object, Vector] | None:
    """The nearest of these meshes that a pixel of the view shows, and the world position on it."""
    hits, view = [], region.data.view_matrix
    for mesh in meshes:
        result = evaluated(mesh)
        near, far = (result.matrix_world.inverted_safe() @ end for end in pixel_ray(region, pixel))
        is_hit, place, _, _ = result.ray_cast(near, far - near)
        if is_hit:
            hits.append((mesh, result.matrix_world @ place))
    return max(hits, key=lambda hit: (view @ hit[1]).z, default=None)


def show_rendered(context: Context) -> None:
    if area := view_area(context):
        view = area.spaces.active
        hide_outlines(context)
        view.shading.type = "RENDERED"
        view.shading.use_scene_lights_render = view.shading.use_scene_world_render = True
        view.overlay.show_floor = view.overlay.show_axis_x = view.overlay.show_axis_y = False
        view.overlay.show_relationship_lines = view.overlay.show_ortho_grid = False


def hide_outlines(context: Context) -> None:
    """Turn off Solid shading's outlines, which would surround every tile and every plant."""
    if area := view_area(context):
        area.spaces.active.shading.show_object_outline = False


def look_through_camera(context: Context) -> None:
    """Fit the camera's frame into the part of the view that the sidebar leaves free."""
    if not (area := view_area(context)):
        return
    view, region = area.spaces.active, main_region(area)
    view.use_local_camera, view.camera = False, context.scene.camera
    view.region_3d.view_perspective = "CAMERA"
    view.overlay.show_cursor = False
    with context.temp_override(area=area, region=region):
        bpy.ops.view3d.view_center_camera()
    if not context.preferences.system.use_region_overlap:
        return
    covered = {r.type: r.width / region.width for r in area.regions}
    # Blender's zoom is a percentage on a square-root scale, offset by the root of two.
    zoom = (2**0.5 + view.region_3d.view_camera_zoom / 50) * (
        max(1 - covered["UI"] - covered["TOOLS"], 0.25) ** 0.5
    )
    view.region_3d.view_camera_zoom = (zoom - 2**0.5) * 50
    view.region_3d.view_camera_offset = ((covered["UI"] - covered["TOOLS"]) / zoom**2, 0)


def frame(context: Context, obj: Object) -> None:
    """Fit a whole object into the 3D view, however large or high it is. A camera view stays."""
    if not (area := view_area(context)):
        return
    corners = world_corners(obj)
    span = float(np.linalg.norm(np.ptp(corners, axis=0)))
    view = area.spaces.active
    if view.clip_end < span * 7:
        # The clip start moves too, or the depth buffer would lose its precision.
        view.clip_start, view.clip_end = max(view.clip_start, span * 5e-5), span * 7
    if view.region_3d.view_perspective != "CAMERA":
        view.region_3d.view_location = corners.mean(axis=0)
        view.region_3d.view_distance = span


class GREENSWARD_OT_show_look(Action):
    """Switch this view to rendered shading. Solid shading shows neither sprites nor wind"""

    bl_idname = "greensward.show_look"
    bl_label = "Show Rendered"
    bl_options = {"INTERNAL"}

    @classmethod
    def poll(cls, context: Context) -> bool:
        return True

    def run(self, context: Context) -> None:
        show_rendered(context)


class GREENSWARD_OT_lighten_viewport(Action):
    """Show a quarter of the tufts, in larger pixels with fewer samples. Renders stay as they \
are. Click again to go back"""

    bl_idname = "greensward.lighten_viewport"
    bl_label = "Light Viewport"

    def run(self, context: Context) -> None:
        scene = context.scene
        is_light = LIGHTENED in scene
        with action():
            for grass in own_fields(real_objects(scene)):
                if not is_light:
                    set_property(grass.object, LIGHTENED, grass.viewport_share)
                    grass.viewport_share /= 4
                elif LIGHTENED in grass.object:
                    grass.viewport_share = grass.object.pop(LIGHTENED)
            if is_light:
                assign_paths(scene, dict(scene.pop(LIGHTENED)))
            else:
                set_property(scene, LIGHTENED, {path: scene.path_resolve(path) for path in _LIGHT})
                assign_paths(scene, _LIGHT)
