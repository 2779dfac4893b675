"""The keys of a species file: the [shape] of each of the four growth forms.

Lengths are in units of the plant's height. The limits on the counts keep every species within the
same number of triangles.
"""

from dataclasses import replace

from ..art.leaf_drawings import FLOWERS, FRUITS, LEAVES
from ..art.pieces import BARKS
from ..core.setting import Setting, choice, factor, integer, number, other, switch, table

MOST_PROFILE_POINTS = 12


def _one_of(name: str, default: str, names: list[str], tip: str) -> Setting:
    return replace(choice(name, " ".join(names), tip), default=default)


def _leaf(default: str, *others: str) -> Setting:
    return _one_of("leaf", default, [*LEAVES, *others], "The drawing on each card")


def _bark(default: str) -> Setting:
    return _one_of("bark", default, [*BARKS], "The pattern on its wood")


def _profile(*points: tuple[float, float]) -> Setting:
    return other("points", "profile", points, "Radius and height of its outline, from foot to top")


# fmt: off
_FLOWER = [
    _one_of("flower", "none", ["none", *FLOWERS], "The drawing of its summer flowers"),
    number("flower_size", 0.1, 0.005, 2, "", "Length of a flower's card"),
]
_FRUIT = [
    _one_of("fruit", "none", ["none", *FRUITS], "The drawing of its fruit"),
    number("fruit_size", 0.05, 0.005, 1, "", "Length of a fruit's card"),
]
_BLADE = [
    number("leaf_length", 0.5, 0.01, 4, "", "Length of a leaf's card"),
    number("droop", 60, 0, 180, "°", "How far a leaf has turned down at its tip"),
    number("fold", 0, -60, 60, "°", "How far each half of a leaf is turned up"),
]

FORMS = {
    "crown": table([
        _profile((0.25, 0.32), (0.45, 0.45), (0.42, 0.72), (0.24, 0.93), (0, 1)),
        factor("raggedness", 0.4, "How far the puffs stray from the profile"),
        number("girth", 0.035, 0.002, 0.2, "", "Radius of the trunk"),
        number("flare", 1.2, 0, 6, "", "How far the roots spread, in girths"),
        _bark("furrowed"),
        factor("crookedness", 0.4, "How much the trunk and limbs wander"),
        factor("fork", 0.25, "Height of the lowest limb"),
        number("leader", 0.4, 0.02, 1, "", "Height at which the trunk ends"),
        integer("limbs", 5, 1, 30, "", "Limbs that leave the trunk"),
        number("limb_angle", 35, -45, 80, "°", "How steeply they rise"),
        number("bow", 0.2, -1, 1, "", "Above 0 a limb curves up, and below 0 it arches over"),
        integer("puffs", 20, 1, 44, "", "Masses of leaves"),
        number("puff_size", 0.14, 0.01, 1, "", "Radius of a puff"),
        number("puff_height", 0.65, 0.1, 3, "", "Height of a puff against its width"),
        integer("whorls", 0, 0, 20, "", "Above 0, it has this many tiers of boughs in place of puffs"),
        _leaf("round", "none"),
        number("leaf_length", 0.12, 0.01, 1, "", "Length of a card of leaves"),
        integer("cards", 1100, 50, 1400, "", "Cards of leaves"),
        number("droop", 0, -80, 80, "°", "How far leaves or the lowest boughs point down"),
        integer("strands", 0, 0, 150, "", "Strings of leaves that hang from the puffs"),
        number("strand_length", 0.5, 0.05, 1, "", "Length of a strand"),
        integer("lianas", 0, 0, 14, "", "Ropes of wood that hang from the puffs"),
        factor("stake", 0, "Height of a post beside the trunk"),
        factor("blossom", 0, "Share of the leaves that are blossom in spring"),
        *_FLOWER, integer("flowers", 60, 1, 90, "", "Flowers"),
        *_FRUIT, integer("fruits", 60, 1, 90, "", "Fruits"),
    ]),
    "rosette": table([
        factor("stem", 0, "Height of the stem"),
        number("girth", 0.02, 0.002, 0.2, "", "Radius of the stem"),
        _bark("ringed"),
        factor("bend", 0.1, "How far the stem curves aside"),
        _leaf("frond"),
        integer("leaves", 24, 1, 80, "", "Fronds"),
        factor("leafy_share", 0.05, "Share of the stem, from its top, that bears them"),
        number("lowest_angle", 20, -80, 90, "°", "How steeply the oldest frond starts"),
        number("highest_angle", 80, -80, 90, "°", "How steeply the youngest frond starts"),
        *_BLADE, *_FLOWER, *_FRUIT, integer("fruits", 3, 1, 12, "", "Fruits"),
    ]),
    "clump": table([
        integer("stalks", 12, 1, 120, "", "Stalks"),
        number("length", 1, 0.02, 1.5, "", "Length of the longest stalk"),
        factor("unevenness", 0.3, "How much shorter a stalk may be"),
        number("spread", 0.1, 0, 3, "", "Radius of the foot"),
        number("splay", 12, 0, 90, "°", "How far the outer stalks lean"),
        number("bend", 10, 0, 180, "°", "How far a stalk has turned down at its tip"),
        number("girth", 0.004, 0, 0.1, "", "Radius of a stalk. 0 leaves it undrawn"),
        _bark("smooth"),
        _leaf("rush"),
        integer("leaves", 4, 1, 60, "", "Leaves on each stalk"),
        factor("lowest_leaf", 0, "Where on a stalk the leaves start"),
        factor("highest_leaf", 1, "Where on a stalk they end"),
        number("leaf_angle", 30, 0, 90, "°", "Angle between a leaf and its stalk. At 90 it lies flat"),
        *_BLADE, *_FLOWER, factor("flowering", 1, "Share of the stalks that have a flower"),
        integer("ears", 0, 0, 3, "", "Ears on each stalk, as long as its flower and in that color"),
    ]),
    "body": table([
        _profile((0.9, 0), (0.6, 1)),
        switch("facets", False, "It is a stone with a few large planes, as wide as the profile"),
        integer("strata", 0, 0, 6, "", "Above 0, it is an outcrop of this many beds"),
        switch("cap", False, "From its widest point up, it is a spotted cap in the leaf color"),
        number("lying", 0, 0, 6, "", "Above 0, it lies on its side and is this long"),
        integer("ribs", 0, 0, 14, "", "Ridges along it"),
        integer("arms", 0, 0, 4, "", "Arms that turn up, or stubs if it lies"),
        number("flare", 0, 0, 6, "", "How far its roots spread, in radii"),
        _bark("furrowed"),
        factor("moss", 0, "How much moss grows on top"),
        integer("companions", 0, 0, 3, "", "Smaller ones at its foot"),
        number("companion_size", 0.45, 0.05, 1, "", "Size of the largest of them"),
    ]),
}
# fmt: on
