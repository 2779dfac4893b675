"""How finely a ground's mesh is divided."""

import bmesh
import numpy as np
from bpy.types import Modifier, Object

from .transactions import assign, check_editable, on_undo

# Numbers of faces across a ground: too few to hold a brush stroke, and the aim of subdividing.
_TOO_FEW, _ENOUGH = 20, 80
_MAX_FACES = 50_000


def is_coarse(obj: Object) -> bool:
    """Whether half of the ground lies on faces too large to paint on."""
    faces = obj.data.polygons
    if len(faces) >= _MAX_FACES:
        return False
    areas = np.empty(len(faces), np.float32)
    faces.foreach_get("area", areas)
    return bool(areas[areas > areas.sum() / _TOO_FEW**2 * 1.001].sum() > areas.sum() / 2)


def subdivide(obj: Object, longest: float = 0, most_faces: int = _MAX_FACES) -> None:
    """Halve the long edges until the faces are small. The surface stays where it is."""
    mesh = bmesh.new()
    mesh.from_mesh(obj.data)
    check_editable(obj.data)
    on_undo(mesh.copy().to_mesh, obj.data)
    longest = longest or sum(face.calc_area() for face in mesh.faces) ** 0.5 / _ENOUGH * 1.5
    while len(mesh.faces) < most_faces:
        bmesh.ops.triangulate(mesh, faces=[face for face in mesh.faces if len(face.verts) > 4])
        edges = [edge for edge in mesh.edges if edge.link_faces and edge.calc_length() > longest]
        if not edges:
            break
        bmesh.ops.subdivide_edges(mesh, edges=edges, cuts=1, use_grid_fill=True)
    mesh.to_mesh(obj.data)
    mesh.free()
    obj.data.update()


def uneven_subdivisions(obj: Object) -> list[Modifier]:
    """The modifiers that subdivide differently in renders and the viewport, which moves tufts."""
    return [
        m
        for m in obj.modifiers
        if m.type in ("SUBSURF", "MULTIRES")
        and m.levels * m.show_viewport != m.render_levels * m.show_render
    ]


def match_subdivision(obj: Object) -> None:
    for modifier in uneven_subdivisions(obj):
        assign(modifier, levels=modifier.render_levels, show_viewport=modifier.show_render)
