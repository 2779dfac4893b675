"""The wrapper around a nodebpy build: groups found by stamp, with sockets from declarations."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, cached_property, wraps
from types import SimpleNamespace
from typing import Any, Literal

import bpy
from bpy.types import Node, NodeLink, NodeSocket, NodeTree

from .layout import lay_out
from .nodebpy import c, g, package, s
from .setting import Setting, snake
from .socket_types import Builder, BuiltNode, Socket, Value
from .stamps import find_shared, stamp
from .stock import append_group

type TreeType = Literal["GeometryNodeTree", "ShaderNodeTree", "CompositorNodeTree"]

_SUBTYPES = {"m": "DISTANCE", "°": "ANGLE", "s": "TIME_ABSOLUTE", "Hz": "FREQUENCY"}
GROUPS: dict[str, "Group"] = {}
# The trees being built, innermost last. A group is built on first use, which may be in the middle
# of building another.
_builders: list[Builder] = []


@contextmanager
def untranslated() -> Iterator[None]:
    """Turn off the translation of new names, because nodebpy finds nodes by their English names."""
    preferences = bpy.context.preferences
    translated, dirty = preferences.view.use_translate_new_dataname, preferences.is_dirty
    if translated:
        preferences.view.use_translate_new_dataname = False
    try:
        yield
    finally:
        if translated:
            preferences.view.use_translate_new_dataname = True
            preferences.is_dirty = dirty


@cache
def _builder_class() -> Callable[[NodeTree], Builder]:
    class QuickBuilder(package.TreeBuilder):
        """A builder that avoids needless writes to nodes and reads of socket states.

        Each of those makes Blender update the whole tree.
        """

        def __init__(self, tree: NodeTree) -> None:
            super().__init__(tree, arrange=None, ignore_visibility=True)
            self._near_inputs: dict[Node, Node] = {}
            self.frame: Node | None = None

        def add(self, name: str) -> Node:
            node = self.tree.nodes.new(name)
            if self.frame:
                node.parent = self.frame
            return node

        def link(self, socket1: NodeSocket | Socket, socket2: NodeSocket | Socket) -> NodeLink:
            start: Any
            start, end = (getattr(end, "socket", end) for end in (socket1, socket2))
            if start.node.type == "GROUP_INPUT":
                start = self._input_near(end.node, start)
            return self.tree.links.new(start, end, handle_dynamic_sockets=True)

        def _input_near(self, user: Node, socket: NodeSocket) -> NodeSocket:
            """Give each frame, and each group node with many inputs, its own Group Input node."""
            block = user.parent or (user if user.type == "GROUP" and len(user.inputs) > 3 else None)
            if block is None:
                return socket
            if block not in self._near_inputs:
                self._near_inputs[block] = self.tree.nodes.new("NodeGroupInput")
                self._near_inputs[block].parent = user.parent
            outputs = self._near_inputs[block].outputs
            return next(output for output in outputs if output.identifier == socket.identifier)

    return QuickBuilder


@contextmanager
def building(tree: NodeTree) -> Iterator[Builder]:
    """Add nodes to a tree, and lay it out afterwards."""
    _builders.append(_builder_class()(tree))
    try:
        with untranslated(), _builders[-1] as builder:
            yield builder
    finally:
        _builders.pop()
    lay_out(tree)


def building_shader() -> bool:
    return _builders[-1].tree.type == "SHADER"


@contextmanager
def framed(label: str) -> Iterator[None]:
    """Frame the nodes added inside. Frames never nest, because the layout cannot handle that."""
    builder = _builders[-1]
    outer, builder.frame = builder.frame, builder.tree.nodes.new("NodeFrame")
    builder.frame.label = label
    try:
        yield
    finally:
        builder.frame = outer


def group_node(tree: NodeTree, name: str = "", /, **inputs: Value) -> BuiltNode:
    """Add a node for a group to the tree being built. Inputs go by their names in snake case."""
    node = {"SHADER": s, "GEOMETRY": g, "COMPOSITING": c}[tree.type].Group()
    node.node.node_tree = tree
    node.node.width = 200
    if name:
        node.node.name = node.node.label = name
    sockets = {snake(socket.name): socket for socket in node.node.inputs}
    for key, value in inputs.items():
        if (output := getattr(value, "socket", None)) is not None:
            node.tree.link(output, sockets[key])
        else:
            sockets[key].default_value = value
    return node


@dataclass(frozen=True)
class Group:
    """A node group that is built once per file. Calling it adds a node for it."""

    name: str
    tree_type: TreeType
    build: Callable[[Builder], None]
    is_modifier: bool

    @cached_property
    def role(self) -> str:
        return f"{self.tree_type.removesuffix('NodeTree').lower()}.{snake(self.name)}"

    @property
    def tree_name(self) -> str:
        return f"GS {self.name}"

    def tree(self) -> NodeTree:
        if found := find_shared(bpy.data.node_groups, self.role):
            return found
        append_group(self.name)
        return find_shared(bpy.data.node_groups, self.role) or self.new_tree()

    def new_tree(self) -> NodeTree:
        tree: Any = bpy.data.node_groups.new(self.tree_name, self.tree_type)
        tree.description = (self.build.__doc__ or "").split("\n")[0].removesuffix(".")
        if self.is_modifier:
            tree.is_modifier = True
        with building(tree) as builder:
            self.build(builder)
        return stamp(tree, self.role)

    def __call__(self, name: str = "", /, **inputs: Value) -> BuiltNode:
        return group_node(self.tree(), name, **inputs)


type _Decorator = Callable[[Callable[[Builder], None]], Group]


def _declare(name: str, tree_type: TreeType, is_modifier: bool = False) -> _Decorator:
    def register(build: Callable[[Builder], None]) -> Group:
        group = Group(name, tree_type, build, is_modifier)
        GROUPS[group.role] = group
        return group

    return register


def shader_group(name: str) -> _Decorator:
    return _declare(name, "ShaderNodeTree")


def geometry_group(name: str) -> _Decorator:
    return _declare(name, "GeometryNodeTree")


def modifier_group(name: str) -> _Decorator:
    return _declare(name, "GeometryNodeTree", is_modifier=True)


def live_modifier_group(name: str) -> _Decorator:
    """Declare a modifier that runs on every frame.

    Blender takes an inventory of each geometry that passes through a modifier's top-level nodes,
    tile by tile, but not of geometry inside a group. So the work goes into an inner group.
    """

    def register(build: Callable[[Builder], None]) -> Group:
        inner = geometry_group(f"{name} Steps")(build)

        @wraps(build)
        def pass_through(tree: Builder) -> None:
            node, interface = inner().node, tree.tree.interface
            ends = {"INPUT": g.GroupInput().node, "OUTPUT": g.GroupOutput().node}
            for item in node.node_tree.interface.items_tree:
                twin = interface.new_socket(
                    item.name,
                    description=item.description,
                    in_out=item.in_out,
                    socket_type=item.socket_type,
                )
                for part in ("subtype", "min_value", "max_value", "default_value"):
                    if hasattr(item, part):
                        # Setting the subtype changes the socket's type, so it is looked up again.
                        twin = interface.items_tree[twin.index]
                        setattr(twin, part, getattr(item, part))
            for source, user in ((ends["INPUT"], node), (node, ends["OUTPUT"])):
                for start, end in zip(source.outputs, user.inputs, strict=False):
                    tree.link(start, end)

        return modifier_group(name)(pass_through)

    return register


def compositor_group(name: str) -> _Decorator:
    return _declare(name, "CompositorNodeTree")


def setting_input(tree: Builder, setting: Setting) -> Socket:
    """The group input that holds a setting."""
    kinds = {"choice": "string" if setting.is_open else "menu", "sprite": "image"}
    kind = kinds.get(setting.kind, setting.kind)
    options: dict[str, Any] = {"description": setting.tip}
    if setting.default is not None and setting.kind != "sprite":
        options["default_value"] = setting.stored(setting.default)
    if kind in ("float", "integer"):
        options["min_value"] = setting.stored(setting.low)
        options["max_value"] = setting.stored(setting.high)
    if kind == "float":
        is_factor = (setting.low, setting.high, setting.unit) == (0, 1, "")
        options["subtype"] = "FACTOR" if is_factor else _SUBTYPES.get(setting.unit, "NONE")
    if tree.tree.bl_idname == "GeometryNodeTree" and kind in ("float", "integer", "boolean"):
        options["structure_type"] = "SINGLE"
    return getattr(tree.inputs, kind)(setting.key, **options)


def setting_inputs(tree: Builder, settings: Iterable[Setting], home: str = "") -> SimpleNamespace:
    """Group inputs for the settings of one home, as attributes named after their keys."""
    chosen = [x for x in settings if home in ("", x.home) and x.kind != "sprite"]
    return SimpleNamespace(**{snake(x.key): setting_input(tree, x) for x in chosen})
