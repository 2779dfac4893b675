"""Finding the characters or gusts near a root, so that only what is near costs time."""

import math
from collections.abc import Callable

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Outputs, Socket
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, scaled, vector
from ..basics import (
    index,
    joined,
    keep,
    members,
    moved,
    point_count,
    position,
    read,
    sample,
    store,
    without,
)
from ..grass.tile_updates import add_to_tufts

FORCE = "gs_force"  # radius, strength, falloff
WHO, ORDER = "gs_who", "gs_order"
WHOSE = "gs_whose"  # on the faces of trails: the index of their character
LOW, HIGH = "gs_low", "gs_high"  # on heads: the bounds of all that they touch
_BUCKET = "gs_bucket"
_ROWS = "gs_rows"  # on roots: the index of the next pair in X, and the number left in Y
# A marker falls back to this position when the object that it follows is deleted.
NOWHERE = (0.0, 0.0, -1e6)
# Heads are sorted into a grid that repeats after this many cells.
_CELLS = 128
_SMALLEST_CELL = 1.0
_MOST_CELLS_ACROSS = 60


def present(markers: Socket) -> Socket:
    """A list's markers as numbered instances, without those whose object was deleted."""
    found = keep(members(markers), position().z > NOWHERE[2] / 2, "instance")
    return store(found, WHO, index(), "integer", "instance")


def of_next(pairs: Socket, value: Socket, kind: str = "float") -> Socket:
    """Sample a value of the next character or gust in a root's bucket."""
    return sample(pairs, value, round(read(_ROWS, "vector").x), kind)


def is_over(heads: Socket, field: Socket) -> Socket:
    with framed("Whether any is over the field"):
        land = g.BoundingBox(field.get.geometry("points"), use_radius=False).o
        gaps = (read(LOW, "vector") - land.max).max(land.min - read(HIGH, "vector"))
        return (
            g.AttributeStatistic.point.float(heads, attribute=gaps.x.max(gaps.y) < 0.0).o.sum > 0.0
        )


def nearest_on_trail(surface: Socket, place: Socket, who: Socket) -> Outputs:
    """Sample the nearest point of a trail. The value holds X, Y and the sample's number there."""
    value = position() * FLAT + vector(z=read(ORDER))
    return g.SampleNearestSurface.vector(surface, value, read(WHOSE, "integer"), place, who).o


def _bucket(place: Socket, cell: Socket) -> Socket:
    wrapped = g.VectorMath.wrap((place / cell).floor(), (_CELLS, _CELLS, 1), (0, 0, 0))
    return round(wrapped.o.vector.dot((_CELLS, 1, 0)))


@geometry_group("Crowd Grid")
def crowd_grid(tree: Builder) -> None:
    """Sorts characters into grid cells, so that a root need only test the nearby ones."""
    heads, surface = tree.inputs.geometry("Heads"), tree.inputs.geometry("Surface")
    low, high = read(LOW, "vector"), read(HIGH, "vector")
    with framed("A copy of each head for each cell of its bounds"):
        span = (high - low) * FLAT
        widest = g.AttributeStatistic.point.float(heads, attribute=span.x.max(span.y)).o.max
        cell = (widest / _MOST_CELLS_ACROSS).max(_SMALLEST_CELL)
        first = (low / cell).floor() * FLAT
        counts = (high / cell).floor() - first + 1.0
        copies = g.DuplicateElements.point(heads, amount=round(counts.x * counts.y)).o
        number, columns = copies.duplicate_index, round(counts.x)
        center = scaled(first + vector(number % columns + 0.5, number // columns + 0.5), cell)
        pairs = store(copies.geometry, names.CENTER, center, "vector")
    with framed("Those that it touches, sorted by bucket"):
        center = read(names.CENTER, "vector")
        reach = read(FORCE, "vector").x * 1.1 + cell * math.sqrt(0.5)
        trail = nearest_on_trail(surface, center, read(WHO, "integer"))
        by_trail = trail.is_valid & (center.distance(trail.value * FLAT) < reach)
        pairs = keep(pairs, by_trail | (center.distance(position() * FLAT) < reach))
        pairs = store(pairs, _BUCKET, _bucket(center, cell), "integer")
        pairs = g.SortElements.point(pairs, sort_weight=read(_BUCKET)).o.geometry
    with framed("For each bucket, the first of its pairs in X and their number in Y"):
        size = _CELLS * _CELLS
        table = store(g.Points(size), _BUCKET, index(), "integer")
        count = (index() >= size).switch.integer(0, 1).point.total(read(_BUCKET, "integer"))
        buckets = store(
            g.Points(point_count(pairs)),
            _BUCKET,
            sample(pairs, read(_BUCKET, "integer"), index(), "integer"),
            "integer",
        )
        rows = sample(joined(table, buckets), count, index(), "integer")
    pairs >> tree.outputs.geometry("Pairs")
    moved(table, vector(rows.point.trailing(), rows)) >> tree.outputs.geometry("Buckets")
    cell >> tree.outputs.float("Cell Size")


@geometry_group("Sum Pushes")
def sum_pushes(tree: Builder) -> None:
    """Adds the push of each character in a root's bucket."""
    roots, buckets = tree.inputs.geometry("Roots"), tree.inputs.geometry("Buckets")
    cell, one_push = tree.inputs.float("Cell Size"), tree.inputs.vector("Next Push")
    name = tree.inputs.string("Name", names.PUSH, "The attribute that they add to")
    rows = read(_ROWS, "vector")
    roots = store(
        roots, _ROWS, sample(buckets, position(), _bucket(position(), cell), "vector"), "vector"
    )
    most = g.AttributeStatistic.point.float(buckets, attribute=position().y).o.max
    zone = g.RepeatZone(round(most))
    points = zone.items.geometry(roots, "Roots")
    is_left = rows.y > 0.0
    total = read(name, "vector") + one_push
    pushed = store(points.current, name, total, "vector", where=is_left)
    store(pushed, _ROWS, rows + (1.0, -1.0, 0.0), "vector", where=is_left) >> points.next
    without(points.result, _ROWS) >> tree.outputs.geometry("Roots")


def summed(roots: Socket, grid: Outputs, one: Socket, name: str = names.PUSH) -> Socket:
    return sum_pushes(
        roots=roots, buckets=grid.buckets, cell_size=grid.cell_size, next_push=one, name=name
    ).o.roots


def add_to_nearby(
    grass: Socket,
    field: Socket,
    grid: Outputs,
    one: Socket,
    name: str = names.PUSH,
    finish: Callable[[Socket], Socket] | None = None,
) -> Socket:
    """Sum a vector on the tufts near some heads. Other tiles pass untouched."""
    with framed("Tiles near a head"):
        center = read(names.CENTER, "vector")
        nearest_cell = g.GeometryProximity(
            moved(grid.pairs, center), sample_position=center * FLAT, target_element="POINTS"
        ).o
        reach = read(names.RADIUS) + grid.cell_size * math.sqrt(0.5)
        is_near = nearest_cell.is_valid & (nearest_cell.distance < reach)
    return add_to_tufts(
        grass,
        field,
        is_near,
        name,
        "vector",
        lambda roots, _: summed(roots, grid, one, name),
        finish,
    )
