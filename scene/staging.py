"""The sun, camera, lamps and render settings of a recipe."""

import math
from typing import Any

import bpy
import numpy as np
from mathutils import Euler, Matrix, Vector

from ..core.stamps import stamp
from .drivers import keyframe_curves
from .lookup import ground_height, new_object

# Cycles draws black specks where a ray meets more cut-outs than this.
_TRANSPARENT_BOUNCES = 256


def aim_sun(sun: Any, values: dict[str, Any]) -> None:
    tilt, turn = math.radians(90 - values["elevation"]), math.radians(180 - values["azimuth"])
    sun.rotation_mode, sun.rotation_euler = "XYZ", (tilt, 0, turn)
    sun.data.color, sun.data.energy = values["color"], values["strength"]


def add_sun(scene: Any, values: dict[str, Any]) -> Any:
    light: Any = bpy.data.lights.new("Sun", "SUN")
    # Hard shadows, like those that the grass finds with one ray.
    light.angle = light.shadow_filter_radius = 0
    sun = new_object("Sun", "sun", scene.collection, light)
    # Aside, so that its overlay line does not cross the picture.
    sun.location = (-30, -30, 20)
    aim_sun(sun, values)
    return sun


def add_lamp(scene: Any, values: dict[str, Any]) -> None:
    light: Any = bpy.data.lights.new("Lamp", values["kind"].upper())
    light.color, light.energy = values["color"], values["power"]
    if light.type == "SPOT":
        light.spot_size, light.spot_blend = math.radians(values["cone"]), values["blend"]
    lamp = new_object("Lamp", "lamp", scene.collection, light)
    lamp.location, lamp.rotation_euler = values["location"], np.radians(values["rotation"])


def _fly(camera: Any, scene: Any, ground: Any, values: dict[str, Any], back: Vector) -> None:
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


def add_camera(scene: Any, ground: Any, values: dict[str, Any]) -> Any:
    lens: Any = bpy.data.cameras.new("Camera")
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
    scene.collection.objects.link(camera)
    scene.camera = camera
    return camera


def show_true_colors(scene: Any) -> None:
    scene.view_settings.view_transform, scene.view_settings.look = "Standard", "None"
    scene.view_settings.exposure, scene.view_settings.gamma = 0, 1
    scene.render.dither_intensity = 0


def allow_cut_outs(scene: Any) -> None:
    if scene.cycles.transparent_max_bounces < _TRANSPARENT_BOUNCES:
        scene.cycles.transparent_max_bounces = _TRANSPARENT_BOUNCES


def set_up_render(scene: Any, values: dict[str, Any]) -> None:
    render, crisp = scene.render, values["crisp"]
    render.engine = "BLENDER_EEVEE"
    render.resolution_x, render.resolution_y = (round(side) for side in values["size"])
    render.resolution_percentage = 100
    render.fps = round(values["fps"])
    render.fps_base = render.fps / values["fps"]
    scene.frame_start, scene.frame_end = 1, values["frames"]
    scene.frame_current = values["frame"]
    show_true_colors(scene)
    samples = 1 if crisp else values["samples"]
    render.filter_size = 0 if crisp else 1.3
    scene.eevee.taa_render_samples = scene.eevee.taa_samples = samples
    # Reprojection smears whatever the shader moves.
    scene.eevee.use_taa_reprojection = False
    # With it, software OpenGL is slower, and blurs the patches on planted objects.
    render.anisotropic_filter = "FILTER_0"
    cycles = scene.cycles
    cycles.samples = cycles.preview_samples = max(samples, 4)
    cycles.filter_width = 0.01 if crisp else 1.3
    cycles.use_denoising = cycles.use_preview_denoising = cycles.use_adaptive_sampling = False
