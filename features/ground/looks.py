"""Keeps a look's switches, and the plain colors of its materials, in step with its settings."""

import numpy as np
from bpy.types import Material, NodeTree

from ...blender.slots import Slot
from ...blender.sockets import set_node_inputs
from ...blender.transactions import assign
from ...core.found import Found
from ...core.stamps import is_editable
from ...formulas.switches import ALWAYS_ON
from ...settings.ground import GROUND
from ..ground_groups import look_of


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


def wire_solid_color(material: Found[Material], brightness: float = 1.0) -> None:
    """Give one of our materials its look's color in Solid shading, which runs no shader."""
    patches = (look := look_of(material)) and look.nodes.get("Patches")
    socket = patches and patches.inputs.get(GROUND["color"].key)
    if not (socket and is_editable(material)):
        return
    color = (*(min(x * brightness, 1.0) for x in socket.default_value[:3]), 1.0)
    if not np.allclose(material.diffuse_color[:], color):
        assign(material, diffuse_color=color)
