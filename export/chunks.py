"""Splitting many things into chunks that an engine can cull."""

from collections.abc import Iterator

import bpy
import numpy as np
from bpy.types import Mesh

from ..blender.evaluation import integers_of
from .baking import corner_vertices, face_corners

_FIELDS = {
    "FLOAT": ("value", 1, "f"), "INT": ("value", 1, "i"), "BOOLEAN": ("value", 1, "?"),
    "FLOAT2": ("vector", 2, "f"), "FLOAT_VECTOR": ("vector", 3, "f"),
    "FLOAT_COLOR": ("color", 4, "f"), "BYTE_COLOR": ("color", 4, "f"),
}  # fmt: skip


def halves(places: np.ndarray, members: np.ndarray, most: int) -> Iterator[np.ndarray]:
    """Halve a set of places along its longest side, until no part has over `most` members.

    This suits a wall or a planet as well as a plain.
    """
    if len(members) <= most:
        yield members
        return
    own, middle = places[members], len(members) // 2
    order = np.argpartition(own[:, np.ptp(own, axis=0).argmax()], middle)
    yield from halves(places, members[order[:middle]], most)
    yield from halves(places, members[order[middle:]], most)


def first_vertices(mesh: Mesh) -> np.ndarray:
    """The first vertex of each face."""
    return corner_vertices(mesh)[integers_of(mesh.polygons, "loop_start")]


def mesh_parts(mesh: Mesh, parts: list[np.ndarray]) -> list[Mesh]:
    """A new mesh for each set of faces, with the materials and the attributes."""
    sizes = integers_of(mesh.polygons, "loop_total")
    vertex_of, columns = corner_vertices(mesh), []
    for x in mesh.attributes:
        if x.data_type in _FIELDS and x.domain != "EDGE" and not x.name.startswith("."):
            field, width, dtype = _FIELDS[x.data_type]
            values = np.empty((len(x.data), width), dtype)
            x.data.foreach_get(field, values.ravel())
            columns.append((x.name, x.data_type, x.domain, values))
    made = []
    for faces in map(np.sort, parts):
        firsts = np.cumsum(sizes[faces]) - sizes[faces]
        corners = face_corners(mesh, faces)
        vertices, indices = np.unique(vertex_of[corners], return_inverse=True)
        made.append(part := bpy.data.meshes.new(mesh.name))
        for items, chosen in (
            (part.vertices, vertices),
            (part.loops, corners),
            (part.polygons, faces),
        ):
            items.add(len(chosen))
        part.loops.foreach_set("vertex_index", indices.astype(np.int32))
        part.polygons.foreach_set("loop_start", firsts.astype(np.int32))
        owners = {"POINT": vertices, "CORNER": corners, "FACE": faces}
        for name, kind, domain, values in columns:
            attribute = part.attributes.get(name) or part.attributes.new(name, kind, domain)
            attribute.data.foreach_set(_FIELDS[kind][0], values[owners[domain]].ravel())
        for material in mesh.materials:
            part.materials.append(material)
        if colors := mesh.color_attributes.default_color_name:
            part.color_attributes.active_color_name = part.color_attributes.default_color_name = (
                colors
            )
        if layers := sorted(mesh.uv_layers, key=lambda layer: not layer.active_render):
            default = part.uv_layers[layers[0].name]
            default.active = default.active_render = True
        part.update(calc_edges=True)
    return made
