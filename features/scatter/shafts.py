"""Gives scatters and props the stage that casts shafts of sun, while the weather has any."""

import bpy
from bpy.types import Modifier, Object

from ...blender.drivers import drive
from ...blender.modifiers import optional_stage, path_of, set_inputs
from ...core.found import Found
from ...core.stamps import find_shared
from ...nodes.plants.shafts import cast_shafts
from ...settings.weather import MOON_DIRECTION, SUN_DIRECTION
from ...shaders.shafts import SHAFTS_ROLE, new_shaft_material
from ..field.surroundings import Surroundings
from ..weather.handle import may_show


def wire_shafts(obj: Object, around: Surroundings, following: Modifier | None) -> Found[Modifier]:
    if stage := optional_stage(obj, cast_shafts, may_show(around.scene, "sun_shafts"), following):
        material = find_shared(bpy.data.materials, SHAFTS_ROLE) or new_shaft_material()
        set_inputs(stage, {"Material": material})
        # The shafts take their direction from where the shaders do, which needs no sun lamp.
        for name, key in (("Sun", SUN_DIRECTION), ("Moon", MOON_DIRECTION)):
            for axis in range(3):
                drive(obj, path_of(stage, name), axis, a=(around.scene, f'["{key}"][{axis}]'))
    return stage
