"""A figure to walk about with, and its camera."""

import math
from typing import Any

import bpy
import numpy as np
from mathutils import Euler, Matrix

from ...core.errors import GreenswardError
from ...core.setting import with_defaults
from ...features.props.models import add_figure
from ...settings.shot import PROP
from .lands import Land
from .library import Library
from .materials import Materials
from .solids import drawing
from .values import File, Node, Resource, y_up_matrix

_HEIGHT, _RADIUS, _ARM = 1.6, 0.3, 4.5
_PITCH = math.radians(-14)


def _start(lands: dict[Any, Land], camera: Any) -> tuple[Any, Matrix]:
    """The dry, gentle place that is nearest to the camera, facing its way."""
    if not (usable := {ground: land for ground, land in lands.items() if len(land.dry)}):
        raise GreenswardError("The player has no dry, level ground to stand on: export without it")
    ground, land = max(usable.items(), key=lambda item: np.ptp(item[1].dry, axis=0).prod())
    low, high = np.array(land.heights.grid.low[:2]), np.array(land.heights.grid.high[:2])
    wanted, ahead = (low + high) / 2, np.array([0.0, 1.0])
    if camera:
        pose = np.array(camera.matrix_world)
        # A camera that looks straight down has its top ahead.
        ahead = (pose[:2, 1] * 0.01 - pose[:2, 2]).round(6)
        wanted = (pose[:2, 3] + ahead * _ARM).clip(
            low * 0.85 + high * 0.15, low * 0.15 + high * 0.85
        )
    place = land.dry[np.linalg.norm(land.dry - wanted, axis=1).argmin()]
    turn = Matrix.Rotation(math.atan2(-ahead[0], ahead[1]), 4, "Z")
    return ground, Matrix.Translation((*place.tolist(), land.height_at(place) + 0.05)) @ turn


def player_node(
    lands: dict[Any, Land], scene: Any, far: float, library: Library, materials: Materials
) -> Node:
    """It adds a figure to the file, and so belongs in a scratch."""
    ground, pose = _start(lands, scene.camera)

    def raised(height: float) -> np.ndarray:
        return y_up_matrix(pose @ Matrix.Translation((0, 0, height)))

    body = add_figure(ground, with_defaults(PROP, {}), bpy.data.collections.new("Figure"))
    facing = pose @ Matrix.Rotation(math.pi / 2, 4, "Z")
    figure = Node(
        "Figure", "MeshInstance3D", drawing(body, library, materials), y_up_matrix(facing)
    )
    for limb in body.children:
        name, matrix = limb.name[:5], y_up_matrix(facing @ Matrix.Translation(limb.location))
        figure.children.append(
            Node(name, "MeshInstance3D", drawing(limb, library, materials), matrix)
        )
    capsule = Resource("CapsuleShape3D", {"radius": _RADIUS, "height": _HEIGHT})
    aim = raised(_HEIGHT) @ np.array(Euler((_PITCH, 0, 0)).to_matrix().to_4x4())
    behind = aim @ np.array(Matrix.Translation((0, 0, _ARM)))
    camera = Node("Camera", "Camera3D", {"fov": 55.0, "near": 0.1, "far": far}, behind)
    properties = {
        "script": File("Script", "player.gd"),
        "floor_max_angle": math.radians(55),
        "floor_snap_length": 0.5,
        "metadata/radius": 0.7,
        "metadata/trail": 5.0,
    }
    children = [
        Node("Shape", "CollisionShape3D", {"shape": capsule}, raised(_HEIGHT / 2)),
        figure,
        Node("Arm", "SpringArm3D", {"spring_length": _ARM, "margin": 0.3}, aim, children=[camera]),
    ]
    return Node("Player", "CharacterBody3D", properties, raised(0), children=children)
