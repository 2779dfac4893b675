"""Characters and their trails, pushing the grass."""

import math

from ..core import attributes as names
from ..core.nodebpy import g
from ..core.trees import (
    Builder,
    Socket,
    framed,
    geometry_group,
    live_modifier_group,
    modifier_group,
    setting_inputs,
)
from ..formulas.basics import FLAT, saturate, scaled, vector
from ..settings.actors import CHARACTER
from .basics import (
    hand_on,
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
    switched,
    without,
)
from .surface import Ground
from .tile_updates import add_to_tufts

_FORCE = "gs_force"  # radius, strength, falloff
_TIMING = "gs_timing"  # trail seconds, step rate, drop
_IS_HEAD = "gs_is_head"
_WHO, _BUCKET, _ORDER = "gs_who", "gs_bucket", "gs_order"
_WHOSE = "gs_whose"  # on the faces of trails
_PRESS = "gs_press"  # on trails: the way ahead in X and Y, and how pressed the grass still is
_LOW, _HIGH = "gs_low", "gs_high"  # on heads: the corners of all that the character touches
_ROWS = "gs_rows"  # on roots: the next of the pairs to add in X, and how many are left in Y
_FOREVER = 1e30
# Where a marker falls back to when its object is deleted.
NOWHERE = (0.0, 0.0, -1e6)
# Characters are sorted into a grid that repeats after this many cells.
_CELLS = 128
_SMALLEST_CELL = 1.0
_MOST_CELLS_ACROSS = 60


@modifier_group("Character")
def character(tree: Builder) -> None:
    """Holds a character's settings, and stores them on its baked motion."""
    motion = tree.inputs.geometry("Geometry")
    own = setting_inputs(tree, CHARACTER.values())
    trail = own.permanent.switch.float(own.trail, _FOREVER)
    motion = store(motion, _FORCE, vector(own.radius, own.strength, own.falloff), "vector")
    motion = store(motion, _TIMING, vector(trail, own.step_rate, own.drop), "vector")
    store(motion, _IS_HEAD, index() == 0, "boolean") >> tree.outputs.geometry("Geometry")


@geometry_group("Crowd")
def crowd(tree: Builder) -> None:
    """Where the characters are at this frame, and what is still pressed of their trails."""
    markers = keep(
        members(tree.inputs.collection("Characters")), position().z > NOWHERE[2] / 2, "instance"
    )
    ground = Ground.of(tree.inputs.bundle("Field"))
    everyone = realized(store(markers, _WHO, index(), "integer", "instance"))
    who, is_head = read(_WHO, "integer"), read(_IS_HEAD, "boolean")
    timing, motion = read(_TIMING, "vector"), read(names.MOTION, "vector")
    with framed("Each character's own clock"):
        now, is_stepped = g.SceneTime().o.seconds, timing.y > 0.0
        now = is_stepped.switch.float(now, (now * timing.y + 1e-4).floor() / timing.y)
        age = now - read(names.SECONDS)
        has_passed = ~is_head & (age > -1e-4)
        # Before the first sample, a stepped character waits there.
        first = is_head.switch.integer(index(), 2**30).point.min(who)
        latest = has_passed.switch.integer(first, index()).point.max(who)
        head = (is_stepped & (latest < 2**30)).switch.vector(position(), motion.point.at(latest))
        everyone = moved(everyone, is_head.switch.vector(motion, head))
    with framed("What is still pressed"):
        has_next = ~is_head.point.at(index() + 1) & (
            read(names.SECONDS).point.at(index() + 1) > read(names.SECONDS)
        )
        ahead = ((motion.point.at(index() + 1) - motion) * FLAT).normalize()
        press = scaled(ahead, has_next) + vector(z=saturate(1.0 - age / timing.x))
        # One sample past the trail's end lets it fade to nothing.
        next_age = has_next.switch.float(age, age.point.at(index() + 1))
        is_pressed = has_passed & (timing.x > 0.0) & (next_age < timing.x)
        shown = keep(store(everyone, _PRESS, press, "vector"), is_head | is_pressed)
        radius = read(_FORCE, "vector").x
        shown = store(shown, _LOW, position().point.min(who) - radius, "vector")
        shown = store(shown, _HIGH, position().point.max(who) + radius, "vector")
        parts = g.SeparateGeometry.point(shown, is_head).o
    with framed("Trails laid flat, to search in"):
        trails = store(parts.inverted, _ORDER, index())
        # Old and airborne samples lie higher. Where a trail crosses itself, the firmer pass wins.
        below = ground.ray(position(), (0.0, 0.0, -1.0))
        altitude = position().z - below.hit_position.transform(ground.matrix).z - timing.z
        staleness = (1.0 - read(_PRESS, "vector").z) * radius * 0.25
        level = staleness + altitude.clamp(0.0, radius) * below.is_hit
        surface = ribbon(moved(trails, position() * FLAT + vector(z=level)))
        surface = store(surface, _WHOSE, who, "integer", "face")
    g.MeshToPoints(parts.selection) >> tree.outputs.geometry("Heads")
    trails >> tree.outputs.geometry("Trails")
    surface >> tree.outputs.geometry("Surface")


def _nearest_on_trail(surface: Socket, place: Socket, who: Socket) -> Socket:
    """Its value holds X, Y and the number of the sample there."""
    value = position() * FLAT + vector(z=read(_ORDER))
    return g.SampleNearestSurface.vector(surface, value, read(_WHOSE, "integer"), place, who).o


def _bucket(place: Socket, cell: Socket) -> Socket:
    wrapped = g.VectorMath.wrap((place / cell).floor(), (_CELLS, _CELLS, 1), (0, 0, 0))
    return round(wrapped.o.vector.dot((_CELLS, 1, 0)))


@geometry_group("Crowd Grid")
def crowd_grid(tree: Builder) -> None:
    """Who is near each cell, so that a root need not ask every character."""
    heads, surface = tree.inputs.geometry("Heads"), tree.inputs.geometry("Surface")
    low, high = read(_LOW, "vector"), read(_HIGH, "vector")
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
        reach = read(_FORCE, "vector").x * 1.1 + cell * math.sqrt(0.5)
        trail = _nearest_on_trail(surface, center, read(_WHO, "integer"))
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


@geometry_group("Next Push")
def next_push(tree: Builder) -> None:
    """The push of the character that a root asks next: its own or its trail's, the stronger."""
    pairs, trails = tree.inputs.geometry("Pairs"), tree.inputs.geometry("Trails")
    surface, root = tree.inputs.geometry("Surface"), position()

    def of_character(value: Socket, kind: str) -> Socket:
        return sample(pairs, value, round(read(_ROWS, "vector").x), kind)

    force = of_character(read(_FORCE, "vector"), "vector")
    drop = of_character(read(_TIMING, "vector").z, "float")
    now = push(away=root - of_character(position(), "vector"), force=force, drop=drop).o
    direct = scaled(now.direction, now.strength)
    with framed("Its trail"):
        who = of_character(read(_WHO, "integer"), "integer")
        nearest = _nearest_on_trail(surface, root * FLAT, who)
        order = round(nearest.value.z)
        passed = nearest.value * FLAT + vector(z=sample(trails, position().z, order))
        press = sample(trails, read(_PRESS, "vector"), order, "vector")
        then = push(away=root - passed, force=force, drop=drop).o
        left = then.strength * press.z * nearest.is_valid
        combed = scaled((then.direction + press * (0.8, 0.8, 0.0)).normalize(), left)
    stronger = (left > now.strength + 1e-3).switch.vector(direct, combed)
    has_trails = point_count(trails, "MESH") > 0
    has_trails.switch.vector(direct, stronger) >> tree.outputs.vector("Push")


@geometry_group("Sum Pushes")
def sum_pushes(tree: Builder) -> None:
    """Adds the push of each character in a root's bucket."""
    roots, buckets = tree.inputs.geometry("Roots"), tree.inputs.geometry("Buckets")
    cell, one_push = tree.inputs.float("Cell Size"), tree.inputs.vector("Next Push")
    rows = read(_ROWS, "vector")
    roots = store(
        roots, _ROWS, sample(buckets, position(), _bucket(position(), cell), "vector"), "vector"
    )
    most = g.AttributeStatistic.point.float(buckets, attribute=position().y).o.max
    zone = g.RepeatZone(round(most))
    points = zone.items.geometry(roots, "Roots")
    is_left = rows.y > 0.0
    total = read(names.PUSH, "vector") + one_push
    pushed = store(points.current, names.PUSH, total, "vector", where=is_left)
    store(pushed, _ROWS, rows + (1.0, -1.0, 0.0), "vector", where=is_left) >> points.next
    without(points.result, _ROWS) >> tree.outputs.geometry("Roots")


@geometry_group("Push Tufts")
def push_tufts(tree: Builder) -> None:
    """Stores the characters' summed push on the tiles near them. Other tiles pass untouched."""
    grass, field = tree.inputs.geometry("Grass"), tree.inputs.bundle("Field")
    heads, trails, surface = map(tree.inputs.geometry, ("Heads", "Trails", "Surface"))
    grid = crowd_grid(heads=heads, surface=surface).o
    one_push = next_push(pairs=grid.pairs, trails=trails, surface=surface).o.push

    def pushed(roots: Socket, _normal: Socket) -> Socket:
        return sum_pushes(
            roots=roots, buckets=grid.buckets, cell_size=grid.cell_size, next_push=one_push
        ).o.roots

    center = read(names.CENTER, "vector")
    nearest_cell = g.GeometryProximity(
        moved(grid.pairs, center), sample_position=center * FLAT, target_element="POINTS"
    ).o
    reach = read(names.RADIUS) + grid.cell_size * math.sqrt(0.5)
    is_near = nearest_cell.is_valid & (nearest_cell.distance < reach)
    add_to_tufts(grass, field, is_near, names.PUSH, "vector", pushed) >> tree.outputs.geometry(
        "Grass"
    )


@live_modifier_group("Characters")
def characters(tree: Builder) -> None:
    """Pushes the grass. A field that no character touches passes as it is."""
    grass, field = opened(tree)
    now = crowd(characters=tree.inputs.collection("Characters"), field=field).o
    with framed("Whether any character is over the field"):
        land = g.BoundingBox(field.get.geometry("points"), use_radius=False).o
        gaps = (read(_LOW, "vector") - land.max).max(land.min - read(_HIGH, "vector"))
        is_over = g.AttributeStatistic.point.float(now.heads, attribute=gaps.x.max(gaps.y) < 0.0)
    pushed = push_tufts(
        grass=grass, field=field, heads=now.heads, trails=now.trails, surface=now.surface
    )
    hand_on(tree, switched(is_over.o.sum > 0.0, grass, pushed), field)
