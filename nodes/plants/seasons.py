"""A scatter through the year."""

from ...art.leaves import FIRST_KEPT, ROWS, TWIGS
from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group, live_modifier_group
from ...formulas.basics import FLAT, LUMINANCE, mix_vectors, scaled, times, vector
from ...formulas.seasons import year
from ..basics import (
    hand_on,
    in_world,
    instance_count,
    joined,
    keep,
    opened,
    position,
    read,
    store,
    switched,
    with_alpha,
    without,
)
from .instances import MODEL
from .models import instanced

# A crown loses its leaves in this many steps.
_STEPS = 3
# This share of the cards that have lost their leaves shows twigs.
_TWIGGY = 0.6


@geometry_group("Shed Leaves")
def shed_leaves(tree: Builder) -> None:
    """Models on which a share of the cards has turned to twigs, or is gone."""
    models, share = tree.inputs.geometry("Models"), tree.inputs.float("Share")
    leaf, chance = read(names.LEAF, "vector"), read(names.TONE, "vector").z
    row = (leaf.y.face.evaluate() * ROWS).floor()
    is_shed = (leaf.z > 0.5) & (row < FIRST_KEPT) & (chance < share)
    models = keep(models, ~is_shed | ((chance * 17.0).fraction() < _TWIGGY), "face")
    twigs = leaf + vector(y=(TWIGS - row) / ROWS, z=names.IS_TWIG - 1.0)
    store(models, names.LEAF, twigs, "vector", where=is_shed) >> tree.outputs.geometry("Models")


def _color(name: str) -> Socket:
    return read(name, "vector")


@live_modifier_group("Turn Plants")
def turn_plants(tree: Builder) -> None:
    """Gives each plant its colors and its leaves for the time of year."""
    given, field = opened(tree)
    season, get = tree.inputs.float("Season", 1.0), field.get
    random = g.SeparateColor(read(names.BEND, "color")).o.alpha
    late = (random * 19.0).fraction()
    now, turns = year(season, 1.0 - late), ~get.boolean("evergreen")
    with framed("Colors"):
        leaf, highlight = _color(names.LEAF_COLOR), _color(names.HIGHLIGHT_COLOR)
        first, last = (scaled(get.color(f"{x}autumn_color"), 1.0) for x in ("", "late_"))
        autumn = mix_vectors(first, last, late * late)
        dead = mix_vectors(autumn, scaled((1.0, 0.7, 0.45), autumn.dot(LUMINANCE) * 0.8), 0.75)
        autumn = mix_vectors(autumn, dead, now.withered)
        sunlit = mix_vectors(
            times(autumn, (1.15, 1.4, 1.3)), (1.0, 0.72, 0.16), 0.25 - now.withered * 0.2
        )
        young = mix_vectors(leaf, highlight, now.fresh * 0.45 * turns)
    with framed("The highlight's alpha is 0 on what takes snow"):
        shade = g.SeparateColor(read(names.LEAF_COLOR, "color")).o.alpha
        colors = {
            names.LEAF_COLOR: with_alpha(mix_vectors(young, autumn, now.turned * turns), shade),
            names.HIGHLIGHT_COLOR: with_alpha(
                mix_vectors(highlight, sunlit, now.turned * turns), 0.0
            ),
        }
        plants = given
        for name, color in colors.items():
            plants = store(plants, name, color, "color", "instance")
    with framed("Fewer leaves"):
        models = get.geometry("models")
        shed = [shed_leaves(models=models, share=(n + 1) / _STEPS + 1e-3) for n in range(_STEPS)]
        number = round(now.withered * _STEPS) * instance_count(models) + read(MODEL, "integer")
        points = g.InstancesToPoints(plants, position=position() * FLAT)
        bare = in_world(instanced(without(points, "radius"), joined(models, *shed), number))
        sheds = turns & ~get.boolean("is_own") & (season > 2.0) & (season < 4.0)
    turned = switched(sheds, plants, bare)
    hand_on(tree, switched(get.boolean("seasonal"), given, turned), field)
