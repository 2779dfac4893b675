"""A hedge's bushes. They pass through a scatter's stages, and so sway, turn and export as those."""

import bpy
import numpy as np
from bpy.types import Object

from ...art.hedges import hedge
from ...blender.drivers import drive
from ...blender.modifiers import modifier_of, optional_stage, path_of, remove_modifier, set_inputs
from ...blender.objects import new_object
from ...blender.render_settings import allow_cut_outs
from ...core.stamps import find_shared, role_of
from ...nodes.fences.stages import build_fence
from ...nodes.plants.instances import dress_plants, watch_camera
from ...nodes.plants.models import grow_plants
from ...nodes.plants.motion import draw_scatter, sway_plants
from ...nodes.plants.placement import VARIANTS
from ...nodes.structures.stages import draw_structure, lay_footprint
from ...settings.scatter import PLANT, SOW_PROP
from ...shaders.weather import ENGINE
from ..field.structures import structure_field
from ..field.surroundings import Surroundings
from ..field.wiring import wire_camera, wire_sun, wire_wind
from ..handle import slot_of
from ..scatter.handle import Plants
from ..scatter.library import new_models_mesh
from ..scatter.wiring import wire_reactions
from .handle import Fence
from .parts import leaves_of

HEDGE_LIBRARY = "library.hedge"
# A hedge first gets simpler this many of its heights away.
_DETAIL_HEIGHTS = 28.0


class Bushes(Plants):
    """A hedge as the plants of a scatter."""

    _SETTINGS = {name: setting for name, setting in PLANT.items() if setting.home != SOW_PROP}


def _library() -> Object:
    if found := find_shared(bpy.data.objects, HEDGE_LIBRARY):
        return found
    models = [hedge(np.random.default_rng(seed)) for seed in range(VARIANTS)]
    mesh = new_models_mesh("GS Hedge", models)
    return new_object(mesh.name, HEDGE_LIBRARY, data=mesh)


def has_bushes(obj: Object) -> bool:
    return modifier_of(obj, draw_scatter.role) is not None


def clear_bushes(fence: Fence) -> None:
    """Remove the stages of a fence that is a hedge no longer."""
    obj = fence.object
    for stage in obj.modifiers[: obj.modifiers.find(modifier_of(obj, draw_structure.role).name)]:
        if role_of(getattr(stage, "node_group", None)):
            remove_modifier(stage)
    optional_stage(structure_field(obj), grow_plants, False)
    optional_stage(leaves_of(obj), watch_camera, False)


def wire_bushes(fence: Fence, around: Surroundings) -> None:
    obj, field, view = fence.object, structure_field(fence.object), leaves_of(fence.object)
    if not has_bushes(obj):
        allow_cut_outs(around.scene)
    height, dress = slot_of(fence, "height").highest(), modifier_of(view, dress_plants.role)
    grow = optional_stage(field, grow_plants, True, modifier_of(field, lay_footprint.role))
    set_inputs(modifier_of(field, build_fence.role), {"Plant Height": height})
    set_inputs(grow, {"Kind": "Bush", "Library": _library(), "Height": height, "Fullness": 1.0})
    detail = float(np.float32(height * _DETAIL_HEIGHTS))
    set_inputs(dress, {"Detail Distance": detail, "Color Variation": 0.25})
    wire_camera(optional_stage(view, watch_camera, True, dress), around.scene)
    sway = optional_stage(obj, sway_plants, True, modifier_of(obj, draw_structure.role))
    set_inputs(optional_stage(obj, draw_scatter, True, sway), {"View": view})
    wire_wind(sway, around.scene)
    drive(obj, path_of(sway, "Engine"), a=(around.scene, ENGINE))
    wire_reactions(Bushes(obj), obj, around, sway)
    wire_sun(grow, None if around.sun_moves else around.sun)
    set_inputs(grow, {"Casters": around.sun and around.still, "Sun Moves": around.sun_moves})
