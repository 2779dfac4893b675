"""The kinds of stroke that the Draw tool offers, and the points that a stroke keeps."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import bpy
import numpy as np

from ..core.setting import Setting

# The idname of the tool, and of the operator whose properties are the tool's settings.
TOOL = "greensward.draw"
# A stroke's curve stays within this many pixels of the mouse, or this share of a short stroke.
_TOLERANCE, _SHARE = 2.0, 0.005
# A straight stroke still gets points this many pixels apart, which hold its curve straight.
_LONGEST = 80.0


class StrokeKind(NamedTuple):
    """One kind in the Draw tool's header. A `Sketch` operator lists those that it draws."""

    name: str
    # Lower places come first. Files store the tool's kind by this number, so it never changes.
    place: int
    tip: str
    # The settings in the header, each with the value that it starts at.
    sizes: tuple[Setting, ...] = ()
    # Whether the feature fits its own sizes, which it then does until the user gives some.
    is_fitted: bool = False
    is_outline: bool = False
    # The operator's properties for this kind.
    options: Mapping[str, object] = {}

    def key(self, name: str) -> str:
        """The tool's property for one of this kind's settings."""
        return f"{self.name}_{name}"


def tool_settings(context: bpy.types.Context) -> bpy.types.OperatorProperties | None:
    """The settings in the Draw tool's header, or None if another tool is active."""
    tool = context.workspace.tools.from_space_view3d_mode("OBJECT") if context.workspace else None
    return tool.operator_properties(TOOL) if tool and tool.idname == TOOL else None


def kept_points(pixels: Sequence[Sequence[float]], is_closed: bool = False) -> list[int]:
    """The indices of the few points that hold a stroke's shape, by Douglas and Peucker's method."""
    points = np.array([*pixels, pixels[0]] if is_closed else pixels, float)
    along = np.r_[0, np.linalg.norm(np.diff(points, axis=0), axis=1).cumsum()]
    tolerance = np.clip(along[-1] * _SHARE, 1.0, _TOLERANCE)
    kept, spans = {0, len(points) - 1}, [(0, len(points) - 1)]
    for first, last in spans:
        if last - first < 2:
            continue
        chord, between = points[last] - points[first], points[first + 1 : last] - points[first]
        shares = (between @ chord / max(chord @ chord, 1e-9)).clip(0, 1)
        errors = np.linalg.norm(between - shares[:, None] * chord, axis=1)
        if errors.max() > tolerance:
            split = first + 1 + int(errors.argmax())
        elif along[last] - along[first] > _LONGEST:
            middle = (along[first] + along[last]) / 2
            split = first + 1 + int(np.abs(along[first + 1 : last] - middle).argmin())
        else:
            continue
        kept.add(split)
        spans += [(first, split), (split, last)]
    return sorted(number for number in kept if number < len(pixels))
