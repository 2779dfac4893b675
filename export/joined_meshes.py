"""Reads the UVs, colors and coordinates that each part of a joined mesh had on its own."""

import numpy as np
from bpy.types import Mesh

from ..blender.evaluation import attribute_array, integers_of
from ..core import attributes as names
from .baking import COLOR, corner_vertices, face_corners, uvs_of
from .material_graphs import (
    OWN_COLOR,
)


def read_uvs(mesh: Mesh, faces: np.ndarray, uv_map: str = "") -> np.ndarray:
    """The UVs of some faces' corners, from the first UV map in which each face has any.

    In a joined mesh, a face has zeros in the UV maps of the other parts.
    """
    corners, sizes = face_corners(mesh, faces), integers_of(mesh.polygons, "loop_total")[faces]
    uvs, firsts = np.zeros((len(corners), 2), np.float32), np.cumsum(sizes) - sizes
    for layer in sorted(mesh.uv_layers, key=lambda x: (x.name != uv_map, not x.active_render)):
        is_empty = np.repeat(~np.logical_or.reduceat(uvs.any(axis=1), firsts), sizes)
        uvs[is_empty] = uvs_of(mesh, layer.name)[corners[is_empty]]
    return uvs


def add_own_colors(mesh: Mesh) -> None:
    """Store each corner's own color, from the first color attribute in which it has one.

    In a joined mesh, a corner has zeros in the color attributes of the other parts.
    """
    layers, colors = mesh.color_attributes, np.zeros((len(mesh.loops), 4), np.float32)
    for layer in sorted(
        layers, key=lambda x: (x.name != COLOR, x.name != layers.default_color_name)
    ):
        values = np.empty((len(layer.data), 4), np.float32)
        layer.data.foreach_get("color", values.ravel())
        values = values[corner_vertices(mesh)] if layer.domain == "POINT" else values
        if not layer.name.startswith("gs_"):
            colors = np.where(colors.any(axis=1, keepdims=True), colors, values)
    layers.new(OWN_COLOR, "FLOAT_COLOR", "CORNER").data.foreach_set(
        "color", colors.clip(0, 1).ravel()
    )


def add_texture_space(mesh: Mesh) -> None:
    """Store the texture coordinates of a mesh that is in its own space.

    Probes that join meshes have stored these already.
    """
    places = attribute_array(mesh, "position")
    generated = (places - mesh.texspace_location) / (2 * np.array(mesh.texspace_size)) + 0.5
    for name, values in {names.OWN_POSITION: places, names.GENERATED: generated}.items():
        layer = mesh.attributes.new(name, "FLOAT_VECTOR", "POINT")
        layer.data.foreach_set("vector", values.astype(np.float32).ravel())
    numbers = np.arange(len(mesh.polygons), dtype=np.int32)
    mesh.attributes.new(names.OWN_FACE, "INT", "FACE").data.foreach_set("value", numbers)


def distinct_parts(
    mesh: Mesh, faces: np.ndarray, looks: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The faces of the distinct parts of a mesh, and each corner's twin among their corners.

    Parts are the meshes that were joined. Two are alike if their corners have the same `looks`.
    """
    offsets = faces - integers_of(mesh.attributes[names.OWN_FACE].data, "value")[faces]
    face_ends = np.flatnonzero(np.diff(offsets, prepend=-1, append=-1))
    sizes = integers_of(mesh.polygons, "loop_total")[faces]
    corner_ends = np.concatenate([[0], np.cumsum(sizes)])[face_ends].tolist()
    firsts: dict[bytes, int] = {}
    kept, twins, count = [], np.empty(len(looks), np.int64), 0
    for part, (start, end) in enumerate(zip(corner_ends, corner_ends[1:], strict=False)):
        if (key := looks[start:end].tobytes()) not in firsts:
            firsts[key], count = count, count + end - start
            kept.append(faces[face_ends[part] : face_ends[part + 1]])
        twins[start:end] = np.arange(firsts[key], firsts[key] + end - start)
    return np.concatenate(kept), twins
