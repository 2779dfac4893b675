"""Reads node trees into a graph of values. A subclass says where the inputs come from."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from bpy.types import Node, NodeSocket, NodeTree, NodeTreeInterfaceItem

from ...core.color_spaces import from_working_space
from ...core.stamps import role_of
from ...formulas.basics import LUMINANCE
from .closures import ONE, Closure, Color
from .operations import OPERATIONS, switch
from .values import Call, Graph, Value, constant, key_of, unknown

type Sockets = dict[str, Any]
_NUMBERS, _VECTORS = ("VALUE", "INT", "BOOLEAN"), ("VECTOR", "RGBA")
_KINDS = {
    "NodeSocketFloat": "VALUE", "NodeSocketInt": "INT", "NodeSocketBool": "BOOLEAN",
    "NodeSocketVector": "VECTOR", "NodeSocketColor": "RGBA",
}  # fmt: skip
_SWITCHES = ("shader.switch_float", "shader.switch_vector", "shader.switch_shader")


@cache
def identifier(label: str) -> str:
    """Any label that a user has typed, as an identifier in source code."""
    words = re.findall(r"[a-z0-9]+", re.sub(r"^GS |\.\d{3}$", "", label).lower())
    return re.sub(r"^(?=\d|gl_|$)", "n", "_".join(words))


def _enabled(sockets: Iterable[NodeSocket]) -> list[NodeSocket]:
    return [socket for socket in sockets if socket.enabled and socket.type != "CUSTOM"]


class _Tree:
    """The values in one use of a tree."""

    def __init__(self, reader: "Reader", tree: NodeTree, inputs: Sockets) -> None:
        self._reader, self._inputs, self._graph = reader, inputs, reader.graph
        self._sources = {
            link.to_socket: link.from_socket
            for link in tree.links
            if link.is_valid and not link.is_muted
        }
        self._outputs: dict[NodeSocket, Any] = {}

    def fed(self, socket: NodeSocket) -> Any:
        """The value that reaches an input."""
        if source := self._sources.get(socket):
            return self._converted(self.output(source), source.type, socket)
        return self._reader.setting(socket) or own_value(socket)

    def output(self, socket: NodeSocket) -> Any:
        if socket not in self._outputs:
            self.work_out(socket.node)
        return self._outputs.get(socket) or unknown(socket.node.bl_label)

    def work_out(self, node: Node) -> None:
        outputs = _enabled(node.outputs)
        if outputs and outputs[0] not in self._outputs:
            results = self._results(node)
            results = results if isinstance(results, list) else [results] * len(outputs)
            self._outputs.update(zip(outputs, results, strict=False))

    def _results(self, node: Node) -> Any:
        if node.type == "GROUP_INPUT":
            return [self._inputs.get(identifier(x.name)) for x in _enabled(node.outputs)]
        if node.mute:
            passed = {link.to_socket: link.from_socket for link in node.internal_links}
            return [self.fed(passed[x]) if x in passed else own_value(x) for x in node.outputs]
        if any(socket.type == "GEOMETRY" for socket in node.inputs):
            return unknown(node.bl_label)
        sockets = _enabled(node.inputs)
        inputs = [self.fed(socket) for socket in sockets]
        self._graph.frame = node.parent.label if node.parent else ""
        if node.type == "GROUP" and node.node_tree:
            named = {identifier(x.name): value for x, value in zip(sockets, inputs, strict=True)}
            results = self._reader.group(node.node_tree, named)
            return [results.get(identifier(x.name)) for x in _enabled(node.outputs)]
        if (found := self._reader.source(node, *inputs)) is not None:
            return found
        if node.bl_idname in OPERATIONS:
            return OPERATIONS[node.bl_idname](self._graph, node, *inputs)
        if node.type in ("VALUE", "RGB"):
            return self._reader.setting(node.outputs[0]) or own_value(node.outputs[0])
        return None

    def _converted(self, value: Any, kind: str, socket: NodeSocket) -> Any:
        graph = self._graph
        if isinstance(value, Color) and socket.node.bl_idname != "FunctionNodeSeparateColor":
            is_stored = socket.node.bl_idname == "GeometryNodeStoreNamedAttribute"
            return value if is_stored else self._converted(value.rgb, kind, socket)
        if socket.type == "SHADER" and isinstance(value, Value):
            return Closure(graph.apply("splat", "vec3", value) if value.type == "float" else value)
        if not isinstance(value, Value):
            return value
        if socket.type in _VECTORS and value.type == "float":
            return graph.apply("splat", "vec3", value)
        if socket.type in _NUMBERS and value.type == "vec3":
            value = graph.apply("dot", "float", value, LUMINANCE if kind == "RGBA" else [1 / 3] * 3)
        if socket.type == "BOOLEAN" != kind:
            return graph.same("above", value, 0)
        return graph.same("trunc", value) if (kind, socket.type) == ("VALUE", "INT") else value


def own_value(
    socket: NodeSocket | NodeTreeInterfaceItem, kind: str | None = None
) -> Value | Closure | str:
    """The value of an unlinked socket. For a socket of a group's interface, give its `kind`."""
    match kind := socket.type if kind is None else kind:
        case "SHADER":
            return Closure()
        case "MENU" | "STRING":
            return socket.default_value
        case "RGBA":
            return constant(from_working_space(socket.default_value))
        case "VECTOR":
            return constant((*socket.default_value, 0)[:3])
    return constant(socket.default_value) if kind in _NUMBERS else unknown(socket.name)


class Reader:
    def __init__(self) -> None:
        self.graph = Graph()
        # By role, the functions that stand in for groups which an engine does its own way.
        self.stand_ins: dict[str, Callable[[NodeTree, Sockets], Sockets]] = {}
        # The values of a geometry tree's named attributes and bundle items.
        self._named: Sockets = {}
        self._calls: dict[Hashable, Sockets] = {}

    def setting(self, socket: NodeSocket) -> Value | None:
        """The value of a socket that is a setting or has keyframes, or None for a constant."""
        return None

    def source(self, node: Node, *inputs: Any) -> Any:
        """The outputs of a node that reads the scene, or None for any other node."""
        match node.bl_idname:
            case "GeometryNodeInputNamedAttribute" | "NodeGetBundleItem":
                name = next(x for x in inputs if isinstance(x, str))
                return self._named.get(name) or unknown(name)
            case "GeometryNodeFieldOnDomain":
                return self._named.get(node.domain)
            case "FunctionNodeSeparateColor":
                rgb, alpha = inputs[0] if isinstance(inputs[0], Color) else (inputs[0], ONE)
                return [*(self.graph.apply(axis, "float", rgb) for axis in "xyz"), alpha]
        return None

    def top(self, socket: NodeSocket) -> Any:
        """The value that reaches an input in a material or a world."""
        return self.tops([socket])[0]

    def tops(self, sockets: list[NodeSocket]) -> list[Any]:
        tree = _Tree(self, sockets[0].id_data, {})
        return [tree.fed(socket) for socket in sockets]

    def group(self, tree: NodeTree, inputs: Sockets) -> Sockets:
        role = role_of(tree) or ""
        if role in _SWITCHES:
            return {"value": switch(self.graph, None, *inputs.values())}
        return self.stand_ins.get(role, self.call)(tree, inputs)

    def call(self, tree: NodeTree, inputs: Sockets) -> Sockets:
        """A group's outputs. Inputs that are not given have their defaults."""
        end = next((x for x in tree.nodes if x.type == "GROUP_OUTPUT" and x.is_active_output), None)
        sockets = _enabled(end.inputs) if end else []
        key = (tree, key_of(inputs))
        if sockets and key not in self._calls:
            self._calls[key] = self.inside(tree, inputs, {identifier(x.name): x for x in sockets})
        return self._calls.get(key, {})

    def inside(
        self, tree: NodeTree, inputs: Sockets, wanted: Sockets, named: Sockets | None = None
    ) -> Sockets:
        """The values that reach the `wanted` inputs of nodes inside a group."""
        items = [x for x in tree.interface.items_tree if getattr(x, "in_out", "") == "INPUT"]
        defaults = {identifier(x.name): own_value(x, _KINDS.get(x.socket_type, "")) for x in items}
        with self._entered(tree, named or self._named) as call:
            values = _Tree(self, tree, defaults | inputs)
            # Nodes are read in the order in which they were made, which keeps each frame's nodes
            # together.
            for node in tree.nodes if named is None else ():
                values.work_out(node)
            results = {name: values.fed(socket) for name, socket in wanted.items()}
        for name, value in (*_flattened(results), *_flattened(inputs)):
            call.names.setdefault(value, name)
            value.name = value.name or name
        return results

    @contextmanager
    def _entered(self, tree: NodeTree, named: Sockets) -> Iterator[Call]:
        graph, outer = self.graph, self._named
        name = identifier(tree.name).removesuffix("_steps")
        call = graph.call = Call(name, tree.description, graph.call, graph.frame)
        self._named = named
        yield call
        graph.call, graph.frame, self._named = call.parent or graph.root, call.frame, outer


def _flattened(sockets: Sockets) -> Iterator[tuple[str, Value]]:
    for name, value in sockets.items():
        if isinstance(value, Value):
            yield name, value
        elif isinstance(value, Color):
            yield name, value.rgb
        elif isinstance(value, dict | Closure):
            yield from _flattened(value if isinstance(value, dict) else value._asdict())
