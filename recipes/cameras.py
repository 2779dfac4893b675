"""A camera from a recipe's values."""

import math
from typing import Any

import bpy
import numpy as np
from bpy.types import Object, Scene
from mathutils import Euler, Matrix, Vector

from ..blender.animation import keyframe_curves
from ..blender.evaluation import ground_height
from ..blender.objects import new_object
from ..blender.signatures import note_keys_as_ours
from ..blender.transactions import assign, link
from ..core.stamps import stamp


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
