"""Reading the ground at a root, however the root was placed."""

from typing import Any, NamedTuple

from ..core.nodebpy import g
from ..core.trees import Socket
from .basics import has, position, read


class Ground(NamedTuple):
    # In its own space, where Blender keeps its ray tree from one evaluation to the next.
    mesh: Socket
    matrix: Socket
    # Roots that were dropped onto the ground did not inherit its attributes.
    dropped: Socket

    @classmethod
    def of(cls, bundle: Socket) -> "Ground":
        get = bundle.get
        return cls(get.geometry("ground"), get.matrix("ground_matrix"), get.boolean("endless"))

    def local(self, point: Socket) -> Socket:
        return point.transform(self.matrix.invert())

    def attribute(self, name: Socket, kind: str = "float") -> Socket:
        nearest = getattr(g.SampleNearestSurface, kind)(
            self.mesh, read(name, kind), sample_position=self.local(position())
        ).o.value
        must_sample = self.dropped & has(self.mesh, name)
        return getattr(must_sample.switch, kind)(read(name, kind), nearest)

    def ray(self, start: Socket, direction: Socket, attribute: Socket = None) -> Any:
        """The outputs of a ray that is given in world space. They are in the ground's."""
        return g.Raycast.vector(
            self.mesh,
            attribute,
            source_position=self.local(start),
            ray_direction=g.TransformDirection(direction, self.matrix.invert()),
            ray_length=1e12,
        ).o

    def world_normal(self, normal: Socket) -> Socket:
        return normal.transform_direction(g.TransposeMatrix(self.matrix.invert())).normalize()


def shading_normal() -> Socket:
    """The normal that the ground is lit with, smooth or flat."""
    return g.EvaluateOnDomain.corner.vector(g.Normal().o.normal).o.value
