"""Cameras of each kind, and what they see."""

import math

import bpy
import numpy as np
from studio import add_camera, add_object


def add_eye(place=(0, -20, 2), tilt=80, lens=50):
    camera = add_object("Eye", bpy.data.cameras.new("Eye"), place)
    camera.rotation_euler.x, camera.data.lens = math.radians(tilt), lens
    scene = bpy.context.scene
    scene.camera, scene.render.resolution_x, scene.render.resolution_y = camera, 16, 9
    return camera


def on_screen(points):
    """By the corners of the camera's frame, which allow for its shift."""
    scene = bpy.context.scene
    corners = np.array(scene.camera.data.view_frame(scene=scene))
    matrix = np.array(scene.camera.matrix_world.normalized().inverted())
    local = points @ matrix[:3, :3].T + matrix[:3, 3]
    if scene.camera.data.type != "ORTHO":
        local[:, :2] *= corners[0, 2] / local[:, 2:]
    inside = (local[:, :2] > corners.min(axis=0)[:2]) & (local[:, :2] < corners.max(axis=0)[:2])
    return inside.all(axis=1) & (local[:, 2] < 0)


def share_at(distance, detail_distance):
    return np.maximum((detail_distance / distance) ** 2, 1 / 9)


def perspective():
    return add_eye()


def shifted():
    add_eye(lens=70).data.shift_x = 0.7


def parented():
    rig = add_eye().parent = add_object("Rig", location=(3, 4, 1))
    rig.rotation_euler.z, rig.scale = 1.0, (0.8, 0.8, 0.8)


def orthographic():
    add_camera(width=12, pitch=50, size=(16, 9), focus=(5, 5, 0))


def switched():
    scene = bpy.context.scene
    for frame, camera in ((10, add_eye((10, -5, 2))), (1, add_eye((-15, -20, 2)))):
        scene.timeline_markers.new("Cut", frame=frame).camera = camera
    scene.frame_set(1)
    scene.frame_set(12)
    assert scene.camera.location.x == 10
