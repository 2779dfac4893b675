"""The sun, camera, lamps and render settings of a recipe."""

import math
from typing import Any

import bpy
import numpy as np
from bpy.types import Object, Scene

from ..blender.lights import lights_of, new_sun, sun_of
from ..blender.objects import new_object
from ..blender.render_settings import FOR_CUT_OUTS, show_true_colors, true_colors
from ..blender.transactions import assign, assign_paths, on_commit
from ..core.color_spaces import to_working_space
from ..core.setting import with_defaults
from ..features.sections import RECIPE_KEY, Section, Table, Target
from ..features.weather.day import NOON_COLOR
from ..settings.shot import CAMERA, LAMP, RENDER, SUN
from .cameras import add_camera
from .shot_saving import saved_camera, saved_lamps, saved_render, saved_sun
from .viewpoint import free_camera, viewpoint


def _aim_sun(sun: Object, values: dict[str, Any]) -> None:
    tilt, turn = math.radians(90 - values["elevation"]), math.radians(180 - values["azimuth"])
    assign(sun, rotation_mode="XYZ", rotation_euler=(tilt, 0, turn))
    assign(sun.data, color=to_working_space(values["color"]), energy=values["strength"])
    if NOON_COLOR in sun.data:
        on_commit(sun.data[NOON_COLOR].__setitem__, slice(3), sun.data.color[:])


def add_sun(scene: Scene, values: dict[str, Any]) -> Object:
    sun = new_sun(scene, "Sun", "sun")
    _aim_sun(sun, values)
    return sun


def _add_lamp(scene: Scene, values: dict[str, Any]) -> None:
    light = bpy.data.lights.new("Lamp", values["kind"].upper())
    light.color, light.energy = to_working_space(values["color"]), values["power"]
    if light.type == "SPOT":
        light.spot_size, light.spot_blend = math.radians(values["cone"]), values["blend"]
    lamp = new_object("Lamp", "lamp", scene.collection, light)
    lamp.location, lamp.rotation_euler = values["location"], np.radians(values["rotation"])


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
        "frame_start": 1,
        "frame_end": values["frames"],
        "frame_current": values["frame"],
        "eevee.taa_render_samples": samples,
        "eevee.taa_samples": samples,
        "cycles.samples": max(samples, 4),
        "cycles.preview_samples": max(samples, 4),
        "cycles.filter_width": 0.01 if crisp else 1.3,
        "cycles.use_denoising": False,
        "cycles.use_preview_denoising": False,
        "cycles.use_adaptive_sampling": False,
    }
    assign_paths(target.scene, changes | FOR_CUT_OUTS | true_colors(target.scene))


def _build_camera(target: Target, table: Table) -> None:
    values = with_defaults(CAMERA, table)
    if values["find_view"] and target.seed != 1:
        values |= viewpoint(target.ground, values, target.seed, keeps_light=True)
    camera = add_camera(target.scene, target.ground, values)
    camera[RECIPE_KEY] = values
    # Another seed may have put a hill or a tree where the recipe has its camera.
    is_fixed = not (values["find_view"] or values["ortho_scale"] or any(values["travel"]))
    if is_fixed and target.seed != 1:
        free_camera(camera, target.ground)


def _build_sun(target: Target, table: Table) -> None:
    add_sun(target.scene, with_defaults(SUN, table))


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
    Section("sun", SUN, _build_sun, saved_sun, _apply_sun),
    Section("camera", CAMERA, _build_camera, saved_camera),
    Section("lamps", LAMP, _build_lamps, saved_lamps, item="lamp", places={"location": 0}),
)
