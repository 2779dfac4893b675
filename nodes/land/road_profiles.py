"""The heights of roads: near the land, smooth, and nowhere steeper than their grade."""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group
from ...formulas.basics import mix
from ..basics import index, read, sample, store, switched
from .road_network import CLIMB, LAND, PAD, is_end, road_graph

# This attribute of the roads' vertices is the world height of the road.
HEIGHT = "gs_road_height"
_GIVEN, _CEILING, _FLOOR = "gs_road_given", "gs_road_ceiling", "gs_road_floor"
_UNBOUNDED = 1e6
# Each round pulls the road toward the land by a share, and smooths it so many times.
_PULLS, _SMOOTHING = (1.0, 0.4, 0.25, 0.0), (40, 12, 12, 12)


@geometry_group("Highest Profile")
def highest_profile(tree: Builder) -> None:
    """The highest heights that keep the grade and lie nowhere above the given ones.

    Each vertex gets an exit whose cost is its given height. The answer is then the cheapest way to
    any exit, which holds for loops and junctions alike.
    """
    graph = store(tree.inputs.geometry("Graph"), _GIVEN, tree.inputs.float("Height"))
    lowest = g.AttributeStatistic.point.float(graph, attribute=read(_GIVEN)).o.min
    exits = g.ExtrudeMesh(graph, offset_scale=0.0, mode="VERTICES").o
    cost = exits.side.switch.float(read(CLIMB), read(_GIVEN) - lowest)
    total = g.ShortestEdgePaths(exits.top, cost).o.total_cost
    (sample(exits.mesh, total, index()) + lowest) >> tree.outputs.float("Height")


def _envelopes(graph: Socket, roads: Socket, low: Socket, high: Socket) -> tuple[Socket, Socket]:
    """The lowest profile that stays above `low`, and the highest that stays below `high`."""
    under, over = (
        highest_profile(graph=graph, height=sample(roads, x, index())).o.height
        for x in (-low, high)
    )
    return -under, over


@geometry_group("Road Profiles")
def road_profiles(tree: Builder) -> None:
    """Stores the height of the road on each of its vertices."""
    roads = tree.inputs.geometry("Roads")
    graph, height, pad = road_graph(roads=roads).o.graph, read(HEIGHT), read(PAD, "vector")
    is_on_pad = pad.y > 0.5
    with framed("The heights from which the road can reach its pads"):
        bounds = (is_on_pad.switch.float(x, pad.x) for x in (-_UNBOUNDED, _UNBOUNDED))
        floor, ceiling = _envelopes(graph, roads, *bounds)
        roads = store(store(roads, _FLOOR, floor), _CEILING, ceiling)
        floor, ceiling = read(_FLOOR), read(_CEILING)
        misses = g.AttributeStatistic.point.float(roads, floor > ceiling + 0.02, 1.0).o.sum
        g.Warning.warning(misses > 0.0, "A road is too short to join its pads: raise its grade")

    with framed("It stays out of the lake, as far as its pads allow"):
        least = tree.inputs.float("Least", -_UNBOUNDED, "The lowest that it may lie at each vertex")
        raised = -highest_profile(graph=graph, height=sample(roads, -least, index())).o.height
        raised = store(roads, _FLOOR, floor.max(raised.min(ceiling)))
        roads = switched(tree.inputs.boolean("Has Least"), roads, raised)

    zone = g.RepeatZone(len(_PULLS))
    rounds = zone.items.geometry(roads, "Roads")
    with framed("Toward the land, and smooth. The ends stay"):
        land = read(LAND, "vector").x - read(names.PATH, "vector").y
        pulled = mix(height, land, g.IndexSwitch.float(zone.iteration, _PULLS).o.output)
        passes = g.IndexSwitch.integer(zone.iteration, _SMOOTHING).o.output
        smooth = g.BlurAttribute.float(pulled, passes, ~(is_end() | is_on_pad)).o.value
        smoothed = store(rounds.current, HEIGHT, smooth)
    with framed("Halfway between all cut and all fill"):
        all_fill, all_cut = _envelopes(graph, smoothed, height, height)
        graded = (all_fill + all_cut) * 0.5
        # Where the pads are out of each other's reach, the road misses both by as much.
        graded = (graded.max(floor).min(ceiling) + graded.min(ceiling).max(floor)) * 0.5
    store(smoothed, HEIGHT, graded) >> rounds.next
    rounds.result >> tree.outputs.geometry("Roads")
