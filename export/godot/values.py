"""Godot's values, resources and nodes, as plain Python."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from ..shading.uniforms import Built, color, vector

__all__ = ["Built", "File", "Node", "Resource", "bounds", "color", "vector"]


class File(NamedTuple):
    """A resource in a file of its own. The path is relative to the scene."""

    type: str
    path: str


@dataclass(eq=False)
class Resource:
    type: str
    properties: dict[str, Any]


@dataclass(eq=False)
class Node:
    name: str
    type: str
    properties: dict[str, Any] = field(default_factory=dict)
    # In Godot's axes, and relative to the root.
    matrix: np.ndarray = field(default_factory=lambda: np.identity(4))
    group: str = ""
    children: list["Node"] = field(default_factory=list)


def bounds(points: np.ndarray, margin: float = 0.0) -> Built:
    low, high = points.min(axis=0) - margin, points.max(axis=0) + margin
    return Built("AABB", (*low.tolist(), *(high - low).tolist()))
