"""A figure to walk about with, and its camera."""

import math

import bpy
import numpy as np
from bpy.types import Object, Scene
from mathutils import Euler, Matrix

from ...core.setting import with_defaults
from ...features.props.models import add_figure
from ...settings.shot import PROP
from ..level.axes import y_up_matrix
from ..level.lands import Land
from ..level.start import ARM, start_of
from .library import Library
from .materials import Materials
from .solids import drawing
from .values import File, Node, Resource

_HEIGHT, _RADIUS = 1.6, 0.3
_PITCH = math.radians(-14)


def player_node(
    lands: dict[Object, Land], scene: Scene, far: float, library: Library, materials: Materials
) -> Node:
    """The player and its camera. This adds a figure to the file, so call it in a scratch."""
    ground, pose = start_of(lands, scene.camera)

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
    behind = aim @ np.array(Matrix.Translation((0, 0, ARM)))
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
        Node("Arm", "SpringArm3D", {"spring_length": ARM, "margin": 0.3}, aim, children=[camera]),
    ]
    return Node("Player", "CharacterBody3D", properties, raised(0), children=children)
