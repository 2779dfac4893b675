"""The rings and the collars of foam that bodies leave on water, as a shader's inputs."""

from functools import partial

import bpy

from ...core import attributes as names
from ...core.stamps import find_shared
from ...nodes.water import wakes
from ...nodes.water.collars import COLLAR_REACH, LIFT
from ..translation.values import Rate, Source, Value, given
from .inputs import Inputs
from .materials import Twin, Twins

# What an engine's script needs to place the rings, in seconds and meters.
RING_SHAPE = {
    "interval": wakes.RING_INTERVAL,
    "life": wakes.RING_LIFE,
    "first_radius": wakes.FIRST_RADIUS,
    "spread": wakes.RING_SPREAD,
    "width": wakes.RING_WIDTH,
    "collar_reach": COLLAR_REACH,
    "lift": LIFT * 1.5,
}


class RingInputs(Inputs):
    """Each instance is a square from -1 to 1, and its custom data says what it shows."""

    includes = ("rings",)
    key = "rings"

    def __init__(self, is_scene_shaded: bool) -> None:
        super().__init__(is_scene_shaded)
        scaled = Source("VERTEX * length(MODEL_MATRIX[0].xyz)")
        self._offset = given("offset", "vec3", scaled, Rate.PIXEL)
        self._ring = given("ring", "vec3", Source("INSTANCE_CUSTOM.xyz"))

    def attribute(self, name: str) -> Value | None:
        if name == names.FOAM:
            return self.graph.apply("ring_foam", "float", self._offset, self._ring)
        if name == names.RIPPLE:
            return self.graph.apply("collar_nearness", "vec3", self._offset, self._ring)
        return None


def ring_twin[T](twins: Twins[T]) -> Twin | None:
    """The rings' material, unless the file has lost the material of foam."""
    foam = find_shared(bpy.data.materials, "foam")
    return twins.twin(foam, None, partial(RingInputs, twins.is_scene_shaded)) if foam else None
