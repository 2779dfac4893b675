"""How each path crosses water, and where the bed rises for those that ford it."""

from enum import IntEnum

from ...core import attributes as names
from ...core.socket_types import Socket
from ...formulas.basics import smoothstep
from ..basics import has, keep, read
from ..field.distances import flat_paths
from ..lines import spline_count
from .shaping import near_lines

# This attribute of a path holds its `Crossing`.
CROSSING = "gs_crossing"
# These hold the factors by which a path's colors differ from those that crossings are built in.
WOOD_TINT, STONE_TINT = "gs_wood_tint", "gs_stone_tint"


class Crossing(IntEnum):
    """What is built comes in the order of its size. A path from an older file reads as 0."""

    FORD = 0
    STONES = 1
    BRIDGE = 2
    ARCH = 3
    AUTO = 4


def is_ford() -> Socket:
    return read(CROSSING) < 0.5


def ford_paths(paths: Socket) -> Socket:
    return keep(flat_paths(paths), is_ford(), "spline")


def on_paths(lines: Socket, place: Socket) -> Socket:
    """1 on some flat paths, and falling to 0 a meter beside them."""
    half_width = read(names.PATH, "vector").x
    near = near_lines(lines=lines, value=half_width, position=place).o
    return (spline_count(lines) > 0).switch.float(
        0.0, smoothstep(1.0, 0.0, near.distance - near.value)
    )


def sparing_water(depth: Socket, ground: Socket, paths: Socket, place: Socket) -> Socket:
    """How deeply paths sink a vertex. Only a ford may change the bed of a stream or a pond."""
    is_ashore = smoothstep(-0.15, -0.6, read(names.CHANNEL, "vector").x)
    spared = depth * is_ashore.max(on_paths(ford_paths(paths), place).sign())
    return has(ground, names.CHANNEL).switch.float(depth, spared)
