"""The types of nodebpy's sockets and builder, as our formulas use them.

nodebpy has a class for each type of socket, and says that an operation gives the type of its left
side. Formulas mix floats, vectors and colors as Blender's nodes do, so here one type serves all.
"""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Protocol

import bpy

# What a node's input takes: a link, or a plain value.
type Value = Socket | float | str | Sequence[float] | bpy.types.ID | None
# What arithmetic takes: a link, or a plain number.
type Number = Socket | float
type _Unary = Callable[[], Socket]
type _Binary = Callable[[Value], Socket]


class _Switch(Protocol):
    def __getattr__(self, socket_type: str) -> Callable[[Value, Value], "Socket"]: ...


class _BundleItems(Protocol):
    def __getattr__(self, socket_type: str) -> Callable[[str], "Socket"]: ...


class _OnDomain(Protocol):
    at: _Binary
    evaluate: _Unary

    def min(self, group: Value = ..., /) -> "Socket": ...
    def max(self, group: Value = ..., /) -> "Socket": ...
    def total(self, group: Value = ..., /) -> "Socket": ...
    def leading(self, group: Value = ..., /) -> "Socket": ...
    def trailing(self, group: Value = ..., /) -> "Socket": ...


class Socket(Protocol):
    """The output of a node in the tree that is being built."""

    socket: bpy.types.NodeSocket
    node: bpy.types.Node

    x: "Socket"
    y: "Socket"
    z: "Socket"
    r: "Socket"
    g: "Socket"
    b: "Socket"
    a: "Socket"

    abs: _Unary
    acos: _Unary
    asin: _Unary
    ceil: _Unary
    round: _Unary
    cos: _Unary
    exp: _Unary
    floor: _Unary
    fraction: _Unary
    invert: _Unary
    length: _Unary
    normalize: _Unary
    sign: _Unary
    sin: _Unary
    sqrt: _Unary
    tan: _Unary
    tanh: _Unary

    atan2: _Binary
    cross: _Binary
    distance: _Binary
    dot: _Binary
    log: _Binary
    max: _Binary
    min: _Binary
    ping_pong: _Binary
    transform: _Binary
    transform_direction: _Binary

    # A boolean picks between two values, and a field is read on another domain.
    switch: _Switch
    point: _OnDomain
    corner: _OnDomain
    face: _OnDomain
    # A bundle gives its items by their type and name.
    get: _BundleItems

    def store(self, name: str, value: Value, /) -> "Socket": ...
    def mul_add(self, factor: Value, addend: Value, /) -> "Socket": ...
    def clamp(self, low: Value, high: Value, /) -> "Socket": ...

    def __add__(self, other: Value, /) -> "Socket": ...
    def __radd__(self, other: Value, /) -> "Socket": ...
    def __sub__(self, other: Value, /) -> "Socket": ...
    def __rsub__(self, other: Value, /) -> "Socket": ...
    def __mul__(self, other: Value, /) -> "Socket": ...
    def __rmul__(self, other: Value, /) -> "Socket": ...
    def __truediv__(self, other: Value, /) -> "Socket": ...
    def __rtruediv__(self, other: Value, /) -> "Socket": ...
    def __floordiv__(self, other: Value, /) -> "Socket": ...
    def __mod__(self, other: Value, /) -> "Socket": ...
    def __pow__(self, other: Value, /) -> "Socket": ...
    def __rpow__(self, other: Value, /) -> "Socket": ...
    def __matmul__(self, other: Value, /) -> "Socket": ...
    def __and__(self, other: Value, /) -> "Socket": ...
    def __rand__(self, other: Value, /) -> "Socket": ...
    def __or__(self, other: Value, /) -> "Socket": ...
    def __ror__(self, other: Value, /) -> "Socket": ...
    def __xor__(self, other: Value, /) -> "Socket": ...
    def __lt__(self, other: Value, /) -> "Socket": ...
    def __le__(self, other: Value, /) -> "Socket": ...
    def __gt__(self, other: Value, /) -> "Socket": ...
    def __ge__(self, other: Value, /) -> "Socket": ...
    def __neg__(self) -> "Socket": ...
    def __abs__(self) -> "Socket": ...
    def __invert__(self) -> "Socket": ...
    def __round__(self) -> "Socket": ...
    def __floor__(self) -> "Socket": ...
    def __ceil__(self) -> "Socket": ...
    def __eq__(self, other: object, /) -> "Socket": ...
    def __ne__(self, other: object, /) -> "Socket": ...
    def __rshift__(self, user: object, /) -> object: ...


class Outputs(Protocol):
    """A node's outputs, by their names in snake case or as they are shown."""

    def __getattr__(self, name: str) -> Socket: ...
    def __getitem__(self, name: str | int, /) -> Socket: ...


class BuiltNode(Socket, Protocol):
    """A node that was just added. It stands for its first output too."""

    o: Outputs
    i: Outputs


class _ZoneItem(Protocol):
    current: Socket
    next: Socket
    result: Socket


class _ZoneItems(Protocol):
    def __getattr__(self, socket_type: str) -> Callable[[Value, str], _ZoneItem]: ...


class Zone(Protocol):
    """A Repeat zone."""

    iteration: Socket
    items: _ZoneItems


class _NewSockets(Protocol):
    def panel(self, name: str, *, default_closed: bool = ...) -> AbstractContextManager[object]: ...
    def __getattr__(self, socket_type: str) -> Callable[..., Socket]: ...


class Builder(Protocol):
    """The tree that is being built."""

    tree: bpy.types.NodeTree
    inputs: _NewSockets
    outputs: _NewSockets
    # The frame that new nodes go into.
    frame: bpy.types.Node | None

    def __enter__(self) -> "Builder": ...
    def __exit__(self, *error: object) -> None: ...
    def link(self, start: object, end: object, /) -> bpy.types.NodeLink: ...
