"""The lights, the camera and the characters, as they stand at this frame."""

import math
from typing import NamedTuple

import numpy as np
from bpy.types import Object, Scene
from mathutils import Matrix, Vector

from ...blender.evaluation import depsgraph_of
from ...core.color_spaces import from_working_space
from ...features.records import CharacterRecord
from .axes import aimed_matrix, y_up

# How the data paths start that `light_of` and `camera_of` read.
OF_LIGHT = ("energy", "exposure", "color", "spot_", "use_shadow", "hide_render")
OF_LENS = ("type", "lens", "ortho_scale", "sensor_", "shift_", "clip_")


class Light(NamedTuple):
    name: str
    kind: str  # Blender's type of light: "SUN", "POINT", "SPOT" or "AREA"
    color: tuple[float, ...]
    # At 1, it shows a white surface that faces it as white. For a lamp, that is from one meter.
    energy: float
    casts_shadows: bool
    # Of a spot lamp: the angle from its axis to its edge in degrees, and the share that fades.
    spot_angle: float
    spot_blend: float
    matrix: np.ndarray


class Camera(NamedTuple):
    name: str
    is_orthographic: bool
    # Whether `size` is the picture's width, and not its height.
    fits_width: bool
    # The side of the picture in meters. In perspective, it is measured one meter from the eye.
    size: float
    # The offset of the picture's middle, as shares of `size`.
    shift: np.ndarray
    near: float
    far: float
    matrix: np.ndarray


def _evaluated(obj: Object, scene: Scene) -> Object:
    return obj.evaluated_get(depsgraph_of(scene))


def light_of(obj: Object, scene: Scene) -> Light:
    obj = _evaluated(obj, scene)
    data = obj.data
    power = data.energy * 2**data.exposure * (not obj.hide_render)
    # An area lamp sends all its power to one side.
    spread = {"SUN": math.pi, "AREA": math.pi**2}.get(data.type, 4 * math.pi**2)
    spot = (math.degrees(data.spot_size) / 2, data.spot_blend) if data.type == "SPOT" else (90, 0)
    color, matrix = from_working_space(data.color), aimed_matrix(obj.matrix_world)
    return Light(obj.name, data.type, color, power / spread, data.use_shadow, *spot, matrix)


def camera_of(obj: Object, scene: Scene) -> Camera:
    obj = _evaluated(obj, scene)
    lens, is_wide = obj.data, scene.render.resolution_x >= scene.render.resolution_y
    sensor = lens.sensor_height if lens.sensor_fit == "VERTICAL" else lens.sensor_width
    return Camera(
        obj.name,
        lens.type == "ORTHO",
        lens.sensor_fit == "HORIZONTAL" or (lens.sensor_fit == "AUTO" and is_wide),
        lens.ortho_scale if lens.type == "ORTHO" else sensor / lens.lens,
        np.array([lens.shift_x, lens.shift_y]),
        lens.clip_start,
        lens.clip_end,
        aimed_matrix(obj.matrix_world),
    )


def overview(corners: np.ndarray) -> Camera:
    """A camera that sees all the land from the south, for a scene that has no camera."""
    span = max(float(np.linalg.norm(np.ptp(corners, axis=0))), 1.0)
    matrix = Matrix.Translation(corners.mean(axis=0).tolist())
    matrix @= Matrix.Rotation(math.radians(60), 4, "X") @ Matrix.Translation((0, 0, span))
    size = 2 * math.tan(math.radians(45) / 2)
    return Camera(
        "Camera", False, False, size, np.zeros(2), span / 500, span * 4, aimed_matrix(matrix)
    )


def place_of(character: CharacterRecord, scene: Scene) -> np.ndarray:
    owner = _evaluated(character.object, scene)
    bone = owner.pose.bones.get(character.bone) if owner.pose and character.bone else None
    return y_up(owner.matrix_world @ (bone.head if bone else Vector()))
