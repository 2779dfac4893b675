"""What each kind of node works out. Functions that GLSL lacks keep to Blender's edge cases."""

import math
from collections.abc import Callable
from typing import Any

from bpy.types import Node

from ...formulas.basics import LUMINANCE
from . import closures
from .closures import Closure, Color
from .values import Graph, Value, unknown

_SHARED = {
    "ADD": "add", "SUBTRACT": "subtract", "MULTIPLY": "multiply", "DIVIDE": "divide",
    "POWER": "power", "MINIMUM": "min", "MAXIMUM": "max", "ABSOLUTE": "abs", "SIGN": "sign",
    "FLOOR": "floor", "CEIL": "ceil", "SINE": "sin", "COSINE": "cos", "TANGENT": "tan",
}  # fmt: skip
_MATH = _SHARED | {
    "SQRT": "square_root", "EXPONENT": "exp", "GREATER_THAN": "above", "COMPARE": "near",
    "TRUNC": "trunc", "FRACT": "fract", "ROUND": "rounded", "MODULO": "remainder",
    "FLOORED_MODULO": "modulo", "PINGPONG": "ping_pong", "LOGARITHM": "logarithm", "TANH": "tanh",
    "ARCSINE": "arcsine", "ARCCOSINE": "arccosine", "ARCTANGENT": "atan", "ARCTAN2": "arctangent",
    "RADIANS": "radians", "DEGREES": "degrees",
}  # fmt: skip
_VECTOR_MATH = _SHARED | {
    "SCALE": "multiply", "FRACTION": "fract", "NORMALIZE": "unit", "CROSS_PRODUCT": "cross",
    "REFLECT": "mirrored",
}  # fmt: skip
_MEASURES = {"DOT_PRODUCT": "dot", "LENGTH": "length", "DISTANCE": "distance"}

# An operation takes the graph, the node and the values of the node's enabled inputs. It returns the
# values of the node's outputs.
type Operation = Callable[..., Any]
OPERATIONS: dict[str, Operation] = {}


def _node(*kinds: str) -> Callable[[Operation], Operation]:
    def register(operation: Operation) -> Operation:
        OPERATIONS.update(dict.fromkeys(kinds, operation))
        return operation

    return register


def _arithmetic(graph: Graph, name: str, known: dict[str, str], *inputs: Value) -> Value:
    if name == "MULTIPLY_ADD":
        return graph.same("add", graph.same("multiply", *inputs[:2]), inputs[2])
    if name == "LESS_THAN":
        return graph.same("above", *inputs[::-1])
    return graph.same(known[name], *inputs) if name in known else unknown(name.title())


@_node("ShaderNodeMath")
def _math(graph: Graph, node: Node, *inputs: Value) -> Value:
    result = _arithmetic(graph, node.operation, _MATH, *inputs)
    return graph.same("saturate", result) if node.use_clamp else result


@_node("ShaderNodeVectorMath")
def _vector_math(graph: Graph, node: Node, *inputs: Value) -> Value:
    if node.operation in _MEASURES:
        return graph.apply(_MEASURES[node.operation], "float", *inputs)
    return _arithmetic(graph, node.operation, _VECTOR_MATH, *inputs)


@_node("FunctionNodeBooleanMath")
def _boolean_math(graph: Graph, node: Node, *inputs: Value) -> Value:
    if node.operation == "NOT":
        return graph.same("subtract", 1, *inputs)
    return _arithmetic(graph, node.operation, {"AND": "multiply", "OR": "max"}, *inputs)


@_node("FunctionNodeCompare")
def _compare(graph: Graph, node: Node, *inputs: Value) -> Value:
    return _arithmetic(graph, node.operation, {"GREATER_THAN": "above"}, *inputs)


@_node("ShaderNodeClamp")
def _clamp(graph: Graph, _node: Node, value: Value, low: Value, high: Value) -> Value:
    is_unit = low.is_number(0) and high.is_number(1)
    return graph.same("saturate", value) if is_unit else graph.same("clamp", value, low, high)


@_node("ShaderNodeMapRange")
def _map_range(graph: Graph, node: Node, value: Value, *ends: Value) -> Value:
    if node.data_type != "FLOAT" or node.interpolation_type not in ("LINEAR", "SMOOTHSTEP"):
        return unknown(node.bl_label)
    start, end, low, high = ends
    if node.interpolation_type == "SMOOTHSTEP":
        share = graph.same("eased", start, end, value)
    else:
        spans = graph.same("subtract", value, start), graph.same("subtract", end, start)
        share = graph.same("divide", *spans)
        share = graph.same("saturate", share) if node.clamp else share
    return share if low.is_number(0) and high.is_number(1) else graph.mix(low, high, share)


@_node("ShaderNodeMix")
def _mix(graph: Graph, node: Node, share: Value, a: Value, b: Value) -> Value:
    if node.data_type == "RGBA" and node.blend_type != "MIX":
        b = _arithmetic(graph, node.blend_type, _SHARED, a, b)
    return graph.mix(a, b, graph.same("saturate", share) if node.clamp_factor else share)


@_node("ShaderNodeCombineXYZ")
def _combine(graph: Graph, _node: Node, *xyz: Value) -> Value:
    return graph.apply("vec3", "vec3", *xyz)


@_node("ShaderNodeSeparateXYZ")
def _separate(graph: Graph, _node: Node, vector: Value) -> list[Value]:
    return [graph.apply(axis, "float", vector) for axis in "xyz"]


@_node("FunctionNodeCombineColor")
def _combine_color(graph: Graph, _node: Node, *rgba: Value) -> Color:
    return Color(graph.apply("vec3", "vec3", *rgba[:3]), rgba[3])


@_node("ShaderNodeRGBToBW")
def _brightness(graph: Graph, _node: Node, color: Value) -> Value:
    return graph.apply("dot", "float", color, LUMINANCE)


@_node("ShaderNodeVectorRotate")
def _rotate(graph: Graph, node: Node, vector: Value, center: Value, *turn: Value) -> Value:
    if node.rotation_type != "AXIS_ANGLE" or node.invert:
        return unknown(node.bl_label)
    if turn[1].is_number(0) or turn[1].is_number(math.tau):
        return vector
    turned = graph.same("turned", graph.same("subtract", vector, center), *turn)
    return graph.same("add", turned, center)


@_node("ShaderNodeTexWhiteNoise")
def _white_noise(graph: Graph, node: Node, *inputs: Value) -> Value | list[Value]:
    if node.noise_dimensions not in ("1D", "3D"):
        return unknown(node.bl_label)
    color = graph.apply(f"white_noise_{node.noise_dimensions.lower()}", "vec3", *inputs)
    return [graph.apply("x", "float", color), color]


@_node("ShaderNodeMenuSwitch", "GeometryNodeMenuSwitch")
def _menu(_graph: Graph, node: Node, choice: str, *options: Any) -> Any:
    return options[[item.name for item in node.enum_items].index(choice)]


@_node("GeometryNodeSwitch")
def switch(
    graph: Graph, _node: Node | None, condition: Value, off: Any, on: Any
) -> Value | Closure:
    if condition.operation == "constant":
        return on if condition.data > 0 else off
    if isinstance(on, Closure):
        return closures.combined(off, on, lambda a, b: graph.switch(condition, a, b))
    return graph.switch(condition, off, on)


@_node("NodeReroute")
def _reroute[T](_graph: Graph, _node: Node, value: T) -> T:
    return value


@_node("NodeCombineBundle")
def _bundle(_graph: Graph, node: Node, *items: Any) -> dict[str, Any]:
    return {item.name: value for item, value in zip(node.bundle_items, items, strict=False)}


@_node("NodeSeparateBundle")
def _unbundle(_graph: Graph, node: Node, bundle: dict[str, Any]) -> list[Value]:
    return [bundle[item.name] for item in node.bundle_items]


@_node("ShaderNodeEmission", "ShaderNodeBackground")
def _emission(graph: Graph, _node: Node, color: Value, strength: Value, *_weight: Value) -> Closure:
    return Closure(graph.same("multiply", color, strength))


@_node("ShaderNodeBsdfDiffuse")
def _diffuse(_graph: Graph, _node: Node, color: Value, _rough: Value, *rest: Value) -> Closure:
    return Closure(albedo=color, normal=rest[0])


@_node("ShaderNodeBsdfTranslucent")
def _translucent(graph: Graph, _node: Node, color: Value, *_rest: Value) -> Closure:
    """Godot multiplies the backlight by the albedo, so the backlight itself is white."""
    return Closure(albedo=color, backlight=graph.apply("splat", "vec3", 1))


@_node("ShaderNodeBsdfTransparent")
def _transparent(*_arguments: object) -> Closure:
    return closures.CLEAR


@_node("ShaderNodeMixShader")
def _mix_shaders(graph: Graph, _node: Node, share: Value, a: Closure, b: Closure) -> Closure:
    return closures.mixed(graph, a, b, graph.same("saturate", share))


@_node("ShaderNodeAddShader")
def _add_shaders(graph: Graph, _node: Node, a: Closure, b: Closure) -> Closure:
    return closures.added(graph, a, b)
