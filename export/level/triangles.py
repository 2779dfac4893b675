"""Evaluated meshes as indexed triangles, and the points of their colliders."""

from typing import Any, NamedTuple

import numpy as np
from bpy.types import Material, Mesh, Object, bpy_prop_collection
from numpy.typing import DTypeLike

from ...core.attributes import TINT
from ...core.color_spaces import rec_709
from ...core.found import Found
from ...formats.colors import linear_to_srgb
from .axes import y_up

_HULL_POINTS, _GOLDEN_ANGLE = 64, 2.39996
_FIELDS = {
    "FLOAT": ("value", 1), "INT": ("value", 1), "FLOAT2": ("vector", 2),
    "FLOAT_VECTOR": ("vector", 3), "FLOAT_COLOR": ("color", 4), "BYTE_COLOR": ("color", 4),
}  # fmt: skip


class Channels(NamedTuple):
    """The attributes that a surface's shader reads."""

    uv: str = ""
    color: str = ""
    # Each is an attribute and one of its components.
    custom: tuple[tuple[str, int], ...] = ()


def _array(
    items: "bpy_prop_collection[Any]", name: str, width: int, dtype: DTypeLike = np.float32
) -> np.ndarray:
    values = np.empty((len(items), width), dtype)
    items.foreach_get(name, values.ravel())
    return values


def used_materials(obj: Object) -> list[Found[Material]]:
    own = [slot.material for slot in obj.material_slots] or [None]
    slots = obj.data.attributes.get("material_index")
    used = (
        np.unique(_array(slots.data, "value", 1, np.int32).clip(0, len(own) - 1)) if slots else [0]
    )
    return [own[slot] for slot in used]


class Vertices(NamedTuple):
    """The part of a mesh that has one material."""

    positions: np.ndarray
    normals: np.ndarray
    indices: np.ndarray
    # The optional columns: a "color" in bytes, a "uv", and up to sixteen "custom" numbers.
    columns: dict[str, np.ndarray]


class Triangles:
    """An evaluated mesh, cut into triangles that wind clockwise."""

    def __init__(self, mesh: Mesh) -> None:
        self._mesh = mesh
        self.corners = _array(mesh.loop_triangles, "loops", 3, np.int32)[:, ::-1]
        self._vertex_of = _array(mesh.attributes[".corner_vert"].data, "value", 1, np.int32)[:, 0]
        self._face_of = np.zeros(len(mesh.loops), np.int32)
        self._face_of[self.corners] = _array(mesh.loop_triangle_polygons, "value", 1, np.int32)
        self._read: dict[str, np.ndarray] = {}
        self._normals: np.ndarray | None = None
        self.slots = self.numbers("material_index")
        self.uv_map = next((x.name for x in mesh.uv_layers if x.active_render), "")

    def names(self) -> list[str]:
        return sorted(self._mesh.attributes.keys())

    def at(self, name: str, corners: np.ndarray) -> Found[np.ndarray]:
        """An attribute's values at face corners, if the mesh has it."""
        attribute = self._mesh.attributes.get(name)
        if not attribute or attribute.data_type not in _FIELDS or attribute.domain == "EDGE":
            return None
        if name not in self._read:
            dtype = np.int32 if attribute.data_type == "INT" else np.float32
            self._read[name] = _array(attribute.data, *_FIELDS[attribute.data_type], dtype)
        owners = {"POINT": self._vertex_of, "FACE": self._face_of}.get(attribute.domain)
        return self._read[name][corners if owners is None else owners[corners]]

    def is_flat(self, name: str, corners: np.ndarray) -> bool:
        """Whether an attribute is the same all over each of some triangles."""
        values = self.at(name, corners)
        return values is not None and bool((values == values[:, :1]).all())

    def numbers(self, name: str) -> np.ndarray:
        """A whole-number attribute for each triangle, or zeros."""
        values = self.at(name, self.corners[:, 0])
        return np.zeros(len(self.corners), np.int32) if values is None else values[:, 0]

    def positions(self, corners: np.ndarray) -> np.ndarray:
        return y_up(self.at("position", corners))

    def _welded(self, corners: np.ndarray, channels: Channels) -> tuple[np.ndarray, np.ndarray]:
        """One corner for each distinct vertex, and the triangles' indices into those."""
        wanted = (channels.uv, channels.color, *(name for name, _ in channels.custom))
        read = [self._mesh.attributes.get(name) for name in wanted]
        is_smooth = self._mesh.normals_domain == "POINT"
        is_shared = is_smooth and all(a is None or a.domain == "POINT" for a in read)
        keys = self._vertex_of[corners] if is_shared else corners
        _, firsts, indices = np.unique(keys, return_index=True, return_inverse=True)
        return corners[firsts], indices

    def surface(self, chosen: np.ndarray, channels: Channels) -> Vertices:
        corners, indices = self._welded(self.corners[chosen].ravel(), channels)
        if self._normals is None:
            self._normals = _array(self._mesh.corner_normals, "vector", 3)
        columns = {}
        if (colors := self.at(channels.color, corners)) is not None and colors.shape[1] == 4:
            colors[:, :3] = rec_709(colors)
            columns["color"] = np.rint(linear_to_srgb(colors.clip(0, 1)) * 255).astype(np.uint8)
        if (uv := self.at(channels.uv, corners)) is not None and uv.shape[1] > 1:
            columns["uv"] = np.column_stack([uv[:, 0], 1 - uv[:, 1]])
        if channels.custom:
            columns["custom"] = np.zeros((len(corners), len(channels.custom)), np.float32)
        for number, (name, part) in enumerate(channels.custom):
            if (values := self.at(name, corners)) is not None and part < values.shape[1]:
                values = rec_709(values) if name == TINT else values
                columns["custom"][:, number] = values[:, part]
        return Vertices(self.positions(corners), y_up(self._normals[corners]), indices, columns)


def hull_points(points: np.ndarray) -> np.ndarray:
    """The points that reach farthest in evenly spread directions, for a convex collider."""
    heights, turns = np.linspace(-1, 1, _HULL_POINTS), np.arange(_HULL_POINTS) * _GOLDEN_ANGLE
    level = np.sqrt(1 - heights**2)
    ways = np.array([np.cos(turns) * level, heights, np.sin(turns) * level])
    even = (points - points.mean(axis=0)) / np.maximum(np.ptp(points, axis=0), 1e-9)
    return points[np.unique((even @ ways).argmax(axis=0))]
