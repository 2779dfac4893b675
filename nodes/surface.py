"""Reading the ground at a root, however the root was placed."""

from typing import NamedTuple

from ..core.attributes import NORMAL
from ..core.nodebpy import g
from ..core.socket_types import Builder, Outputs, Socket, Value
from ..core.trees import geometry_group
from ..formulas.basics import scaled
from .basics import has, position, read, store, transformed

_AXES = ((1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0))


class Ground(NamedTuple):
    # The mesh is in its own space, where Blender keeps its ray tree between evaluations.
    mesh: Socket
    matrix: Socket
    # True if the roots were dropped onto the ground, and so did not inherit its attributes.
    dropped: Socket | bool

    @classmethod
    def of(cls, bundle: Socket) -> "Ground":
        get = bundle.get
        return cls(get.geometry("ground"), get.matrix("ground_matrix"), get.boolean("dropped"))

    def local(self, point: Socket) -> Socket:
        return point.transform(self.matrix.invert())

    def attribute(self, name: Value, kind: str = "float") -> Socket:
        nearest = getattr(g.SampleNearestSurface, kind)(
            self.mesh, read(name, kind), sample_position=self.local(position())
        ).o.value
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
        captured = g.CaptureAttribute.point(points)
        is_hit = captured.items.boolean(hit.is_hit, "Is Hit").output
        place = captured.items.vector(hit.hit_position, "Place").output
        normal = self.world_normal(captured.items.vector(hit.attribute, "Normal").output)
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
