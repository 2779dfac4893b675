"""Gates in the openings that paths leave in a fence."""

from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, UP, mix, mix_vectors, scaled, turned, vector
from ..basics import index, keep, moved, position, read, store, switched
from ..field.distances import distance_to
from .line import ends_of, left_of
from .plan import IS_STOUT
from .site import is_free, off_paths, on_land
from .stretches import COUNT, PART, PREFIX, Span, repeated, with_span
from .timbers import board, give_pieces, pickets, size_of

# A wider opening than the first gets two leaves, and one wider than the second stays a gap.
_WIDEST_LEAF, _WIDEST_GATE = 1.9, 8.0
# An open leaf points this much further from the path than along it.
_FLARE = 0.35
_SWING = f"{PREFIX}swing"


@geometry_group("Gate Ends")
def gate_ends(tree: Builder) -> None:
    """A span from each side of an opening to the other, if a path runs through between posts."""
    openings, site = tree.inputs.geometry("Openings"), tree.inputs.bundle("Site")
    posts = moved(tree.inputs.geometry("Posts"), position() * FLAT)
    inset, span = tree.inputs.float("Inset", description="From a post's middle"), Span.read()
    with framed("Both ends have a post, and lie on either side of the path"):
        gaps = [x.x for x in ends_of(vector(distance_to(posts, "POINTS")))]
        outward = ends_of(off_paths(site=site, position=position()).o.outward)
        first, last = ends_of(position())
        is_gate = (gaps[0].max(gaps[1]) < 0.02) & (outward[0].dot(outward[1]) < -0.3)
        is_gate = is_gate & (first.distance(last) < _WIDEST_GATE) & ~g.IsSplineCyclic().o.cyclic
    with framed("One point for each end"):
        step = scaled((last - first).normalize(), inset)
        found = with_span(openings, start=first + step, end=last - step)
        found = keep(found, is_gate & g.EndpointSelection(1, 0).o.selection)
        found = g.SetID(g.CurveToPoints(found, mode="EVALUATED").o.points, id=index())
        found = store(repeated(found, 2.0), _SWING, span.left(), "vector")
    with framed("The second points back at the first"):
        found = moved(found, on_land(site, mix_vectors(span.start, span.end, read(PART))))
        found = with_span(found, end=mix_vectors(span.end, span.start, read(PART)) * FLAT)
        found = with_span(found, start=position())
        found = with_span(found, end=span.end + position() * UP)
    store(found, IS_STOUT, 1.0) >> tree.outputs.geometry("Ends")


@geometry_group("Swing Leaves")
def swing_leaves(tree: Builder) -> None:
    """The leaves of gates as spans. Each opens to a side where it keeps off paths and water."""
    ends, site = tree.inputs.geometry("Ends"), tree.inputs.bundle("Site")
    opening, span = tree.inputs.float("Opening"), Span.read()
    depth = tree.inputs.float("Depth", description="How far the hinge is from the fence's middle")
    with framed("One leaf or two"):
        shut, width = span.way().normalize(), span.way().length()
        is_double = width > _WIDEST_LEAF
        length = is_double.switch.float(width, width / 2) - 0.015
    with framed("Along the path, to the same side as its twin if it can"):
        outward = off_paths(site=site, position=position()).o.outward
        ahead = left_of(outward)
        ahead = scaled(ahead, (ahead.dot(read(_SWING, "vector")) < 0.0).switch.float(1.0, -1.0))
        ways = [(ahead * sign + scaled(outward, _FLARE)).normalize() for sign in (1.0, -1.0)]

    def hinge(way: Socket) -> Socket:
        return position() + scaled(span.left(), depth * way.dot(span.left()).sign())

    def is_clear(way: Socket) -> Socket:
        with framed("Clear of paths and water"):
            start = hinge(way)
            middle, tip = (start + scaled(way, length * share) for share in (0.5, 1.0))
            return is_free(site, middle, 0.08) & is_free(site, tip, 0.08)

    first, second = map(is_clear, ways)
    with framed("Swing"):
        way = first.switch.vector(ways[1], ways[0])
        angle = shut.cross(way).z.atan2(shut.dot(way)) * opening
        leaves = keep(ends, (is_double | (read(PART) < 0.5)) & (first | second))
        captured = g.CaptureAttribute.point(leaves)
        start = captured.items.vector(hinge(way), "Hinge").output
        tip = captured.items.vector(hinge(way) + scaled(turned(shut, UP, angle), length), "Tip")
        leaves = with_span(captured.o.geometry, start=start, end=on_land(site, tip.output))
    leaves >> tree.outputs.geometry("Leaves")


@geometry_group("Gate Leaves")
def gate_leaves(tree: Builder) -> None:
    """A braced frame for each leaf, with bars or with pickets."""
    leaves, site = tree.inputs.geometry("Leaves"), tree.inputs.bundle("Site")
    height, has_pickets = tree.inputs.float("Height"), tree.inputs.boolean("Has Pickets")
    span, size = Span.read(), size_of(height)
    with framed("Stiles. The one at the hinge is taller"):
        edge = size * 0.02 / span.way().length()
        share = mix(edge, 1.0 - edge * 2.0, read(PART))
        top = height * has_pickets.switch.float(mix(1.05, 0.93, read(PART)), 0.75)
        ends = span.at(share, height * 0.08), span.at(share, top)
        stiles = board(repeated(leaves, 2.0), *ends, size * 0.065, size * 0.085, point=size * 0.04)
    with framed("Brace"):
        low, high = (height * has_pickets.switch.float(*x) for x in ((0.18, 0.27), (0.82, 0.66)))
        aside = scaled(span.left(), size * -0.022)
        ends = span.at(0.02, low) + aside, span.at(0.97, high) + aside
        brace = board(leaves, *ends, size * 0.035, size * 0.075)
    with framed("Bars"):
        level = mix(low, high, read(PART) / (read(COUNT) - 1.0))
        barred = repeated(switched(has_pickets, leaves, None), 4.0)
        bars = board(barred, span.at(0.0, level), span.at(0.98, level), size * 0.035, size * 0.085)
    spans = switched(has_pickets, None, leaves)
    boards = pickets(spans=spans, site=site, height=height, wear=0.1, hangs=True).o
    give_pieces(tree, stiles, brace, bars, boards)
