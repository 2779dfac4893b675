"""Plank bridges: a humped deck on two beams, with rails, on stone footings and on piles if long."""

from ...core.nodebpy import g
from ...core.socket_types import Builder, Outputs, Socket
from ...core.trees import framed, geometry_group
from ...formulas.basics import UP, mix, mix_vectors, scaled
from ..basics import chance, keep, read
from ..structures.pieces import stones, timber
from .decks import LENGTH, Deck, at_height, beside, hand_out, jitter, numbers, side
from .spans import DECK, IS_JETTY, OPENING
from .stone_arches import STONE

_PLANK, _FRAME, _PILE = (0.56, 0.35, 0.17), (0.33, 0.175, 0.085), (0.22, 0.13, 0.075)
_PLANK_WIDTH, _BAY = 0.21, 1.2
# Posts stand this far outside the way, and this far in from the ends.
_OUTSIDE, _INSET = 0.09, 0.16
# Wider water than this gets piles.
_FREE_SPAN = 7.0


def _bays() -> Socket:
    return (read(LENGTH) / _BAY).ceil().max(2.0)


def _post_along(number: Socket, bays: Socket) -> Socket:
    return mix(_INSET, read(LENGTH) - _INSET, number / bays)


def _on_posts(deck: Outputs, up: Socket | float) -> Socket:
    """A point on the line of the posts, which lean outward a little."""
    return beside(
        deck, side() * (deck.half_width + _OUTSIDE + g.Math.multiply(up, 0.07).o.value), up
    )


@geometry_group("Bridge Planks")
def bridge_planks(tree: Builder) -> None:
    """The planks of the deck, no two of which lie quite alike."""
    decks = Deck.of(tree)
    (place, counts), planks = numbers(), decks.grid(1, read(LENGTH) / _PLANK_WIDTH)
    with framed("Their places"):
        step = read(LENGTH) / counts.x
        behind, deck, ahead = (decks.at((place.x + x) * step) for x in (0.0, 0.5, 1.0))
        way = ahead.middle - behind.middle
        up = way.cross(deck.left).normalize()
    with framed("Their ends"):
        start, end = (
            beside(deck, (deck.half_width + 0.16 + chance(n) * 0.11) * sign, jitter(n + 2, 0.006))
            + scaled(way, jitter(n + 4, 0.06))
            - scaled(up, 0.028)
            for n, sign in ((1, -1.0), (2, 1.0))
        )
        # In a bend, the planks are as wide as the outer edge needs.
        spread = ahead.left.distance(behind.left) * deck.half_width * 0.6 / step
    color = mix_vectors(_PLANK, _FRAME, chance(7) ** 3.0 * 0.6)
    hand_out(
        tree,
        timber(
            points=planks,
            start=start,
            end=end,
            side=scaled(way, spread + 0.93),
            up=scaled(up, 0.056),
            color=color,
            roughness=0.35,
        ),
    )


@geometry_group("Bridge Posts")
def bridge_posts(tree: Builder) -> None:
    """The posts of the rails. Those at the ends reach the ground, as do a long bridge's piles."""
    decks, (place, counts) = Deck.of(tree), numbers()
    posts, opening = decks.grid(2, _bays() + 1.0, 2.0), read(OPENING, "vector")
    deck = decks.at(_post_along(place.x, counts.x - 1.0))
    is_end, is_jetty = (place.x < 0.5) | (place.x > counts.x - 1.5), read(IS_JETTY) > 0.5
    with framed("How far down"):
        needs_piles = is_jetty | (opening.y - opening.x > _FREE_SPAN)
        is_pile = is_end | (needs_piles & (place.x % 2.0 < 0.5))
        hung = _on_posts(deck, -0.2)
        bed = decks.ground(hung, deck.lowest).min(hung.z) - 0.25
        foot = is_pile.switch.vector(hung, at_height(hung, bed))
    with framed("How far up. A jetty has no rails, and its piles end at the knee"):
        height = is_jetty.switch.float(is_end.switch.float(0.93, 1.08), 0.42) + jitter(1, 0.035)
        is_in_the_way = decks.is_in_the_way(
            hung, *(hung + scaled(deck.ahead, x) for x in (-0.1, 0.1))
        )
        top = is_in_the_way.switch.vector(
            _on_posts(deck, height) + scaled(deck.ahead, jitter(2, 0.03)), _on_posts(deck, -0.07)
        )
        size = is_pile.switch.float(0.1, 0.15)
        posts = keep(posts, is_pile | ~(is_jetty | is_in_the_way))
    color = is_pile.switch.vector(_FRAME, mix_vectors(_FRAME, _PILE, 0.5))
    hand_out(
        tree,
        timber(
            points=posts,
            start=foot,
            end=top,
            side=scaled(deck.ahead, size),
            up=scaled(deck.left, size),
            color=color,
            moss=0.2,
            roughness=0.6,
            point=size * 0.4,
        ),
    )


@geometry_group("Bridge Beams")
def bridge_beams(tree: Builder) -> None:
    """The beam under each edge of the deck, in lengths that are short enough to follow it."""
    decks, (place, counts) = Deck.of(tree), numbers()
    beams = decks.grid(10, _bays() * 3.0, 2.0)
    first, last = (decks.at((place.x + x) / counts.x * read(LENGTH)) for x in (0.0, 1.0))
    with framed("Their ends overlap"):
        start, end = (_on_posts(deck, -0.12) for deck in (first, last))
        over = scaled(end - start, 0.1)
        up = scaled(over.cross(first.left).normalize(), 0.15)
    hand_out(
        tree,
        timber(
            points=beams,
            start=start - over,
            end=end + over,
            side=scaled(first.left, 0.13),
            up=up,
            color=_PILE,
            moss=0.1,
            roughness=0.2,
        ),
    )


@geometry_group("Bridge Rails")
def bridge_rails(tree: Builder) -> None:
    """In each bay and on each side, a handrail and a cross of braces."""
    decks, (place, counts) = Deck.of(tree), numbers()
    rails = decks.grid(3, _bays(), 2.0, 3.0)
    first, middle, last = (decks.at(_post_along(place.x + x, counts.x)) for x in (0.0, 0.5, 1.0))

    def of_part(*values: float) -> Socket:
        return g.IndexSwitch.float(round(place.z), values).o.output

    with framed("Their ends"):
        start = _on_posts(first, of_part(0.8, 0.1, 0.72))
        end = _on_posts(last, of_part(0.8, 0.72, 0.1))
        # The two braces pass each other.
        apart = scaled(middle.left, of_part(0.0, 0.02, -0.02))
        over = scaled((end - start).normalize(), of_part(0.13, 0.0, 0.0))
        sag = ((first.middle.z + last.middle.z) * 0.5 - middle.middle.z) * of_part(1.3, 0.0, 0.0)
    with framed("A jetty has no rails, and none bars another path"):
        # These places follow the deck, since on a bend a straight rail cuts over its own path.
        alongs = (_post_along(place.x + x, counts.x) for x in (-0.1, 0.14, 0.38, 0.62, 0.86, 1.1))
        places = (_on_posts(decks.at(along), 0.45) for along in alongs)
        rails = keep(rails, ~((read(IS_JETTY) > 0.5) | decks.is_in_the_way(*places)))
    with framed("Their sections"):
        across = scaled(middle.left, of_part(0.085, 0.04, 0.04))
        up = scaled((end - start).cross(middle.left).normalize(), of_part(0.075, 0.055, 0.055))
        color = mix_vectors(_FRAME, _PLANK, of_part(0.55, 0.3, 0.3))
    hand_out(
        tree,
        timber(
            points=rails,
            start=start - over + apart,
            end=end + over + apart,
            side=across,
            up=up,
            color=color,
            moss=0.1,
            roughness=0.55,
            sag=sag,
        ),
    )


@geometry_group("Bridge Footings")
def bridge_footings(tree: Builder) -> None:
    """A row of stones under each end of the deck, which reaches into the ground on any slope."""
    decks, (place, counts) = Deck.of(tree), numbers()
    blocks = decks.grid(4, 2.0, (read(DECK, "vector").y + 0.5) / 0.22)
    along = mix(0.2, read(LENGTH) - 0.2, place.x)
    deck, sill = decks.at(along), decks.at(read(LENGTH) * place.x).middle.z
    with framed("The outermost lie beside the deck, and stand higher"):
        is_outer, reach = abs(side()) > 0.99, deck.half_width + 0.4
        middle = beside(deck, side() * reach) + scaled(deck.ahead, jitter(1, 0.04))
        ground = decks.ground(middle, deck.lowest)
        is_shown = is_outer & ~decks.is_in_the_way(middle)
        top = is_shown.switch.float(sill - 0.04, sill.min(ground + 0.2) + chance(2) * 0.12 + 0.04)
        bottom = ground.min(deck.lowest).min(top) - 0.2
    with framed("Their sizes"):
        half = scaled(deck.left, reach / (counts.y - 1.0) + 0.025)
        middle = at_height(middle, (top + bottom) * 0.5)
        depth = scaled(deck.ahead, 0.4 + jitter(3, 0.05))
        blocks = keep(blocks, deck.water < deck.lowest - 1e3)
    hand_out(
        tree,
        stones(
            points=blocks,
            start=middle - half,
            end=middle + half,
            side=depth,
            up=scaled(UP, top - bottom),
            color=STONE,
            moss=0.55,
            roughness=0.9,
        ),
    )


@geometry_group("Plank Bridges")
def plank_bridges(tree: Builder) -> None:
    """A plank bridge or a jetty along each span."""
    decks = Deck.of(tree)._asdict()
    hand_out(
        tree,
        *(
            part(**decks)
            for part in (bridge_planks, bridge_posts, bridge_beams, bridge_rails, bridge_footings)
        ),
    )
