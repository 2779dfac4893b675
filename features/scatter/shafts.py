"""Gives scatters and props the stage that casts shafts of sun, while the weather has any."""

import bpy
from bpy.types import Modifier, Object

from ...blender.modifiers import optional_stage, set_inputs
from ...core.found import Found
from ...core.stamps import find_shared
from ...nodes.plants.shafts import cast_shafts
from ...shaders.shafts import SHAFTS_ROLE, new_shaft_material
from ..field.surroundings import Surroundings
from ..field.wiring import wire_sun_and_moon
from ..weather.handle import may_show


def wire_shafts(obj: Object, around: Surroundings, following: Modifier | None) -> Found[Modifier]:
    is_needed = around.sun and may_show(around.scene, "sun_shafts")
    if stage := optional_stage(obj, cast_shafts, is_needed, following):
        material = find_shared(bpy.data.materials, SHAFTS_ROLE) or new_shaft_material()
        set_inputs(stage, {"Material": material})
        wire_sun_and_moon(stage, around.sun, around.scene)
    return stage
