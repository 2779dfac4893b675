"""A stream, and the stages that it gives its ground."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from bpy.types import Object

from ...blender.actions import action
from ...blender.evaluation import attribute_array, evaluated, new_probe, reveal
from ...blender.lines import lines_of
from ...blender.modifiers import (
    add_modifier,
    input_of,
    modifier_of,
    set_inputs,
)
from ...blender.objects import scene_of
from ...blender.slots import checked
from ...blender.transactions import scratch
from ...core.errors import GreenswardError, warn
from ...nodes.land.stream_course import course_probe
from ...nodes.land.streams import stream_beds
from ...nodes.land.water import water
from ...settings.stream import STREAM
from ..curves import STREAMS
from ..ground.handle import checked_ground, make_ground
from ..handle import ObjectHandle
from ..terrain.land import terrain_modifier
from .beds import LAKE, WaterHandle, check_runs_over, wire_beds
from .fineness import coarseness, fitted_size, refine


class Stream(WaterHandle):
    """A stream. Its object is the curve, and its water's colors are its ground's."""

    _SETTINGS, _KIND = STREAM, STREAMS

    @action()
    def course(self) -> np.ndarray:
        """World positions, (N, 3), along the middle of the water's surface, source first."""
        ground = self._ground
        with scratch():
            reveal([self.object], scene_of(ground))
            probe = new_probe(scene_of(ground), ground.copy())
            beds = modifier_of(probe, stream_beds.role)
            for modifier in probe.modifiers[probe.modifiers.find(beds.name) :]:
                modifier.show_viewport = False
            names = ("Streams", "Other Streams", "Neighbors", *LAKE)
            values = {name: input_of(beds, name).value for name in names}
            if lake := modifier_of(ground, water.role):
                values |= {name: input_of(lake, source).value for name, source in LAKE.items()}
            set_inputs(add_modifier(probe, course_probe.tree()), values | {"Curve": self.object})
            mesh = evaluated(probe).data
            return attribute_array(mesh, "position") if mesh.vertices else np.empty((0, 3))


def streams_of(ground: Object) -> list[Stream]:
    return list(map(Stream, STREAMS.curves_of(ground)))


def wire_streams(ground: Object) -> None:
    wire_beds(ground, STREAMS, stream_beds)


@action()
def add_stream(
    ground: Object | ObjectHandle,
    curve: Object | ObjectHandle,
    *,
    subdivide: bool = False,
    **settings: Any,
) -> Stream:
    """Carve a stream into a ground, straight below a curve. It runs from the higher end.

    Unless it is given a width, its size suits the land. With `subdivide`, a
    ground that is too coarse for the width is made finer.
    """
    ground, curve = checked_ground(ground), STREAMS.checked(curve)
    values = checked(STREAM, settings, "stream")
    if not ("width" in values or STREAMS.marks(curve)):
        values = fitted_size(ground) | values
    width = values["width"] if "width" in values else Stream(curve).width
    check_runs_over(curve, lines_of(curve), [ground])
    if subdivide:
        refine(ground, width)
    if complaint := coarseness(ground, width):
        if not terrain_modifier(ground):
            raise GreenswardError(f"{complaint}: subdivide it, or give subdivide=True")
        warn(f"{complaint}, and so it is wider: raise the resolution, or give subdivide=True")
    make_ground(ground)
    STREAMS.enlist(ground, curve)
    wire_streams(ground)
    stream = Stream(curve)
    stream.update(**values)
    return stream


@action()
def add_stream_through(
    ground: Object, points: Sequence[Sequence[float]], **settings: Any
) -> Stream:
    """A stream along a new smooth curve through world positions, each with a radius or none."""
    ground = checked_ground(ground)
    return add_stream(ground, STREAMS.new_curve(ground, points), **settings)
