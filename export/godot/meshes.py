"""Blender's meshes as Godot's ArrayMeshes and collision shapes."""

from typing import Any, NamedTuple

import numpy as np

from ...core.color_spaces import rec_709
from ...formats.colors import linear_to_srgb
from .values import Resource, bounds, y_up

# Bits of Godot's Mesh.ArrayFormat.
_POSITION_NORMAL_TANGENT, _COLOR, _UV, _UV2, _INDEX, _VERSION_2 = 7, 8, 16, 32, 1 << 12, 1 << 35
_TRIANGLES = 3
_FIELDS = {
    "FLOAT": ("value", 1), "INT": ("value", 1), "FLOAT2": ("vector", 2),
    "FLOAT_VECTOR": ("vector", 3), "FLOAT_COLOR": ("color", 4), "BYTE_COLOR": ("color", 4),
}  # fmt: skip


class Channels(NamedTuple):
    """The attributes that a surface's shader reads."""

    uv: str = ""
    uv2: tuple[str, ...] = ()
    color: str = ""
    normal: str = ""


def _array(items: Any, name: str, width: int, dtype: Any = np.float32) -> np.ndarray:
    values = np.empty((len(items), width), dtype)
    items.foreach_get(name, values.ravel())
    return values


def _octahedral(normals: np.ndarray) -> np.ndarray:
    flat = normals / np.maximum(np.abs(normals).sum(axis=1, keepdims=True), 1e-20)
    folded = (1 - np.abs(flat[:, 1::-1])) * np.where(flat[:, :2] >= 0, 1, -1)
    return np.rint((np.where(flat[:, 2:] >= 0, flat[:, :2], folded) + 1) * 32767.5).astype("<u2")


class Triangles:
    """An evaluated mesh, cut into triangles that wind clockwise as Godot's do."""

    def __init__(self, mesh: Any) -> None:
        self._mesh = mesh
        self.corners = _array(mesh.loop_triangles, "loops", 3, np.int32)[:, ::-1]
        self._vertex_of = _array(mesh.attributes[".corner_vert"].data, "value", 1, np.int32)[:, 0]
        self._face_of = np.zeros(len(mesh.loops), np.int32)
        self._face_of[self.corners] = _array(mesh.loop_triangle_polygons, "value", 1, np.int32)
        self.slots = self.numbers("material_index")

    def at(self, name: str, corners: np.ndarray) -> np.ndarray | None:
        """An attribute's values at face corners, if the mesh has it."""
        attribute = self._mesh.attributes.get(name)
        if not attribute or attribute.data_type not in _FIELDS or attribute.domain == "EDGE":
            return None
        dtype = np.int32 if attribute.data_type == "INT" else np.float32
        values = _array(attribute.data, *_FIELDS[attribute.data_type], dtype)
        owners = {"POINT": self._vertex_of, "FACE": self._face_of}.get(attribute.domain)
        return values[corners if owners is None else owners[corners]]

    def numbers(self, name: str) -> np.ndarray:
        """A whole-number attribute for each triangle, or zeros."""
        values = self.at(name, self.corners[:, 0])
        return np.zeros(len(self.corners), np.int32) if values is None else values[:, 0]

    def positions(self, corners: np.ndarray) -> np.ndarray:
        return y_up(self.at("position", corners))

    def _welded(self, corners: np.ndarray, channels: Channels) -> tuple[np.ndarray, np.ndarray]:
        """One corner for each vertex that Godot needs, and the triangles' indices into those."""
        read = [self._mesh.attributes.get(name) for name in (channels.uv, channels.color)]
        is_smooth = self._mesh.normals_domain == "POINT" or channels.normal
        is_shared = is_smooth and all(a is None or a.domain == "POINT" for a in read)
        keys = self._vertex_of[corners] if is_shared else corners
        _, firsts, indices = np.unique(keys, return_index=True, return_inverse=True)
        return corners[firsts], indices

    def surface(self, chosen: np.ndarray, channels: Channels) -> dict[str, Any]:
        corners, indices = self._welded(self.corners[chosen].ravel(), channels)
        positions, normals = self.positions(corners), self.at(channels.normal, corners)
        if normals is None:
            normals = _array(self._mesh.corner_normals, "vector", 3)[corners]
        # No shader of ours reads tangents, but Godot stores one beside every normal.
        tangents = np.full((len(corners), 2), 65535, "<u2")
        columns: dict[int, np.ndarray] = {}
        if (colors := self.at(channels.color, corners)) is not None and colors.shape[1] == 4:
            colors[:, :3] = rec_709(colors)
            columns[_COLOR] = np.rint(linear_to_srgb(colors.clip(0, 1)) * 255).astype(np.uint8)
        if (uv := self.at(channels.uv, corners)) is not None and uv.shape[1] > 1:
            columns[_UV] = np.column_stack([uv[:, 0], 1 - uv[:, 1]])
        for axis, name in enumerate(channels.uv2):
            if (values := self.at(name, corners)) is not None:
                uv2 = columns.setdefault(_UV2, np.zeros((len(corners), 2), np.float32))
                uv2[:, axis] = values[:, 0]
        surface = {
            "format": _POSITION_NORMAL_TANGENT | _INDEX | _VERSION_2 | sum(columns),
            "primitive": _TRIANGLES,
            "aabb": bounds(positions),
            "vertex_count": len(corners),
            "vertex_data": positions.tobytes()
            + np.hstack([_octahedral(y_up(normals)), tangents]).tobytes(),
            "index_count": len(indices),
            "index_data": indices.astype("<u2" if len(corners) <= 1 << 16 else "<u4").tobytes(),
        }
        if columns:
            rows = [np.ascontiguousarray(column).view(np.uint8) for column in columns.values()]
            surface["attribute_data"] = np.hstack(rows).tobytes()
        return surface


def array_mesh(surfaces: list[dict[str, Any]]) -> Resource:
    return Resource("ArrayMesh", {"_surfaces": surfaces})


def _height_map(points: np.ndarray) -> tuple[Resource, np.ndarray] | None:
    """Only for triangles that fill a grid of squares, seen from above."""
    low, high = points.min(axis=0), points.max(axis=0)
    step = float(np.ptp(points[:3, 0]))
    if step <= 0:
        return None
    cells = (points - low)[:, ::2] / step
    columns, rows = (round(side) + 1 for side in cells.max(axis=0).tolist())
    if len(points) != (columns - 1) * (rows - 1) * 6:
        return None
    step = float(high[0] - low[0]) / (columns - 1)
    cells = (points - low)[:, ::2] / step
    x, z = np.rint(cells).astype(np.int32).clip(0, (columns - 1, rows - 1)).T
    heights = np.full((rows, columns), np.nan, np.float32)
    heights[z, x] = points[:, 1]
    is_grid = np.abs(cells - np.rint(cells)).max() < 0.02 and not np.isnan(heights).any()
    if not (is_grid and np.array_equal(heights[z, x], points[:, 1])):
        return None
    # Godot's height maps have cells of one unit, and must be scaled evenly.
    matrix = np.diag([step, step, step, 1.0])
    matrix[::2, 3] = (low + high)[::2] / 2
    properties = {"map_width": columns, "map_depth": rows, "map_data": heights.ravel() / step}
    return Resource("HeightMapShape3D", properties), matrix


def collision_shape(triangles: Triangles, matrix: np.ndarray) -> tuple[Resource, np.ndarray]:
    """A shape and its place in the world. The object's own scale is baked in."""
    points = triangles.positions(triangles.corners.ravel()) @ matrix[:3, :3].T + matrix[:3, 3]
    points = points.astype(np.float32)
    faces = Resource("ConcavePolygonShape3D", {"data": points, "backface_collision": True})
    return _height_map(points) or (faces, np.identity(4))
