"""Sheets that lie over a ground, and so need no vertices or material on the ground itself."""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Socket
from ...formulas.basics import scaled
from ..basics import joined, keep, store
from ..surface import shading_normal

# This many halvings bring a face of several kilometers down to the width of a footpath.
_HALVINGS = 16


def _mean_edge() -> Socket:
    ends = g.EdgeVertices().o
    return g.EvaluateOnDomain.edge.float(ends.position_1.distance(ends.position_2)).o.value


def face_radius() -> Socket:
    """No corner lies further from the middle of its face than this share of the perimeter."""
    return _mean_edge() * g.FaceNeighbors().o.vertex_count * 0.4


def sheet_faces(land: Socket) -> Socket:
    """The land as triangles that know the normal with which it is lit."""
    normal = shading_normal()
    faces = store(land, names.NORMAL, scaled(normal, normal.z.sign()), "vector", "corner")
    # Quads are split along the same diagonal as in the renderer. Walls are left out, because
    # lifting their sheet would leave it in the wall's own plane.
    faces = g.Triangulate(faces, quad_method="Fixed", n_gon_method="Clip")
    return keep(faces, g.Normal().o.true_normal.z.abs() > 0.02, "face")


def halved(faces: Socket, spacing: Socket, is_kept: Socket, where: Socket | None = None) -> Socket:
    """Triangles subdivided in their planes, so that none pokes through the land.

    A coarse face is dropped unless it `is_kept`. With `where`, other faces stay as they are.
    """
    zone, is_coarse = g.RepeatZone(_HALVINGS), _mean_edge() > spacing * 1.4
    coarse, fine = zone.items.geometry(faces, "Coarse"), zone.items.geometry(None, "Fine")
    split = g.SeparateGeometry.face(
        coarse.current, is_coarse if where is None else is_coarse & where
    )
    g.SubdivideMesh(keep(split.o.selection, is_kept, "face")) >> coarse.next
    joined(fine.current, split.o.inverted) >> fine.next
    return joined(fine.result, coarse.result)
