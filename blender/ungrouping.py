"""Takes the shaders out of the user's node groups in a material, which then looks the same."""

from collections.abc import Iterable

import bpy
from bpy.types import Node, NodeSocket, NodeTree

from ..core.stamps import role_of
from .animation import keyframe_curves
from .blocks import copy_with_own_keys

_SOCKET_TYPES = {"RGBA": "NodeSocketColor", "VECTOR": "NodeSocketVector"}


def is_shader(node: Node) -> bool:
    return bool(node.outputs) and all(socket.type == "SHADER" for socket in node.outputs)


def source_of(socket: NodeSocket) -> NodeSocket | None:
    """The output that feeds an input, or None if the input is only a constant.

    An input with keyframes or drivers gets a node that takes them over, and so outlives it.
    """
    if socket.is_linked:
        return socket.links[0].from_socket
    tree = socket.id_data
    if not tree.animation_data or socket.type not in ("RGBA", "VALUE"):
        return None
    path = socket.path_from_id("default_value")
    curves = (*keyframe_curves(tree), *tree.animation_data.drivers)
    if not (curves := [curve for curve in curves if curve.data_path == path]):
        return None
    node = tree.nodes.new("ShaderNodeRGB" if socket.type == "RGBA" else "ShaderNodeValue")
    node.outputs[0].default_value = socket.default_value
    for curve in curves:
        curve.data_path = node.outputs[0].path_from_id("default_value")
    tree.links.new(node.outputs[0], socket)
    return node.outputs[0]


class _OpenGroup:
    """A group node with a private copy of its tree, whose shaders are rebuilt beside the node."""

    def __init__(self, node: Node) -> None:
        node.node_tree = copy_with_own_keys(node.node_tree)
        node.node_tree.use_fake_user = False
        self._node, self._outer, self._inner = node, node.id_data, node.node_tree
        ends = [x for x in self._inner.nodes if x.type == "GROUP_OUTPUT"]
        active = [x for x in ends if x.is_active_output]
        self._end = active[0] if active else self._inner.nodes.new("NodeGroupOutput")

    def _handed_out(self, source: NodeSocket, like: NodeSocket) -> NodeSocket:
        """A new output of the group node, which gives a value from inside."""
        kind = _SOCKET_TYPES.get(like.type, "NodeSocketFloat")
        item = self._inner.interface.new_socket(like.name, in_out="OUTPUT", socket_type=kind)
        self._inner.links.new(source, _socket(self._end.inputs, item.identifier))
        return _socket(self._node.outputs, item.identifier)

    def _rebuilt(self, source: NodeSocket) -> NodeSocket | None:
        """The output beside the group node that gives the same shader as one inside."""
        node = source.node
        if node.type == "GROUP_INPUT":
            return source_of(_socket(self._node.inputs, source.identifier))
        twin = self._outer.nodes.new(node.bl_idname)
        twin.mute = node.mute
        if node.type == "GROUP":
            twin.node_tree = node.node_tree
        for number, inner in enumerate(node.inputs):
            self._feed(inner, twin.inputs[number])
        return twin.outputs[list(node.outputs).index(source)]

    def _feed(self, inner: NodeSocket, outer: NodeSocket) -> None:
        """Give an input beside the group node what an input inside gets."""
        if (source := source_of(inner)) is None:
            if hasattr(inner, "default_value") and hasattr(outer, "default_value"):
                outer.default_value = inner.default_value
        elif source.node.type == "REROUTE":
            self._feed(source.node.inputs[0], outer)
        elif source.type != "SHADER":
            self._outer.links.new(self._handed_out(source, inner), outer)
        elif shader := self._rebuilt(source):
            self._outer.links.new(shader, outer)

    def empty(self) -> None:
        """Move the shaders out. The group stays only if it still gives other values."""
        for identifier in [x.identifier for x in self._node.outputs if x.type == "SHADER"]:
            links = _socket(self._node.outputs, identifier).links
            for target in [link.to_socket for link in links]:
                self._feed(_socket(self._end.inputs, identifier), target)
        for item in list(self._inner.interface.items_tree):
            if getattr(item, "socket_type", "") == "NodeSocketShader":
                self._inner.interface.remove(item)
        for node in list(filter(is_shader, self._inner.nodes)):
            self._inner.nodes.remove(node)
        if not self._node.outputs:
            self._outer.nodes.remove(self._node)
            bpy.data.node_groups.remove(self._inner)


def _socket(sockets: Iterable[NodeSocket], identifier: str) -> NodeSocket:
    return next(socket for socket in sockets if socket.identifier == identifier)


def _holds_shaders(node: Node) -> bool:
    is_users = node.type == "GROUP" and node.node_tree and not role_of(node.node_tree)
    return bool(is_users) and any(x.type == "SHADER" and x.is_linked for x in node.outputs)


def ungroup_shaders(tree: NodeTree) -> None:
    """Bring all shaders to the top of a material's tree. The user's groups do not change."""
    while node := next(filter(_holds_shaders, tree.nodes), None):
        _OpenGroup(node).empty()
