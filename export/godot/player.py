"""A figure to walk about with, and its camera."""

import math
from functools import partial

import bpy
import numpy as np
from bpy.types import Object, Scene
from mathutils import Euler, Matrix

from ...blender.evaluation import integers_of
from ...core.setting import with_defaults
from ...features.props.models import add_figure
from ...settings.shot import PROP
from ..level.axes import y_up, y_up_matrix
from ..level.lands import Land
from ..level.pixel_art import follows_in_parallel
from ..level.shot import camera_of
from ..level.start import ARM, start_of
from ..level.triangles import Channels, Triangles, Vertices
from ..shading.attributes import MeshInputs
from ..shading.uniforms import color
from .library import Library
from .materials import Materials
from .meshes import jointed_mesh
from .nodes import camera_node
from .values import Built, File, Node, Resource, vector
from .waters import IN_MIRROR

_HEIGHT, _RADIUS = 1.6, 0.3
_PITCH = math.radians(-14)


def _surface(part: Object) -> Vertices:
    """A part of the figure in the body's space, with its materials' colors on its vertices."""
    mesh = part.data
    colors = np.array([material.diffuse_color[:] for material in mesh.materials], np.float32)
    slots, sizes = (integers_of(mesh.polygons, x) for x in ("material_index", "loop_total"))
    painted = mesh.color_attributes.new("Color", "FLOAT_COLOR", "CORNER")
    painted.data.foreach_set("color", colors[np.repeat(slots, sizes)].ravel())
    triangles = Triangles(mesh)
    surface = triangles.surface(np.arange(len(triangles.corners)), Channels(color=painted.name))
    return surface._replace(positions=surface.positions + _joint(part))


def _joint(part: Object) -> np.ndarray:
    return y_up(part.location if part.parent else np.zeros(3))


def _figure(body: Object, matrix: np.ndarray, library: Library, materials: Materials) -> Node:
    """One mesh with a bone for each limb, since a mesh is a draw call in each shadow map too."""
    parts, bones = [body, *body.children], {}
    for number, part in enumerate(parts):
        joint = _joint(part).tolist()
        bones |= {
            f"bones/{number}/name": part.name[:5].replace(".", "_") if part.parent else "Body",
            f"bones/{number}/rest": Built("Transform3D", (1, 0, 0, 0, 1, 0, 0, 0, 1, *joint)),
            f"bones/{number}/position": vector(joint),
        }
    mesh = jointed_mesh(list(map(_surface, parts)))
    triangles = Triangles(body.data)
    inputs = partial(MeshInputs, materials.is_scene_shaded, triangles, triangles.slots == 0)
    twin = materials.twin(body.data.materials[0], body.data, inputs)
    properties = {
        "mesh": library.add("mesh", mesh),
        "skeleton": Built("NodePath", ("..",)),
        "surface_material_override/0": materials.new(twin, base_color=color((1, 1, 1))),
    }
    shown = Node("Mesh", "MeshInstance3D", properties, matrix)
    return Node("Figure", "Skeleton3D", bones, matrix, children=[shown])


def _arm(head: np.ndarray, far: float) -> Node:
    aim = head @ np.array(Euler((_PITCH, 0, 0)).to_matrix().to_4x4())
    behind = aim @ np.array(Matrix.Translation((0, 0, ARM)))
    camera = Node("Camera", "Camera3D", {"fov": 55.0, "near": 0.1, "far": far}, behind)
    return Node("Arm", "SpringArm3D", {"spring_length": ARM, "margin": 0.3}, aim, children=[camera])


def _parallel_arm(middle: np.ndarray, scene: Scene) -> Node:
    """Holds a camera that has the angle and the scale of the scene's."""
    shot = camera_of(scene.camera, scene)
    aim = np.column_stack([shot.matrix[:, :3], middle[:, 3]])
    length = max(float((shot.matrix[:, 3] - aim[:, 3]) @ aim[:, 2]), shot.near + shot.size)
    behind = aim @ np.array(Matrix.Translation((0, 0, length)))
    far = max(shot.far, length + shot.size)
    camera = camera_node(shot._replace(name="Camera", shift=np.zeros(2), far=far, matrix=behind))
    properties = {"spring_length": length, "collision_mask": 0}
    return Node("Arm", "SpringArm3D", properties, aim, children=[camera])


def player_node(
    lands: dict[Object, Land], scene: Scene, far: float, library: Library, materials: Materials
) -> Node:
    """The player and its camera. This adds a figure to the file, so call it in a scratch."""
    ground, pose = start_of(lands, scene.camera)

    def raised(height: float) -> np.ndarray:
        return y_up_matrix(pose @ Matrix.Translation((0, 0, height)))

    body = add_figure(ground, with_defaults(PROP, {}), bpy.data.collections.new("Figure"))
    facing = pose @ Matrix.Rotation(math.pi / 2, 4, "Z")
    figure = _figure(body, y_up_matrix(facing), library, materials)
    capsule = Resource("CapsuleShape3D", {"radius": _RADIUS, "height": _HEIGHT})
    properties = {
        "script": File("Script", "player.gd"),
        "floor_max_angle": math.radians(55),
        "floor_snap_length": 0.5,
        IN_MIRROR: "near",
        "metadata/radius": 0.7,
        "metadata/trail": 5.0,
    }
    children = [
        Node("Shape", "CollisionShape3D", {"shape": capsule}, raised(_HEIGHT / 2)),
        figure,
        _parallel_arm(raised(_HEIGHT / 2), scene)
        if follows_in_parallel(materials.description)
        else _arm(raised(_HEIGHT), far),
    ]
    return Node("Player", "CharacterBody3D", properties, raised(0), children=children)
