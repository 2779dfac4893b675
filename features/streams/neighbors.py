"""Lets the tiles of one land solve their streams together, so that a river has no step."""

from bpy.types import Object

from ...blender.modifiers import modifier_of, set_list
from ...nodes.land.streams import stream_beds
from ..curves import STREAMS
from ..feature import UpkeepPass
from ..ground.twins import wire_twins


def wire_neighbors(upkeep: UpkeepPass, grounds: list[Object]) -> None:
    """Give each ground with streams the bare land and the streams of the tiles around it."""
    for ground, tiles in wire_twins(upkeep, grounds, stream_beds, STREAMS.curves_of).items():
        curves = {curve for tile in tiles for curve in STREAMS.curves_of(tile)}
        others = list(curves - set(STREAMS.curves_of(ground)))
        set_list(modifier_of(ground, stream_beds.role), "Other Streams", others)
