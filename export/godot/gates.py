"""The leaves of gates as nodes that swing."""

import math
from typing import NamedTuple

import numpy as np
from bpy.types import Object

from ..description import Description
from ..level.gates import Leaf, swings_of
from ..timeline import Timeline
from .keys import animate
from .values import File, Node


class Gate(NamedTuple):
    """A leaf's node, and its two children that the script turns. Those are still empty."""

    leaf: Leaf
    node: Node
    drawn: Node
    body: Node


def _gate(leaf: Leaf, opening: float, keyed: list[float]) -> Gate:
    sheared = leaf.pose(opening)
    # Physics takes no shear, so the body tilts instead.
    rigid = sheared.copy()
    rigid[:3, 0] /= math.hypot(1, sheared[1, 0])
    rigid[:3, 1] = np.cross(rigid[:3, 2], rigid[:3, 0])
    drawn = Node("Leaf", "Node3D", matrix=sheared)
    body = Node("Collision", "StaticBody3D", matrix=rigid)
    properties = {
        "script": File("Script", "gate.gd"),
        "opening": opening,
        "swing": leaf.swing,
        "slopes": list(leaf.slopes),
    }
    node = Node("Gate", "Node3D", properties, leaf.pose(0), children=[drawn, body])
    return Gate(leaf, animate(node, [{"opening": x} for x in keyed]), drawn, body)


def gates_of(description: Description, timeline: Timeline) -> dict[Object, list[Gate]]:
    """The gates of each fence. This adds probes, so call it in a scratch."""
    return {
        fence: [_gate(leaf, own.opening, own.keyed) for leaf in own.leaves]
        for fence, own in swings_of(description, timeline).items()
    }
