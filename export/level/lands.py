"""Each ground as maps.

An engine draws terrain from them, grows endless grass on them, and answers a game's questions about
the land.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from bpy.types import Object
from mathutils import Vector
from mathutils.bvhtree import BVHTree

from ...blender.evaluation import (
    attribute_array,
    depsgraph_of,
    evaluated,
    world_corners,
    world_positions,
)
from ...core import attributes as names
from ...core.jobs import Job
from ...core.stamps import role_of
from ...features.records import FieldRecord, LayerRecord, PondRecord, StreamRecord
from ...formulas.regions import EDGE
from ...nodes.grass import baking
from ..description import Description
from ..sampling import Grid, new_ground_probe, sampled
from .paging import FINEST, PagedMap, Paging
from .triangles import Triangles, Vertices, used_materials

# The side of a terrain's finest chunks, in cells. An engine's script must use the same number.
CHUNK = 16
# The largest side of a coarse map, by whether endless grass grows on the land.
_LARGEST_MAPS = {True: 1025, False: 513}
_COVERS = ("", "Ground", "Path", "Water", "Bank")
# A path treads the grass this far beyond its dirt, in meters.
_VERGE = 1.0
ATTRIBUTES = (names.FLOW, names.SEDIMENT)


class Heights(NamedTuple):
    """A ground's height grid, by row and column, with the first row north."""

    grid: Grid
    heights: np.ndarray
    normals: np.ndarray
    attributes: dict[str, np.ndarray]
    # Whether a cell's diagonal edge runs from its northwest corner.
    falls: bool = False
    # Whether the samples are exactly the ground's own vertices.
    is_exact: bool = False


def _own_grid(ground: Object) -> Heights | None:
    """A ground's vertices as heights, or None unless it is a whole grid of squares from above."""
    result, points = evaluated(ground), world_positions(ground)
    mesh, low, high = result.data, points.min(axis=0), points.max(axis=0)
    corners = points[list(mesh.loop_triangles[0].vertices), :2]
    if not (step := float(np.ptp(corners[:, 0]))):
        return None
    columns, rows = (round(side / step) + 1 for side in (high - low)[:2].tolist())
    if (len(points), len(mesh.loop_triangles)) != (columns * rows, (columns - 1) * (rows - 1) * 2):
        return None
    grid = Grid(low.tolist(), high.tolist(), columns, rows)
    cells = (points[:, :2] - grid.corner) / (grid.step[0], -grid.step[0])
    order = np.full((rows, columns), -1)
    x, y = np.rint(cells).astype(np.int32).clip(0, (columns - 1, rows - 1)).T
    order[y, x] = np.arange(len(points))
    if np.abs(cells - np.column_stack([x, y])).max() > 0.02 or order.min() < 0:
        return None
    normals = np.empty((len(points), 3), np.float32)
    mesh.vertex_normals.foreach_get("vector", normals.ravel())
    normals = normals @ np.array(result.matrix_world.inverted_safe())[:3, :3]
    normals /= np.linalg.norm(normals, axis=1, keepdims=True) * np.where(normals[:, 2:] < 0, -1, 1)
    attributes = {
        name: attribute_array(mesh, name)[order]
        for name in ATTRIBUTES
        if name in mesh.attributes and mesh.attributes[name].domain == "POINT"
    }
    falls = (corners - np.roll(corners, 1, axis=0)).prod(axis=1).sum() < 0
    return Heights(grid, points[order, 2], normals[order], attributes, bool(falls), True)


def _chunk_extremes(values: np.ndarray, side: int, extreme: np.ufunc) -> np.ndarray:
    for axis in (0, 1):
        ends = np.moveaxis(values, axis, 0)
        firsts = np.arange(0, len(ends) - 1, side)
        values = np.moveaxis(extreme.reduceat(extreme(ends[:-1], ends[1:]), firsts), 0, axis)
    return values


def chunk_tables(heights: np.ndarray, falls: bool, cells: int = CHUNK) -> list[np.ndarray]:
    """A table for each chunk size, with each chunk's lowest height, highest height and error.

    The error is how far the chunk's coarser triangles lie off the land.
    """
    tables = []
    for level in range(max(math.ceil(math.log2((max(heights.shape) - 1) / cells)), 0) + 1):
        stride, ends, shares = 2**level, [], []
        for count in heights.shape:
            first = np.arange(count) // stride * stride
            ends.append((first, np.minimum(first + stride, count - 1)))
            shares.append((np.arange(count) - first) / np.maximum(ends[-1][1] - first, 1))
        (north, south), (start, end) = ends[0], ends[1] if falls else ends[1][::-1]
        down, across = shares[0][:, None], (shares[1] if falls else 1 - shares[1])[None]
        first, last = heights[np.ix_(north, start)], heights[np.ix_(south, end)]
        middle = np.where(across > down, heights[np.ix_(north, end)], heights[np.ix_(south, start)])
        drawn = first + (middle - first) * np.maximum(across, down)
        drawn += (last - middle) * np.minimum(across, down)
        columns = ((heights, np.minimum), (heights, np.maximum), (abs(drawn - heights), np.maximum))
        table = np.dstack([_chunk_extremes(x, cells * stride, extreme) for x, extreme in columns])
        tables.append(table)
    return tables


def chunk_slopes(heights: Heights, levels: int, cells: int = CHUNK) -> list[np.ndarray]:
    """For each chunk size, the most that each chunk's land rises in a meter."""
    down, across = (np.abs(np.diff(heights.heights, axis=axis)) for axis in (0, 1))
    rises = np.hypot(np.maximum(down[:, 1:], down[:, :-1]), np.maximum(across[1:], across[:-1]))
    slopes = np.pad(rises / heights.grid.step[0], (0, 1))
    return [_chunk_extremes(slopes, cells << level, np.maximum) for level in range(levels)]


def chunk_mesh(falls: bool, cells: int = CHUNK) -> Vertices:
    """A chunk's mesh, one unit wide. Its outer ring of vertices hangs down as a skirt."""
    side = cells + 3
    row, column = np.divmod(np.arange(side * side), side)
    is_skirt = (np.minimum(row, column) == 0) | (np.maximum(row, column) == side - 1)
    x, z = ((part - 1).clip(0, cells) / cells for part in (column, row))
    north_west = (np.arange(side - 1)[:, None] * side + np.arange(side - 1)).reshape(-1, 1)
    corners = (0, 1, side + 1, 0, side + 1, side) if falls else (0, 1, side, 1, side + 1, side)
    positions = np.column_stack([x, -1.0 * is_skirt, z])
    return Vertices(positions, np.tile((0, 1, 0), (len(x), 1)), (north_west + corners).ravel(), {})


@dataclass(eq=False)
class Land:
    heights: Heights
    paging: Paging
    # What covers each place, as an index into `cover_names`.
    covers: PagedMap
    cover_names: list[str]
    # X and Y of the places on which one can stand.
    dry: np.ndarray

    def height_at(self, place: np.ndarray) -> float:
        """The highest of the four nearest samples."""
        grid = self.heights.grid
        cell = ((place - grid.corner) / grid.step).astype(int)
        column, row = cell.clip(0, (grid.columns - 2, grid.rows - 2))
        return float(self.heights.heights[row : row + 2, column : column + 2].max())


def is_chunked(obj: Object, land: Land) -> bool:
    """Whether an evaluated ground can be drawn from the maps of its land."""
    is_ours = [role_of(material) for material in used_materials(obj)] == ["ground"]
    return bool(land.heights.is_exact and is_ours and obj.data.normals_domain == "POINT")


def _sheets(description: Description, ground: Object) -> tuple[list[np.ndarray], list[BVHTree]]:
    """Boxes around the ground's dirt, banks and shores, and its water, if that has banks."""
    details, waters = [], []
    beds = (*description.all(StreamRecord), *description.all(PondRecord))
    has_banks = any(bed.ground == ground for bed in beds)
    for instance in depsgraph_of(description.scene).object_instances:
        mesh = instance.object.data
        if not (instance.is_instance and instance.parent.original == ground):
            continue
        roles = {role_of(material) for material in getattr(mesh, "materials", ())}
        if (
            instance.object.type != "MESH"
            or not roles & {"dirt", "bank", "water"}
            or not mesh.polygons
        ):
            continue
        triangles, matrix = Triangles(mesh), np.array(instance.matrix_world)
        points = (
            triangles.at("position", triangles.corners.ravel()) @ matrix[:3, :3].T + matrix[:3, 3]
        )
        faces = points.reshape(-1, 3, 3)[..., :2]
        if (
            depths := triangles.at(names.DEPTH, triangles.corners)
        ) is not None and "water" in roles:
            faces = faces[depths.min(axis=1)[:, 0] <= 0]
            if has_banks:
                corners = np.arange(len(points)).reshape(-1, 3).tolist()
                waters.append(
                    BVHTree.FromPolygons(points.tolist(), corners, all_triangles=True, epsilon=0.0)
                )
        details.append(np.hstack([faces.min(axis=1) - _VERGE, faces.max(axis=1) + _VERGE]))
    return details, waters


def _edges(description: Description, ground: Object) -> Iterator[np.ndarray]:
    """Boxes around the faces of soil that the edge of a region may cross."""
    for soil in map(evaluated, description.soils(ground)):
        if len(soil.data.polygons):
            triangles = Triangles(soil.data)
            depth, raggedness, softness = triangles.at(EDGE, triangles.corners).transpose(2, 0, 1)
            is_near = (depth - raggedness - softness / 2).min(axis=1) < _VERGE
            faces = triangles.at("position", triangles.corners[is_near])[..., :2]
            yield np.hstack([faces.min(axis=1), faces.max(axis=1)])


def _obstacles(fields: list[FieldRecord]) -> list[np.ndarray]:
    boxes = []
    for own in (grass.settings for grass in fields if grass.settings["obstacles"]):
        reach = own["obstacle_margin"] + own["obstacle_softness"]
        for corners in (
            world_corners(obj)[:, :2] for obj in own["obstacles"].all_objects if obj.users_scene
        ):
            boxes.append([*corners.min(axis=0) - reach, *corners.max(axis=0) + reach])
    return [np.array(boxes).reshape(-1, 4)]


def _is_under(waters: list[BVHTree], place: list[float]) -> bool:
    return any(water.ray_cast(place, Vector((0, 0, 1)))[0] is not None for water in waters)


def read_land(description: Description, ground: Object) -> Job[Land]:
    fields = [grass for grass in description.shown(FieldRecord) if grass.ground == ground]
    layers = [layer.name for layer in description.all(LayerRecord, ground)]
    size = _LARGEST_MAPS[any(grass.settings["endless"] for grass in fields)]
    side = float(np.ptp(world_positions(ground), axis=0)[:2].max())
    grid = Grid.over(ground, min(max(math.ceil(side / FINEST), 32) + 1, size))
    details, waters = _sheets(description, ground)
    paging, own = (
        Paging(grid, [*details, *_obstacles(fields), *_edges(description, ground)]),
        _own_grid(ground),
    )

    wanted = {"position": (0, 0, 0), baking.HIT: 0, baking.BARE: 0, names.DEPTH: 0}
    wanted |= {names.NORMAL: (0, 0, 1), **dict.fromkeys(ATTRIBUTES, 0)}
    wanted |= {names.LAYER + name: 0 for name in layers}
    probe = new_ground_probe(description, ground)
    samples = yield from sampled(description, ground, probe, grid, paging.places, wanted)
    places, hits, bare, depths, normals, flow, sediment, *weights = samples
    is_hit, is_wet = hits[:, 0] > 0, depths[:, 0] > 0
    covers = np.hstack(weights).argmax(axis=1) + len(_COVERS) if layers else np.ones(len(hits))
    covers = np.select([~is_hit, is_wet, bare[:, 0] > 0], [0, 3, 2], covers).astype(np.uint8)
    if waters:
        # The ground's depth also covers the bare banks, so a wet place under no water is a bank.
        (wet,) = np.nonzero(is_wet & is_hit)
        covers[wet[[not _is_under(waters, place) for place in places[wet].tolist()]]] = 4
    if own is None:
        heights = paging.coarse(np.where(is_hit, places[:, 2], grid.low[2]))[..., 0]
        maps = zip(ATTRIBUTES, (flow, sediment), strict=True)
        attributes = {name: paging.coarse(x)[..., 0] for name, x in maps if x.any()}
        own = Heights(grid, heights, paging.coarse(normals), attributes)

    dry = paging.places[is_hit & ~is_wet & (normals[:, 2] > 0.85)]
    return Land(own, paging, paging.paged(covers), [*_COVERS, *layers], dry)
