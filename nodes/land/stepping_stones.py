"""Stepping stones: round slabs a stride apart, which stand on the bed."""

import math

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder
from ...core.trees import framed, geometry_group
from ...formulas.basics import heading, mix, scaled, smoothstep, vector
from ..basics import (
    chance,
    index,
    keep,
    moved,
    point_count,
    position,
    read,
    realized,
    sample,
    store,
    without,
)
from .decks import LENGTH, Deck, beside, jitter, numbers
from .spans import DECK
from .stone_arches import STONE

_STRIDE, _SIDES = 0.64, 9
# The rings of a stone from its foot to its top: the radius, and how far under the top each lies.
# The lowest goes down into the bed.
_RADII, _DROPS = (1.12, 1.04, 0.98, 0.8), (0.0, 0.14, 0.045, 0.0)
# The middle of a stone's top, and its radius, its height and a random number, and the bed.
_TOP, _SHAPE, _BED = "gs_deck_top", "gs_deck_shape", "gs_deck_bed"


@geometry_group("Stepping Stones")
def stepping_stones(tree: Builder) -> None:
    """Stones along each span. A wide path has several side by side."""
    decks, (place, counts) = Deck.of(tree), numbers()
    # The number side by side is odd, so that a walker in the middle finds a stone.
    lanes = (read(DECK, "vector").y / _STRIDE * 0.5).floor() * 2.0 + 1.0
    points = decks.grid(9, read(LENGTH) / _STRIDE - 0.5, lanes)
    with framed("They zigzag"):
        step = read(LENGTH) / counts.x
        deck = decks.at((place.x + 0.5 + jitter(1, 0.06)) * step)
        lane = ((place.y + 0.5) / counts.y * 2.0 - 1.0) * deck.half_width
        top = beside(deck, lane + (place.x % 2.0 - 0.5) * 0.2 + jitter(2, 0.05), jitter(3, 0.012))
    with framed("Each stands on the bed, and none lies buried in a bank"):
        ground = decks.ground(top, deck.lowest)
        shape = vector(
            step.min(_STRIDE) * mix(0.4, 0.5, chance(4)),
            top.z - ground.min(deck.lowest) + 0.2,
            chance(5),
        )
        found = {_TOP: top, _SHAPE: shape, _BED: vector(z=ground)}
        given, points = points, g.Points(point_count(points), radius=0.0).o[0]
        for name, value in found.items():
            points = store(points, name, sample(given, value, index(), "vector"), "vector")
        points = keep(points, read(_TOP, "vector").z > read(_BED, "vector").z + 0.015)
    with framed("Rings of vertices"):
        prism = g.Cylinder(_SIDES, len(_RADII) - 1, depth=len(_RADII) - 1.0).o.mesh
        mesh = realized(g.InstanceOnPoints(points, instance=prism).o.instances)
        top, shape = read(_TOP, "vector"), read(_SHAPE, "vector")
        ring = round(position().z + (len(_RADII) - 1) / 2)
        radius, drop = (g.IndexSwitch.float(ring, x).o.output for x in (_RADII, _DROPS))
    with framed("No two are alike"):
        corner = index() % _SIDES
        flaws = g.WhiteNoiseTexture(vector(corner, shape.z)).o.color
        angle = position().y.atan2(position().x) + flaws.r * 0.4
        radius *= shape.x * (0.86 + flaws.g * 0.24 + (angle * 2.0).cos() * 0.12)
        offset = scaled(heading(angle + shape.z * math.tau), radius)
        drop = (ring == 0).switch.float(drop * (0.7 + flaws.b * 0.6), shape.y)
    with framed("Dry and pale on top, dark and mossy by the water"):
        damp = smoothstep(0.02, 0.09, drop)
        values = {
            names.TINT: scaled(STONE, mix(0.75, 1.1, shape.z)),
            names.FINISH: vector(damp * 0.45 + shape.z * 0.25, damp * 0.75),
            names.GRAIN: top + offset,
        }
        for name, value in values.items():
            mesh = store(mesh, name, value, "vector")
        mesh = g.SetShadeSmooth.face(
            moved(mesh, top + offset - vector(z=drop)), shade_smooth=False
        ).o.mesh
    mesh >> tree.outputs.geometry("Mesh")
    without(mesh, "gs_") >> tree.outputs.geometry("Boxes")
