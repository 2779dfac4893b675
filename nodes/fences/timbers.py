"""Posts, rails and pickets. Their sizes are those of a fence 1.2 m high, and grow with it."""

import math

from ...core.socket_types import Builder, Outputs, Socket, Value
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, UP, mix, mix_vectors, ramp, scaled, vector
from ..basics import chance, joined, keep, position, read, store
from ..structures.pieces import timber
from .plan import IS_STOUT
from .site import lowest_around, on_land
from .stretches import COUNT, PART, PREFIX, Span, is_inner, repeated

_POST, _PICKET_PITCH = 0.14, 0.17
# Posts and pickets reach this far into the ground.
SUNK = 0.12
_SIDE, _FOOT = f"{PREFIX}side", f"{PREFIX}foot"


def size_of(height: Socket) -> Socket:
    return (height / 1.2) ** 0.7


def post_radius(height: Socket) -> Socket:
    """Half the width of the stoutest post."""
    return size_of(height) * _POST * 0.65


def decay(wear: Socket) -> Socket:
    """How much has fallen down. A little wear only makes a fence crooked."""
    return ramp(wear, 1 / 0.7, -0.3 / 0.7)


def patchy_moss() -> Socket:
    """A factor of the fence's moss for each piece."""
    return chance(31) * 1.3 + 0.2


def give_pieces(tree: Builder, *pieces: Outputs) -> None:
    """Output the meshes and the boxes of some groups of pieces."""
    joined(*(x.mesh for x in pieces)) >> tree.outputs.geometry("Mesh")
    joined(*(x.boxes for x in pieces)) >> tree.outputs.geometry("Boxes")


def board(
    points: Socket, start: Socket, end: Socket, thickness: Value, width: Value, **look: Value
) -> Outputs:
    """Timber that lies flat in the plane of a span."""
    left = Span.read().left()
    across = (end - start).cross(left).normalize()
    shape = {"side": scaled(across, width), "up": scaled(left, thickness)}
    return timber(points=points, start=start, end=end, moss=patchy_moss(), **shape, **look).o


@geometry_group("Timber Posts")
def timber_posts(tree: Builder) -> None:
    """A post on each point. Those at ends, corners and junctions are stouter and taller."""
    posts, site = tree.inputs.geometry("Posts"), tree.inputs.bundle("Site")
    height, rough = tree.inputs.float("Height"), tree.inputs.float("Roughness")
    span, stout = Span.read(), read(IS_STOUT)
    with framed("Sizes"):
        width = size_of(height) * _POST * mix((chance(32) - 0.5) * rough * 0.3 + 1.0, 1.3, stout)
        depth = lowest_around(site, width) - position().z - SUNK
        top = height * mix(chance(33) * rough * 0.14 + 1.0, 1.14, stout)
    built = timber(
        points=posts,
        start=span.at(0.0, depth),
        end=span.at(0.0, top),
        side=scaled(span.left(), width),
        up=scaled(span.way().normalize(), width),
        point=width * tree.inputs.float("Point"),
        color=(0.84, 0.82, 0.82),
        moss=patchy_moss(),
        roughness=rough,
    )
    give_pieces(tree, built.o)


@geometry_group("Rails")
def rails(tree: Builder) -> None:
    """Split rails, nailed to one side of the posts and then to the other."""
    spans, site = tree.inputs.geometry("Spans"), tree.inputs.bundle("Site")
    height, wear, span = tree.inputs.float("Height"), tree.inputs.float("Wear"), Span.read()
    size = size_of(height)
    with framed("They reach past the posts, except into a gate or a corner"):
        spans = store(
            spans, _SIDE, vector(is_inner(0), is_inner(1), read(PART) % 2.0 - 0.5), "vector"
        )
        found = repeated(spans, (height / size / 0.42).clamp(1.0, 6.0))
        found, side = keep(found, chance(34) >= decay(wear) * 0.3), read(_SIDE, "vector")
        past = size * (chance(35) * 0.12 + 0.12) / span.way().length()
    with framed("Their ends"):
        level = height * mix(0.04, 0.87, (read(PART) + 1.0) / read(COUNT))
        slip = size * (wear * 0.16 + 0.04)
        aside = scaled(span.left(), side.z * size * 0.12)
        start = span.at(-past * side.x, level + (chance(36) - 0.5) * slip) + aside
        end = span.at(past * side.y + 1.0, level + (chance(37) - 0.5) * slip) + aside
    with framed("Some have dropped to the ground at one end"):
        has_fallen = chance(38) < decay(wear) * 0.25
        end = has_fallen.switch.vector(end, on_land(site, span.at(0.88, 0.0) + aside))
    with framed("Sizes"):
        width = size * (chance(39) * 0.04 + 0.1)
        sag = wear * chance(40) * span.way().length() * 0.045
    give_pieces(
        tree, board(found, start, end, size * 0.06, width, sag=sag, roughness=wear * 0.4 + 0.6)
    )


@geometry_group("Pickets")
def pickets(tree: Builder) -> None:
    """Pointed boards on two rails. Their tops dip between the posts, or arch on a gate."""
    spans, site = tree.inputs.geometry("Spans"), tree.inputs.bundle("Site")
    height, wear, span = tree.inputs.float("Height"), tree.inputs.float("Wear"), Span.read()
    hangs, size = tree.inputs.boolean("Hangs", description="They are a gate's"), size_of(height)
    with framed("Rails"):
        level = height * mix(0.27, 0.66, read(PART))
        ends = span.at(0.0, level), span.at(1.0, level)
        sag = wear * span.way().length() * 0.02 * ~hangs
        held = board(repeated(spans, 2.0), *ends, size * 0.04, size * 0.08, sag=sag, roughness=0.2)
    with framed("Evenly between the posts"):
        length = (span.way() * FLAT).length()
        margin = (size * _POST * 0.6 / length).min(0.3) * ~hangs
        found = repeated(spans, length * (1.0 - margin * 2.0) / (size * _PICKET_PITCH))
        share = mix(margin, 1.0 - margin, (read(PART) + 0.5) / read(COUNT))
        found = keep(found, hangs | (chance(34) >= decay(wear) * 0.28))
    with framed("Each stands in the ground, whatever the rails do"):
        aside = scaled(span.left(), size * 0.028)
        foot = span.at(share, height * 0.1) + aside
        sunk = mix_vectors(on_land(site, foot) - vector(z=SUNK / 2), foot, hangs)
        found = store(found, _FOOT, sunk, "vector")
    with framed("Tops"):
        curve = (share * math.pi).sin() * hangs.switch.float(-0.1, 0.08)
        broken = (chance(35) < decay(wear) * 0.15) * chance(36) * 0.25
        top = span.at(share, height * (curve + 0.97 + (chance(37) - 0.5) * wear * 0.14 - broken))
        top = top + aside + scaled(span.way().normalize(), (chance(38) - 0.5) * wear * size * 0.2)
        top = top.max(read(_FOOT, "vector") * UP + vector(-1e9, -1e9, height * 0.4))
    upright = board(
        found,
        read(_FOOT, "vector"),
        top,
        size * 0.028,
        size * 0.105,
        point=size * 0.085,
        roughness=wear * 0.6 + 0.2,
    )
    give_pieces(tree, held, upright)
