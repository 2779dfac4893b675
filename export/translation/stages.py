"""What a shader works out for each vertex and hands to its pixels.

Blender works out all that lies at a tuft's root again for every pixel. Here that is done once for
each vertex, and as few numbers as possible are handed on: a minimum cut through the graph.
"""

import math
from collections import defaultdict, deque

from ...core.found import Found
from .values import WIDTHS, Rate, Value, needed

_START, _END = "vertex", "pixel"
# A node of the flow network: its start, its end, or the "in" or "out" side of a value.
type _Node = str | tuple[Value, str]


def _reached(room: dict[_Node, dict[_Node, float]]) -> dict[_Node, Found[_Node]]:
    """The nodes of the flow network that can still reach the end, each with its next step."""
    steps: dict[_Node, Found[_Node]] = {_END: None}
    waiting: deque[_Node] = deque([_END])
    while waiting:
        here = waiting.popleft()
        for other in room[here]:
            if other not in steps and room[other][here] > 0:
                steps[other] = here
                waiting.append(other)
    return steps


def _is_vertex_only(value: Value) -> bool:
    return value.operation == "input" and value.data.pixel is None


def handed_on(results: list[Value]) -> list[Value]:
    """The values that the pixels of these results take from the vertices."""
    values = needed(results)
    room: dict[_Node, dict[_Node, float]] = defaultdict(dict)

    def connect(start: _Node, end: _Node, width: float = math.inf) -> None:
        room[start][end] = width
        room[end].setdefault(start, 0)

    flat = [value for value in values if value.rate == Rate.FLAT]
    for value in flat:
        connect((value, "in"), (value, "out"), WIDTHS[value.type])
        if value.is_costly or _is_vertex_only(value):
            connect(_START, (value, "in"))
        if value in results:
            connect((value, "out"), _END)
    for value in values:
        for argument in (x for x in value.arguments if x.rate == Rate.FLAT):
            connect((argument, "out"), (value, "in") if value.rate == Rate.FLAT else _END)
    while _START in (steps := _reached(room)):
        here = _START
        while here != _END:
            room[here][steps[here]] -= 1
            room[steps[here]][here] += 1
            here = steps[here]
    cut = {x for x in flat if (x, "out") in steps and (x, "in") not in steps}
    return [x for x in needed(results, cut) if x in cut or _is_vertex_only(x)]
