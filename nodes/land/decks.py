"""Places along the deck of a span, from which bridges and stepping stones are pieced together."""

from typing import NamedTuple

from ...core.nodebpy import g
from ...core.socket_types import Builder, BuiltNode, Outputs, Socket, Value
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, scaled, vector
from ..basics import chance, index, joined, keep, moved, position, read, sample, store
from ..lines import spline_index
from .spans import BANK, DECK, ray_down
from .stream_course import HEADING

# These attributes are on the points of pieces. `_PLACE` has the point's numbers along, across and
# down its span, and `_COUNTS` how many there are of each.
SPAN, LENGTH, _PLACE, _COUNTS = "gs_deck_span", "gs_deck_length", "gs_deck_place", "gs_deck_counts"
# Longer and wider spans than these numbers allow get larger pieces.
_MOST_PIECES = (3000.0, 24.0, 40.0)


@geometry_group("On Deck")
def on_deck(tree: Builder) -> None:
    """The deck of a piece's span, at a distance from the span's start."""
    spans, along = tree.inputs.geometry("Spans"), tree.inputs.float("Along")

    def at(value: Socket) -> Outputs:
        return g.SampleCurve.length.vector(spans, value, along, read(SPAN, "integer")).o

    deck, ahead = at(read(DECK, "vector")), at(read(HEADING, "vector")).value.normalize()
    (deck.position * FLAT + vector(z=deck.value.x)) >> tree.outputs.vector("Middle")
    ahead >> tree.outputs.vector("Ahead")
    ahead.cross((0.0, 0.0, -1.0)) >> tree.outputs.vector("Left")
    deck.value.y >> tree.outputs.float("Half Width")
    deck.value.z >> tree.outputs.float("Water")
    at(read(BANK, "vector")).value.y >> tree.outputs.float("Lowest", description="Of the ground")


@geometry_group("Piece Grid")
def piece_grid(tree: Builder) -> None:
    """Points in rows along, across and down each span. The counts are read at the span's start."""
    spans = store(tree.inputs.geometry("Spans"), SPAN, spline_index(), "integer")
    spans = store(spans, LENGTH, g.SplineLength().o.length)
    counts = tree.inputs.vector("Counts", (1, 1, 1)).ceil().max(1.0).min(_MOST_PIECES)
    with framed("One point for each span"):
        spans = keep(store(spans, _COUNTS, counts, "vector"), g.SplineParameter().o.index == 0)
        starts, counts = g.CurveToPoints(spans, mode="EVALUATED").o.points, read(_COUNTS, "vector")
    with framed("Its pieces"):
        copies = g.DuplicateElements.point(starts, amount=counts.x * counts.y * counts.z + 0.5).o
        number, across, down = copies.duplicate_index, round(counts.y), round(counts.z)
        place = vector(number // (across * down), number // down % across, number % down)
        points = store(copies.geometry, _PLACE, place, "vector")
        # A piece keeps its flaws while its bridge grows or another one changes.
        key = g.WhiteNoiseTexture(
            place, tree.inputs.float("Seed") + read(SPAN) * 0.37, noise_dimensions="4D"
        )
    g.SetID(points, id=key.o.value * 1e7) >> tree.outputs.geometry("Points")


class Deck(NamedTuple):
    """What the groups that build on spans are given."""

    spans: Socket
    land: Socket
    # The flat faces of all paths, which no rail or wall may stand on.
    ways: Socket

    @classmethod
    def of(cls, tree: Builder) -> "Deck":
        return cls(*map(tree.inputs.geometry, ("Spans", "Land", "Ways")))

    def grid(self, seed: int, along: Value = 1.0, across: Value = 1.0, down: Value = 1.0) -> Socket:
        return piece_grid(spans=self.spans, counts=vector(along, across, down), seed=seed).o.points

    def at(self, along: Value) -> Outputs:
        return on_deck(spans=self.spans, along=along).o

    def ground(self, place: Socket, otherwise: Socket) -> Socket:
        hit = ray_down(self.land, place)
        return hit.is_hit.switch.float(otherwise, hit.hit_position.z)

    def is_in_the_way(self, *places: Socket) -> Socket:
        first, *others = (ray_down(self.ways, place).is_hit for place in places)
        for other in others:
            first = first | other
        return first


def numbers() -> tuple[Socket, Socket]:
    """A piece's numbers along, across and down its span, and how many there are of each."""
    return read(_PLACE, "vector"), read(_COUNTS, "vector")


def side() -> Socket:
    """From -1 for the right piece of a row across to 1 for the left one."""
    place, counts = numbers()
    return (place.y * 2.0 + 1.0 - counts.y) / (counts.y - 1.0)


def jitter(purpose: int, size: Value) -> Socket:
    return (chance(purpose) * 2.0 - 1.0) * size


def beside(deck: Outputs, leftward: Value, up: Value = 0.0) -> Socket:
    return deck.middle + scaled(deck.left, leftward) + vector(z=up)


def at_height(place: Socket, height: Value) -> Socket:
    return place * FLAT + vector(z=height)


def swept(spans: Socket, corners: list[tuple[Value, Value]]) -> Socket:
    """A mesh along each span, whose cross-section has corners at a leftward offset and a height.

    Two corners make a strip, and more make a closed body.
    """
    count, left = len(corners), read(HEADING, "vector").normalize().cross((0.0, 0.0, -1.0))
    profile = g.CurveCircle(resolution=count) if count > 2 else g.CurveLine()
    mesh = g.CurveToMesh(spans, profile, fill_caps=True).o.mesh
    places = [position() * FLAT + scaled(left, x) + vector(z=z) for x, z in corners]
    found = [sample(spans, place, index() // count, "vector") for place in places]
    return moved(mesh, g.IndexSwitch.vector(index() % count, found).o.output)


def hand_out(tree: Builder, *parts: BuiltNode) -> None:
    """Output the pieces of some groups, and the plain boxes that cast their shadows."""
    for name in ("Mesh", "Boxes"):
        found = [part.o[name] for part in parts]
        (joined(*found) if found[1:] else found[0]) >> tree.outputs.geometry(name)
