"""Animation as the tracks that runtime/keys.gd plays."""

from collections.abc import Sequence
from typing import Any

import bpy
import numpy as np
from mathutils import Matrix

from ...blender.evaluation import depsgraph_of
from ...core.color_spaces import rec_709
from ..level.animation import motions_of
from ..level.axes import aimed_matrix, y_up_matrix
from ..timeline import Timeline
from .library import Library
from .values import Built, File, Node, Resource, color

_MOTION = "Motion"


def track(samples: np.ndarray | Sequence[Any]) -> Built:
    """A packed array of samples. Whole numbers, switches and text change in steps."""
    if isinstance(first := samples[0], Built):
        return Built(f"Packed{first.type}Array", tuple(x for y in samples for x in y.arguments))
    if isinstance(first, str):
        return Built("PackedStringArray", tuple(samples))
    samples = np.asarray(samples) * 1
    kind = "Vector3" if samples.ndim > 1 else "Int32" if samples.dtype.kind == "i" else "Float32"
    return Built(f"Packed{kind}Array", tuple(samples.ravel().tolist()))


def tracks_of(frames: list[dict[str, Any]]) -> dict[str, Built]:
    """A track for each property or uniform that is not the same at all frames."""
    columns = {name: [frame[name] for frame in frames] for name in (frames[0] if frames else ())}
    return {name: track(values) for name, values in columns.items() if len(set(values)) > 1}


def socket_track(socket: bpy.types.NodeSocket, timeline: Timeline) -> Built | None:
    """The track of a number, vector or color socket, or None if its value does not change."""
    if (samples := timeline.socket_samples(socket)) is None:
        return None
    timeline.note_socket(socket)
    return track(list(map(color, rec_709(samples))) if socket.type == "RGBA" else samples)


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
