"""Godot's values, resources and nodes, as plain Python."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from ...formats.colors import linear_to_srgb


class Built(NamedTuple):
    """A value that is written as a constructor, such as Vector3(1, 2, 3)."""

    type: str
    arguments: tuple[float | str, ...]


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


def vector(values: Sequence[float] | np.ndarray) -> Built:
    return Built(f"Vector{len(values)}", tuple(float(value) for value in values))


def color(linear: Sequence[float] | np.ndarray) -> Built:
    return Built("Color", (*linear_to_srgb(np.array(linear[:3], float)).tolist(), 1.0))


def bounds(points: np.ndarray, margin: float = 0.0) -> Built:
    low, high = points.min(axis=0) - margin, points.max(axis=0) + margin
    return Built("AABB", (*low.tolist(), *(high - low).tolist()))
