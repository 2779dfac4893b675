"""Finds where paths cross water, what to build there, and the height of each deck."""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Outputs, Socket, Value
from ...core.trees import framed, geometry_group
from ...formulas.basics import UP, mix, scaled, smoothstep, vector
from ..basics import index, keep, moved, position, read, sample, store
from ..lines import SPLINE, at_ends, spline_index
from .fords import CROSSING, Crossing
from .paths import ROAD
from .roads import ROAD_HEIGHT
from .stream_course import HEADING, IS_OWN, NO_LAKE

# These attributes are on the spans. `DECK` has the deck's height, its half width and the highest
# water across it. `BANK` has the ground's height in the middle, the lowest ground across, and the
# height of a stepping stone. `OPENING` has where the water starts and ends, and its highest level.
DECK, BANK, OPENING, KIND = "gs_deck", "gs_deck_bank", "gs_deck_opening", "gs_deck_kind"
# This is 1 at the ends of a path, and then on all of a span whose path ends in the water.
IS_JETTY = "gs_deck_is_jetty"
# The greatest depth across a path, the greatest near its middle, and the highest water.
WATER = "gs_deck_water"
# The height of a road before the water cut into it.
_PLANNED = "gs_deck_planned"
# The least and the most that a span reaches past its water, and the height of a firm bank.
_SETBACK, _IS_SPANNED = "gs_deck_setback", "gs_deck_is_spanned"

_STEP, _MOST_STEPS = 0.125, 16_000
# The water is sounded on this many lines along a path.
_LINES = 7
# Water that is no deeper than the first is waded. The second is the most for stepping stones, which
# cross at most the third.
_WADED, _STEPPED, _MOST_STEPPED = 0.1, 0.32, 7.0
# A path of this half width takes carts, and so gets an arch.
_CART = 1.1
# One arch spans up to the first of these. Wider water gets arches of about the second.
WIDEST_ARCH, ARCH_PITCH = 9.0, 6.5
# An arch rises by this share of its span, and its deck lies this far over its crown.
_ARCH_RISE, ARCH_DECK = 0.2, 0.27
# The heights of a deck and of a stepping stone over the water, and of a deck's end over the ground.
_CLEARANCE, _STONE, THRESHOLD = 0.32, 0.14, 0.015
# A bank that stands this high over the water is firm.
_FIRM = 0.22
# Two tiles would both find a place on their very border their own.
_NUDGE = (0.0013, 0.0007, 0.0)
# Water may lie this far past the edge of its channel, as in Water Level.
SPILL = 0.4


def half_deck() -> Socket:
    """Half the width of the way over a bridge, between its rails."""
    return read(names.PATH, "vector").x.max(0.42) + 0.06


def _is_road() -> Socket:
    return read(ROAD, "vector").x > 0.0


def _takes_carts() -> Socket:
    return _is_road() | (read(names.PATH, "vector").x >= _CART)


def sounded_half_width() -> Socket:
    """How far from a path's middle its crossing may stand. The walls of an arch need the most."""
    is_auto = read(CROSSING) > Crossing.AUTO - 0.5
    may_arch = is_auto.switch.boolean(read(CROSSING) > Crossing.ARCH - 0.5, _takes_carts())
    return half_deck() + may_arch.switch.float(0.25, 0.7)


def is_in_water() -> Socket:
    """Whether the middle of a path lies in water that is spanned."""
    return read(_IS_SPANNED, "boolean") & (read(BANK, "vector").z > read(BANK, "vector").x)


def apart_by_path() -> Socket:
    """A position at which each path lies at a height of its own, so that a search stays on it."""
    return position() + vector(z=read(SPLINE) * 1000.0)


def _most(value: Value, group: Socket) -> Socket:
    return g.FieldMinAndMax.point.float(value, group).o.max


def _arch_rise(width: Socket) -> Socket:
    """A single wide arch is flatter, or a path that meets a brook at a slant would climb a hill."""
    return (width.min(ARCH_PITCH) * _ARCH_RISE).max(0.45)


def _by_kind(stones: Value, bridge: Value, arch: Value) -> Socket:
    return g.IndexSwitch.float(round(read(KIND)) - 1, [stones, bridge, arch]).o.output


def ray_down(land: Socket, place: Socket, attribute: Value = None) -> Outputs:
    sky = vector(place.x, place.y, g.BoundingBox(land).o.max.z + 1.0)
    return g.Raycast.vector(land, attribute, source_position=sky, ray_length=1e9).o


@geometry_group("Sound Paths")
def sound_paths(tree: Builder) -> None:
    """Even vertices along flat paths, which know the ground and the water across the path."""
    lines, land = tree.inputs.geometry("Lines"), tree.inputs.geometry("Land")
    lake = tree.inputs.float("Lake", NO_LAKE)
    with framed("Even vertices, and a row of points across each"):
        step = (g.SplineLength().o.length / _MOST_STEPS).max(_STEP)
        lines = g.ResampleCurve(lines, mode="Length", length=step.min(g.SplineLength().o.length))
        lines = store(lines, HEADING, g.BlurAttribute.vector(g.CurveTangent(), 3), "vector")
        is_end = g.EndpointSelection().o.selection & ~g.IsSplineCyclic().o.cyclic
        lines = store(lines, IS_JETTY, is_end * 1.0)
        edges = g.CurveToMesh(store(lines, SPLINE, spline_index(), "integer"))
        rows = g.DuplicateElements.point(g.MeshToPoints(edges), amount=_LINES).o
        side, row = rows.duplicate_index * (2.0 / (_LINES - 1)) - 1.0, index() // _LINES
        place = position() + scaled(
            read(HEADING, "vector").normalize().cross(UP), side * sounded_half_width()
        )
    with framed("The ground and the water under each"):
        facts = vector(read(names.CHANNEL, "vector").x, read(names.LEVEL))
        hit = ray_down(land, place, facts)
        level = (hit.attribute.x > -SPILL).switch.float(lake, hit.attribute.y.max(lake))
        found = vector(hit.hit_position.z, level, hit.is_hit)
        points = store(rows.geometry, WATER, found, "vector")
        ground, level, is_hit = (getattr(read(WATER, "vector"), axis) for axis in "xyz")
    with framed("Each row as a whole"):
        depth = (level - ground).max(0.0) * is_hit
        wet_level = (depth > 0.0).switch.float(NO_LAKE, level)
        water = vector(
            _most(depth, row), _most(depth * (abs(side) < 0.5), row), _most(wet_level, row)
        )
        lowest = -_most((is_hit > 0.5).switch.float(NO_LAKE, -ground), row)
        bank = vector(ground, lowest, ground.max(wet_level + _STONE))
    with framed("Back onto the vertices, as far as they lie over land"):
        middle = index() * _LINES + _LINES // 2
        for name, value in {WATER: water, BANK: bank}.items():
            edges = store(edges, name, sample(points, value, middle, "vector"), "vector")
        under = ray_down(
            land,
            position() + _NUDGE,
            vector(read(IS_OWN), read(ROAD_HEIGHT, "vector").x, read(ROAD_HEIGHT, "vector").y),
        )
        edges = store(
            store(edges, IS_OWN, under.attribute.x),
            _PLANNED,
            (under.attribute.z > 0.0).switch.float(
                under.hit_position.z, under.attribute.y / under.attribute.z
            ),
        )
    keep(edges, under.is_hit) >> tree.outputs.geometry("Edges")


@geometry_group("Choose Crossings")
def choose_crossings(tree: Builder) -> None:
    """The wet stretches of sounded paths that get something built, with its kind and reach."""
    water, run = read(WATER, "vector"), g.MeshIsland().o.island_index
    wet = keep(tree.inputs.geometry("Edges"), water.x > 0.0)
    with framed("Each stretch of water"):
        ends = g.EdgeVertices().o
        piece = ends.position_1.distance(ends.position_2).edge.evaluate()
        width = g.AccumulateField.point.float(piece, run).o.total
        depth, level = _most(water.y, run), _most(water.z, run)
    with framed("Its kind, by its width and depth"):
        is_stepped = (depth <= _STEPPED) & (width <= _MOST_STEPPED)
        kind = is_stepped.switch.float(Crossing.BRIDGE.value, Crossing.STONES.value)
        kind = _takes_carts().switch.float(kind, Crossing.ARCH.value)
        kind = (read(CROSSING) > Crossing.AUTO - 0.5).switch.float(
            read(CROSSING), kind * (depth > _WADED)
        )
        wet = store(wet, KIND, kind * (depth > 0.01))
    with framed("An arch needs room for its ramps, and a road's span reaches to the uncut road"):
        firm = _is_road().switch.float(level + _FIRM, read(_PLANNED))
        hump = level + _arch_rise(width) + ARCH_DECK - firm
        to_crown = (width > WIDEST_ARCH).switch.float(width * 0.5, 2.0)
        ramp = hump * _is_road().switch.float(5.5, 7.0) - to_crown
        least = _by_kind(0.25, 0.65, ramp.max(1.3))
        most = least + _by_kind(0.0, 1.0, 1.0) * _is_road().switch.float(1.0, 8.0)
        wet = store(wet, _SETBACK, vector(least, most, level + _FIRM), "vector")
    keep(wet, read(KIND) > 0.5) >> tree.outputs.geometry("Stretches")


@geometry_group("Lay Spans")
def lay_spans(tree: Builder) -> None:
    """A flat curve from bank to bank for each crossing, and the paths with their water marked."""
    edges = tree.inputs.geometry("Edges")
    stretches = choose_crossings(edges=edges).o.stretches
    with framed("The nearest water on the same path"):
        apart = apart_by_path()
        nearest = g.SampleNearest(moved(stretches, apart), apart).o.index
        gap = sample(stretches, apart, nearest, "vector").distance(apart)
        setback = sample(stretches, read(_SETBACK, "vector"), nearest, "vector")
        kind = sample(stretches, read(KIND), nearest)
    with framed("On to a firm bank"):
        firm = _is_road().switch.float(setback.z, read(_PLANNED) - 0.04)
        is_soft = (read(BANK, "vector").x < firm) | (read(WATER, "vector").x > 0.0)
        edges = store(store(edges, KIND, kind), _IS_SPANNED, (gap < 1e-3) & (kind > 0.5), "boolean")
        is_kept = (gap < setback.x) | (is_soft & (gap < setback.y))
        spans = as_spans(edges=keep(edges, is_kept)).o.spans
    keep(spans, _most(read(_IS_SPANNED), spline_index()) > 0.5) >> tree.outputs.geometry("Spans")
    edges >> tree.outputs.geometry("Edges")


@geometry_group("As Spans")
def as_spans(tree: Builder) -> None:
    """Stretches of paths as curves, each of one kind, which know where their water lies."""
    spans = g.SetSplineCyclic(g.MeshToCurve(tree.inputs.geometry("Edges")), cyclic=False).o.curve
    span, is_spanned = spline_index(), read(_IS_SPANNED, "boolean")
    with framed("Spans that met take the larger kind. A jetty and a ramp are of planks"):
        spans = store(spans, IS_JETTY, _most(read(IS_JETTY) * is_in_water(), span))
        kind = _most(read(KIND), span)
        is_planked = (kind < 0.5) | ((read(IS_JETTY) > 0.5) & (kind > Crossing.BRIDGE.value))
        spans = store(spans, KIND, is_planked.switch.float(kind, Crossing.BRIDGE.value))
    with framed("The water under it"):
        along, level = g.SplineParameter().o.length, read(WATER, "vector").z
        start = -_most(is_spanned.switch.float(NO_LAKE, -along), span)
        opening = vector(start - 0.2, _most(along * is_spanned, span) + 0.2, _most(level, span))
    store(spans, OPENING, opening, "vector") >> tree.outputs.geometry("Spans")


def _from_the_banks() -> Socket:
    """The distance along a span from its nearer end. An end in the water does not count."""
    along, length = g.SplineParameter().o.length, g.SplineLength().o.length
    first, last = (
        g.EvaluateOnDomain.spline.float(x).o.value * 1e6 for x in at_ends(is_in_water() * 1.0)
    )
    return (along + first).min(length - along + last)


@geometry_group("Raise Decks")
def raise_decks(tree: Builder) -> None:
    """Stores the height of the deck along each span."""
    spans, bank = tree.inputs.geometry("Spans"), read(BANK, "vector")
    length, opening = g.SplineLength().o.length, read(OPENING, "vector")
    with framed("A straight line from bank to bank"):
        ground, level = bank.x + THRESHOLD, read(WATER, "vector").z
        least = ground.max(read(_IS_SPANNED, "boolean").switch.float(ground, level + _CLEARANCE))
        first, last = (
            g.EvaluateOnDomain.spline.float(x).o.value
            for x in at_ends(is_in_water().switch.float(ground, least))
        )
        line = mix(first, last, g.SplineParameter().o.factor)
    with framed("The shape of the hump, which is 0 on the banks and level over wide water"):
        ramp = (_from_the_banks() / (length * 0.5).min(_by_kind(1.0, 4.5, 10.0))).min(1.0)
        shape = ramp * (2.0 - ramp)
    with framed("Its height clears the water, and makes room for an arch"):
        needed = _most((least - line) / shape.max(0.3), spline_index())
        crown = opening.z + _arch_rise(opening.y - opening.x - 0.4) + ARCH_DECK
        over_water = mix(first, last, (opening.x + opening.y) * 0.5 / length)
        bow = (length * 0.065).min(0.5) * (read(IS_JETTY) < 0.5)
        hump = needed.max(_by_kind(0.0, bow, crown - over_water)).max(0.0)
        deck = (line + hump * shape).max(least)
        stones = g.BlurAttribute.float(bank.z, 2).o.value.max(bank.x)
        stones = mix(bank.x, stones, (_from_the_banks() * 4.0).min(1.0))
    store(spans, DECK, vector(_by_kind(stones, deck, deck)), "vector") >> tree.outputs.geometry(
        "Spans"
    )


@geometry_group("Own Spans")
def own_spans(tree: Builder) -> None:
    """The spans that this ground builds, with the width of their decks."""
    spans = as_spans(edges=tree.inputs.geometry("Edges")).o.spans
    span, is_spanned = spline_index(), read(_IS_SPANNED, "boolean")
    with framed("Of two tiles, the one with the middle of the water builds"):
        counts = is_spanned | (_most(is_spanned, span) < 0.5)
        count = g.AccumulateField.point.integer(counts, span).o
        is_middle = counts & (count.trailing == count.total // 2)
        spans = keep(spans, _most(read(IS_OWN) * is_middle, span) > 0.5)
    with framed("A bridge opens out toward its ends"):
        half = half_deck() + smoothstep(2.2, -0.6, _from_the_banks()) * _by_kind(0.0, 0.12, 0.36)
        deck = vector(read(DECK, "vector").x, half, read(WATER, "vector").z)
    store(spans, DECK, deck, "vector") >> tree.outputs.geometry("Spans")
