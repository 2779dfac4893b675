"""A graph of values as a list of steps, which runtime/src/level/formula.ts works through.

A page thus runs the nodes' own formulas without evaluating any text as a script.
"""

import ast
import math

from ...translation.values import Graph, Value, constant, needed, uniform
from .packing import Data

_OPERATORS = {ast.Add: "add", ast.Sub: "subtract", ast.Mult: "multiply", ast.Div: "divide"}
_FUNCTIONS = {"acos": "arccosine", "atan2": "arctangent", "min": "min", "sin": "sin", "cos": "cos"}


def formula_data(outputs: dict[str, Value]) -> Data:
    values = needed(outputs.values())
    places = {value: place for place, value in enumerate(values)}

    def step(value: Value) -> Data:
        if value.operation == "constant":
            return {"constant": value.data}
        if value.operation == "uniform":
            return {"input": value.data.rpartition(".")[2]}
        return {"operation": value.operation, "of": [places[x] for x in value.arguments]}

    results = {name: places[value] for name, value in outputs.items()}
    return {"steps": list(map(step, values)), "outputs": results}


def expression_value(text: str) -> Value:
    """A driver's expression of `hour`. Raises ValueError for more than the sun's course uses."""
    graph, names = Graph(), {"hour": uniform("hour"), "pi": constant(math.pi)}

    def read(node: ast.expr) -> Value:
        match node:
            case ast.Constant(value=int() | float() as number):
                return constant(number)
            case ast.Name(id=name) if name in names:
                return names[name]
            case ast.UnaryOp(op=ast.USub()):
                return graph.same("multiply", read(node.operand), -1)
            case ast.BinOp() if type(node.op) in _OPERATORS:
                return graph.same(_OPERATORS[type(node.op)], read(node.left), read(node.right))
            case ast.Call(func=ast.Name(id=name), args=[_, *_]) if name in _FUNCTIONS:
                return graph.same(_FUNCTIONS[name], *map(read, node.args))
        raise ValueError(text)

    try:
        return read(ast.parse(text, mode="eval").body)
    except SyntaxError as error:
        raise ValueError(text) from error
