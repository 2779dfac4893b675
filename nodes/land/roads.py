"""Levels a ground under its roads, with cuttings and embankments beside them."""

from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, saturate, scaled, smoothstep, vector
from ..basics import (
    joined,
    keep,
    moved,
    own_matrix,
    point_count,
    position,
    read,
    sample,
    store,
    switched,
)
from ..field.distances import flat_paths
from ..lines import largest, spline_count
from .fords import CROSSING, is_ford
from .paths import ROAD
from .reach import faces_under, is_near_lines, with_neighbors
from .road_network import (
    BED,
    FACING,
    HEADING,
    LAND,
    ROOM,
    SIDES,
    face_roads,
    half_width,
    is_end,
    lay_roads,
)
from .road_profiles import HEIGHT, road_profiles
from .shaping import ON_PAD, cut_and_fill
from .stages import Stage, land_modifier
from .stream_course import NO_LAKE, lake_height

# These attributes are on the roads' vertices, with the left side in X and the right side in Y. They
# hold half the height to the next road, and 1 over the distance from the bed to the middle between
# the two. In Z, the first has how far the slopes reach, and the second is 0 at a road's ends.
_BESIDE, _NEARNESS = "gs_road_beside", "gs_road_nearness"
# On a ground: the height that the roads planned for a vertex, and 1 where they planned one.
ROAD_HEIGHT = "gs_planned_height"
_OVER_LAKE = "gs_road_over_lake"
# A road keeps this far over a lake's level, and over open water as far as its `Crossing` needs.
_FREEBOARD, _HEADROOM = 0.25, (0.0, 0.0, 0.6, 1.5, 1.5)
_DEEPEST_FORD = 1000.0
# The rounded edges of the slopes are this share of the bed's half width.
_SHOULDER = 0.35


@geometry_group("Road Sides")
def road_sides(tree: Builder) -> None:
    """Stores how far each road's slopes reach, and how they lean toward the next road."""
    roads, height, bed = tree.inputs.geometry("Roads"), read(HEIGHT), read(BED)
    with framed("Two roads agree on a height midway between them, so their slopes meet"):
        rises, nearness = [], []
        for side in SIDES[:2]:
            facing, room = read(FACING + side, "integer"), read(ROOM + side)
            rise = (height.point.at(facing) - height) * 0.5 * (facing >= 0)
            rises.append(g.BlurAttribute.float(rise, 4).o.value)
            nearness.append(g.BlurAttribute.float(1.0 / (room - bed).max(bed * 0.1), 4).o.value)
        roads = store(roads, _NEARNESS, vector(nearness[0], nearness[1], ~is_end()), "vector")
    with framed("Three times as far as on level land, since a hillside falls away too"):
        land, angles = read(LAND, "vector"), read(ROAD, "vector")
        needed = ((land.z - height) / angles.y.tan()).max((height - land.y) / angles.z.tan()) * 3.0
        needed = needed.max(g.BlurAttribute.float(needed * needed, 40).o.value.sqrt())
        reach = own = needed + bed * 1.5
    with framed("A slope that passes the middle between two roads goes on in the other's care"):
        for side in SIDES[:2]:
            theirs = own.point.at(read(FACING + side, "integer"))
            reach = reach.max(theirs * (theirs > read(ROOM + side) - bed))
        reach = g.BlurAttribute.float(reach, 8).o.value
    store(roads, _BESIDE, vector(rises[0], rises[1], reach), "vector") >> tree.outputs.geometry(
        "Roads"
    )


@geometry_group("Beside Roads")
def beside_roads(tree: Builder) -> None:
    """The height that the nearest road gives the land at a world position."""
    roads, world = tree.inputs.geometry("Roads"), tree.inputs.vector("Position")
    place, ends, bed = world * FLAT, g.EdgeVertices().o, read(BED)
    with framed("A narrower road is lifted, so that the search finds the road that covers a place"):
        lift = ((largest(roads, bed) * 1.5) ** 2.0 - bed * bed).sqrt()
        lifted = moved(roads, position() + vector(z=lift))
        edge = g.SampleNearest(lifted, place, domain="EDGE").o.index

    def at_ends(value: Socket) -> list[Socket]:
        vertices = (ends.vertex_index_1, ends.vertex_index_2)
        return [sample(roads, value.point.at(x), edge, "vector", "edge") for x in vertices]

    with framed("The cross section through the place. In a bend, the sections fan out"):
        middles = at_ends(position() + vector(z=read(HEIGHT)))
        headings = at_ends(read(HEADING, "vector") + vector(z=bed))
        past, short = ((place - p).dot(h * FLAT) for p, h in zip(middles, headings, strict=True))
        # Where the width changes, the search may be off by one edge. A road's end has a level cap.
        behind, ahead = at_ends(read(_NEARNESS, "vector"))
        share = (past / (past - short).max(1e-6)).clamp(-behind.z, ahead.z + 1.0)
        middle, heading, nearness, beside = (
            a + scaled(b - a, share)
            for a, b in (middles, headings, (behind, ahead), at_ends(read(_BESIDE, "vector")))
        )
    with framed("The place on that section"):
        outward, half = place - middle * FLAT, heading.z
        apart = (outward.length() - half).max(0.0)
        leftward = heading.cross(outward.normalize()).z
        side = (leftward > 0.0).switch.vector((0, 1, 0), (1, 0, 0))
        # Around a road's end, one side's lean fades out before the other's begins.
        lean = saturate(apart * nearness.dot(side)) * smoothstep(0.0, 0.5, abs(leftward))
        level = lean.mul_add(beside.dot(side), middle.z)
        # A slope that would not meet the land within its reach grows steeper until it does.
        apart = apart / (1.0 - (apart / beside.z) ** 4.0).max(1e-6)
    angles = sample(roads, read(ROAD, "vector"), edge, "vector", "edge")
    cut_and_fill(
        height=world.z,
        level=level,
        distance=apart,
        shoulder=half * _SHOULDER,
        cut=angles.y,
        fill=angles.z,
    ) >> tree.outputs.float("Height")
    sample(roads, read(_OVER_LAKE), edge, domain="edge") >> tree.outputs.float("Over Lake")


def _over_lake(lake: Socket) -> Socket:
    """1 where a road is to be bridged. Through the shallows it runs on an embankment."""
    return smoothstep(0.05, 0.5, lake - read(LAND, "vector").x) * ~is_ford()


def _least_height(lake: Socket) -> Socket:
    headroom = g.IndexSwitch.float(round(read(CROSSING)), _HEADROOM).o.output
    # A ford may go as deep as the land does.
    lowest = read(LAND, "vector").y - _DEEPEST_FORD
    return is_ford().switch.float(lake + (headroom * read(_OVER_LAKE)).max(_FREEBOARD), lowest)


@land_modifier("Roads", Stage.ROADS)
def roads_stage(tree: Builder) -> None:
    """Gives the paths that have a grade a level bed."""
    given, to_world = tree.inputs.geometry("Geometry"), own_matrix()
    parts = g.SeparateComponents(given).o
    curves = keep(
        flat_paths(tree.inputs.collection("Paths")), read(ROAD, "vector").x > 0.0, "spline"
    )
    tiles = tree.inputs.collection("Neighbors", description="The bare land of other tiles")
    lake, has_bridges = lake_height(tree, to_world), largest(curves, read(CROSSING)) > 0.5
    with framed("The land under the roads on all tiles, so that each finds the same heights"):
        half = half_width() * 1.05
        land = with_neighbors(faces_under(parts.mesh, to_world, curves, half), tiles, curves, half)
        flat = moved(land, position() * FLAT)
        cell = g.AttributeStatistic.face.float(flat, attribute=g.FaceArea()).o.median.sqrt()
    with framed("Their heights"):
        laid = lay_roads(curves=curves, land=land, cell=cell).o.roads
        roads = store(face_roads(roads=laid).o.roads, _OVER_LAKE, _over_lake(lake))
        has_lake = (lake > NO_LAKE).switch.boolean(False, has_bridges)
        roads = road_profiles(roads=roads, least=_least_height(lake), has_least=has_lake).o.roads
        roads = road_sides(roads=roads).o.roads
    with framed("The land within their reach, apart from pads"):
        reach = read(BED) + read(_BESIDE, "vector").z
        is_near = is_near_lines(parts.mesh, to_world, g.MeshToCurve(roads).o.curve, reach)
        world = position().transform(to_world)
        beside, is_shaped = (
            beside_roads(roads=roads, position=world).o,
            is_near & (read(ON_PAD) == 0.0),
        )
        offset = vector(z=beside.height - world.z).transform_direction(to_world.invert())
        shaped = g.SetPosition(parts.mesh, is_shaped, offset=offset)
    with framed("A bridge must know where the road is whole, and no bank is built under it"):
        planned = read(ROAD_HEIGHT, "vector")
        found = vector(beside.height, 1.0, beside.over_lake)
        noted = store(parts.mesh, ROAD_HEIGHT, found, "vector", where=is_shaped)
        rise = planned.x - world.z
        offset = vector(z=rise - rise.max(0.0) * planned.z).transform_direction(to_world.invert())
        shaped = switched(has_bridges, shaped, g.SetPosition(noted, planned.y > 0.0, offset=offset))
    has_roads = (spline_count(curves) > 0).switch.boolean(False, point_count(laid, "MESH") > 1)
    switched(has_roads, given, joined(shaped, parts.instances)) >> tree.outputs.geometry("Geometry")
