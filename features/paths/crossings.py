"""The stage that builds a ground's bridges and stepping stones."""

from functools import partial

from bpy.types import Object

from ...blender.evaluation import new_probe
from ...blender.modifiers import add_modifier, input_of, modifier_of, set_inputs
from ...blender.objects import scene_of
from ...blender.slots import Slot, modifier_slot
from ...nodes.land.crossings import crossings
from ...nodes.land.water import water
from ...nodes.walkways import walkways
from ...settings.actors import PATH
from ...shaders.structures import structure_material
from ..curves import PATHS
from ..ground.stages import land_stage
from ..records import CrossingsRecord
from ..streams.beds import follow_lake, has_beds


def is_bridged(curve: Object) -> bool:
    """Whether a path keeps out of the water, or may on some frame."""
    setting = PATH["crossing"]
    # A curve that is linked from an older file has no such setting.
    if setting.key not in modifier_of(curve, PATHS.group.role).node_group.interface.items_tree:
        return False
    slot = modifier_slot(curve, setting)
    return slot.read(setting) != "ford" or slot.is_animated()


def bridged_paths(ground: Object) -> list[Object]:
    return list(filter(is_bridged, PATHS.curves_of(ground)))


def _may_have_lake(ground: Object) -> bool:
    if not (stage := modifier_of(ground, water.role)):
        return False
    slot = Slot(input_of(stage, "Water"), "value")
    return bool(slot.owner.value) or slot.is_animated()


def has_crossings(ground: Object) -> bool:
    return bool(modifier_of(ground, crossings.role))


def wire_crossings(ground: Object) -> None:
    is_needed = (has_beds(ground) or _may_have_lake(ground)) and bool(bridged_paths(ground))
    if stage := land_stage(ground, crossings, is_needed):
        set_inputs(stage, {"Paths": ground[PATHS.key], "Material": structure_material()})
        follow_lake(ground, stage)


def _new_collider_probe(ground: Object) -> Object:
    probe = new_probe(scene_of(ground))
    set_inputs(add_modifier(probe, walkways.tree()), {"Ground": ground, "Barriers": True})
    return probe


def crossings_record(ground: Object) -> CrossingsRecord:
    return CrossingsRecord(ground, partial(_new_collider_probe, ground))
