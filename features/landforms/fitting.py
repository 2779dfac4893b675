"""The sizes of a new landform, which follow the size of its stroke."""

from typing import NamedTuple

import bpy
import numpy as np

from ...blender.evaluation import ground_height
from ...blender.lines import Line
from ...settings.landforms import LANDFORM

# A ridge's curve must clear the land by this share of its length to count as drawn in the air.
_IN_THE_AIR = 0.02
_MOST_SAMPLES = 24


class Stroke(NamedTuple):
    """The measures of a curve as seen from above."""

    length: float
    # Positive for an outline that runs counterclockwise.
    area: float

    @classmethod
    def of(cls, line: Line) -> "Stroke":
        points = line.points[:, :2] - line.points[0, :2]
        x, y = points.T
        length = np.linalg.norm(np.diff(points, axis=0), axis=1).sum()
        return cls(float(length), float(x @ np.roll(y, -1) - y @ np.roll(x, -1)) / 2)

    @property
    def radius(self) -> float:
        """Half the width of an outline, which is the radius for a circle."""
        return 2 * abs(self.area) / max(self.length, 1e-6)


def _heights(ground: bpy.types.Object, places: np.ndarray) -> np.ndarray:
    return np.array([ground_height(ground, x, y) for x, y in places[:, :2].tolist()])


def _some(points: np.ndarray) -> np.ndarray:
    return points[:: len(points) // _MOST_SAMPLES + 1]


def _is_higher_on_the_right(ground: bpy.types.Object, line: Line, stroke: Stroke) -> bool:
    """Whether a cliff's high side should be its right. That of a closed cliff is its inside."""
    if np.allclose(line.points[0], line.points[-1]):
        return stroke.area < 0
    ways = np.gradient(line.points[:, :2], axis=0)
    left = ways[:, ::-1] * (-1, 1) / np.linalg.norm(ways, axis=1, keepdims=True).clip(1e-9)
    places, steps = _some(line.points[:, :2]), _some(left) * stroke.length * 0.1
    fall = _heights(ground, places - steps) - _heights(ground, places + steps)
    return bool(fall.mean() > stroke.length * 1e-3)


def fitted_sizes(
    ground: bpy.types.Object, line: Line, kind: str, cell: float, height: float | None
) -> dict[str, float | bool]:
    """The settings that suit a stroke. `height` is the one that was asked for, if any."""
    stroke, switches = Stroke.of(line), {}
    radius, length = stroke.radius, stroke.length
    if kind == "ridge" and height is None:
        clearance = _some(line.points)[:, 2] - _heights(ground, _some(line.points))
        if clearance.mean() > length * _IN_THE_AIR:
            switches, height = {"through_points": True}, float(clearance.max())
    if kind == "cliff":
        switches = {"flip": _is_higher_on_the_right(ground, line, stroke)}
    usual = {
        "hill": radius * 0.45,
        "hollow": radius * 0.28,
        "ridge": length * 0.12,
        "valley": length * 0.06,
        "cliff": length * 0.12,
        "pad": 0.0,
    }
    height = usual[kind] if height is None else height
    widths = {"ridge": abs(height) * 3.6, "valley": abs(height) * 5, "cliff": abs(height) * 5}
    width = max(widths.get(kind, radius * 2), cell * 6)
    falloffs = {"cliff": abs(height) * 0.4, "pad": radius * 0.25}
    falloff = max(falloffs.get(kind, width * 0.22), cell * 2)
    sizes = {"height": height, "width": width, "falloff": falloff}
    sizes = {name: min(float(f"{x:.3g}"), LANDFORM[name].high) for name, x in sizes.items()}
    return sizes | switches | {"sharpness": 0.8 if kind == "ridge" else 0.5}
