"""A ground's water as a chart, from which an engine tells a game its height, depth and flow."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from bpy.types import Object
from mathutils.bvhtree import BVHTree

from ...blender.evaluation import depsgraph_of, evaluated
from ...core import attributes as names
from ...features.records import GroundRecord, PondRecord, WaterRecord
from ...nodes.land.stream_course import NO_LAKE
from ..description import Description
from ..sampling import Grid
from .lands import Land
from .triangles import Triangles

# Nothing wades through water that is deeper than this, in meters.
WADING_DEPTH = 0.5
# Where two currents meet, their travel times give no true speed, so it is held below this.
_FASTEST = 12.0
# Levels that differ by less than this are the same. The lake among the far hills lies 2 cm lower.
_SAME_LEVEL = 0.025
# A box of deep water is halved while its level varies by more than this, or while it is mostly
# shallow and has a side of more than this many samples.
_LEVEL_RANGE, _LOOSE_SIDE = 0.15, 16


class Box(NamedTuple):
    """In Blender's axes."""

    low: np.ndarray
    high: np.ndarray


class WaterChart(NamedTuple):
    """The water at the samples of a land's height grid. It is dry where it lies under the land."""

    # The level at every sample that is not listed.
    lake: float
    # The other samples, as `row * columns + column`, in rising order.
    samples: np.ndarray
    # For each of those: the level, and the flow to the east and to the north in meters a second.
    values: np.ndarray
    # A box around the lake and each pond. Its top is the level.
    stills: list[Box]


def _faces(description: Description, ground: Object) -> tuple[np.ndarray, np.ndarray]:
    """For each corner of the water's triangles, its world position and its `CURRENT`."""
    points, currents = [np.empty((0, 3, 3))], [np.empty((0, 3, 3))]
    for instance in depsgraph_of(description.scene).object_instances:
        obj = instance.object
        is_own = instance.is_instance and instance.parent.original == ground
        if is_own and obj.type == "MESH" and obj.data.polygons:
            if names.IS_WATER not in obj.data.attributes:
                continue
            triangles, matrix = Triangles(obj.data), np.array(instance.matrix_world)
            points.append(
                triangles.at("position", triangles.corners) @ matrix[:3, :3].T + matrix[:3, 3]
            )
            current = triangles.at(names.CURRENT, triangles.corners)
            currents.append(np.zeros_like(points[-1]) if current is None else current)
    return np.concatenate(points), np.concatenate(currents)


def _lake_level(description: Description, ground: Object) -> float:
    """The lake's world height. That of a tilted ground is charted as a stream is."""
    matrix = np.array(evaluated(ground).matrix_world)
    for water in description.all(WaterRecord, ground):
        if water.settings.get("water") and np.abs(matrix[2, :2]).max() < 1e-6:
            return float(matrix[2, 2] * water.settings["water_level"] + matrix[2, 3])
    return NO_LAKE


def _slopes(points: np.ndarray, values: np.ndarray) -> np.ndarray:
    """The gradient in X and Y of a value at the corners of triangles."""
    edges = points[:, 1:, :2] - points[:, :1, :2]
    return np.linalg.solve(edges, (values[:, 1:] - values[:, :1])[..., None])[..., 0]


def _flows(points: np.ndarray, currents: np.ndarray) -> np.ndarray:
    """The flow at each corner. The streaks on the water travel at just this speed."""
    slowness = _slopes(points, currents[..., 0])
    speeds = slowness / np.maximum((slowness**2).sum(axis=1, keepdims=True), _FASTEST**-2)
    _, vertices = np.unique(points.reshape(-1, 3), axis=0, return_inverse=True)
    vertices = vertices.reshape(-1, 3)
    sums = np.zeros((vertices.max() + 1, 2))
    np.add.at(sums, vertices, speeds[:, None])
    return (sums / np.bincount(vertices.ravel())[:, None])[vertices] * currents[..., 2:]


def _charted(grid: Grid, points: np.ndarray, currents: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The samples of a grid that lie under some triangles or at their edge, and their values."""
    if not len(points):
        return np.empty(0, np.int32), np.empty((0, 3), np.float32)
    is_near = np.zeros((grid.rows, grid.columns), bool)
    cells = (points[..., :2] - grid.corner) / grid.step
    firsts, lasts = np.rint(cells.min(axis=1)).clip(0), np.rint(cells.max(axis=1)).clip(0) + 1
    for left, top, right, bottom in np.unique(np.hstack([firsts, lasts]), axis=0).astype(int):
        is_near[top:bottom, left:right] = True
    samples = np.flatnonzero(is_near)
    places = np.column_stack(np.divmod(samples, grid.columns)[::-1]) * grid.step + grid.corner
    corners = np.arange(len(points) * 3).reshape(-1, 3).tolist()
    flat = (points * (1, 1, 0)).reshape(-1, 3).tolist()
    tree = BVHTree.FromPolygons(flat, corners, all_triangles=True, epsilon=0.0)
    found = [tree.find_nearest((x, y, 0), grid.step[0] * 0.7) for x, y in places.tolist()]
    is_found = [near[0] is not None for near in found]
    faces = np.array([near[2] for near in found if near[0] is not None], int)
    nearest = np.array([near[0][:2] for near in found if near[0] is not None]).reshape(-1, 2)
    facts, own = np.dstack([points[..., 2], _flows(points, currents)])[faces], points[faces]
    offsets = nearest - own[:, 0, :2]
    rises = [(_slopes(own, facts[..., n]) * offsets).sum(axis=1) for n in range(3)]
    values = facts[:, 0] + np.column_stack(rises)
    return samples[is_found].astype(np.int32), values.astype(np.float32)


def _box(points: np.ndarray) -> Box:
    return Box(points.min(axis=(0, 1)), points.max(axis=(0, 1)))


def water_of(description: Description, ground: Object, land: Land) -> WaterChart | None:
    """The chart of a ground's lake, ponds and streams, or None if it has no water."""
    points, currents = _faces(description, ground)
    edges = points[:, 1:, :2] - points[:, :1, :2]
    has_area = np.abs(np.linalg.det(edges)) > 1e-10
    points, currents = points[has_area], currents[has_area]
    if not len(points):
        return None
    lake, levels = _lake_level(description, ground), points[..., 2]
    is_still = ~currents[..., 2].any(axis=1) & (np.ptp(levels, axis=1) < 1e-3)
    is_lake = is_still & (np.abs(levels[:, 0] - lake) < _SAME_LEVEL)
    stills = [_box(points[is_lake])] if is_lake.any() else []
    ponds = points[is_still & ~is_lake]
    ponds = ponds[ponds[:, 0, 2].argsort()]
    steps = np.flatnonzero(np.diff(ponds[:, 0, 2]) > _SAME_LEVEL) + 1
    stills += [_box(pond) for pond in np.split(ponds, steps) if len(pond)]
    return WaterChart(
        lake, *_charted(land.heights.grid, points[~is_lake], currents[~is_lake]), stills
    )


def mirroring_grounds(description: Description) -> list[Object]:
    """The grounds whose lake or ponds have a mirror."""
    still = {x.object for x in description.all(WaterRecord) if x.settings.get("water")}
    still |= {pond.ground for pond in description.all(PondRecord)}
    grounds = description.shown(GroundRecord)
    return [x.object for x in grounds if x.object in still and x.settings["reflection"]]


def is_mirrored(obj: Object) -> bool:
    """Whether an object shows in the mirrors of both of Blender's engines."""
    return obj.visible_glossy and not obj.hide_probe_plane


def deep_boxes(chart: WaterChart, land: Land) -> Iterator[Box]:
    """Boxes that hold all the ground that is too deep to wade, and no other ground.

    A box ends `WADING_DEPTH` under the surface, so it may reach under banks and bridges.
    """
    grid, heights = land.heights.grid, land.heights.heights
    tops = np.full(heights.shape, chart.lake, np.float32)
    tops.flat[chart.samples] = chart.values[:, 0]
    is_dry, tops = tops < heights, tops - WADING_DEPTH
    waiting = [np.argwhere(tops > heights)]
    while waiting:
        if not len(deep := waiting.pop()):
            continue
        first, last = deep.min(axis=0), deep.max(axis=0)
        start, end = (first - 1).clip(0), np.minimum(last + 1, np.subtract(heights.shape, 1))
        around = np.s_[start[0] : end[0] + 1, start[1] : end[1] + 1]
        own, sides = tops[*deep.T], last - first + 1
        is_loose = sides.max() > _LOOSE_SIDE and len(deep) * 2 < sides.prod()
        has_dry = (is_dry[around] & (heights[around] < own.max())).any()
        if len(deep) > 1 and (is_loose or has_dry or np.ptp(own) > _LEVEL_RANGE):
            axis = sides.argmax()
            is_first = deep[:, axis] <= (first[axis] + last[axis]) // 2
            waiting += [deep[is_first], deep[~is_first]]
            continue
        (west, north), (east, south) = np.array([start, end])[:, ::-1] * grid.step + grid.corner
        bottom = heights[*deep.T].min() - WADING_DEPTH
        yield Box(np.array([west, south, bottom]), np.array([east, north, own.max()]))
