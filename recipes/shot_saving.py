"""Reads a scene's sun, lamps, camera and render settings back into a recipe's tables."""

import math

import numpy as np
from bpy.types import Object, RenderSettings
from mathutils import Matrix

from ..blender.animation import all_curves
from ..blender.lights import lamps_of, sun_of
from ..blender.render_settings import has_plain_view
from ..core.color_spaces import from_working_space
from ..features.sections import (
    Saving,
    Table,
    entry_of,
    is_on_its_route,
    tidy_number,
    written_color,
    written_degrees,
    written_lift,
    written_power,
)
from ..features.weather.course import COURSE_PATH, noon_direction
from ..features.weather.day import NOON_COLOR

_SENSOR = 36.0


def saved_sun(saving: Saving) -> Table | None:
    sun, lost = sun_of(saving.objects), saving.lost
    if sun is None or not sun.data.use_shadow:
        lost.append("The lack of a sun that casts shadows")
    if sun is None:
        return None
    saving.hold(sun, ours=(COURSE_PATH, *["color"] * (NOON_COLOR in sun.data)))
    x, y, z = noon_direction(sun)
    return {
        "azimuth": written_degrees(math.atan2(x, y) % math.tau),
        "elevation": written_degrees(math.atan2(z, math.hypot(x, y))),
        "color": written_color(from_working_space(sun.data.get(NOON_COLOR, sun.data.color))),
        "strength": written_power(sun.data),
    }


def _saved_lamp(lamp: Object) -> Table:
    light = lamp.data
    table = {
        "kind": light.type.lower(),
        "location": tidy_number(lamp.matrix_world.translation),
        "rotation": [written_degrees(angle) for angle in lamp.matrix_world.to_euler()],
        "color": written_color(from_working_space(light.color)),
        "power": written_power(light),
    }
    if light.type == "SPOT":
        table |= {"cone": written_degrees(light.spot_size), "blend": tidy_number(light.spot_blend)}
    return table


def saved_lamps(saving: Saving) -> list[Table]:
    lamps = [lamp for lamp in lamps_of(saving.objects) if lamp not in saving.held]
    for lamp in lamps:
        saving.hold(lamp)
    return list(map(_saved_lamp, lamps))


def _size(render: RenderSettings) -> list[int]:
    sides = (render.resolution_x, render.resolution_y)
    return [side * render.resolution_percentage // 100 for side in sides]


def _bearings(turn: Matrix) -> Table:
    ahead = -turn.col[2]
    pitch = math.atan2(ahead.z, ahead.xy.length)
    # For a camera that looks straight up or down, the heading is read from its right-hand axis.
    is_upright = ahead.xy.length < 1e-5
    heading = math.atan2(-turn[1][0], turn[0][0]) if is_upright else math.atan2(ahead.x, ahead.y)
    level = Matrix.Rotation(-heading, 3, "Z") @ Matrix.Rotation(math.pi / 2 + pitch, 3, "X")
    rest = level.transposed() @ turn
    roll = math.atan2(rest[1][0], rest[0][0])
    return {
        "heading": written_degrees(heading),
        "pitch": written_degrees(pitch),
        "roll": written_degrees(roll),
    }


def _is_snapped(camera: Object) -> bool:
    """Whether pixel art drives the lens shift from the camera's own location."""
    drivers = [x.driver for x in all_curves(camera.data) if x.driver and x.data_path == "shift_x"]
    return any(x.targets[0].id == camera for driver in drivers for x in driver.variables)


def saved_camera(saving: Saving) -> Table | None:
    camera, ground, lost = saving.scene.camera, saving.ground, saving.lost
    if camera is None or camera.type != "CAMERA":
        return None
    is_snapped = _is_snapped(camera)
    saving.hold(camera, ours=("shift_",) if is_snapped else ())
    lens, entry, size = camera.data, entry_of(camera), _size(saving.scene.render)
    turn = camera.matrix_world.to_3x3().normalized()
    if is_on_its_route(camera):
        place = {key: tidy_number(entry[key]) for key in ("focus", "lift", "distance", "travel")}
    else:
        distance = entry.get("distance", 0)
        focus = camera.matrix_world.translation - turn.col[2] * distance
        focus.xy = [round(part, 5) for part in focus.xy]
        place = {
            "focus": tidy_number(focus.xy),
            "lift": written_lift(ground, focus),
            "distance": distance,
        }
    # A recipe's sensor spans the longer side of the picture.
    side = {"AUTO": max(size), "HORIZONTAL": size[0], "VERTICAL": size[1]}[lens.sensor_fit]
    sensor = lens.sensor_height if lens.sensor_fit == "VERTICAL" else lens.sensor_width
    share = side / max(size)
    if lens.type not in ("PERSP", "ORTHO") or lens.dof.use_dof:
        lost.append(f"The panorama or depth of field of {camera.name!r}")
    shift = entry.get("shift", (0, 0)) if is_snapped else (lens.shift_x, lens.shift_y)
    optics = {
        "lens": lens.lens * _SENSOR / sensor * share,
        "ortho_scale": lens.ortho_scale / share if lens.type == "ORTHO" else 0,
        "shift": np.multiply(shift, share),
        "clip": (lens.clip_start, lens.clip_end),
    }
    return place | _bearings(turn) | {key: tidy_number(value) for key, value in optics.items()}


def saved_render(saving: Saving) -> Table:
    scene, lost, render = saving.scene, saving.lost, saving.scene.render
    if render.engine != "BLENDER_EEVEE":
        lost.append("The render engine, since recipes use EEVEE")
    if not has_plain_view(scene) or scene.view_settings.exposure:
        lost.append("The view transform and exposure")
    if scene.frame_start != 1:
        lost.append("A first frame other than 1")
    return {
        "size": _size(render),
        "samples": scene.eevee.taa_render_samples,
        "crisp": render.filter_size == 0,
        "frames": max(scene.frame_end, 1),
        "frame": scene.frame_current,
        "fps": tidy_number(render.fps / render.fps_base),
    }
