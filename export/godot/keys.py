"""Animation, sampled at each frame of the scene's range or loop, as runtime/keys.gd plays it."""

import bpy
import numpy as np
from mathutils import Matrix

from ...blender.animation import keyframe_curves
from ...blender.motion import movers_of, moving_curves, travels
from ...blender.sampling import sampled_matrices
from ...core.color_spaces import rec_709
from ...features.weather.probes import played_frames
from .library import Library
from .values import Built, File, Node, Resource, aimed_matrix, color, y_up_matrix


def track(samples: np.ndarray) -> Built:
    """Of whole numbers, which change in steps, of other numbers, or of vectors."""
    kind = "Vector3" if samples.ndim > 1 else "Int32" if samples.dtype.kind == "i" else "Float32"
    return Built(f"Packed{kind}Array", tuple(samples.ravel().tolist()))


def socket_track(socket: bpy.types.NodeSocket, scene: bpy.types.Scene) -> Built | None:
    """Of a number or a color, if it has keyframes."""
    path, frames = socket.path_from_id("default_value"), played_frames(scene)
    curves = [x for x in keyframe_curves(socket.id_data) if x.data_path == path and not x.mute]
    if not curves:
        return None
    samples = np.tile(np.array(socket.path_resolve("default_value"), float), (len(frames), 1))
    for curve in curves:
        samples[:, curve.array_index] = [curve.evaluate(frame) for frame in frames]
    if socket.type != "RGBA":
        return track(samples[:, 0])
    colors = map(color, rec_709(samples))
    return Built("PackedColorArray", tuple(part for each in colors for part in each.arguments))


def _poses(node: Node, now: Matrix, matrices: np.ndarray) -> np.ndarray:
    """For each frame, the node's three axes and its origin."""
    if node.type.endswith(("Camera3D", "Light3D")):
        shift = np.linalg.inv(aimed_matrix(now)) @ node.matrix
        poses = np.array([aimed_matrix(Matrix(each.tolist())) @ shift for each in matrices])
    else:
        poses = y_up_matrix(matrices)
    return poses[:, :3].swapaxes(1, 2).reshape(-1, 3)


def _is_carried(obj: bpy.types.Object, nodes: dict[bpy.types.Object, Node]) -> bool:
    """Whether it only goes along with a parent that has a node."""
    has_own_motion = moving_curves(obj) or obj.constraints or obj.rigid_body
    return obj.parent in nodes and obj.parent_type == "OBJECT" and not has_own_motion


def add_motions(
    nodes: dict[bpy.types.Object, Node],
    grounds: list[bpy.types.Object],
    scene: bpy.types.Scene,
    library: Library,
) -> None:
    """Give each node whose object moves a child that moves it.

    A ground's maps cannot move, so the ground and all that moves with it stay where they are.
    """
    bases = {mover for ground in grounds for mover in movers_of(ground, set())}
    movers = [x for x in nodes if x not in bases and travels(x) and not _is_carried(x, nodes)]
    if not movers:
        return
    graph, objects = scene.view_layers[0].depsgraph, [*movers, *filter(travels, bases)]
    now = {obj: obj.evaluated_get(graph).matrix_world.copy() for obj in movers}
    sampled = sampled_matrices(scene, objects, played_frames(scene)).swapaxes(0, 1)
    moving = {x: own for x, own in zip(objects, sampled, strict=True) if (own != own[0]).any()}
    for obj in movers:
        if obj in moving and bases.isdisjoint(moving.keys() & set(movers_of(obj, set()))):
            data = Resource(
                "Resource", {"metadata/poses": _poses(nodes[obj], now[obj], moving[obj])}
            )
            properties = {"script": File("Script", "motion.gd"), "keys": library.add("keys", data)}
            nodes[obj].children.insert(0, Node("Motion", "Node", properties))
