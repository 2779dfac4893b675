"""Blender's meshes as Godot's ArrayMeshes and collision shapes."""

from typing import Any

import numpy as np

from ..level.triangles import Vertices
from .values import Resource, bounds

# Bits of Godot's Mesh.ArrayFormat.
_POSITION_NORMAL_TANGENT, _COLOR, _UV, _CUSTOM, _INDEX, _VERSION_2 = 7, 8, 16, 64, 1 << 12, 1 << 35
_BONES_AND_WEIGHTS = 3 << 10
_ONE_FLOAT = 4
_TRIANGLES = 3


def _octahedral(normals: np.ndarray) -> np.ndarray:
    flat = normals / np.maximum(np.abs(normals).sum(axis=1, keepdims=True), 1e-20)
    folded = (1 - np.abs(flat[:, 1::-1])) * np.where(flat[:, :2] >= 0, 1, -1)
    return np.rint((np.where(flat[:, 2:] >= 0, flat[:, :2], folded) + 1) * 32767.5).astype("<u2")


def _packed(vertices: Vertices) -> dict[str, Any]:
    positions, normals, indices, columns = vertices
    layout, rows = _POSITION_NORMAL_TANGENT | _INDEX | _VERSION_2, []
    for name, values in columns.items():
        layout |= {"color": _COLOR, "uv": _UV}.get(name, 0)
        rows.append(np.ascontiguousarray(values, np.uint8 if name == "color" else "<f4"))
    width = columns["custom"].shape[1] if "custom" in columns else 0
    for number, first in enumerate(range(0, width, 4)):
        layout |= _CUSTOM << number | (_ONE_FLOAT + min(width - first, 4) - 1) << (13 + 3 * number)
    # No shader of ours reads tangents, but Godot stores one beside every normal.
    tangents = np.full((len(positions), 2), 65535, "<u2")
    surface = {
        "format": layout,
        "primitive": _TRIANGLES,
        "aabb": bounds(positions),
        "vertex_count": len(positions),
        "vertex_data": positions.astype("<f4").tobytes()
        + np.hstack([_octahedral(normals), tangents]).tobytes(),
        "index_count": len(indices),
        "index_data": indices.astype("<u2" if len(positions) <= 1 << 16 else "<u4").tobytes(),
    }
    if rows:
        surface["attribute_data"] = np.hstack([row.view(np.uint8) for row in rows]).tobytes()
    return surface


def array_mesh(surfaces: list[Vertices]) -> Resource:
    return Resource("ArrayMesh", {"_surfaces": list(map(_packed, surfaces))})


def jointed_mesh(parts: list[Vertices]) -> Resource:
    """One surface, of which each part follows the bone of its number."""
    counts = [len(part.positions) for part in parts]
    starts = np.cumsum([0, *counts[:-1]])
    surface = _packed(
        Vertices(
            np.concatenate([part.positions for part in parts]),
            np.concatenate([part.normals for part in parts]),
            np.concatenate([x.indices + start for x, start in zip(parts, starts, strict=True)]),
            {name: np.concatenate([x.columns[name] for x in parts]) for name in parts[0].columns},
        )
    )
    # Each vertex has four bones, and then their weights.
    skin = np.zeros((sum(counts), 8), "<u2")
    skin[:, 0], skin[:, 4] = np.repeat(np.arange(len(parts)), counts), 65535
    surface |= {"format": surface["format"] | _BONES_AND_WEIGHTS, "skin_data": skin.tobytes()}
    return Resource("ArrayMesh", {"_surfaces": [surface]})


def concave_shape(corners: np.ndarray) -> Resource:
    return Resource("ConcavePolygonShape3D", {"data": corners, "backface_collision": True})


def convex_shape(points: np.ndarray) -> Resource:
    return Resource("ConvexPolygonShape3D", {"points": points})
