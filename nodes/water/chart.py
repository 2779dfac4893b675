"""All the water of a scene as one flat mesh, which tells its level at any place."""

from typing import NamedTuple

from ...core import attributes as names
from ...core.nodebpy import g
from ...core.socket_types import Socket
from ...formulas.basics import FLAT, vector
from ..basics import finite, keep, members, moved, position, read, realized, store

# The water's world height, its depth, and the strength of its current.
_WATER = "gs_water"


class Water(NamedTuple):
    level: Socket
    depth: Socket
    flow: Socket
    # The level distance to the nearest water, which is 0 over it.
    gap: Socket


def sheets_of(grounds: Socket) -> Socket:
    """The water of a list of grounds, as one mesh in world space."""
    sheets = keep(members(grounds), read(names.IS_WATER) > 0.5, "face")
    return finite(g.SeparateComponents(realized(sheets)).o.mesh)


def charted(sheets: Socket) -> Socket:
    facts = vector(position().z, read(names.DEPTH), read(names.CURRENT, "vector").z)
    return moved(store(sheets, _WATER, facts, "vector"), position() * FLAT)


def on_chart(chart: Socket, value: Socket, place: Socket) -> Socket:
    return g.SampleNearestSurface.vector(chart, value, sample_position=place * FLAT).o.value


def water_at(chart: Socket, place: Socket) -> Water:
    """The water that is nearest to a place, seen from above."""
    facts = on_chart(chart, read(_WATER, "vector"), place)
    near = g.GeometryProximity(chart, sample_position=place * FLAT).o
    return Water(
        facts.x, facts.y, facts.z, near.is_valid.switch.float(names.FARTHEST, near.distance)
    )
