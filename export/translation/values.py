"""Numbers and vectors as a graph of operations, in which constants fold."""

import itertools
from collections.abc import Callable, Container, Hashable, Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

WIDTHS = {"float": 1, "vec3": 3, "vec4": 4, "mat4": 16}
_serials = itertools.count()


class Rate(IntEnum):
    """How often a value changes."""

    CONSTANT = 0
    UNIFORM = 1
    FLAT = 2  # from one triangle to the next
    PIXEL = 3


@dataclass(eq=False)
class Call:
    """One use of a group. It becomes a function."""

    name: str
    description: str = ""
    parent: "Call | None" = None
    frame: str = ""
    # The names that the group's own sockets give the values that come in and go out.
    names: dict["Value", str] = field(default_factory=dict)
    serial: int = field(default_factory=_serials.__next__)


@dataclass
class Source:
    """How each stage of a shader reads an input. None where it cannot."""

    vertex: str | None = None
    pixel: str | None = None


@dataclass(eq=False)
class Value:
    """The operation is a function's name, or "constant", "uniform", "input" or "unknown"."""

    operation: str
    type: str
    arguments: tuple["Value", ...] = ()
    data: Any = None
    rate: Rate = Rate.CONSTANT
    name: str = ""
    call: Call | None = None
    frame: str = ""
    # Whether the value is worth working out once for each vertex, if its rate allows.
    is_costly: bool = False
    serial: int = field(default_factory=_serials.__next__)

    def is_number(self, number: float) -> bool:
        return self.operation == "constant" and bool(np.all(self.data == number))


def constant(numbers: ArrayLike) -> Value:
    data = np.array(numbers, np.float32)
    return Value("constant", "vec3" if data.ndim else "float", data=data)


def uniform(text: str, kind: str = "float") -> Value:
    return Value("uniform", kind, data=text, rate=Rate.UNIFORM)


def given(name: str, kind: str, source: Source, rate: Rate = Rate.FLAT) -> Value:
    return Value("input", kind, data=source, rate=rate, name=name)


def unknown(what: str) -> Value:
    """The output of a node that has no translation."""
    return Value("unknown", "float", data=what, rate=Rate.UNIFORM)


def needed(results: Iterable[Value], known: Container[Value] = ()) -> list[Value]:
    """The values that some results depend on, each after its arguments.

    The arguments of `known` values are not followed.
    """
    found, waiting = set(), list(results)
    while waiting:
        if (value := waiting.pop()) not in found:
            found.add(value)
            waiting += () if value in known else value.arguments
    return sorted(found, key=lambda value: value.serial)


def _divided(a: np.ndarray, b: float | np.ndarray) -> np.ndarray:
    return np.where(b == 0, 0, a / np.where(b == 0, 1, b))


_FOLDS: dict[str, Callable[..., Any]] = {
    "add": np.add, "subtract": np.subtract, "multiply": np.multiply, "divide": _divided,
    "min": np.minimum, "max": np.maximum, "abs": np.abs, "sign": np.sign, "floor": np.floor,
    "trunc": np.trunc, "sin": np.sin, "cos": np.cos, "dot": np.dot, "cross": np.cross,
    "length": np.linalg.norm, "above": np.greater, "fract": lambda a: a - np.floor(a),
    "unit": lambda a: _divided(a, np.linalg.norm(a)), "saturate": lambda a: np.clip(a, 0, 1),
    "clamp": lambda a, low, high: min(max(a, low), high), "mix": lambda a, b, t: a + (b - a) * t,
    "near": lambda a, b, gap: abs(a - b) <= max(gap, 1e-5), "vec3": lambda *xyz: xyz,
    "splat": lambda a: (a, a, a), "x": lambda a: a[0], "y": lambda a: a[1], "z": lambda a: a[2],
}  # fmt: skip
_ZERO_TO_ONE = ("above", "near", "saturate", "fract")


def _simplified(operation: str, kind: str, arguments: tuple[Value, ...]) -> Value | None:
    if operation in _FOLDS and all(x.operation == "constant" for x in arguments):
        return constant(_FOLDS[operation](*(x.data for x in arguments)))
    match operation, arguments:
        case "add" | "subtract", (a, b) if b.is_number(0):
            return a
        case "add", (a, b) if a.is_number(0):
            return b
        case "multiply" | "divide", (a, b) if a.is_number(0) or b.is_number(0):
            return constant(np.zeros(3) if kind == "vec3" else 0)
        case "multiply" | "divide" | "power", (a, b) if b.is_number(1):
            return a
        case "multiply", (a, b) if a.is_number(1) and b.type == kind:
            return b
        case "mix", (a, b, share) if (
            share.is_number(0) or share.is_number(1) or key_of(a) == key_of(b)
        ):
            return b if share.is_number(1) else a
        case "saturate", (a,) if a.operation in _ZERO_TO_ONE:
            return a
        case "x" | "y" | "z", (a,) if a.operation in ("vec3", "splat"):
            return a.arguments["xyz".index(operation) % len(a.arguments)]
        case "switch", (condition, off, on) if condition.operation == "constant" or off is on:
            return on if off is on or condition.data > 0 else off
    return None


class Graph:
    """Makes values. Within one group call, the same operation gives the same value."""

    def __init__(self) -> None:
        self.root = self.call = Call("")
        self.frame = ""
        self._made: dict[Hashable, Value] = {}

    def apply(
        self, operation: str, kind: str, *parts: Value | ArrayLike, is_costly: bool = False
    ) -> Value:
        arguments = tuple(x if isinstance(x, Value) else constant(x) for x in parts)
        if simpler := _simplified(operation, kind, arguments):
            return simpler
        key = (None if is_costly else self.call, operation, *map(key_of, arguments))
        if key not in self._made:
            rate = max(Rate.UNIFORM, *(x.rate for x in arguments))
            self._made[key] = Value(
                operation, kind, arguments, None, rate, "", self.call, self.frame, is_costly
            )
        return self._made[key]

    def same(self, operation: str, first: Value | ArrayLike, *others: Value | ArrayLike) -> Value:
        """An operation whose result has the type of its first argument."""
        first = first if isinstance(first, Value) else constant(first)
        return self.apply(operation, first.type, first, *others)

    def mix(self, a: Value, b: Value, share: Value) -> Value:
        return self.same("mix", a, b, share)

    def switch(self, condition: Value, off: Value, on: Value) -> Value:
        """Choose `on` where the condition is above 0. Only the chosen side is worked out."""
        return self.apply("switch", on.type, condition, off, on)


def key_of(value: object) -> Hashable:
    """A key that is equal for values that are sure to be equal."""
    if isinstance(value, dict):
        return tuple((name, key_of(item)) for name, item in value.items())
    if isinstance(value, Value) and value.operation in ("constant", "uniform"):
        return str(value.data) if value.rate else value.data.tobytes()
    return value
