"""Characters and their trails, pushing the grass."""

from collections.abc import Callable

from ...core import attributes as names
from ...core.attributes import Part
from ...core.nodebpy import g
from ...core.socket_types import Builder, Outputs, Socket
from ...core.trees import (
    framed,
    geometry_group,
    live_modifier_group,
    modifier_group,
    setting_inputs,
)
from ...formulas.basics import FLAT, saturate, scaled, vector
from ...formulas.pose import is_sprite, stem
from ...settings.actors import CHARACTER
from ..basics import (
    hand_on,
    index,
    keep,
    moved,
    opened,
    point_count,
    position,
    read,
    read_or,
    realized,
    ribbon,
    sample,
    store,
    switched,
)
from ..surface import Ground
from .neighbor_grid import (
    FORCE,
    HIGH,
    LOW,
    ORDER,
    WHO,
    WHOSE,
    add_to_nearby,
    crowd_grid,
    is_over,
    nearest_on_trail,
    of_next,
    present,
)

TIMING = "gs_timing"  # trail seconds, step rate, drop
IS_HEAD = "gs_is_head"
_PRESS = "gs_press"  # on trails: the direction ahead in X and Y, and the remaining press in Z
_FOREVER = 1e30


@modifier_group("Character")
def character(tree: Builder) -> None:
    """Holds a character's settings, and stores them on its baked motion."""
    motion = tree.inputs.geometry("Geometry")
    own = setting_inputs(tree, CHARACTER.values())
    trail = own.permanent.switch.float(own.trail, _FOREVER)
    motion = store(motion, FORCE, vector(own.radius, own.strength, own.falloff), "vector")
    motion = store(motion, TIMING, vector(trail, own.step_rate, own.drop), "vector")
    motion = store(motion, names.CUT, 1.0 / own.cut_height)
    cuts = (index() == 0).switch.float(read_or(names.CUTS, own.cut), own.cut)
    motion = store(motion, names.CUTS, cuts)
    store(motion, IS_HEAD, index() == 0, "boolean") >> tree.outputs.geometry("Geometry")


@geometry_group("Crowd")
def crowd(tree: Builder) -> None:
    """Where the characters are at this frame, and what is still pressed of their trails."""
    markers = present(tree.inputs.collection("Characters"))
    ground = Ground.of(tree.inputs.bundle("Field"))
    everyone = realized(markers)
    with framed("Those that cut, whose trail lasts"):
        ever = read(names.CUTS).point.max(read(WHO, "integer"))
        cutters = keep(
            everyone, read(IS_HEAD, "boolean").switch.float(read(names.CUTS), ever) > 0.0
        )
        lasting = read(TIMING, "vector") * (0.0, 1.0, 1.0) + (_FOREVER, 0.0, 0.0)
        cutters = store(cutters, TIMING, lasting, "vector")
        everyone = switched(tree.inputs.boolean("Cutters"), everyone, cutters)
    who, is_head = read(WHO, "integer"), read(IS_HEAD, "boolean")
    timing, motion = read(TIMING, "vector"), read(names.MOTION, "vector")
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
        radius = read(FORCE, "vector").x
        shown = store(shown, LOW, position().point.min(who) - radius, "vector")
        shown = store(shown, HIGH, position().point.max(who) + radius, "vector")
        parts = g.SeparateGeometry.point(shown, is_head).o
    with framed("Trails laid flat, to search in"):
        trails = store(parts.inverted, ORDER, index())
        # Old and airborne samples are raised, which puts them farther from a root. So where a trail
        # crosses itself, the firmer pass wins.
        below = ground.ray(position(), (0.0, 0.0, -1.0))
        altitude = position().z - below.hit_position.transform(ground.matrix).z - timing.z
        staleness = (1.0 - read(_PRESS, "vector").z) * radius * 0.25
        level = staleness + altitude.clamp(0.0, radius) * below.is_hit
        surface = ribbon(moved(trails, position() * FLAT + vector(z=level)))
        surface = store(surface, WHOSE, who, "integer", "face")
    g.MeshToPoints(parts.selection) >> tree.outputs.geometry("Heads")
    trails >> tree.outputs.geometry("Trails")
    surface >> tree.outputs.geometry("Surface")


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


def _pushes(
    tree: Builder, force: Callable[[Socket], Socket]
) -> tuple[Outputs, Outputs, Socket, Socket]:
    """Work out the pushes of the next character in a root's bucket.

    Returns the character's push, its trail's push, that trail's press, and the pairs. `force` may
    change the character's radius, strength and falloff.
    """
    pairs, trails = tree.inputs.geometry("Pairs"), tree.inputs.geometry("Trails")
    surface, root = tree.inputs.geometry("Surface"), position()
    own = {
        "force": force(of_next(pairs, read(FORCE, "vector"), "vector")),
        "drop": of_next(pairs, read(TIMING, "vector").z),
    }
    now = push(away=root - of_next(pairs, position(), "vector"), **own).o
    with framed("Its trail"):
        who = of_next(pairs, read(WHO, "integer"), "integer")
        nearest = nearest_on_trail(surface, root * FLAT, who)
        order = round(nearest.value.z)
        passed = nearest.value * FLAT + vector(z=sample(trails, position().z, order))
        press = sample(trails, read(_PRESS, "vector"), order, "vector")
        press = press * vector(1.0, 1.0, nearest.is_valid)
    return now, push(away=root - passed, **own).o, press, pairs


@geometry_group("Next Cut")
def next_cut(tree: Builder) -> None:
    """What the next character in a root's bucket adds to its cut, so that the lowest cut wins."""
    now, then, press, pairs = _pushes(tree, lambda force: vector(force.x, 1.0, 1.0))
    is_cut = (now.strength * of_next(pairs, read(names.CUTS))).max(then.strength * press.z) > 0.0
    more = of_next(pairs, read(names.CUT)) * is_cut - read(names.CUT, "vector").x
    vector(more.max(0.0)) >> tree.outputs.vector("Cut")


@geometry_group("Next Push")
def next_push(tree: Builder) -> None:
    """The push of the next character in a root's bucket, or of its trail if that is stronger."""
    now, then, press, _ = _pushes(tree, lambda force: force)
    trails, direct = g.GroupInput().o.trails, scaled(now.direction, now.strength)
    left = then.strength * press.z
    combed = scaled((then.direction + press * (0.8, 0.8, 0.0)).normalize(), left)
    stronger = (left > now.strength + 1e-3).switch.vector(direct, combed)
    has_trails = point_count(trails, "MESH") > 0
    has_trails.switch.vector(direct, stronger) >> tree.outputs.vector("Push")


@geometry_group("Push Tufts")
def push_tufts(tree: Builder) -> None:
    """Stores the characters' summed push on the tiles near them. Other tiles pass untouched."""
    grass, field = tree.inputs.geometry("Grass"), tree.inputs.bundle("Field")
    heads, trails, surface = map(tree.inputs.geometry, ("Heads", "Trails", "Surface"))
    grid = crowd_grid(heads=heads, surface=surface).o
    one_push = next_push(pairs=grid.pairs, trails=trails, surface=surface).o.push

    add_to_nearby(grass, field, grid, one_push) >> tree.outputs.geometry("Grass")


@live_modifier_group("Characters")
def characters(tree: Builder) -> None:
    """Pushes the grass. A field that no character touches passes as it is."""
    grass, field = opened(tree)
    now = crowd(characters=tree.inputs.collection("Characters"), field=field).o
    pushed = push_tufts(
        grass=grass, field=field, heads=now.heads, trails=now.trails, surface=now.surface
    )
    hand_on(tree, switched(is_over(now.heads, field), grass, pushed), field)


@geometry_group("Stubble")
def stubble(tree: Builder) -> None:
    """Shortens the tufts that have a cut to that height, and removes their flowers."""
    tiles, cut = tree.inputs.geometry("Tiles"), read(names.CUT, "vector").x
    point, lean, root = (read(name, "vector") for name in (names.POINT, names.LEAN, names.ROOT))
    part, offset = read(names.TUFT, "vector").z, position() - root
    is_flat = is_sprite(part) > 0.5
    with framed("The share of a vertex's height that is left"):
        left = saturate(1.0 / (is_flat.switch.float(point.z, offset.z) * cut).max(1e-6))
        rise = is_flat.switch.vector(
            stem(lean * FLAT, lean.z, point.y, point.z), vector(z=offset.z)
        )
        place = (part > Part.CAP - 0.5).switch.vector(position() - scaled(rise, 1.0 - left), root)
        # A sprite keeps its scale and loses its top, while a blade keeps its gradient.
        cropped = point * vector(1.0, is_flat.switch.float(1.0, left.sqrt()), left)
    captured = g.CaptureAttribute.point(tiles)
    place = captured.items.vector(place, "Place").output
    tiles = store(captured.o.geometry, names.POINT, cropped, "vector", where=cut > 0.0)
    # The position is stored as an attribute, because Set Position would move the instances and not
    # their meshes.
    store(tiles, "position", place, "vector", where=cut > 0.0) >> tree.outputs.geometry("Tiles")


@live_modifier_group("Cutting")
def cutting(tree: Builder) -> None:
    """Leaves stubble wherever a character that cuts has been."""
    grass, field = opened(tree)
    now = crowd(characters=tree.inputs.collection("Characters"), field=field, cutters=True).o
    grid = crowd_grid(heads=now.heads, surface=now.surface).o
    one_cut = next_cut(pairs=grid.pairs, trails=now.trails, surface=now.surface).o.cut
    cut = add_to_nearby(grass, field, grid, one_cut, names.CUT, lambda x: stubble(tiles=x).o.tiles)
    hand_on(tree, switched(is_over(now.heads, field), grass, cut), field)
