"""The shafts of sun under crowns as a shader's inputs."""

from ...core import attributes as names
from ..translation.values import Rate, Source, Value, given
from .inputs import Inputs


class ShaftInputs(Inputs):
    includes = ("shaft",)
    start = ("Shaft shaft = place_shaft(to_land * MODEL_MATRIX, INSTANCE_CUSTOM, VERTEX);",)
    position_source = Source("shaft.position", "LAND_POSITION")
    normal_source = Source("shaft.normal", "LAND_NORMAL")
    key = "shafts"

    def attribute(self, name: str) -> Value | None:
        point = given("point", "vec3", Source("shaft.point"), Rate.PIXEL)
        return point if name == names.POINT else None
