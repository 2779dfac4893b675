"""Reads a scene's sun, lamps, camera, render settings and props back into recipe tables.

Each function adds what its table cannot hold to `lost`.
"""

import math
from typing import Any

import numpy as np
from mathutils import Matrix, Vector

from ..core.stamps import role_of
from ..formats.colors import parse_hex, to_hex
from .drivers import keyframe_curves
from .lookup import ground_height
from .props import RECIPE_KEY, SEED_KEY

type Table = dict[str, Any]

_SENSOR = 36.0


def tidy_number(value: Any) -> Any:
    """Numbers as they were typed, before single precision. Sequences become lists."""
    if np.ndim(value):
        return [tidy_number(part) for part in value]
    number = float(f"{round(value, 6):.7g}")
    return int(number) if number.is_integer() else number


def written_color(color: Any) -> Any:
    """Hex where that loses nothing."""
    text = to_hex(color)
    is_exact = np.allclose(parse_hex(text), color[:3], rtol=1e-6, atol=0)
    return text if is_exact else [float(f"{channel:.8g}") for channel in color[:3]]


def _degrees(angle: float) -> float:
    return tidy_number(round(math.degrees(angle), 4))


def _lift(ground: Any, place: Vector) -> float:
    return tidy_number(place.z - ground_height(ground, place.x, place.y))


def _power(light: Any) -> float:
    return tidy_number(light.energy * 2**light.exposure)


def sun_table(sun: Any, lost: list[str]) -> Table | None:
    if sun is None or not sun.data.use_shadow:
        lost.append("The lack of a sun that casts shadows")
    if sun is None:
        return None
    x, y, z = sun.matrix_world.col[2].xyz
    return {
        "azimuth": _degrees(math.atan2(x, y) % math.tau),
        "elevation": _degrees(math.atan2(z, math.hypot(x, y))),
        "color": written_color(sun.data.color),
        "strength": _power(sun.data),
    }


def lamp_table(lamp: Any) -> Table:
    light = lamp.data
    table = {
        "kind": light.type.lower(),
        "location": tidy_number(lamp.matrix_world.translation),
        "rotation": [_degrees(angle) for angle in lamp.matrix_world.to_euler()],
        "color": written_color(light.color),
        "power": _power(light),
    }
    if light.type == "SPOT":
        table |= {"cone": _degrees(light.spot_size), "blend": tidy_number(light.spot_blend)}
    return table


def _bearings(turn: Any) -> Table:
    ahead = -turn.col[2]
    pitch = math.atan2(ahead.z, ahead.xy.length)
    # Looking straight up or down, the heading shows in the camera's right-hand side.
    is_upright = ahead.xy.length < 1e-5
    heading = math.atan2(-turn[1][0], turn[0][0]) if is_upright else math.atan2(ahead.x, ahead.y)
    level = Matrix.Rotation(-heading, 3, "Z") @ Matrix.Rotation(math.pi / 2 + pitch, 3, "X")
    rest = level.transposed() @ turn
    roll = math.atan2(rest[1][0], rest[0][0])
    return {"heading": _degrees(heading), "pitch": _degrees(pitch), "roll": _degrees(roll)}


def _entry(obj: Any) -> Table:
    return obj[RECIPE_KEY].to_dict() if RECIPE_KEY in obj else {}


def is_on_its_route(obj: Any) -> bool:
    """Whether its keyframes are those that a recipe gave it."""
    return bool(obj.animation_data and role_of(obj.animation_data.action) and _entry(obj))


def camera_table(camera: Any, ground: Any, size: list[int], lost: list[str]) -> Table | None:
    if camera is None or camera.type != "CAMERA":
        return None
    lens, entry = camera.data, _entry(camera)
    turn = camera.matrix_world.to_3x3().normalized()
    if is_on_its_route(camera):
        place = {key: tidy_number(entry[key]) for key in ("focus", "lift", "distance", "travel")}
    else:
        distance = entry.get("distance", 0)
        focus = camera.matrix_world.translation - turn.col[2] * distance
        focus.xy = [round(part, 5) for part in focus.xy]
        place = {"focus": tidy_number(focus.xy), "lift": _lift(ground, focus), "distance": distance}
    # A recipe's sensor spans the longer side of the picture.
    side = {"AUTO": max(size), "HORIZONTAL": size[0], "VERTICAL": size[1]}[lens.sensor_fit]
    sensor = lens.sensor_height if lens.sensor_fit == "VERTICAL" else lens.sensor_width
    share = side / max(size)
    if lens.type not in ("PERSP", "ORTHO") or lens.dof.use_dof:
        lost.append(f"The panorama or depth of field of {camera.name!r}")
    # Pixel art drives the shift.
    is_snapped = lens.animation_data and lens.animation_data.drivers
    shift = entry.get("shift", (0, 0)) if is_snapped else (lens.shift_x, lens.shift_y)
    optics = {
        "lens": lens.lens * _SENSOR / sensor * share,
        "ortho_scale": lens.ortho_scale / share if lens.type == "ORTHO" else 0,
        "shift": np.multiply(shift, share),
        "clip": (lens.clip_start, lens.clip_end),
    }
    return place | _bearings(turn) | {key: tidy_number(value) for key, value in optics.items()}


def render_table(scene: Any, lost: list[str]) -> Table:
    render = scene.render
    if render.engine != "BLENDER_EEVEE":
        lost.append("The render engine, since recipes use EEVEE")
    if scene.view_settings.view_transform != "Standard" or scene.view_settings.exposure:
        lost.append("The view transform and exposure")
    if scene.frame_start != 1:
        lost.append("A first frame other than 1")
    sides = (render.resolution_x, render.resolution_y)
    return {
        "size": [side * render.resolution_percentage // 100 for side in sides],
        "samples": scene.eevee.taa_render_samples,
        "crisp": render.filter_size == 0,
        "frames": max(scene.frame_end, 1),
        "frame": scene.frame_current,
        "fps": tidy_number(render.fps / render.fps_base),
    }


def prop_table(obj: Any, ground: Any, lost: list[str]) -> Table:
    """One prop where it stands now, even if it was one of a scattered many."""
    entry = {key: value for key, value in _entry(obj).items() if key not in ("count", "spread")}
    table = {k: v if isinstance(v, str | bool) else tidy_number(v) for k, v in entry.items()}
    table |= {key: written_color(entry[key]) for key in ("color", "lantern_color") if key in entry}
    place, turn, scale = obj.matrix_world.decompose()
    angles = turn.to_euler()
    if max(abs(angles.x), abs(angles.y), np.ptp(scale) / max(*scale, 1e-9)) > 1e-4:
        lost.append(f"The tilt or stretch of {obj.name!r}")
    if SEED_KEY in obj.data:
        table["seed"] = obj.data[SEED_KEY]
    table["scale"] = tidy_number(max(scale.z, 0.001))
    if not (is_on_its_route(obj) and keyframe_curves(obj)):
        table.pop("route", None)
        table["location"], table["lift"] = tidy_number(place.xy), _lift(ground, place)
        table["rotation"] = _degrees(angles.z)
    for lantern in [child.data for child in obj.children_recursive if child.type == "LIGHT"]:
        table |= {"lantern_color": written_color(lantern.color), "lantern_power": _power(lantern)}
    return table
