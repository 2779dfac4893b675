"""Reading the ground at a root, however the root was placed."""

from typing import NamedTuple

from ..core.attributes import NORMAL
from ..core.nodebpy import g
from ..core.socket_types import Builder, Outputs, Socket, Value
from ..core.trees import geometry_group
from ..formulas.basics import scaled, vector
from .basics import has, position, read, store, transformed
from .lattice import CELLS, Triangle

_AXES = ((1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0))


class Ground(NamedTuple):
    # The mesh is in its own space, where Blender keeps its ray tree between evaluations.
    mesh: Socket
    matrix: Socket
    # True if the roots were dropped onto the ground, and so did not inherit its attributes.
    dropped: Socket | bool
    # What the Lattice group says of the mesh, if it was asked.
    cells: Socket | None = None

    @classmethod
    def of(cls, bundle: Socket) -> "Ground":
        get = bundle.get
        mesh, matrix = get.geometry("ground"), get.matrix("ground_matrix")
        return cls(mesh, matrix, get.boolean("dropped"), get.vector(CELLS))

    def local(self, point: Socket) -> Socket:
        return point.transform(self.matrix.invert())

    def attribute(self, name: Value, kind: str = "float") -> Socket:
        place, value = self.local(position()), read(name, kind)
        nearest = getattr(g.SampleNearestSurface, kind)(self.mesh, value, sample_position=place)
        nearest = nearest.o.value
        if self.cells is not None:
            mixed = Triangle.under(self.mesh, self.cells, place).mixed(value, kind)
            nearest = getattr((self.cells.x > 0.0).switch, kind)(nearest, mixed)
        must_sample = self.dropped & has(self.mesh, name)
        return getattr(must_sample.switch, kind)(read(name, kind), nearest)

    def ray(self, start: Socket, direction: Value, attribute: Value = None) -> Outputs:
        """Cast a ray that is given in world space. The outputs are in the ground's own space."""
        return g.Raycast.vector(
            self.mesh,
            attribute,
            source_position=self.local(start),
            ray_direction=g.TransformDirection(direction, self.matrix.invert()),
            ray_length=1e12,
        ).o

    def landed(self, points: Socket, start: Socket) -> tuple[Socket, Socket]:
        """Drop points straight down from a start. Returns them with normals, and which ones hit."""
        hit = self.ray(start, (0.0, 0.0, -1.0), shading_normal())
        is_hit, place, normal = hit.is_hit, hit.hit_position, hit.attribute
        if self.cells is not None:
            source, by_lattice = self.local(start), (self.cells.x > 0.0).switch
            triangle = Triangle.under(self.mesh, self.cells, source)
            height = triangle.mixed(position(), "vector").z
            is_hit = by_lattice.boolean(is_hit, triangle.is_inside & (height <= source.z))
            place = by_lattice.vector(place, vector(source.x, source.y, height))
            normal = by_lattice.vector(normal, triangle.mixed(g.Normal().o.normal, "vector"))
        captured = g.CaptureAttribute.point(points)
        is_hit = captured.items.boolean(is_hit, "Is Hit").output
        place = captured.items.vector(place, "Place").output
        normal = self.world_normal(captured.items.vector(normal, "Normal").output)
        points = store(captured.o.geometry, NORMAL, scaled(normal, normal.z.sign()), "vector")
        return g.SetPosition(points, is_hit, place.transform(self.matrix)).o.geometry, is_hit

    def world_normal(self, normal: Socket) -> Socket:
        return normal.transform_direction(area_matrix(matrix=self.matrix).o.matrix).normalize()


@geometry_group("Area Matrix")
def area_matrix(tree: Builder) -> None:
    """Takes a unit normal to world space, where its length is the growth of area.

    This is the matrix of cofactors, which unlike the inverse exists for a ground scaled flat.
    """
    matrix = tree.inputs.matrix("Matrix")
    x, y, z = (g.TransformDirection(axis, matrix).o.direction for axis in _AXES)
    side = (x.cross(y).dot(z) < 0.0).switch.float(1.0, -1.0)
    result = g.CombineMatrix()
    for number, column in enumerate((y.cross(z), z.cross(x), x.cross(y)), 1):
        entries = scaled(column, side)
        for row, entry in enumerate((entries.x, entries.y, entries.z), 1):
            entry >> result.i[f"Column {number} Row {row}"]
    result >> tree.outputs.matrix("Matrix")


def shading_normal() -> Socket:
    """The normal that the ground is lit with, smooth or flat."""
    return g.EvaluateOnDomain.corner.vector(g.Normal().o.normal).o.value


def land_bounds(ground: Ground) -> Outputs:
    return g.BoundingBox(transformed(g.BoundingBox(ground.mesh), ground.matrix)).o
