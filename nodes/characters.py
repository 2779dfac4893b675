"""Characters and their trails, pushing the grass."""

import math
from typing import NamedTuple

from ..core import attributes as names
from ..core.nodebpy import g
from ..core.trees import Builder, Socket, geometry_group, modifier_group, setting_inputs
from ..formulas.basics import FLAT, saturate, scaled, vector
from ..settings.actors import CHARACTER
from .basics import (
    index,
    joined,
    keep,
    members,
    moved,
    opened,
    point_count,
    position,
    read,
    realized,
    ribbon,
    sample,
    store,
)
from .live import update_tufts

_FORCE = "gs_force"  # radius, strength, falloff
_TIMING = "gs_timing"  # trail seconds, step rate, drop
_IS_HEAD = "gs_is_head"
_WHO, _BUCKET, _ORDER = "gs_who", "gs_bucket", "gs_order"
_PRESS = "gs_press"  # on trails: the way ahead in X and Y, and how pressed the grass still is
_FOREVER = 1e30
# Characters are sorted into a grid that repeats after this many cells.
_CELLS = 64
_SMALLEST_CELL = 1.0


@modifier_group("Character")
def character(tree: Builder) -> None:
    """Holds a character's settings, and stores them on its baked motion."""
    motion = tree.inputs.geometry("Geometry")
    own = setting_inputs(tree, CHARACTER.values())
    trail = own.permanent.switch.float(own.trail, _FOREVER)
    motion = store(motion, _FORCE, vector(own.radius, own.strength, own.falloff), "vector")
    motion = store(motion, _TIMING, vector(trail, own.step_rate, own.drop), "vector")
    store(motion, _IS_HEAD, index() == 0, "boolean") >> tree.outputs.geometry("Geometry")


class Crowd(NamedTuple):
    heads: Socket  # a point for each character, where it is now
    trails: Socket  # edges along what is still pressed
    surface: Socket  # the trails laid flat, to search in
    low: Socket  # on heads: the corners of all that the character touches
    high: Socket


def _crowd(collection: Socket) -> Crowd:
    everyone = realized(store(members(collection), _WHO, index(), "integer", "instance"))
    who, is_head = read(_WHO, "integer"), read(_IS_HEAD, "boolean")
    timing, motion = read(_TIMING, "vector"), read(names.MOTION, "vector")
    now, is_stepped = g.SceneTime().o.seconds, timing.y > 0.0
    now = is_stepped.switch.float(now, (now * timing.y + 1e-4).floor() / timing.y)
    age = now - read(names.SECONDS)
    has_passed = ~is_head & (age > -1e-4)

    latest = has_passed.switch.integer(-1, index()).point.max(who)
    head = (is_stepped & (latest >= 0)).switch.vector(position(), motion.point.at(latest))
    everyone = moved(everyone, is_head.switch.vector(motion, head))
    ahead = ((motion.point.at(index() + 1) - motion) * FLAT).normalize()
    ahead = (who.point.at(index() + 1) == who).switch.vector((0, 0, 0), ahead)
    pressed = saturate(1.0 - age / timing.x)
    everyone = store(everyone, _PRESS, ahead + vector(z=pressed), "vector")
    # One sample past the trail's end lets it fade to nothing.
    is_pressed = has_passed & (timing.x > 0.0) & (age.point.at(index() + 1) < timing.x)
    is_pressed = is_pressed | (has_passed & (age < timing.x))
    shown = g.CaptureAttribute.point(keep(everyone, is_head | is_pressed))
    radius = read(_FORCE, "vector").x
    low = shown.items.vector(position().point.min(who) - radius, "Low").output
    high = shown.items.vector(position().point.max(who) + radius, "High").output
    parts = g.SeparateGeometry.point(shown.o.geometry, is_head).o

    trails = store(parts.inverted, _ORDER, index())
    # Old samples lie a little higher, so that the fresher pass wins where a trail crosses itself.
    staleness = (1.0 - read(_PRESS, "vector").z) * radius * 0.25
    surface = ribbon(moved(trails, position() * FLAT + vector(z=staleness)))
    return Crowd(g.MeshToPoints(parts.selection).o.points, trails, surface, low, high)


def _nearest_on_trail(crowd: Crowd, place: Socket, who: Socket) -> Socket:
    """Its value holds X, Y and the number of the sample there."""
    value = position() * FLAT + vector(z=read(_ORDER))
    return g.SampleNearestSurface.vector(crowd.surface, value, read(_WHO, "integer"), place, who).o


def _bucket(place: Socket, cell: Socket) -> Socket:
    return math.floor(place.x / cell) % _CELLS * _CELLS + math.floor(place.y / cell) % _CELLS


def _pairs(crowd: Crowd) -> tuple[Socket, Socket]:
    """A copy of each head for each cell that it touches, sorted by bucket, and the cell size."""
    span = (crowd.high - crowd.low) * FLAT
    widest = g.AttributeStatistic.point.float(crowd.heads, attribute=span.x.max(span.y)).o.max
    cell = (widest / (_CELLS - 2)).max(_SMALLEST_CELL)
    first = (crowd.low / cell).floor() * FLAT
    counts = (crowd.high / cell).floor() - first + 1.0
    copies = g.DuplicateElements.point(crowd.heads, amount=round(counts.x * counts.y)).o
    number, columns = copies.duplicate_index, round(counts.x)
    center = scaled(first + vector(number % columns + 0.5, number // columns + 0.5), cell)
    pairs = store(copies.geometry, names.CENTER, center, "vector")

    center = read(names.CENTER, "vector")
    reach = read(_FORCE, "vector").x * 1.1 + cell * math.sqrt(0.5)
    trail = _nearest_on_trail(crowd, center, read(_WHO, "integer"))
    by_trail = trail.is_valid & (center.distance(trail.value * FLAT) < reach)
    pairs = keep(pairs, by_trail | (center.distance(position() * FLAT) < reach))
    pairs = store(pairs, _BUCKET, _bucket(center, cell), "integer")
    return g.SortElements.point(pairs, sort_weight=read(_BUCKET)).o.geometry, cell


def _bucket_table(pairs: Socket) -> Socket:
    """For each bucket, the first of its pairs in X and their number in Y."""
    size = _CELLS * _CELLS
    table = store(g.Points(size), _BUCKET, index(), "integer")
    count = (index() >= size).switch.integer(0, 1).point.total(read(_BUCKET, "integer"))
    rows = sample(joined(table, pairs), count, index(), "integer")
    return moved(table, vector(rows.point.trailing(), rows))


@geometry_group("Push")
def push(tree: Builder) -> None:
    """One character's push on a root: away from it, and fading to nothing at its radius."""
    away = tree.inputs.vector("Away", description="From the character to the root")
    force = tree.inputs.vector("Force", description="Radius, strength and falloff")
    drop = tree.inputs.float("Drop", description="From its origin down to its feet")
    gap = away.z.max(-away.z - drop).max(0.0)
    distance = (away * FLAT + vector(z=gap)).length()
    strength = saturate(1.0 - distance / force.x) ** force.z * force.y
    strength >> tree.outputs.float("Strength")
    (away * FLAT).normalize() >> tree.outputs.vector("Direction")


def _push_of(crowd: Crowd, pairs: Socket, row: Socket, is_used: Socket, root: Socket) -> Socket:
    """The push of the character in a row of the pairs: its own or its trail's, the stronger."""
    force = sample(pairs, read(_FORCE, "vector"), row, "vector")
    drop = sample(pairs, read(_TIMING, "vector").z, row)
    now = push(away=root - sample(pairs, position(), row, "vector"), force=force, drop=drop).o
    direct = scaled(now.direction, now.strength)

    # A group that does not exist makes the search return at once.
    who = is_used.switch.integer(-1, sample(pairs, read(_WHO, "integer"), row, "integer"))
    nearest = _nearest_on_trail(crowd, root * FLAT, who)
    order = round(nearest.value.z)
    passed = nearest.value * FLAT + vector(z=sample(crowd.trails, position().z, order))
    press = sample(crowd.trails, read(_PRESS, "vector"), order, "vector")
    then = push(away=root - passed, force=force, drop=drop).o
    left = then.strength * press.z * nearest.is_valid
    combed = scaled((then.direction + press * (0.8, 0.8, 0.0)).normalize(), left)
    stronger = (left > now.strength + 1e-3).switch.vector(direct, combed)
    has_trails = point_count(crowd.trails, "MESH") > 0
    return scaled(has_trails.switch.vector(direct, stronger), is_used)


@modifier_group("Characters")
def characters(tree: Builder) -> None:
    """Stores the characters' summed push on the tiles near them. Other tiles pass untouched."""
    grass, field = opened(tree)
    with g.Frame("Characters and trails at this frame"):
        crowd = _crowd(tree.inputs.collection("Characters"))
    with g.Frame("Who is near each cell"):
        pairs, cell = _pairs(crowd)
        table = _bucket_table(pairs)
    root = read(names.ROOT, "vector")
    rows = sample(table, position(), _bucket(root, cell), "vector")
    zone = g.RepeatZone(
        round(g.AttributeStatistic.point.float(table, attribute=position().y).o.max)
    )
    total = zone.items.vector(read(names.PUSH, "vector"), "Push")
    with g.Frame("Add each of them"):
        row, is_used = round(rows.x) + zone.iteration, rows.y > zone.iteration
        (total.current + _push_of(crowd, pairs, row, is_used, root)) >> total.next
    nearest_cell = g.GeometryProximity(
        moved(pairs, read(names.CENTER, "vector")),
        sample_position=read(names.CENTER, "vector") * FLAT,
        target_element="POINTS",
    ).o
    touched = nearest_cell.is_valid & (nearest_cell.distance < read(names.RADIUS) + cell * 0.71)
    update_tufts(tree, grass, field, touched, names.PUSH, total.result, "vector", rows.y > 0.0)
