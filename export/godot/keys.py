"""Animation as the tracks that runtime/keys.gd plays."""

import bpy
import numpy as np
from mathutils import Matrix

from ...blender.evaluation import depsgraph_of
from ..level.animation import motions_of, socket_samples
from ..level.axes import aimed_matrix, y_up_matrix
from .library import Library
from .values import Built, File, Node, Resource, color


def track(samples: np.ndarray) -> Built:
    """A packed array of samples: whole numbers, which change in steps, floats or vectors."""
    kind = "Vector3" if samples.ndim > 1 else "Int32" if samples.dtype.kind == "i" else "Float32"
    return Built(f"Packed{kind}Array", tuple(samples.ravel().tolist()))


def socket_track(socket: bpy.types.NodeSocket, scene: bpy.types.Scene) -> Built | None:
    """The track of a number or color socket, or None if it has no keyframes."""
    if (samples := socket_samples(socket, scene)) is None:
        return None
    if samples.ndim == 1:
        return track(samples)
    colors = map(color, samples)
    return Built("PackedColorArray", tuple(part for each in colors for part in each.arguments))


def _poses(node: Node, now: Matrix, matrices: np.ndarray) -> np.ndarray:
    """For each frame, the node's three axes and its origin."""
    if node.type.endswith(("Camera3D", "Light3D")):
        shift = np.linalg.inv(aimed_matrix(now)) @ node.matrix
        poses = np.array([aimed_matrix(Matrix(each.tolist())) @ shift for each in matrices])
    else:
        poses = y_up_matrix(matrices)
    return poses[:, :3].swapaxes(1, 2).reshape(-1, 3)


def add_motions(
    nodes: dict[bpy.types.Object, Node],
    grounds: list[bpy.types.Object],
    scene: bpy.types.Scene,
    library: Library,
) -> None:
    """Give each node whose object moves a child that moves it."""
    for obj, matrices in motions_of(nodes, grounds, scene).items():
        poses = _poses(nodes[obj], obj.evaluated_get(depsgraph_of(scene)).matrix_world, matrices)
        keys = library.add("keys", Resource("Resource", {"metadata/poses": poses}))
        properties = {"script": File("Script", "motion.gd"), "keys": keys}
        nodes[obj].children.insert(0, Node("Motion", "Node", properties))
