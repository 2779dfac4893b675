"""Stone bridges: a ring of wedges for each arch, coursed walls with a coping, and a paved way."""

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Outputs, Socket, Value
from ...core.trees import framed, geometry_group
from ...formulas.basics import UP, mix, mix_vectors, scaled, smoothstep, vector
from ..basics import chance, keep, position, read, store, without
from ..lines import spline_index
from ..structures.pieces import stones
from .decks import LENGTH, Deck, at_height, beside, hand_out, jitter, numbers, side, swept
from .spans import ARCH_DECK, ARCH_PITCH, BANK, DECK, OPENING, WIDEST_ARCH

STONE = (0.5, 0.46, 0.39)
_WARM, _DRESSED, _PAVING = (0.52, 0.4, 0.27), (0.66, 0.59, 0.47), (0.55, 0.45, 0.32)
_MORTAR = (0.2, 0.18, 0.16)
# The walls are this thick, and this many courses of them stand over the deck.
WALL, _PARAPET = 0.28, 2
_COURSE, _BLOCK, _WEDGE, _RING, _PIER = 0.21, 0.46, 0.24, 0.34, 0.9


def _arch_count() -> Socket:
    width = read(OPENING, "vector").dot((-1.0, 1.0, 0.0))
    return (width > WIDEST_ARCH + 0.4).switch.float(1.0, (width / ARCH_PITCH).ceil())


def _pitch() -> Socket:
    """The distance from one arch's middle to the next."""
    return (read(OPENING, "vector").dot((-1.0, 1.0, 0.0)) + _PIER) / _arch_count()


@geometry_group("Nearest Arch")
def nearest_arch(tree: Builder) -> None:
    """The circle of the arch that is nearest to a place along a piece's span."""
    decks, opening, pitch = Deck.of(tree), read(OPENING, "vector"), _pitch()
    start = opening.x - _PIER * 0.5
    number = ((tree.inputs.float("Along") - start) / pitch).floor().clamp(0.0, _arch_count() - 1.0)
    middle, half = start + (number + 0.5) * pitch, (pitch - _PIER) * 0.5
    with framed("The crown keeps under a sloping deck. A high arch stands on upright sides"):
        before, deck, after = (decks.at(middle + half * x).middle.z for x in (-0.45, 0.0, 0.45))
        crown = deck.min(before.min(after) + 0.08) - ARCH_DECK
        rise = (crown - opening.z + 0.03).max(0.1).min(half * 0.9)
        radius = (half * half + rise * rise) / (rise * 2.0)
    middle >> tree.outputs.float("Middle")
    half >> tree.outputs.float("Half Span")
    radius >> tree.outputs.float("Radius")
    (crown - radius) >> tree.outputs.float("Center", description="Its height")


def _arch(decks: Deck, along: Value) -> Outputs:
    return nearest_arch(along=along, **decks._asdict()).o


def _wall_line(deck: Outputs, proud: Value = 0.0) -> Socket:
    return beside(deck, side() * (deck.half_width + WALL * 0.5 + 0.03 + proud))


@geometry_group("Arch Rings")
def arch_rings(tree: Builder) -> None:
    """The wedges around each arch, on both faces. The keystone is the largest."""
    decks, place = Deck.of(tree), numbers()[0]
    each = (_pitch() / _WEDGE * 0.5).floor().min(1400.0 / _arch_count()).floor() * 2.0 + 1.0
    wedges = decks.grid(5, each * _arch_count(), 2.0)
    with framed("Its arch, and its angle in that"):
        number = ((place.x + 0.5) / each).floor()
        arch = _arch(decks, read(OPENING, "vector").x + (number + 0.4) * _pitch())
        share = (place.x - number * each + 0.5) / each * 2.0 - 1.0
        widest = (arch.half_span / arch.radius).asin()
        angle, is_key = share * widest, abs(share) < 0.5 / each
    with framed("Its place"):
        deck = decks.at(arch.middle + arch.radius * angle.sin())
        outward = scaled(deck.ahead, angle.sin()) + vector(z=angle.cos())
        inner = at_height(
            _wall_line(deck, is_key * 0.03 + 0.05), arch.center + arch.radius * angle.cos()
        )
        length = _RING + is_key * 0.12 + (place.x % 2.0) * 0.05 + jitter(1, 0.025)
        width = (arch.radius + length * 0.7) * widest * 2.0 / each + 0.015 + is_key * 0.04
    with framed("It lies across the wall, with its dark side inward"):
        middle, half = (
            inner + scaled(outward, length * 0.5 - 0.02),
            scaled(deck.left, WALL * 0.5 + 0.02),
        )
        wedges = keep(
            wedges, ~decks.is_in_the_way(middle) | (middle.z + length * 0.5 < deck.middle.z)
        )
    hand_out(
        tree,
        stones(
            points=wedges,
            start=middle - half,
            end=middle + half,
            side=scaled(outward.cross(deck.left), width),
            up=scaled(outward, length),
            color=_DRESSED,
            moss=smoothstep(0.5, 1.0, abs(share)) * 0.4,
            roughness=0.4,
        ),
    )


@geometry_group("Arch Walls")
def arch_walls(tree: Builder) -> None:
    """Courses that follow the deck, from the coping down into the ground, around the arches."""
    decks, (place, counts) = Deck.of(tree), numbers()
    with framed("As many courses as the deepest place needs. The water hides the rest"):
        deck = read(DECK, "vector")
        floor = read(BANK, "vector").y.max(deck.z - 0.5)
        tallest = g.FieldMinAndMax.point.float(deck.x - floor, spline_index()).o.max
        blocks = decks.grid(6, read(LENGTH) / _BLOCK + 1.0, 2.0, tallest / _COURSE + _PARAPET + 2.0)
    with framed("Each course overlaps the joints of the next"):
        step = read(LENGTH) / (counts.x - 1.0)

        def joint(number: Socket) -> Socket:
            wander = g.WhiteNoiseTexture(vector(number, place.y, place.z)).o.value * 0.56 - 0.28
            return ((number + wander - 0.25 - place.z % 2.0 * 0.5) * step).clamp(0.0, read(LENGTH))

        first, last = (
            joint(place.x),
            (place.x > counts.x - 1.5).switch.float(joint(place.x + 1.0), read(LENGTH)),
        )
        is_coping, along = place.z < 0.5, (first + last) * 0.5
        height = is_coping.switch.float(_COURSE, 0.13)
        rise = (_PARAPET - place.z) * _COURSE + height * 0.5 - 0.03
    with framed("A stone ends where it meets an arch"):
        deck, arch = decks.at(along), _arch(decks, along)
        bottom = deck.middle.z + rise - height * 0.3
        over = (bottom - arch.center).max(0.0)
        opened = (arch.radius * arch.radius - over * over).max(0.0).sqrt().min(arch.half_span)
        is_before, is_cut = along < arch.middle, opened > 0.0
        last = (is_cut & is_before).switch.float(last, last.min(arch.middle - opened))
        first = (is_cut & ~is_before).switch.float(first, first.max(arch.middle + opened))
    with framed("Its ends"):
        proud, lift = jitter(1, 0.018), vector(z=rise + jitter(2, 0.012) * (is_coping + 0.6))
        start, end = (_wall_line(decks.at(x), proud) + lift for x in (first - 0.012, last + 0.012))
        is_hidden = bottom + _COURSE < (deck.lowest - 0.15).max(deck.water - 0.5)
        half = scaled(deck.left, WALL * 0.5 + 0.02)
        bars = (rise > 0.0) & decks.is_in_the_way(
            *(x + face for x in (start, end) for face in (half, -half))
        )
        blocks = keep(blocks, (last - first > 0.07) & ~is_hidden & ~bars)
    with framed("Moss climbs from the ground, and the stones by the water are dark"):
        damp = smoothstep(0.55, 0.0, bottom - deck.lowest.max(deck.water))
        color = is_coping.switch.vector(mix_vectors(STONE, _WARM, chance(3) ** 2.5), _DRESSED)
        color = scaled(color, 1.0 - smoothstep(0.25, 0.0, bottom - deck.water) * 0.4)
        across = scaled(deck.left, WALL + is_coping * 0.07)
    hand_out(
        tree,
        stones(
            points=blocks,
            start=start,
            end=end,
            side=across,
            up=scaled(UP, height + 0.02),
            color=color,
            moss=damp * 0.5 + chance(4) * 0.3,
            roughness=0.6,
        ),
    )


@geometry_group("Arch Pillars")
def arch_pillars(tree: Builder) -> None:
    """A capped pillar at each end of the walls, and a pointed buttress on each pier."""
    decks, (place, counts) = Deck.of(tree), numbers()
    blocks = decks.grid(7, _arch_count() + 1.0, 2.0, 5.0)
    with framed("Its place"):
        is_end = (place.x < 0.5) | (place.x > counts.x - 1.5)
        pier = read(OPENING, "vector").x - _PIER * 0.5 + place.x * _pitch()
        deck = decks.at(is_end.switch.float(pier, mix(0.16, read(LENGTH) - 0.16, place.x.sign())))
        middle = _wall_line(deck, is_end.switch.float(WALL * 0.5, 0.1))
    with framed("Its course. The lowest reaches into the ground"):
        ground, is_cap = decks.ground(middle, deck.lowest), place.z < 0.5
        head = is_end.switch.float(middle.z - 0.1, middle.z + 0.82)
        course = is_end.switch.float((head - ground.max(deck.water)).max(0.6) * 0.25, 0.23)
        top = head - (place.z - 0.35).max(0.0) * course
        bottom = head - (place.z + 0.65) * course
        bottom = (place.z > 3.5).switch.float(bottom, bottom.min(ground.min(deck.lowest) - 0.25))
    with framed("A buttress is turned to cut the water"):
        size = is_end.switch.float(0.66 - is_cap * 0.14, 0.42 + is_cap * 0.08) + jitter(1, 0.015)
        turn = is_end.switch.float(0.785, 0.0) + jitter(2, 0.06)
        way = scaled(deck.ahead, turn.cos() * size) + scaled(deck.left, turn.sin() * size)
        corners = (middle + scaled(deck.ahead, x) for x in (-0.25, 0.25))
        blocks = keep(blocks, ~(is_end & decks.is_in_the_way(*corners)))
        middle, half = at_height(middle, (top + bottom) * 0.5), scaled(way, 0.5)
    hand_out(
        tree,
        stones(
            points=blocks,
            start=middle - half,
            end=middle + half,
            side=way.cross(UP),
            up=vector(z=top - bottom + 0.025),
            color=is_cap.switch.vector(STONE, _DRESSED),
            moss=place.z * 0.1 + 0.2,
            roughness=0.5,
        ),
    )


@geometry_group("Arch Paving")
def arch_paving(tree: Builder) -> None:
    """Flagstones in staggered rows, whose tops are the deck."""
    decks, (place, counts) = Deck.of(tree), numbers()
    size = (read(LENGTH) * read(DECK, "vector").y / 900.0).sqrt().max(0.3)
    flags = decks.grid(8, read(LENGTH) / size, read(DECK, "vector").y * 1.5 / size + 1.0)
    with framed("Its row"):
        step = read(LENGTH) / counts.x
        behind, deck, ahead = (decks.at((place.x + x) * step) for x in (0.0, 0.5, 1.0))
        up = scaled((ahead.middle - behind.middle).cross(deck.left).normalize(), 0.09)

    def joint(number: Socket) -> Socket:
        wander = g.WhiteNoiseTexture(vector(place.x, number)).o.value * 0.5 - 0.25
        share = (number + wander - 0.25 - place.x % 2.0 * 0.5) / (counts.y - 1.0)
        return (number > counts.y - 0.5).switch.float(share.clamp(0.0, 1.0), 1.0) * 2.0 - 1.0

    with framed("Its ends"):
        first, last = joint(place.y), joint(place.y + 1.0)
        start, end = (
            beside(deck, x * (deck.half_width + 0.06), jitter(1, 0.005)) - up * 0.5
            for x in (first, last)
        )
        across = (first + last) * 0.5 * deck.half_width
        way = scaled(beside(ahead, across) - beside(behind, across), 1.03)
        moss = smoothstep(0.55, 1.0, abs(first + last) * 0.5) * 0.42 + 0.05
        flags = keep(flags, (last - first) * deck.half_width > 0.05)
    hand_out(
        tree,
        stones(
            points=flags,
            start=start,
            end=end,
            side=way,
            up=up,
            color=mix_vectors(_PAVING, STONE, chance(2) * 0.7),
            moss=moss,
            roughness=0.45,
        ),
    )


@geometry_group("Arch Core")
def arch_core(tree: Builder) -> None:
    """The mortar behind the stones, whose underside is the vault."""
    decks, deck, along = Deck.of(tree), read(DECK, "vector"), g.SplineParameter().o.length
    with framed("The vault, or else the foundation"):
        arch = _arch(decks, along)
        off = abs(along - arch.middle)
        vault = arch.center + (arch.radius * arch.radius - off * off).max(0.0).sqrt() + 0.03
        top, half = deck.x - 0.03, deck.y + WALL - 0.04
        bottom = (off < arch.half_span + 0.1).switch.float(read(BANK, "vector").y - 0.4, vault)
        bottom = bottom.min(top - 0.05)
    with framed("The body"):
        mesh = swept(decks.spans, [(half, top), (half, bottom), (-half, bottom), (-half, top)])
    with framed("What the material reads"):
        boxes = mesh = g.SetShadeSmooth.face(without(mesh, "gs_"), shade_smooth=False).o.mesh
        mesh = store(mesh, names.TINT, _MORTAR, "vector")
        mesh = store(mesh, names.GRAIN, position(), "vector")
        mesh = store(mesh, names.FINISH, (0.25, 0.0, 0.0), "vector")
    mesh >> tree.outputs.geometry("Mesh")
    boxes >> tree.outputs.geometry("Boxes")


@geometry_group("Stone Arches")
def stone_arches(tree: Builder) -> None:
    """A stone bridge along each span."""
    decks, parts = (
        Deck.of(tree)._asdict(),
        (arch_walls, arch_rings, arch_pillars, arch_paving, arch_core),
    )
    hand_out(tree, *(part(**decks) for part in parts))
