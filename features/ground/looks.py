"""Keeps what a look does not use out of its shader."""

from bpy.types import NodeTree

from ...blender.slots import Slot
from ...blender.sockets import set_node_inputs
from ...formulas.switches import ALWAYS_ON
from ...settings.ground import GROUND


def wire_switches(look: NodeTree) -> None:
    if patches := look.nodes.get("Patches"):
        covers = [x for x in patches.inputs if x.name.endswith(" Cover")]
        is_animated = any(Slot(x, "default_value").is_animated() for x in covers)
        set_node_inputs(patches, {ALWAYS_ON: is_animated})
    if mixer := look.nodes.get("Mix Layers"):
        optional = ("shade_light", "far_grass", "reflection")
        amounts = [mixer.inputs[GROUND[name].key] for name in optional]
        is_animated = any(Slot(x, "default_value").is_animated() for x in amounts)
        set_node_inputs(mixer, {ALWAYS_ON: is_animated})
