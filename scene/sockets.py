"""Carries what sockets hold across a change of node group, by their names.

Blender goes by identifiers and indices, which follow the order in which sockets were made.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import bpy

from .drivers import all_curves
from .modifiers import input_sockets, inputs_of


class Place(NamedTuple):
    """An input, by the name of its node or modifier and its own."""

    holder: str
    name: str


def _holders(block: Any) -> Iterator[tuple[Any, Any]]:
    """The modifiers or nodes of an object or a tree that use a node group, with that group."""
    if block.id_type == "OBJECT":
        found = ((m, m.node_group) for m in block.modifiers if m.type == "NODES")
    else:
        found = ((node, getattr(node, "node_tree", None)) for node in block.nodes)
    return ((holder, group) for holder, group in found if group)


def groups_in(block: Any) -> dict[str, Any]:
    return {holder.name: group for holder, group in _holders(block)}


def _inputs(block: Any) -> dict[Place, tuple[Any, str]]:
    """Each input that has a value, as a struct and a property."""
    found = {}
    for holder, _ in _holders(block):
        if block.id_type == "OBJECT":
            structs, key = inputs_of(holder), "value"
        else:
            structs, key = {socket.name: socket for socket in holder.inputs}, "default_value"
        found |= {Place(holder.name, n): (s, key) for n, s in structs.items() if hasattr(s, key)}
    return found


def _plain(value: Any) -> Any:
    is_array = hasattr(value, "__len__") and not isinstance(value, str | bpy.types.ID)
    return tuple(value) if is_array else value


def _end(node: Any, socket: Any) -> tuple[str, str]:
    """Blender's own nodes repeat names, and their identifiers do not change."""
    return node.name, socket.name if getattr(node, "node_tree", None) else socket.identifier


class Snapshot:
    """The values, links and animation paths of some nodes of a tree, or modifiers of an object."""

    def __init__(self, block: Any, holders: set[str]) -> None:
        self.block, self.holders = block, holders
        inputs = {place: slot for place, slot in _inputs(block).items() if place.holder in holders}
        self.values = {place: _plain(getattr(*slot)) for place, slot in inputs.items()}
        self.places = {struct.path_from_id(key): place for place, (struct, key) in inputs.items()}
        self.links = [
            (_end(link.from_node, link.from_socket), _end(link.to_node, link.to_socket))
            for link in getattr(block, "links", ())
            if {link.from_node.name, link.to_node.name} & holders
        ]
        self.curves = [(c, c.data_path) for c in all_curves(block) if c.data_path in self.places]

    def restore_values(self, block: Any, replaced: dict[Any, Any]) -> None:
        """Inputs that are new get their defaults."""
        defaults = {
            Place(name, item.name): _plain(getattr(item, "default_value", None))
            for name, group in groups_in(block).items()
            for item in input_sockets(group)
        }
        for place, (struct, key) in _inputs(block).items():
            if place.holder in self.holders:
                for value in (defaults[place], self.values.get(place, defaults[place])):
                    # A value that no longer suits its input leaves the default.
                    with suppress(TypeError, ValueError):
                        setattr(struct, key, replaced.get(value, value))

    def restore_links(self) -> None:
        tree = self.block
        for link in tree.links[:]:
            if {link.from_node.name, link.to_node.name} & self.holders:
                tree.links.remove(link)
        outputs = {_end(node, socket): socket for node in tree.nodes for socket in node.outputs}
        inputs = {_end(node, socket): socket for node in tree.nodes for socket in node.inputs}
        for source, target in self.links:
            if source in outputs and target in inputs:
                tree.links.new(outputs[source], inputs[target])

    def moved_paths(self, block: Any) -> dict[str, str]:
        """For each old path, the new one. That of a lost input leads nowhere."""
        now = {place: struct.path_from_id(key) for place, (struct, key) in _inputs(block).items()}
        return {old: now.get(place, f'["{place.name}"]') for old, place in self.places.items()}
