"""Roads as one flat mesh of edges, which knows the land under it and where roads overlap."""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group
from ...formulas.basics import UP, scaled, vector
from ..basics import index, keep, position, read, sample, store
from .paths import ROAD
from .shaping import ON_PAD

# These attributes are on the vertices of the roads.
HEADING = "gs_road_heading"
# Half the width of the level bed. The bed has a verge, so that every face under the road is level.
BED = "gs_road_bed"
# The mean, the lowest and the highest land across the bed.
LAND = "gs_road_land"
# The height of the pad under the road, and 1 if there is one.
PAD = "gs_road_pad"
# For each side: how far the land belongs to this road, and the vertex across it, or -1.
ROOM, FACING = "gs_road_room_", "gs_road_facing_"
SIDES = ("left", "right", "ahead")
# This attribute is on the edges of the graph. It is the most that the height may change along one.
CLIMB = "gs_road_climb"
_NODE = "gs_road_node"

# The verge is this many cells wide, which covers the diagonal of a face.
VERGE = 1.42
_MOST_POINTS = 4096
# Roads farther apart than twice this many half widths do not look at each other.
_MOST_ROOM = 12.0
# The mesh is a little steeper than the line where its faces straddle a change of slope.
_SAFETY = 0.97


def half_width() -> Socket:
    return read(names.PATH, "vector").x


def is_end() -> Socket:
    return g.VertexNeighbors().o.vertex_count < 2


def _side_direction(side: str) -> Socket:
    if side == "ahead":
        inward = g.BlurAttribute.vector(position(), 1).o.value
        return scaled((position() - inward).normalize(), is_end())
    return scaled(read(HEADING, "vector").cross(UP), -1.0 if side == "left" else 1.0)


@geometry_group("Lay Roads")
def lay_roads(tree: Builder) -> None:
    """Even vertices along flat curves, wherever those run over the land."""
    curves, land = tree.inputs.geometry("Curves"), tree.inputs.geometry("Land")
    verge = tree.inputs.float("Cell") * VERGE
    with framed("Even points"):
        step = ((half_width() + verge) / 3.0).max(g.SplineLength().o.length / _MOST_POINTS)
        step = step.min(g.SplineLength().o.length / 2.0)
        points = store(
            g.ResampleCurve(curves, mode="Length", length=step), BED, half_width() + verge
        )
        heading = g.BlurAttribute.vector(g.CurveTangent(), 1).o.value.normalize()
        roads = g.CurveToMesh(store(points, HEADING, heading, "vector"))
    with framed("The land under the middle and both edges"):
        sky = position() + vector(z=g.BoundingBox(land).o.max.z + 1.0)
        across = scaled(_side_direction("right"), half_width())
        on_pad = scaled(vector(position().z, 1.0), read(ON_PAD))
        first, *others = rays = [
            g.Raycast.vector(land, on_pad, source_position=start, ray_length=1e9).o
            for start in (sky, sky + across, sky - across)
        ]
        hits = [scaled(vector(ray.hit_position.z, 1.0), ray.is_hit) for ray in rays]
        total = sum(hits[1:], hits[0])
        # The road stays level up to its first vertex beyond a pad.
        pad = g.BlurAttribute.vector(sum((x.attribute for x in others), first.attribute), 1).o.value
    with framed("Its mean and its ends"):
        mean = total.x / total.y
        a, b, c = (ray.is_hit.switch.float(mean, ray.hit_position.z) for ray in rays)
        captured = g.CaptureAttribute.point(roads)
        heights = captured.items.vector(vector(mean, a.min(b).min(c), a.max(b).max(c)), "Land")
        pad = captured.items.vector(vector(pad.x / pad.y, pad.y > 0.003), "Pad").output
        is_over = captured.items.boolean(total.y > 0.0, "Is Over").output
    roads = store(store(captured.o.geometry, LAND, heights.output, "vector"), PAD, pad, "vector")
    keep(roads, is_over) >> tree.outputs.geometry("Roads")


@geometry_group("Facing Road")
def facing_road(tree: Builder) -> None:
    """The largest circle that touches each vertex on one side and holds no other vertex.

    Its center is where the land stops being nearest to this vertex. A circle that holds a vertex is
    shrunk until it passes through that vertex, which soon finds the answer.
    """
    roads, way = tree.inputs.geometry("Roads"), tree.inputs.vector("Direction")
    found = read(ROOM, "vector")
    zone = g.RepeatZone(6)
    start = store(roads, ROOM, vector(read(BED) * _MOST_ROOM, -1.0), "vector")
    circles = zone.items.geometry(start, "Roads")
    center = position() + scaled(way, found.x)
    nearest = g.SampleNearest(roads, center).o.index
    other = sample(roads, position(), nearest, "vector")
    gap = other - position()
    is_inside = (center.distance(other) < found.x * 0.999) & (gap.dot(way) > 0.0)
    smaller = vector(gap.dot(gap) / (gap.dot(way) * 2.0), nearest)
    store(circles.current, ROOM, smaller, "vector", where=is_inside) >> circles.next
    result = sample(circles.result, found, index(), "vector")
    result.x >> tree.outputs.float("Room")
    round(result.y) >> tree.outputs.integer("Facing")


@geometry_group("Face Roads")
def face_roads(tree: Builder) -> None:
    """Stores what lies beside each vertex, and ahead of each end."""
    given = roads = tree.inputs.geometry("Roads")
    for side in SIDES:
        with framed(side.title()):
            found = facing_road(roads=given, direction=_side_direction(side)).o
            roads = store(roads, ROOM + side, found.room)
            roads = store(roads, FACING + side, found.facing, "integer")
    roads >> tree.outputs.geometry("Roads")


def _overlaps(side: str) -> Socket:
    facing, bed = read(FACING + side, "integer"), read(BED)
    return (facing >= 0) & (read(ROOM + side) < bed.max(bed.point.at(facing)))


def _parallelism(side: str) -> Socket:
    """1 where two roads run side by side, and 0 where they meet at more than a slight angle."""
    heading = read(HEADING, "vector")
    return abs(heading.dot(heading.point.at(read(FACING + side, "integer")))) ** 32.0


@geometry_group("Road Graph")
def road_graph(tree: Builder) -> None:
    """The roads with an extra edge wherever two parts overlap, and the climb that each edge allows.

    The vertices keep their indices.
    """
    roads, ends = tree.inputs.geometry("Roads"), g.EdgeVertices().o
    grade, heading = read(ROAD, "vector").x * _SAFETY, read(HEADING, "vector")
    with framed("A junction is level, since it must be level across both roads"):
        left, right = (_overlaps(x).switch.float(1.0, _parallelism(x)) for x in SIDES[:2])
        steepest = grade * left.min(right)
        first, second = (steepest.point.at(x) for x in (ends.vertex_index_1, ends.vertex_index_2))
    with framed("The inner edge of a bend is shorter, and so steeper, than the middle"):
        before, after = (heading.point.at(x) for x in (ends.vertex_index_1, ends.vertex_index_2))
        inner = ends.position_1.distance(ends.position_2) - before.distance(after) * half_width()
        graph = store(roads, CLIMB, inner.max(0.0) * first.min(second), domain="edge")
        graph = store(graph, _NODE, index(), "integer")
    for side in SIDES:
        with framed(f"Links to the {side}" if side != "ahead" else "Links ahead of the ends"):
            facing = read(FACING + side, "integer")
            center = position() + scaled(_side_direction(side), read(ROOM + side))
            # Roads that run side by side have their vertices in different places along the way.
            slip = abs((center - position().point.at(facing)).dot(heading.point.at(facing)))
            climb = slip * grade * _parallelism(side) * float(side != "ahead")
            is_linked = sample(roads, _overlaps(side), index(), "boolean")
            links = g.ExtrudeMesh(graph, is_linked, offset_scale=0.0, mode="VERTICES").o
            node = read(_NODE, "integer")
            climb = sample(roads, climb, node.point.at(ends.vertex_index_1))
            graph = store(links.mesh, CLIMB, climb, domain="edge", where=links.side)
            graph = store(graph, _NODE, facing, "integer", where=links.top)
    merged = g.MergePoints(graph, True, read(_NODE, "integer"))
    g.SortElements.point(merged, sort_weight=read(_NODE, "integer")) >> tree.outputs.geometry(
        "Graph"
    )
