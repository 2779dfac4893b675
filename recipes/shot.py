"""The sun, camera, lamps and render settings of a recipe."""

import math
from typing import Any

import bpy
import numpy as np
from mathutils import Euler, Matrix, Vector

from ..blender.animation import keyframe_curves
from ..blender.evaluation import ground_height
from ..blender.lights import lights_of, sun_of
from ..blender.objects import new_object
from ..blender.render_settings import show_true_colors, true_colors
from ..blender.transactions import assign, assign_paths, link, on_commit
from ..core.color_spaces import to_working_space
from ..core.setting import with_defaults
from ..core.stamps import stamp
from ..features.sections import RECIPE_KEY, Section, Table, Target
from ..features.weather.day import NOON_COLOR
from ..settings.shot import CAMERA, LAMP, RENDER, SUN
from .shot_saving import saved_camera, saved_lamps, saved_render, saved_sun


def _aim_sun(sun: Any, values: dict[str, Any]) -> None:
    tilt, turn = math.radians(90 - values["elevation"]), math.radians(180 - values["azimuth"])
    assign(sun, rotation_mode="XYZ", rotation_euler=(tilt, 0, turn))
    assign(sun.data, color=to_working_space(values["color"]), energy=values["strength"])
    if NOON_COLOR in sun.data:
        on_commit(sun.data[NOON_COLOR].__setitem__, slice(3), sun.data.color[:])


def _add_sun(scene: Any, values: dict[str, Any]) -> Any:
    light: Any = bpy.data.lights.new("Sun", "SUN")
    # Hard shadows, like those that the grass finds with one ray.
    light.angle = light.shadow_filter_radius = 0
    sun = new_object("Sun", "sun", scene.collection, light)
    # Aside, so that its overlay line does not cross the picture.
    sun.location = (-30, -30, 20)
    _aim_sun(sun, values)
    return sun


def _add_lamp(scene: Any, values: dict[str, Any]) -> None:
    light: Any = bpy.data.lights.new("Lamp", values["kind"].upper())
    light.color, light.energy = to_working_space(values["color"]), values["power"]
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
    link(scene.collection.objects, camera)
    assign(scene, camera=camera)
    return camera


def _set_up_render(target: Target, table: Table) -> None:
    values = with_defaults(RENDER, table)
    crisp, (width, height) = values["crisp"], map(round, values["size"])
    samples = 1 if crisp else values["samples"]
    changes = {
        "render.engine": "BLENDER_EEVEE",
        "render.resolution_x": width,
        "render.resolution_y": height,
        "render.resolution_percentage": 100,
        "render.fps": round(values["fps"]),
        "render.fps_base": round(values["fps"]) / values["fps"],
        "render.filter_size": 0 if crisp else 1.3,
        # With it, software OpenGL is slower, and blurs the patches on planted objects.
        "render.anisotropic_filter": "FILTER_0",
        "frame_start": 1,
        "frame_end": values["frames"],
        "frame_current": values["frame"],
        "eevee.taa_render_samples": samples,
        "eevee.taa_samples": samples,
        # Reprojection smears whatever the shader moves.
        "eevee.use_taa_reprojection": False,
        "cycles.samples": max(samples, 4),
        "cycles.preview_samples": max(samples, 4),
        "cycles.filter_width": 0.01 if crisp else 1.3,
        "cycles.use_denoising": False,
        "cycles.use_preview_denoising": False,
        "cycles.use_adaptive_sampling": False,
    }
    assign_paths(target.scene, changes | true_colors(target.scene))


def _build_camera(target: Target, table: Table) -> None:
    values = with_defaults(CAMERA, table)
    add_camera(target.scene, target.ground, values)[RECIPE_KEY] = values


def _build_sun(target: Target, table: Table) -> None:
    _add_sun(target.scene, with_defaults(SUN, table))


def _apply_sun(target: Target, table: Table) -> None:
    if sun := sun_of(lights_of(target.scene)):
        _aim_sun(sun, with_defaults(SUN, table))
    else:
        _build_sun(target, table)


def _build_lamps(target: Target, tables: list[Table]) -> None:
    for table in tables:
        _add_lamp(target.scene, with_defaults(LAMP, table))


RENDER_SECTION = Section(
    "render", RENDER, _set_up_render, saved_render, lambda target, _: show_true_colors(target.scene)
)
SHOT_SECTIONS = (
    Section("camera", CAMERA, _build_camera, saved_camera),
    Section("sun", SUN, _build_sun, saved_sun, _apply_sun),
    Section("lamps", LAMP, _build_lamps, saved_lamps, item="lamp"),
)
