"""Lamps, characters and the camera, and a project's window."""

import math
from typing import Any

import numpy as np
from bpy.types import Object, Scene
from mathutils import Matrix, Vector

from ...blender.evaluation import depsgraph_of
from ...core.color_spaces import from_working_space
from ...features.records import CharacterRecord, PixelArtRecord
from ..description import Description
from ..level.axes import aimed_matrix, y_up
from .values import Built, Node, color, vector

CHARACTERS, LAMPS = "greensward_characters", "greensward_lamps"
# A lamp's range ends where this much of its light is left.
_FAINT = 0.004
_WIDEST_SPOT = 89.0
_ORTHOGONAL, _FRUSTUM = 1, 2
_KEEP_WIDTH, _KEEP_HEIGHT = 0, 1


def _evaluated(obj: Object, scene: Scene) -> Object:
    return obj.evaluated_get(depsgraph_of(scene))


def power_of(obj: Object) -> float:
    return obj.data.energy * 2**obj.data.exposure * (not obj.hide_render)


def lamp_node(lamp: Object, scene: Scene) -> Node:
    lamp = _evaluated(lamp, scene)
    is_area = lamp.data.type == "AREA"
    # An area lamp sends all its power to one side.
    energy = power_of(lamp) * (4 if is_area else 1) / (4 * math.pi**2)
    kind = "omni" if lamp.data.type == "POINT" else "spot"
    properties = {
        "light_color": color(from_working_space(lamp.data.color)),
        "light_energy": energy,
        f"{kind}_range": math.sqrt(max(abs(energy), _FAINT) / _FAINT),
        f"{kind}_attenuation": 2.0,
    }
    if is_area:
        properties |= {"spot_angle": _WIDEST_SPOT, "metadata/area": True}
    elif kind == "spot":
        properties["spot_angle"] = min(math.degrees(lamp.data.spot_size) / 2, _WIDEST_SPOT)
        properties["metadata/blend"] = lamp.data.spot_blend
    matrix = aimed_matrix(lamp.matrix_world)
    return Node(lamp.name, f"{kind.title()}Light3D", properties, matrix, LAMPS)


def character_node(character: CharacterRecord, scene: Scene) -> Node:
    settings = ("radius", "strength", "falloff", "drop", "trail", "permanent", "cut", "cut_height")
    properties = {f"metadata/{name}": character.settings[name] for name in settings}
    owner = _evaluated(character.object, scene)
    bone = owner.pose.bones.get(character.bone) if owner.pose and character.bone else None
    matrix = np.identity(4)
    matrix[:3, 3] = y_up(owner.matrix_world @ (bone.head if bone else Vector()))
    return Node(character.bone or "Character", "Marker3D", properties, matrix, CHARACTERS)


def camera_node(camera: Object, scene: Scene) -> Node:
    camera = _evaluated(camera, scene)
    lens, matrix = camera.data, aimed_matrix(camera.matrix_world)
    is_wide = scene.render.resolution_x >= scene.render.resolution_y
    fits_width = lens.sensor_fit == "HORIZONTAL" or (lens.sensor_fit == "AUTO" and is_wide)
    sensor = lens.sensor_height if lens.sensor_fit == "VERTICAL" else lens.sensor_width
    shift = np.array([lens.shift_x, lens.shift_y])
    properties = {
        "keep_aspect": _KEEP_WIDTH if fits_width else _KEEP_HEIGHT,
        "near": lens.clip_start,
        "far": lens.clip_end,
    }
    if lens.type == "ORTHO":
        matrix[:, 3] += matrix[:, :2] @ shift * lens.ortho_scale
        properties |= {"projection": _ORTHOGONAL, "size": lens.ortho_scale}
    elif shift.any():
        size = sensor / lens.lens * lens.clip_start
        properties |= {"projection": _FRUSTUM, "size": size, "frustum_offset": vector(shift * size)}
    else:
        properties["fov"] = math.degrees(2 * math.atan(sensor / 2 / lens.lens))
    return Node(camera.name, "Camera3D", properties, matrix)


def overview_node(corners: np.ndarray) -> Node:
    """A camera that sees all the land from the south, for a scene that has no camera."""
    size = max(float(np.linalg.norm(np.ptp(corners, axis=0))), 1.0)
    center = Matrix.Translation(corners.mean(axis=0).tolist())
    matrix = center @ Matrix.Rotation(math.radians(60), 4, "X")
    matrix @= Matrix.Translation((0, 0, size))
    properties = {"fov": 45.0, "near": size / 500, "far": size * 4}
    return Node("Camera", "Camera3D", properties, aimed_matrix(matrix))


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
