"""A scatter through the year."""

from ...art.leaves import GRID, place_of
from ...core import attributes as names
from ...core.attributes import Card
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket
from ...core.trees import framed, geometry_group, live_modifier_group
from ...formulas.basics import FLAT, LUMINANCE, above, mix, mix_vectors, scaled, times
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


@geometry_group("Shed Leaves")
def shed_leaves(tree: Builder) -> None:
    """Models on which a share of the leaves has turned to twigs or is gone, or else in blossom."""
    models, share = tree.inputs.geometry("Models"), tree.inputs.float("Share")
    is_spring = tree.inputs.float("Spring", description="Above one half, the buds are open") > 0.5
    leaf, chance = read(names.LEAF, "vector"), read(names.TONE, "vector").z

    def shows(first: Card, last: Card) -> Socket:
        return (leaf.z > first - 0.5) & (leaf.z < last + 0.5)

    with framed("What falls"):
        is_shed = shows(Card.LEAF, Card.BUD) & (chance < share)
        is_gone = is_shed & ((chance * 17.0).fraction() > names.TWIGGY)
        is_gone |= shows(Card.FRUIT, Card.FRUIT) & (share > 0.2)
        is_gone |= shows(Card.FRUIT, Card.FLOWER) & is_spring
    with framed("Twigs and blossom are other drawings on the same cards"):
        is_open = shows(Card.BUD, Card.BUD) & is_spring
        twigs, blossom = (*place_of("twigs"), Card.TWIG), (*place_of("blossom"), Card.BLOSSOM)
        within = times(leaf, (*GRID, 0)).fraction()
        other = (within + mix_vectors(twigs, blossom, is_open)) / (*GRID, 1)
    models = store(
        keep(models, ~is_gone, "face"), names.LEAF, other, "vector", where=is_shed | is_open
    )
    models >> tree.outputs.geometry("Models")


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
    with framed("Flowers"):
        flower = mix_vectors(_color(names.FLOWER_COLOR), (0.26, 0.17, 0.1), now.withered * 0.85)
        is_spring = above(now.fresh, 0.5) * turns
        flower = mix_vectors(flower, scaled(get.color("blossom_color"), 1.0), is_spring)
    with framed("The highlight's alpha is 0 on what takes snow"):
        shade = g.SeparateColor(read(names.LEAF_COLOR, "color")).o.alpha
        colors = {
            names.LEAF_COLOR: with_alpha(mix_vectors(young, autumn, now.turned * turns), shade),
            names.HIGHLIGHT_COLOR: with_alpha(
                mix_vectors(highlight, sunlit, now.turned * turns), 0.0
            ),
            names.FLOWER_COLOR: flower,
        }
        plants = given
        for name, color in colors.items():
            plants = store(plants, name, color, "color", "instance")
    with framed("Fewer leaves, or blossom"):
        models = get.geometry("models")
        shed = [shed_leaves(models=models, share=(n + 1) / _STEPS + 1e-3) for n in range(_STEPS)]
        is_winter = (season > 2.0) & (season < 4.0)
        is_blooming = get.boolean("blooms") & ((season < 1.0) | (season > 3.0))
        shed = [switched(is_winter, models, step) for step in shed]
        shed.append(switched(is_blooming, models, shed_leaves(models=models, spring=1.0)))
        step = round(mix(now.withered * _STEPS, _STEPS + 1.0, is_spring))
        number = step * instance_count(models) + read(MODEL, "integer")
        points = g.InstancesToPoints(plants, position=position() * FLAT)
        bare = in_world(instanced(without(points, "radius"), joined(models, *shed), number))
        sheds = turns & ~get.boolean("is_own") & (is_winter | is_blooming)
    turned = switched(sheds, plants, bare)
    hand_on(tree, switched(get.boolean("seasonal"), given, turned), field)
