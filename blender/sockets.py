"""The inputs of modifiers and group nodes, addressed by name.

Blender itself goes by identifiers and indices, which depend on the order in which the sockets were
made.
"""

from collections.abc import Container, Iterator
from typing import Any, NamedTuple

import numpy as np
from bpy.types import ID, Node, NodeSocket, NodeTree

from .modifiers import input_sockets, inputs_of
from .transactions import plain


class Place(NamedTuple):
    """A socket, given by the name of its node or modifier and by its own name."""

    holder: str
    name: str


def _holders(block: Any) -> Iterator[tuple[Any, NodeTree]]:
    """The modifiers or nodes of an object or a tree that use a node group, with that group."""
    if block.id_type == "OBJECT":
        found = ((m, m.node_group) for m in block.modifiers if m.type == "NODES")
    else:
        found = ((node, getattr(node, "node_tree", None)) for node in block.nodes)
    return ((holder, group) for holder, group in found if group)


def groups_in(block: ID) -> dict[str, NodeTree]:
    return {holder.name: group for holder, group in _holders(block)}


def inputs_in(block: ID) -> dict[Place, tuple[Any, str]]:
    """Each input that has a value, as a struct and a property."""
    found = {}
    for holder, _ in _holders(block):
        if block.id_type == "OBJECT":
            structs, key = inputs_of(holder), "value"
        else:
            structs, key = {socket.name: socket for socket in holder.inputs}, "default_value"
        found |= {Place(holder.name, n): (s, key) for n, s in structs.items() if hasattr(s, key)}
    return found


def defaults_in(block: ID) -> dict[Place, Any]:
    return {
        Place(name, item.name): plain(getattr(item, "default_value", None))
        for name, group in groups_in(block).items()
        for item in input_sockets(group)
    }


def _end(node: Node, socket: NodeSocket) -> Place:
    """One end of a link.

    A built-in node's socket goes by its identifier, which is stable, since such a node may repeat a
    name.
    """
    return Place(node.name, socket.name if getattr(node, "node_tree", None) else socket.identifier)


def links_of(block: ID, holders: Container[str]) -> list[tuple[Place, Place]]:
    """Both ends of each link that touches one of the named nodes."""
    return [
        (_end(link.from_node, link.from_socket), _end(link.to_node, link.to_socket))
        for link in getattr(block, "links", ())
        if link.from_node.name in holders or link.to_node.name in holders
    ]


def set_links(
    tree: NodeTree, holders: Container[str], links: list[tuple[Place, Place]]
) -> list[tuple[Place, Place]]:
    """Replace all links that touch the named nodes. Return the new links that lack a socket."""
    for link in tree.links[:]:
        if link.from_node.name in holders or link.to_node.name in holders:
            tree.links.remove(link)
    outputs = {_end(node, socket): socket for node in tree.nodes for socket in node.outputs}
    inputs = {_end(node, socket): socket for node in tree.nodes for socket in node.inputs}
    whole = [(source, user) for source, user in links if source in outputs and user in inputs]
    for source, user in whole:
        tree.links.new(outputs[source], inputs[user])
    return [link for link in links if link not in whole]


def set_group(block: Any, holder: str, group: NodeTree) -> None:
    if block.id_type == "OBJECT":
        block.modifiers[holder].node_group = group
    else:
        block.nodes[holder].node_tree = group


def set_node_inputs(node: Node, values: dict[str, Any]) -> None:
    """Set only the inputs that differ, since each write makes Blender update the material."""
    for name, value in values.items():
        socket = node.inputs.get(name) if node else None
        # Most values are the same to the bit, and NumPy takes a hundred times as long to say so.
        if socket is None or (isinstance(value, int | float) and socket.default_value == value):
            continue
        if not np.allclose(socket.default_value, value, rtol=1e-6):
            socket.default_value = value
