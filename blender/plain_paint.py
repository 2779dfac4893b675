"""Reads a plain material of the user's as a formula that NumPy can work out, with no bake.

A render may have started, and no other can run then. A material is plain if one matte shader gives
its surface, and if images, a color attribute, and simple Mix and Math nodes give its color.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from bpy.types import Image, Node, NodeSocket

from ..core.color_spaces import from_working_space
from ..core.stamps import role_of
from ..formulas.basics import LUMINANCE
from .images import linear_pixels
from .materials import UVReading, feeder, uv_reading

_SIDE = 512
_OPERATIONS: dict[str, Callable[..., np.ndarray]] = {
    "ADD": np.add,
    "SUBTRACT": np.subtract,
    "MULTIPLY": np.multiply,
    "MULTIPLY_ADD": lambda a, b, c: a * b + c,
    "LESS_THAN": lambda a, b: (a < b) * 1.0,
    "GREATER_THAN": lambda a, b: (a > b) * 1.0,
    "ROUND": np.round,
    "gray": lambda color: (color * LUMINANCE).sum(axis=2, keepdims=True),
    "clamp": lambda value: value.clip(0, 1),
    "mix": lambda share, a, b: a + (b - a) * share,
}


class NotPlainError(Exception):
    """Only a render could tell what some nodes give."""


class Texture(NamedTuple):
    image: Image
    is_alpha: bool
    uvs: UVReading


class ColorAttribute(NamedTuple):
    name: str  # empty for the mesh's default one


class Operation(NamedTuple):
    name: str
    terms: "tuple[Term, ...]"


type Term = list[float] | Texture | ColorAttribute | Operation


def parts_of[T](term: Term, kind: type[T]) -> list[T]:
    inner = term.terms if isinstance(term, Operation) else ()
    own = [term] if isinstance(term, kind) else []
    return own + [part for each in inner for part in parts_of(each, kind)]


def _operation(name: str, *terms: Term) -> Operation:
    """A color attribute is applied after all else, so it can only be a factor."""
    if name != "MULTIPLY" and any(parts_of(term, ColorAttribute) for term in terms):
        raise NotPlainError
    return Operation(name, terms)


def _output_term(output: NodeSocket) -> Term:
    node = output.node
    inputs = [socket for socket in node.inputs if socket.enabled]
    if node.mute:
        raise NotPlainError
    if node.type in ("RGB", "VALUE"):
        return _constant(output)
    if node.type == "REROUTE":
        return term_at(inputs[0])
    if node.type == "VERTEX_COLOR" and output.name == "Color":
        return ColorAttribute(node.layer_name)
    if node.type == "TEX_IMAGE" and node.projection == "FLAT" and node.image:
        uvs = uv_reading(inputs[0])
        if uvs and node.image.source in ("FILE", "GENERATED") and all(node.image.size):
            return Texture(node.image, output.name == "Alpha", uvs)
    if node.type == "MATH" and node.operation in _OPERATIONS:
        result = _operation(node.operation, *map(term_at, inputs))
        return _operation("clamp", result) if node.use_clamp else result
    if node.type == "MIX" and node.data_type == "RGBA" and node.blend_type in ("MIX", "MULTIPLY"):
        share, a, b = map(term_at, inputs)
        b = _operation("MULTIPLY", a, b) if node.blend_type == "MULTIPLY" else b
        return b if share == [1.0] else _operation("mix", _operation("clamp", share), a, b)
    raise NotPlainError


def _constant(socket: NodeSocket) -> list[float]:
    value = socket.default_value
    return [value] if socket.type == "VALUE" else list(from_working_space(value))


def term_at(socket: NodeSocket) -> Term:
    """The formula of a color or a number at an input."""
    if not socket.is_linked:
        return _constant(socket)
    output = socket.links[0].from_socket
    term = _output_term(output)
    return _operation("gray", term) if (output.type, socket.type) == ("RGBA", "VALUE") else term


def pixels_for(term: Term) -> np.ndarray:
    """A formula's linear Rec.709 values over the square of the UVs, with any attribute at 1."""
    if isinstance(term, Operation):
        return _OPERATIONS[term.name](*map(pixels_for, term.terms))
    if not isinstance(term, Texture):
        return np.ones((1, 1, 1)) if isinstance(term, ColorAttribute) else np.array([[term]])
    pixels = np.nan_to_num(linear_pixels(term.image))
    rows, columns = ((np.arange(_SIDE) * 2 + 1) * size // (_SIDE * 2) for size in pixels.shape[:2])
    return pixels[rows[:, None], columns, slice(3, 4) if term.is_alpha else slice(3)]


def shaders_at(socket: NodeSocket, share: float = 1.0) -> Iterator[tuple[Node, float]]:
    """The shaders that reach an input where the surface is not clear, each with its share."""
    node = feeder(socket)
    if node is None or node.mute or (node.type == "GROUP" and not role_of(node.node_tree)):
        raise NotPlainError
    if node.type != "MIX_SHADER":
        yield node, share
        return
    factor, *sides = node.inputs
    opaque = [x for x in sides if getattr(feeder(x), "type", "") != "BSDF_TRANSPARENT"]
    if len(opaque) == 1:
        yield from shaders_at(opaque[0], share)
    elif factor.is_linked:
        raise NotPlainError
    else:
        for side, part in zip(sides, (1 - factor.default_value, factor.default_value), strict=True):
            yield from shaders_at(side, share * part)
