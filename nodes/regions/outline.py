"""A region's curve hands its area on in a bundle, which its soil and the fields read."""

from typing import NamedTuple

from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket, Value
from ...core.trees import framed, geometry_group, modifier_group, setting_inputs
from ...formulas.basics import FLAT, UP, vector
from ...formulas.regions import edge_reach
from ...settings.region import OUTLINE
from ..basics import hand_on, moved, own_matrix, position, ribbon
from ..field.distances import distance_to
from ..land.paths import widest_face
from ..land.reach import faces_touching
from ..land.shaping import closed
from ..lines import marked_lines


@modifier_group("Region")
def region(tree: Builder) -> None:
    """Marks a closed curve as a region."""
    curve = tree.inputs.geometry("Geometry")
    own = setting_inputs(tree, OUTLINE)
    lines = closed(marked_lines(tree, curve))
    with framed("Flat, and in world space"):
        area = g.FillCurve(moved(lines, position().transform(own_matrix()) * FLAT)).o.mesh
        rim = g.MeshToCurve(area, g.EdgeNeighbors().o.face_count == 1)
        bounds, reach = g.BoundingBox(area).o, edge_reach(own.raggedness, own.softness)
    items = {
        "area": area,
        "rim": ribbon(g.CurveToMesh(rim)),
        "edge": vector(0.0, own.raggedness, own.softness),
        "reach": reach,
        "low": (bounds.min - reach) * FLAT,
        "high": (bounds.max + reach) * FLAT,
        "follows_layers": own.follow_layers,
        "order": own.order,
    }
    hand_on(tree, lines, g.CombineBundle(items).o.bundle)


class Outline(NamedTuple):
    """The bundle of a region's curve."""

    bundle: Socket

    @classmethod
    def of(cls, curve: Socket) -> "Outline":
        return cls(g.GetGeometryBundle(g.ObjectInfo(curve).o.geometry).o.bundle)

    def exists(self) -> Socket:
        return g.GetBundleItem(self.bundle, path="reach").o.exists

    def geometry(self, name: str) -> Socket:
        """The flat `area`, or its `rim` as hair-thin faces."""
        return self.bundle.get.geometry(name)

    def reach(self) -> Socket:
        """How far the edge may lie from the curve."""
        return self.bundle.get.float("reach")

    def box(self) -> tuple[Socket, Socket]:
        """The flat corners of all that the region may cover."""
        return self.bundle.get.vector("low"), self.bundle.get.vector("high")

    def gap(self, place: Socket) -> Socket:
        """The level distance from a world position to the box."""
        (low, high), flat = self.box(), place * FLAT
        return flat.distance(flat.max(low).min(high))

    def is_over(self) -> Socket:
        """Whether the position lies inside the curve."""
        start = position() * FLAT + UP
        return g.Raycast.float(
            self.geometry("area"), source_position=start, ray_length=2.0
        ).o.is_hit

    def edge(self) -> Socket:
        """What `in_region` takes, at the position."""
        return region_edge(outline=self.bundle).o.edge


@geometry_group("Region Edge")
def region_edge(tree: Builder) -> None:
    """How many meters the position lies inside a region's curve, its raggedness and softness."""
    outline = Outline(tree.inputs.bundle("Outline"))
    distance = distance_to(outline.geometry("rim"))
    depth = outline.is_over().switch.float(-distance, distance)
    (outline.bundle.get.vector("edge") + vector(depth)) >> tree.outputs.vector("Edge")


def faces_around(mesh: Socket, to_world: Socket, outline: Outline, margin: Value = 0.0) -> Socket:
    """The faces that may lie within a margin of a region's box, however large they are."""
    width = widest_face(mesh=mesh, matrix=to_world).o.width
    return faces_touching(mesh, outline.gap(position().transform(to_world)) <= width + margin)
