"""Animation as the tracks that runtime/keys.gd plays."""

from typing import Any

import bpy
import numpy as np
from mathutils import Matrix

from ...blender.evaluation import depsgraph_of
from ..level.animation import motions_of
from ..level.axes import aimed_matrix, y_up_matrix
from ..shading.uniforms import tracks_of
from ..timeline import Timeline
from .library import Library
from .values import File, Node, Resource

_MOTION = "Motion"


def _motion_of(node: Node) -> dict[str, Any]:
    """The properties of the child that animates a node. The child is added if there is none."""
    script = File("Script", "motion.gd")
    found = next((x for x in node.children if x.properties.get("script") == script), None)
    if found is None:
        node.children.insert(0, found := Node(_MOTION, "Node", {"script": script}))
    return found.properties


def animate(node: Node, frames: list[dict[str, Any]]) -> Node:
    """Have a node play its properties, which are given for each frame."""
    if tracks := tracks_of(frames):
        _motion_of(node).setdefault("tracks", {}).update(tracks)
    return node


def add_visibility(nodes: dict[bpy.types.Object, Node], timeline: Timeline) -> None:
    """Have nodes hide while their objects do not render."""
    for obj, node in nodes.items():
        if (hidden := timeline.samples(obj, "hide_render")) is not None:
            animate(node, [{"visible": not x} for x in hidden.tolist()])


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
    timeline: Timeline,
    library: Library,
) -> None:
    """Give each node whose object moves a child that moves it."""
    for obj, matrices in motions_of(nodes, grounds, timeline).items():
        now = obj.evaluated_get(depsgraph_of(timeline.scene)).matrix_world
        poses = {"metadata/poses": _poses(nodes[obj], now, matrices)}
        _motion_of(nodes[obj])["keys"] = library.add("keys", Resource("Resource", poses))
