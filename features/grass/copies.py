"""Gives copied grass its own field and material, which Blender's copy shares with the original."""

import bpy
from bpy.types import Object

from ...blender.blocks import copies_among, copy_with_own_keys
from ...blender.modifiers import input_of, modifier_of, set_inputs
from ...blender.objects import replace_material
from ...core.stamps import with_role
from ...nodes.grass import display
from ...nodes.grass.tufts import tufts
from ..feature import UpkeepPass
from ..field.copies import take_sources
from ..field.own_models import wire_tints
from .handle import Grass, field_of, own_fields


def _separate_grass(obj: Object) -> None:
    field = copy_with_own_keys(field_of(obj))
    last = modifier_of(field, tufts.role)
    if material := input_of(last, "Material").value:
        material = copy_with_own_keys(material)
        set_inputs(last, {"Material": material, "Plant Material": None})
        for slot in obj.material_slots:
            replace_material(slot, material)
    wire_tints(field, [], lambda old: old)
    set_inputs(modifier_of(obj, display.grass.role), {"Field": field})
    take_sources(Grass(obj))


def separate_copies(upkeep: UpkeepPass) -> None:
    objects = [grass.object for grass in own_fields(upkeep.objects)]
    for obj in copies_among(objects, with_role(bpy.data.objects, "grass"), field_of):
        _separate_grass(obj)
