"""Horizontal distances from a root to paths, water and plants, or `NOTHING_NEAR` if none exist."""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import geometry_group
from ...formulas.basics import FLAT, mix_vectors, vector
from ..basics import members, moved, position, read, realized, ribbon
from ..surface import Ground

NOTHING_NEAR = 1e9


def flat_paths(collection: Socket) -> Socket:
    """The lines of a list of paths or streams."""
    return moved(g.SeparateComponents(realized(members(collection))).o.curve, position() * FLAT)


def distance_to(flat: Socket, element: str = "FACES") -> Socket:
    near = g.GeometryProximity(flat, sample_position=position() * FLAT, target_element=element).o
    return near.is_valid.switch.float(NOTHING_NEAR, near.distance)


@geometry_group("Path Distance")
def path_distance(tree: Builder) -> None:
    """The distance to the edge of the nearest path, which is negative on the path."""
    lines, place = (
        ribbon(g.CurveToMesh(flat_paths(tree.inputs.collection("Paths")))),
        position() * FLAT,
    )
    middle = place + vector(z=read(names.PATH, "vector").x)
    nearest = g.SampleNearestSurface.vector(lines, middle, sample_position=place).o
    distance = place.distance(nearest.value * FLAT) - nearest.value.z
    nearest.is_valid.switch.float(NOTHING_NEAR, distance) >> tree.outputs.float("Distance")


@geometry_group("Water Distance")
def water_distance(tree: Builder) -> None:
    """The distance to the shore, where the ground's edges cross the water's level."""
    ground, ends = Ground.of(tree.inputs.bundle("Field")), g.EdgeVertices().o
    first, second = (
        read(names.DEPTH).point.at(x) for x in (ends.vertex_index_1, ends.vertex_index_2)
    )
    crossing = mix_vectors(ends.position_1, ends.position_2, first / (first - second))
    shore = g.MeshToPoints(ground.mesh, (first > 0.0) ^ (second > 0.0), crossing, mode="EDGES")
    shore = moved(shore, position().transform(ground.matrix) * FLAT)
    distance_to(shore, "POINTS") >> tree.outputs.float("Distance")
