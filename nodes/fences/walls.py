"""A dry stone wall: courses of stones that overlap their joints, a cope, and piers."""

from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, UP, heading, mix, mix_vectors, scaled, smoothstep, vector
from ..basics import chance, keep, moved, position, read, store
from ..structures.pieces import stones
from .line import left_of
from .plan import IS_STOUT
from .site import is_free, lowest_around, on_land
from .stretches import (
    FROM,
    LENGTH,
    PART,
    PREFIX,
    RUN,
    Span,
    along,
    divided,
    is_inner,
    joint_chance,
    repeated,
    with_span,
)
from .timbers import SUNK, decay, give_pieces, size_of

# A pier is this many times as wide as its wall.
PIER = 1.25
# The height of a course and of the cope, in a wall 1.2 m high.
_COURSE_HEIGHT, _COPE_HEIGHT = 0.27, 0.22
# The top of a wall is this share of the width of its foot.
_BATTER = 0.74
_COURSE, _SINKING = f"{PREFIX}course", f"{PREFIX}sinking"


@geometry_group("Wall Noise")
def wall_noise(tree: Builder) -> None:
    """What varies slowly along a wall: how much of it has tumbled, and its moss."""
    place = vector(
        read(FROM) + read(LENGTH) * 0.5, read(RUN) * 7.3, tree.inputs.integer("Seed") % 997
    )
    slow = scaled(g.NoiseTexture(place * (0.3, 1.0, 1.7), scale=1.0, detail=0.0).o.color, 1.0)
    ruin = decay(tree.inputs.float("Wear"))
    edge = mix(0.72, 0.42, ruin)
    smoothstep(edge, edge + 0.3, slow.x) * ruin.sqrt() >> tree.outputs.float("Tumbled")
    smoothstep(0.3, 0.7, slow.y) * 0.9 + chance(31) * 0.6 >> tree.outputs.float("Moss")


def _stone_color() -> Socket:
    """A few stones are of a browner or a darker rock."""
    with framed("Color"):
        odd = mix_vectors((1.0, 0.84, 0.66), (0.7, 0.71, 0.76), chance(41) > 0.6)
        return mix_vectors((1.0, 1.0, 1.0), odd, chance(42) < 0.22)


@geometry_group("Wall Courses")
def wall_courses(tree: Builder) -> None:
    """The body of a wall, and the stones that have fallen from it."""
    given, runs = tree.inputs.geometry("Sections"), tree.inputs.geometry("Runs")
    site, thickness = tree.inputs.bundle("Site"), tree.inputs.float("Thickness")
    top, course_height = tree.inputs.float("Top"), tree.inputs.float("Course Height")
    slow = wall_noise(wear=tree.inputs.float("Wear"), seed=tree.inputs.integer("Seed")).o
    span, course = Span.read(), read(_COURSE)
    with framed("Each course has its joints in other places than the one below"):
        count = (top / course_height + 0.5).floor().max(1.0)
        rise, courses = top / count, store(repeated(given, count), _COURSE, read(PART))
        laid = divided(courses, read(LENGTH) / (course_height * mix(1.9, 1.5, course / count)))
        start, end = (
            joint_chance(x).x * 0.27 + (course % 2.0 - 0.5) * 0.45 * is_inner(x) + x for x in (0, 1)
        )
        laid = with_span(
            laid,
            start=on_land(site, along(runs, start - 0.07)),
            end=on_land(site, along(runs, end + 0.07)),
        )
    with framed("The lowest course reaches into the ground on both sides"):
        middle = span.at(0.5, 0.0)
        sinking = middle.z - lowest_around(site, thickness * 0.7, middle) + SUNK
        laid = store(laid, _SINKING, sinking, where=course < 0.5)
        stands = course < (count + 1.0) * (1.0 - slow.tumbled * 0.8)
        parts = g.SeparateGeometry.point(laid, stands).o
    with framed("Some stones are tall enough for two courses, and stand out from the face"):
        is_tall = (chance(43) < 0.13) & (course < count - 1.5)
        extra = rise * (chance(44) * 0.14 + is_tall * 0.75)
        level = (course + 0.5) * rise + (extra * is_tall - read(_SINKING)) * 0.5
        tilt = (chance(45) - 0.5) * rise * 0.12
        width = thickness * mix(1.0, _BATTER, course / count)
        width = width + rise * (chance(46) * 0.16 + is_tall * 0.2 - 0.12)
        aside = scaled(span.left(), (chance(47) - 0.5) * rise * 0.1)
    standing = stones(
        points=parts.selection,
        start=span.at(0.0, level - tilt) + aside,
        end=span.at(1.0, level + tilt) + aside,
        side=scaled(span.left(), width),
        up=vector(z=rise * 1.14 + extra + read(_SINKING)),
        color=_stone_color(),
        moss=slow.moss,
        roughness=0.7,
    )
    with framed("Fallen stones lie to both sides, half in the grass"):
        away = (thickness * 0.5 + rise * (chance(48) * 4.0 + 0.6)) * (chance(49) - 0.5).sign()
        fallen = moved(parts.inverted, on_land(site, middle + scaled(span.left(), away)))
        fallen = keep(fallen, (chance(50) < 0.5) & is_free(site, position(), rise * 1.5))
        way = scaled(heading(chance(51) * 6.3), rise * 0.8)
        ends = [on_land(site, position() + way * x) + vector(z=rise * 0.2) for x in (-1.0, 1.0)]
    lying = stones(
        points=fallen,
        start=ends[0],
        end=ends[1],
        side=scaled(left_of(way), rise * 1.3),
        up=vector(z=rise),
        color=_stone_color(),
        moss=1.3,
        roughness=1.0,
    )
    give_pieces(tree, standing.o, lying.o)


@geometry_group("Wall Cope")
def wall_cope(tree: Builder) -> None:
    """Stones on edge along the top of a wall, taller and shorter in turn."""
    given, runs = tree.inputs.geometry("Sections"), tree.inputs.geometry("Runs")
    site, thickness = tree.inputs.bundle("Site"), tree.inputs.float("Thickness")
    top, height, span = tree.inputs.float("Top"), tree.inputs.float("Height"), Span.read()
    slow = wall_noise(wear=tree.inputs.float("Wear"), seed=tree.inputs.integer("Seed")).o
    with framed("Side by side, where the wall is whole"):
        laid = keep(divided(given, read(LENGTH) / (height * 0.85)), slow.tumbled < 0.02)
        start, end = (joint_chance(x).x * 0.22 + x * 1.16 - 0.08 for x in (0, 1))
        laid = with_span(
            laid, start=on_land(site, along(runs, start)), end=on_land(site, along(runs, end))
        )
    with framed("They lean on each other"):
        tall = height * (read(PART) % 2.0 * 0.2 + chance(43) * 0.16 + 1.05)
        level = top + tall * 0.5 - height * 0.25
        lean = scaled((span.way() * FLAT).normalize(), chance(44) * 0.2 + 0.08)
    built = stones(
        points=laid,
        start=span.at(0.0, level),
        end=span.at(1.0, level),
        side=scaled(span.left(), thickness * (chance(45) * 0.16 + _BATTER)),
        up=scaled(lean + UP, tall),
        color=_stone_color(),
        moss=slow.moss,
        roughness=0.75,
    )
    give_pieces(tree, built.o)


@geometry_group("Piers")
def piers(tree: Builder) -> None:
    """Square pillars of stones that lie crosswise in pairs, under a slab and a round stone."""
    posts, site = tree.inputs.geometry("Posts"), tree.inputs.bundle("Site")
    height, width = tree.inputs.float("Height"), tree.inputs.float("Width")
    span, size = Span.read(), size_of(height)
    with framed("Layers, from under the lowest ground"):
        posts = keep(posts, read(IS_STOUT) > 0.5)
        posts = store(posts, _SINKING, position().z - lowest_around(site, width * 0.71) + SUNK)
        whole = height * 1.08 + read(_SINKING)
        count = (whole / (size * 0.27) + 0.5).floor().max(1.0)
        laid = repeated(store(repeated(posts, count), _COURSE, read(PART)), 2.0)
        middle = span.at(0.0, (read(_COURSE) + 0.5) * whole / count - read(_SINKING))
    with framed("Two stones in each"):
        is_turned = read(_COURSE) % 2.0
        way = scaled(
            mix_vectors(span.way(), span.left(), is_turned), width * (chance(43) * 0.08 + 0.96)
        )
        across = scaled(left_of(way), width)
        middle = middle + scaled(across, read(PART) * 0.48 - 0.24)
    body = stones(
        points=laid,
        start=middle - way * 0.5,
        end=middle + way * 0.5,
        side=across * 0.55,
        up=vector(z=whole / count * 1.12),
        color=_stone_color(),
        moss=chance(31),
        roughness=0.5,
    )
    with framed("A slab, and a smaller stone on that"):
        side = width * mix(1.14, 0.6, read(PART))
        middle = span.at(0.0, height * 1.08 + size * mix(0.05, 0.17, read(PART)))
        way = scaled(span.way(), side * 0.5)
    caps = stones(
        points=repeated(posts, 2.0),
        start=middle - way,
        end=middle + way,
        side=scaled(span.left(), side),
        up=vector(z=size * mix(0.15, 0.17, read(PART))),
        moss=1.2,
        roughness=mix(0.6, 1.0, read(PART)),
    )
    give_pieces(tree, body.o, caps.o)


@geometry_group("Dry Stone Wall")
def dry_stone_wall(tree: Builder) -> None:
    """A wall along sections, with a pier on each stout post."""
    given = {x.lower(): tree.inputs.geometry(x) for x in ("Sections", "Runs")}
    posts, site = tree.inputs.geometry("Posts"), tree.inputs.bundle("Site")
    height, thickness = tree.inputs.float("Height"), tree.inputs.float("Thickness")
    cope = (size_of(height) * _COPE_HEIGHT).min(height * 0.4)
    given |= {"site": site, "thickness": thickness, "top": height - cope}
    given |= {"wear": tree.inputs.float("Wear"), "seed": tree.inputs.integer("Seed")}
    give_pieces(
        tree,
        wall_courses(course_height=size_of(height) * _COURSE_HEIGHT, **given).o,
        wall_cope(height=cope, **given).o,
        piers(posts=posts, site=site, height=height, width=thickness * PIER).o,
    )
