"""What kind of tuft each root grows, how large it is and how it stands."""

import math

from ...core import attributes as names
from ...core.attributes import Part
from ...core.nodebpy import g
from ...core.socket_types import Builder, Socket, Value
from ...core.trees import framed, geometry_group
from ...formulas.basics import FLAT, TINY, heading, mix, scaled, skewed, vector
from ...settings.grass import ACCENT_COUNT
from ..basics import (
    chance,
    grass_inputs,
    has,
    joined,
    keep,
    read,
    read_or,
    store,
    switched,
)
from ..level import level_heading, root_in_level
from . import tuft_meshes
from .tiles import SIZE, TEMPLATE, YAW

_MAX_INCLINATION = math.radians(80)
_TALLEST_ACCENT, HIGHEST_LIFT = 0.5, 0.6
_FIRST_RANKS = names.TIER_SHARES[-1] / 2
_ACCENT_SETTINGS = ("share", "scale", "aspect", "lift")


@geometry_group("Bell Curve")
def bell_curve(tree: Builder) -> None:
    """A normal distribution by Box and Muller's method, clipped at three deviations."""
    purpose = tree.inputs.integer("Seed")
    radius = (chance(purpose).max(TINY).log(math.e) * -2.0).sqrt()
    (radius * (chance(purpose + 50) * math.tau).cos()).clamp(-3.0, 3.0) >> tree.outputs.float(
        "Value"
    )


def _bell(purpose: int) -> Socket:
    return bell_curve(seed=purpose).o.value


def _as_part(part: Value) -> Socket:
    return read(names.TUFT, "vector") * FLAT + vector(z=part)


@geometry_group("Size And Stance")
def size_and_stance(tree: Builder) -> None:
    """Picks each tuft's height, width, rotation and inclination, partly shared within a clump."""
    tufts, part = tree.inputs.geometry("Tufts"), tree.inputs.integer("Part")
    field = tree.inputs.bundle("Field")
    own = grass_inputs(
        tree, "height", "height_deviation", "width", "blade_width", "width_deviation", "rotation",
        "rotation_deviation", "inclination", "inclination_deviation", "curve", "clumping",
        "clump_size",
    )  # fmt: skip
    is_blade, is_clumped = part == int(Part.BLADE), own.clumping > 0.0
    with framed("Clumps"):
        cell = g.VoronoiTexture(
            skewed(root_in_level(field)), scale=1.0 / own.clump_size, voronoi_dimensions="2D"
        )
        captured = g.CaptureAttribute.point(tufts)
        shared = captured.items.vector(scaled(cell.o.color, 2.0) - 1.0, "Clump").output
        clumped = store(captured.o.geometry, names.CLUMP, shared.z * own.clumping * 0.22)
        tufts = switched(is_clumped, tufts, clumped)
        shared = is_clumped.switch.vector((0, 0, 0), shared)
    with framed("Size"):
        growth = (1.0 + _bell(1) * own.height_deviation).max(0.1) * read_or(names.HEIGHT, 1.0)
        growth = growth * (1.0 + shared.x * own.clumping * 0.45)
        height = own.height * growth
        blade_width = own.blade_width * (1.0 + _bell(4) * own.width_deviation).max(0.1)
        width = is_blade.switch.float(own.width * growth, blade_width)
        width = (part == int(Part.OBJECT)).switch.float(width, height)
        tufts = store(tufts, SIZE, vector(width, width, height), "vector")
    with framed("Stance"):
        facing = _bell(2) * own.rotation_deviation
        clump_facing = shared.y * own.rotation_deviation * math.sqrt(3)
        yaw = own.rotation + level_heading(field) + mix(facing, clump_facing, own.clumping * 0.85)
        tufts = store(tufts, YAW, (part == int(Part.SPRITE)).switch.float(yaw, 0.0))
        inclination = own.inclination + _bell(3) * own.inclination_deviation
        lean = scaled(heading(read(YAW)), inclination.clamp(-_MAX_INCLINATION, _MAX_INCLINATION))
        leaning = store(tufts, names.LEAN, lean + vector(z=own.curve), "vector")
        tufts = switched(is_blade, tufts, leaning)
    tufts = store(tufts, names.TUFT, vector(chance(6), read(names.RANK), part), "vector")
    store(tufts, TEMPLATE, part, "integer") >> tree.outputs.geometry("Tufts")


@geometry_group("Accents")
def accents(tree: Builder) -> None:
    """Turns some tufts into accents.

    Accents take the lowest ranks, so that thinning keeps them the longest. Any beyond half of the
    far tier are spread over all other ranks, so that the far tier keeps its grass.
    """
    tufts = tree.inputs.geometry("Tufts")
    keys = {x: [f"accent_{n + 1}_{x}" for n in range(ACCENT_COUNT)] for x in _ACCENT_SETTINGS}
    values = {x: list(vars(grass_inputs(tree, *keys[x])).values()) for x in _ACCENT_SETTINGS}
    shares: list[Socket] = values["share"]
    total = sum(shares[1:], shares[0])
    pick, kind = chance(5) * total, 0
    for count in range(1, ACCENT_COUNT):
        kind = (pick >= sum(shares[1:count], shares[0])).switch.integer(kind, count)

    def picked(name: str) -> Socket:
        return g.IndexSwitch.float(kind, values[name]).o.output

    with framed("Which tufts become accents"):
        share, rank = total * 0.01, read(names.RANK)
        is_spread = chance(11) < (share - _FIRST_RANKS) / (1.0 - _FIRST_RANKS)
        is_accent = (rank < share.min(_FIRST_RANKS)) | is_spread | (share >= 1.0)
    with framed("Among tall objects an accent is still a flower, and over short grass it is low"):
        own, size = grass_inputs(tree, "height"), read(SIZE, "vector").z
        is_object = round(read(names.TUFT, "vector").z) == int(Part.OBJECT)
        size = is_object.switch.float(size, size * (_TALLEST_ACCENT / own.height).min(1.0))
        captured = g.CaptureAttribute.point(tufts)
        is_accent = captured.items.boolean(is_accent, "Is Accent").output
        captured = g.CaptureAttribute.point(captured.o.geometry, is_accent)
        height = captured.items.float(size * picked("scale"), "Height").output
        tufts = captured.o.geometry
        lift = picked("lift").min(own.height * HIGHEST_LIFT) * read_or(names.HEIGHT, 1.0)
    changes = {
        names.TUFT: (_as_part(kind + int(Part.ACCENT)), "vector"),
        TEMPLATE: (tuft_meshes.SPRITE, "integer"),
        SIZE: (scaled(vector(picked("aspect"), 1.0, 1.0), height), "vector"),
        YAW: (0.0, "float"),
    }
    for name, (value, data_type) in changes.items():
        tufts = store(tufts, name, value, data_type, where=is_accent)
    upright = store(tufts, names.LEAN, (0, 0, 0), "vector", where=is_accent)
    tufts = switched(has(tufts, names.LEAN), tufts, upright)
    # The root stays on the ground, so a lifted accent sways as if on a stalk.
    lifted = g.SetPosition(tufts, is_accent, offset=vector(z=lift))
    lifted >> tree.outputs.geometry("Tufts")


@geometry_group("Caps")
def caps(tree: Builder) -> None:
    """Adds a second point, which grows a cap, to a share of the crosses."""
    tufts, share = tree.inputs.geometry("Tufts"), grass_inputs(tree, "cap_share").cap_share
    numbers = read(names.TUFT, "vector")
    is_capped = (numbers.x * 251.0).fraction() < share * 0.01
    tops = keep(tufts, is_capped & (round(numbers.z) == int(Part.CROSS)))
    tops = store(tops, names.TUFT, _as_part(float(Part.CAP)), "vector")
    capped = joined(tufts, store(tops, TEMPLATE, tuft_meshes.CAP, "integer"))
    switched(share > 0.0, tufts, capped) >> tree.outputs.geometry("Tufts")
