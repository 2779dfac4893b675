"""Where paths meet on a bridge, they share one level landing, and each gets a ramp up to it."""

from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group
from ...formulas.basics import vector
from ..basics import index, keep, moved, position, read, sample, store
from ..lines import SPLINE, largest
from .fords import Crossing
from .road_network import CLIMB
from .road_profiles import highest_profile
from .spans import BANK, DECK, KIND, THRESHOLD, WATER, apart_by_path, half_deck, is_in_water
from .stream_course import HEADING

# The vertex of another path that a vertex meets, or -1, and the height that the landings ask for.
_MET, _RAISED, _NUMBER = "gs_deck_met", "gs_deck_raised", "gs_deck_number"
# A ramp rises this much more steeply than the land, and none is longer than the second.
_RAMP, _LONGEST_RAMP = 0.24, 25.0
# The walls and the overhang of two decks reach this far past their ways.
_OVERHANG = 0.55
# A landing's height is handed from path to path this many times.
_ROUNDS = 3
_LOW, _HIGH = -1e5, 1e5
_STEEPEST = 0.6


def _met() -> Socket:
    return read(_MET, "integer")


@geometry_group("Meet Paths")
def meet_paths(tree: Builder) -> None:
    """Stores on each vertex of sounded paths the vertex of another path that it meets."""
    edges = store(tree.inputs.geometry("Edges"), _MET, -1, "integer")
    edges = store(edges, _NUMBER, index(), "integer")
    zone = g.RepeatZone(largest(edges, read(SPLINE)) + 1.0)
    linked, is_other = (
        zone.items.geometry(edges, "Edges"),
        read(SPLINE, "integer") == zone.iteration,
    )
    other = keep(edges, is_other)
    nearest = g.SampleNearest(other).o.index
    gap = sample(other, position(), nearest, "vector").distance(position()) - half_deck()
    room = sample(other, half_deck() + _OVERHANG, nearest)
    number = sample(other, read(_NUMBER, "integer"), nearest, "integer")
    meets = (gap < room) & (room > 0.0) & ~is_other
    store(linked.current, _MET, number, "integer", where=meets) >> linked.next
    linked.result >> tree.outputs.geometry("Edges")


@geometry_group("Join Decks")
def join_decks(tree: Builder) -> None:
    """The stretches of sounded paths that have a deck, be it their own span's or a ramp."""
    edges, spans = tree.inputs.geometry("Edges"), g.CurveToMesh(tree.inputs.geometry("Spans"))
    ground, deck, ends = read(BANK, "vector").x, read(DECK, "vector").x, g.EdgeVertices().o
    with framed("The paths near the spans, with the decks that they have alone"):
        near = g.GeometryProximity(spans, target_element="POINTS").o.distance
        edges, apart = keep(edges, near < _LONGEST_RAMP), apart_by_path()
        own = g.SampleNearest(moved(spans, apart), apart).o.index
        has_deck = sample(spans, apart, own, "vector").distance(apart) < 1e-3
        edges = store(edges, KIND, sample(spans, read(KIND), own) * has_deck)
        edges = store(
            edges, DECK, vector(has_deck.switch.float(_LOW, sample(spans, deck, own))), "vector"
        )
        edges = meet_paths(edges=edges).o.edges
    with framed("A landing is level, unless its paths run side by side"):
        heading, meets = read(HEADING, "vector").normalize(), _met() >= 0
        share = meets.switch.float(1.0, abs(heading.dot(heading.point.at(_met()))) ** 32.0)
        floor = ground.max(read(WATER, "vector").z)
        first, second = (
            vector(share, floor).point.at(x) for x in (ends.vertex_index_1, ends.vertex_index_2)
        )
        length = ends.position_1.distance(ends.position_2)
        climb = length * _RAMP + abs(first.y - second.y)
        edges = store(edges, CLIMB, climb * first.x.min(second.x), domain="edge")
        # Stepping stones at the water's level lift no other path.
        edges = store(
            edges, _RAISED, (meets & (read(KIND) > Crossing.STONES + 0.5)).switch.float(_LOW, deck)
        )
    zone = g.RepeatZone(_ROUNDS)
    rounds, raised = zone.items.geometry(edges, "Edges"), read(_RAISED)
    with framed("Over to the other path, and down the ramps"):
        handed = raised.max(raised.point.at(_met())).max(
            (raised > _LOW * 0.5).switch.float(_LOW, deck)
        )
        handed = store(rounds.current, _RAISED, handed, where=meets)
        lowered = highest_profile(graph=handed, height=-raised).o.height
    store(handed, _RAISED, -lowered) >> rounds.next
    with framed("A deck comes down to the ground where its path ends, however steeply"):
        is_end = (g.VertexNeighbors().o.vertex_count < 2) & ~meets & ~is_in_water()
        highest = highest_profile(
            graph=store(edges, CLIMB, length * _STEEPEST, domain="edge"),
            height=is_end.switch.float(_HIGH, ground + THRESHOLD),
        ).o.height
    with framed("Of two decks on a landing, one lies just under the other"):
        rank = read(KIND) * 1000.0 + read(SPLINE)
        is_under = meets & (rank < rank.point.at(_met())) & (raised > _LOW * 0.5)
        height = (deck.max(raised).min(highest) - is_under * 0.016).max(
            ground + THRESHOLD * (abs(read(KIND) - Crossing.STONES.value) > 0.5)
        )
        is_ramp = g.BlurAttribute.float(raised > ground + THRESHOLD * 2.0, 1).o.value > 0.0
        is_kept = is_ramp | (read(KIND) > 0.5)
        edges = store(rounds.result, DECK, vector(height), "vector")
    keep(edges, is_kept) >> tree.outputs.geometry("Edges")
