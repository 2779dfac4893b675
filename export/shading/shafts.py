"""The shafts of sun under crowns as a shader's inputs."""

from functools import partial

import bpy

from ...core import attributes as names
from ...core.stamps import find_shared
from ...features.records import ScatterRecord
from ...shaders.shafts import SHAFTS_ROLE
from ..translation.values import Rate, Source, Value, given
from .inputs import Inputs, absent_air
from .materials import Twin, Twins


class ShaftInputs(Inputs):
    includes = ("shaft",)
    start = ("Shaft shaft = place_shaft(to_land * MODEL_MATRIX, INSTANCE_CUSTOM, VERTEX);",)
    position_source = Source("shaft.position", "LAND_POSITION")
    normal_source = Source("shaft.normal", "LAND_NORMAL")
    key = "shafts"

    def attribute(self, name: str) -> Value | None:
        point = given("point", "vec3", Source("shaft.point"), Rate.PIXEL)
        return point if name == names.POINT else None


def shaft_twin[T](twins: Twins[T]) -> Twin | None:
    """The shafts' material, if the scene has plants and ever shows any shafts."""
    description, material = twins.description, find_shared(bpy.data.materials, SHAFTS_ROLE)
    is_absent = "sun_shafts" in absent_air(description.weather)
    if is_absent or not (material and description.shown(ScatterRecord)):
        return None
    return twins.twin(material, None, partial(ShaftInputs, twins.is_scene_shaded))
