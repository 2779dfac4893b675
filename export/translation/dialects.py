"""How Godot's two languages spell an operation and a statement."""

from dataclasses import dataclass

import numpy as np

from .values import Value

_INFIX = {"add": "+", "subtract": "-", "multiply": "*", "divide": "/"}
# Precedence levels. A higher level binds tighter.
CHOICE, SUM, PRODUCT, ATOM = range(4)
# These have a second function for vectors, since neither language has overloading.
_BY_TYPE = ("divide", "power", "saturate")
_TINY = 1e-10

type Text = tuple[str, int]


def _bound(text: Text, tightness: int) -> str:
    return text[0] if text[1] >= tightness else f"({text[0]})"


def _number(number: np.floating) -> str:
    # Godot hands a shader's numbers to the driver with 14 decimals, which would round a tiny number
    # to 0.
    if 0 < abs(number) < _TINY:
        return f"({_number(np.float32(number / _TINY))} * {_TINY})"
    return str(np.float32(number))


@dataclass(frozen=True)
class Dialect:
    vector: str
    declaration: str
    choice: str
    comment: str
    spellings: dict[str, str]
    # Whether the code can use `if` blocks. Without them, both sides of a switch are worked out.
    has_blocks: bool

    def constant(self, value: Value) -> Text:
        if value.type == "float":
            return _number(value.data), ATOM if value.data >= 0 else SUM
        is_even = self.has_blocks and len(set(value.data.tolist())) == 1
        return f"{self.vector}({', '.join(map(_number, value.data[: 1 if is_even else 3]))})", ATOM

    def condition(self, text: Text) -> str:
        return f"{_bound(text, SUM)} > 0.0"

    def operation(self, value: Value, parts: list[Text]) -> Text:
        name, last = value.operation, value.arguments[-1]
        is_safe = name != "divide" or (last.operation == "constant" and last.data.all())
        if name in _INFIX and is_safe:
            level = SUM if name in ("add", "subtract") else PRODUCT
            return f"{_bound(parts[0], level)} {_INFIX[name]} {_bound(parts[1], level + 1)}", level
        if name in ("x", "y", "z", "a", "rgb"):
            return f"{_bound(parts[0], ATOM)}.{name}", ATOM
        if name == "switch":
            off, on = (_bound(part, SUM) for part in parts[1:])
            return self.choice.format(self.condition(parts[0]), on, off), CHOICE
        is_vector = value.arguments[0].type == "vec3"
        if spelling := self.spellings.get(name + "3" * is_vector):
            return spelling.format(*(_bound(part, ATOM) for part in parts)), ATOM
        name = {"vec3": self.vector, "splat": "vec3"}.get(name, name)
        name += "3" * (is_vector and name in _BY_TYPE)
        return f"{name}({', '.join(part[0] for part in parts)})", ATOM


SHADER = Dialect("vec3", "{type} {name} = {text};", "{0} ? {1} : {2}", "//", {}, has_blocks=True)
SCRIPT = Dialect(
    "Vector3",
    "var {name}: {type} = {text}",
    "{1} if {0} else {2}",
    "#",
    {
        "splat": "(Vector3.ONE * {})", "mix": "lerpf({}, {}, {})", "mix3": "{}.lerp({}, {})",
        "min3": "{}.min({})", "max3": "{}.max({})", "dot3": "{}.dot({})", "length3": "{}.length()",
        "unit3": "{}.normalized()",
    },
    has_blocks=False,
)  # fmt: skip
