"""Reads a ground that is a regular grid, as a terrain is, without a ray tree.

Building a ray tree takes longer than shaping the land, and each edit of the land needs a new one.
On a regular grid, the face under a point follows from the point's X and Y.
"""

import math
from typing import NamedTuple

from ..core.nodebpy import g
from ..core.socket_types import Builder, Socket
from ..core.trees import framed, geometry_group
from ..formulas.basics import FLAT, scaled, vector
from .basics import index, position, sample

# This item of a field's bundle holds the ground's `Cells`.
CELLS = "ground_cells"
# A vertex may lie this share of a cell from its place in the grid.
_TOLERANCE = 5e-3


def _vertex_of(corner: Socket) -> Socket:
    return g.VertexOfCorner(corner).o.vertex_index


@geometry_group("Grid Counts")
def grid_counts(tree: Builder) -> None:
    """Whether a mesh has the counts of the Grid node's mesh, and its vertices along X and Y."""
    mesh = tree.inputs.geometry("Mesh")
    size = g.DomainSize(mesh, component="MESH").o
    rows = sample(mesh, _vertex_of(index()), 1, "integer", "face_corner")
    columns, faces = size.point_count // rows, size.face_count
    fits = (faces == (columns - 1) * (rows - 1)) & (size.face_corner_count == faces * 4)
    (fits & (faces > 0)) >> tree.outputs.boolean("Fits")
    columns >> tree.outputs.integer("Columns")
    rows >> tree.outputs.integer("Rows")


@geometry_group("Lattice")
def lattice(tree: Builder) -> None:
    """The cells along X and Y of an upright mesh that has the layout of the Grid node, or zero."""
    mesh, matrix = tree.inputs.geometry("Mesh"), tree.inputs.matrix("Matrix")
    counts, bounds = grid_counts(mesh=mesh).o, g.BoundingBox(mesh).o
    rows, cells = counts.rows, vector(counts.columns - 1, counts.rows - 1)
    with framed("Its Z points up"):
        up = g.TransformDirection((0, 0, 1), matrix.invert()).o.direction
        fits = counts.fits & ((up * FLAT).length() < up.z * 1e-6)
    with framed("Each vertex is in its place"):
        place = (position() - bounds.min) * (cells / (bounds.max - bounds.min))
        error = place.distance(vector(index() // rows, index() % rows))
        worst = g.AttributeStatistic.point.float(mesh, error > _TOLERANCE, 1.0).o.sum
    with framed("Each face is in its place"):
        is_astray = _vertex_of(index() * 4) != index() + index() // (rows - 1)
        worst = worst + g.AttributeStatistic.face.float(mesh, is_astray, 1.0).o.sum
    is_regular = fits.switch.boolean(False, worst == 0.0)
    is_regular.switch.vector((0, 0, 0), cells) >> tree.outputs.vector("Cells")


@geometry_group("Lattice Triangle")
def lattice_triangle(tree: Builder) -> None:
    """The three face corners of the triangle under a position, and the weight of each."""
    bounds, cells = g.BoundingBox(tree.inputs.geometry("Mesh")).o, tree.inputs.vector("Cells")
    place = (tree.inputs.vector("Position") - bounds.min) * (cells / (bounds.max - bounds.min))
    inside = place.max((0, 0, 0)).min(cells)
    cell = inside.floor().min(cells - FLAT)
    within = inside - cell
    # Blender splits a quad between its first and its third corner.
    first = (math.floor(cell.x) * round(cells.y) + math.floor(cell.y)) * 4
    first >> tree.outputs.integer("First")
    (first + (within.x > within.y).switch.integer(3, 1)) >> tree.outputs.integer("Second")
    (first + 2) >> tree.outputs.integer("Third")
    most, least = within.x.max(within.y), within.x.min(within.y)
    vector(1.0 - most, most - least, least) >> tree.outputs.vector("Weights")
    (place.distance(inside) < 1e-4) >> tree.outputs.boolean("Is Inside")


class Triangle(NamedTuple):
    """The triangle of a regular grid that lies under a position."""

    mesh: Socket
    corners: tuple[Socket, Socket, Socket]
    weights: Socket
    is_inside: Socket

    @classmethod
    def under(cls, mesh: Socket, cells: Socket, place: Socket) -> "Triangle":
        found = lattice_triangle(mesh=mesh, cells=cells, position=place).o
        return cls(mesh, (found.first, found.second, found.third), found.weights, found.is_inside)

    def mixed(self, value: Socket, kind: str = "float") -> Socket:
        """A value of the mesh at the position."""
        a, b, c = (sample(self.mesh, value, corner, kind, "face_corner") for corner in self.corners)
        if kind == "float":
            return vector(a, b, c).dot(self.weights)
        return scaled(a, self.weights.x) + scaled(b, self.weights.y) + scaled(c, self.weights.z)
