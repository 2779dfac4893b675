"""A camera from a recipe's values, or from a view."""

import math
from typing import Any

import bpy
import numpy as np
from bpy.types import Object, Scene
from mathutils import Euler, Matrix, Quaternion, Vector

from ..blender.actions import action, request_upkeep
from ..blender.animation import keyframe_curves
from ..blender.evaluation import evaluated, ground_height, world_corners
from ..blender.objects import new_object, scene_of
from ..blender.signatures import note_keys_as_ours
from ..blender.transactions import assign, link
from ..core.setting import with_defaults
from ..core.stamps import stamp
from ..nodes.land.far_hills import RING_REACH
from ..settings.shot import CAMERA

# An orthographic camera stands back by this many widths of its view. From much farther away, the
# fog would pale the picture, and a longer clip range would leave specks among the cut-outs.
_STAND_BACK = 1.5


def _fly(
    camera: Object, scene: Scene, ground: Object, values: dict[str, Any], back: Vector
) -> None:
    frames = np.linspace(scene.frame_start, scene.frame_end, 25)
    places = np.add(values["focus"], np.outer(np.linspace(0, 1, len(frames)), values["travel"]))
    heights = [ground_height(ground, x, y) + values["lift"] for x, y in places.tolist()]
    for frame, place, z in zip(frames, places, heights, strict=True):
        camera.location = Vector((*place, z)) + back
        camera.keyframe_insert("location", frame=float(frame))
    stamp(camera.animation_data.action, "camera")
    for curve in keyframe_curves(camera)[:2]:
        for key in curve.keyframe_points:
            key.interpolation = "LINEAR"
    note_keys_as_ours(camera)


def add_camera(scene: Scene, ground: Object, values: dict[str, Any]) -> Object:
    lens = bpy.data.cameras.new("Camera")
    lens.lens = values["lens"]
    lens.shift_x, lens.shift_y = values["shift"]
    lens.clip_start, lens.clip_end = values["clip"]
    lens.passepartout_alpha = 1
    if values["ortho_scale"]:
        lens.type, lens.ortho_scale = "ORTHO", values["ortho_scale"]
    camera = new_object("Camera", "camera", None, lens)
    pitch, heading, roll = (math.radians(values[name]) for name in ("pitch", "heading", "roll"))
    turn = Euler((math.pi / 2 + pitch, 0, -heading)).to_matrix() @ Matrix.Rotation(roll, 3, "Z")
    back = turn.col[2] * values["distance"]
    x, y = values["focus"]
    camera.rotation_euler = turn.to_euler()
    camera.location = Vector((x, y, ground_height(ground, x, y) + values["lift"])) + back
    if any(values["travel"]):
        _fly(camera, scene, ground, values, back)
    link(scene.collection.objects, camera)
    assign(scene, camera=camera)
    return camera


def can_be_moved(camera: Object | None) -> bool:
    if camera is None or camera.type != "CAMERA" or camera.data.type == "PANO":
        return False
    is_held = camera.parent or camera.constraints or camera.animation_data
    return camera.is_editable and camera.data.is_editable and not is_held


@action()
def place_camera(
    ground: Object, focus: Vector, turn: Quaternion, distance: float, is_orthographic: bool
) -> Object:
    """Give the scene's camera the middle of a 3D view, which looks at `focus` from a distance.

    A camera that is animated, parented or linked stays, and a new one takes over.
    """
    scene, span = scene_of(ground), float(np.ptp(world_corners(ground), axis=0).max())
    if not can_be_moved(camera := scene.camera):
        camera = add_camera(scene, ground, with_defaults(CAMERA, {}))
    lens, back = camera.data, turn @ Vector((0, 0, 1))
    if is_orthographic:
        # The focus may lie anywhere on the line of sight, so the land there takes its place.
        land = evaluated(ground)
        start, way = (land.matrix_world.inverted_safe() @ (focus + back * x) for x in (span * 2, 0))
        is_hit, place, _, _ = land.ray_cast(start, way - start)
        focus = land.matrix_world @ place if is_hit else focus
        assign(lens, type="ORTHO", ortho_scale=distance)
        distance *= _STAND_BACK
        assign(lens, clip_end=distance + span * 1.5)
    else:
        assign(lens, type="PERSP", clip_end=max(lens.clip_end, distance + span * RING_REACH))
    assign(camera, rotation_mode="XYZ", rotation_euler=turn.to_euler())
    assign(camera, location=focus + back * distance)
    request_upkeep(scene)
    return camera
