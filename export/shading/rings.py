"""The rings and the collars of foam that bodies leave on water, as a shader's inputs."""

from ...core import attributes as names
from ..translation.values import Rate, Source, Value, given
from .inputs import Inputs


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
