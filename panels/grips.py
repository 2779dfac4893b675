"""How a drawn feature declares its gizmos, and where on the land they stand."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

import bpy
import numpy as np
from bpy.types import Object, RegionView3D
from mathutils import Vector

from ..blender.control_points import longest_line
from ..blender.evaluation import attribute_array, evaluated, ground_height
from ..blender.modifiers import input_of, modifier_of
from ..core.setting import Setting
from ..features.curves import CurveHandle, kind_of
from ..features.fences.handle import Fence
from ..features.handle import has_effect, settings_of
from ..nodes.lines import UNIT_RADIUS

# A finer ground is not ray cast, since its ray tree would be built anew at each step of a drag.
_MOST_FACES = 20_000


class Grip(NamedTuple):
    """An arrow that sets a length.

    Up and down start on the land, at the middle of a line. Left and right are those of the line's
    direction. For an outline, up and down start at its center, and out starts on its rim.
    """

    setting: str
    way: Literal["up", "down", "left", "right", "out"]
    # How far the arrow moves for each meter of the setting: a half for a width about the line.
    share: float = 1.0
    # How far from the line the length begins, in meters where the curve's radius is 1.
    start: float = 0.0


class Arrow(NamedTuple):
    setting: Setting
    value: float
    place: Vector
    direction: Vector
    # The meters that the arrow moves for each meter of the setting.
    rate: float


type Gripped = CurveHandle | Fence
type Grips[T: Gripped] = Callable[[T], Iterable[Grip]]
GRIPS: dict[type[Gripped], Grips] = {}


def has_grips[G: Grips](kind: type[Gripped]) -> Callable[[G], G]:
    """Declare the function that gives the gizmos of a selected handle."""

    def declare(grips: G) -> G:
        GRIPS[kind] = grips
        return grips

    return declare


def _land_height(grounds: list[Object], x: float, y: float) -> float | None:
    for ground in grounds:
        result = evaluated(ground, leaves_modes=False)
        matrix, mesh = np.array(result.matrix_world), result.data
        corners = np.array(result.bound_box) @ matrix[:2, :3].T + matrix[:2, 3]
        if not (isinstance(mesh, bpy.types.Mesh) and result.is_evaluated and mesh.polygons):
            continue
        if np.all((corners.min(axis=0) <= (x, y)) & (corners.max(axis=0) >= (x, y))):
            if len(mesh.polygons) <= _MOST_FACES:
                return ground_height(ground, x, y)
            points, turn = attribute_array(mesh, "position"), matrix[:3, :3].astype(np.float32)
            gaps = [points @ turn[n] - np.float32(at - matrix[n, 3]) for n, at in enumerate((x, y))]
            return float(points[(gaps[0] ** 2 + gaps[1] ** 2).argmin()] @ turn[2] + matrix[2, 3])
    return None


def _middle(points: np.ndarray, view: RegionView3D | None) -> int:
    """The middle one of the points that are in view, or of all points if none is."""
    seen = np.arange(len(points))
    if view:
        clip = np.c_[points, np.ones(len(points))] @ np.array(view.perspective_matrix).T
        is_seen = np.abs(clip[:, :2]).max(axis=1) < clip[:, 3] * 0.9
        seen = seen[is_seen] if is_seen.any() else seen
    return int(seen[len(seen) // 2])


def _curve_of(handle: Gripped) -> tuple[Object, list[Object], float]:
    """The curve of a handle, its grounds, and the radius at which it has its width."""
    if isinstance(handle, Fence):
        return handle.curve, [handle.ground.object], 0.0
    if not (kind := kind_of(curve := handle.object)):
        return curve, [], 0.0
    unit = input_of(modifier_of(curve, kind.group.role), UNIT_RADIUS).value
    return curve, kind.grounds_of(curve), unit


def arrows_of(handle: Gripped, view: RegionView3D | None = None) -> list[Arrow]:
    """The gizmos for those of a handle's settings that have an effect."""
    (curve, grounds, unit), settings = _curve_of(handle), settings_of(handle)
    if not ((line := longest_line(curve)) and type(handle) in GRIPS):
        return []
    grips = list(GRIPS[type(handle)](handle))
    points = line.points
    if is_outline := any(grip.way == "out" for grip in grips):
        # The rim's gizmo stands on the right of the view, where it is seen from the side.
        right = view.view_rotation @ Vector((1, 0, 0)) if view else Vector((1, 0, 0))
        number = int((points @ np.array(right)).argmax())
    else:
        number = _middle(points, view)
    at = Vector(points.mean(axis=0) if len(points) == 2 else points[number])
    center = Vector(points.mean(axis=0)) if is_outline else at
    ahead = Vector(points[min(number + 1, len(points) - 1)] - points[max(number - 1, 0)])
    up = Vector((0, 0, 1))
    left, out = Vector((-ahead.y, ahead.x, 0)).normalized(), (at - center).xy.normalized().to_3d()
    ways = {"up": up, "down": -up, "left": left, "right": -left, "out": out}
    radius = line.radii[number] / unit if line.radii[number] > 0 and unit > 0 else 1.0
    arrows = []
    for grip in [x for x in grips if has_effect(handle, settings[x.setting])]:
        way, rate = ways[grip.way], grip.share * (radius if grip.setting == "width" else 1)
        value = getattr(handle, grip.setting)
        place = center.copy() if way.z else at + way * (grip.start * radius + value * rate)
        height = _land_height(grounds, place.x, place.y)
        place.z = place.z if height is None else height
        arrows.append(Arrow(settings[grip.setting], value, place, way, rate))
    return [arrow for arrow in arrows if arrow.direction.length]
