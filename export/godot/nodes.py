"""Lamps, characters and the camera, and a project's window."""

import math
from typing import Any

import numpy as np
from bpy.types import Scene

from ...features.records import CharacterRecord, PixelArtRecord
from ..description import Description
from ..level.shot import Camera, Light, place_of
from .values import Built, Node, color, vector

CHARACTERS, LAMPS = "greensward_characters", "greensward_lamps"
# A lamp's range ends where this much of its light is left.
_FAINT = 0.004
_WIDEST_SPOT = 89.0
_ORTHOGONAL, _FRUSTUM = 1, 2
_KEEP_WIDTH, _KEEP_HEIGHT = 0, 1


def lamp_node(lamp: Light) -> Node:
    kind = "omni" if lamp.kind == "POINT" else "spot"
    properties = {
        "light_color": color(lamp.color),
        "light_energy": lamp.energy,
        f"{kind}_range": math.sqrt(max(abs(lamp.energy), _FAINT) / _FAINT),
        f"{kind}_attenuation": 2.0,
    }
    if kind == "spot":
        properties["spot_angle"] = min(lamp.spot_angle, _WIDEST_SPOT)
        is_area = lamp.kind == "AREA"
        properties |= {"metadata/area": True} if is_area else {"metadata/blend": lamp.spot_blend}
    return Node(lamp.name, f"{kind.title()}Light3D", properties, lamp.matrix, LAMPS)


def character_node(character: CharacterRecord, scene: Scene) -> Node:
    settings = ("radius", "strength", "falloff", "drop", "trail", "permanent", "cut", "cut_height")
    properties = {f"metadata/{name}": character.settings[name] for name in settings}
    matrix = np.identity(4)
    matrix[:3, 3] = place_of(character, scene)
    return Node(character.bone or "Character", "Marker3D", properties, matrix, CHARACTERS)


def camera_node(camera: Camera) -> Node:
    matrix = camera.matrix.copy()
    properties: dict[str, object] = {
        "keep_aspect": _KEEP_WIDTH if camera.fits_width else _KEEP_HEIGHT,
        "near": camera.near,
        "far": camera.far,
    }
    if camera.is_orthographic:
        matrix[:, 3] += matrix[:, :2] @ camera.shift * camera.size
        properties |= {"projection": _ORTHOGONAL, "size": camera.size}
    elif camera.shift.any():
        size = camera.size * camera.near
        offset = vector(camera.shift * size)
        properties |= {"projection": _FRUSTUM, "size": size, "frustum_offset": offset}
    else:
        properties["fov"] = math.degrees(2 * math.atan(camera.size / 2))
    return Node(camera.name, "Camera3D", properties, matrix)


def project_settings(description: Description, main_scene: str) -> dict[str, dict[str, Any]]:
    scene, render = description.scene, description.scene.render
    upscale = max((record.upscale for record in description.all(PixelArtRecord)), default=1)
    sides = {"width": render.resolution_x, "height": render.resolution_y}
    sides = {name: side * render.resolution_percentage // 100 for name, side in sides.items()}
    is_crisp = render.filter_size < 0.1
    display: dict[str, Any] = {
        f"window/size/viewport_{name}": side // upscale for name, side in sides.items()
    }
    if is_crisp:
        display |= {f"window/size/window_{name}_override": side for name, side in sides.items()}
        display |= {"window/stretch/mode": "viewport", "window/stretch/scale_mode": "integer"}
    return {
        "application": {
            "config/name": scene.name,
            "run/main_scene": f"res://{main_scene}",
            "config/features": Built("PackedStringArray", ("4.4", "Forward Plus")),
        },
        "display": display,
        "rendering": {"anti_aliasing/quality/msaa_3d": 0 if is_crisp else 2},
    }
