"""The mesh of one thing in a drift."""

import math

import numpy as np

from ...nodes.forces.drift import Habit
from .triangles import Vertices

_CORNERS = 12


def flake_mesh(habit: Habit) -> Vertices:
    """The Flake group's fan, in Blender's axes. Its UVs go from the middle out to 1."""
    turns = np.arange(_CORNERS) * math.tau / _CORNERS
    rim = np.vstack([np.column_stack([np.cos(turns), np.sin(turns)]), (0, 0)])
    dents = np.abs(np.sin(np.arctan2(*rim.T) * habit.tips / 2))[:, None] * habit.points
    positions = np.column_stack([rim * (1 - dents) * (habit.width / 2, 0.5), np.zeros(len(rim))])
    corners = [(number, (number + 1) % _CORNERS, _CORNERS) for number in range(_CORNERS)]
    normals = np.tile((0, 1, 0), (len(rim), 1))
    return Vertices(positions, normals, np.ravel(corners), {"uv": rim})
