"""Lets the weather's keyframes and its sky follow grass that is appended into another file.

Appending never brings the scene, so at each save the Weather group takes note of both.
"""

import bpy
import numpy as np
from bpy.types import NodeTree, Scene, World
from bpy_extras.anim_utils import action_ensure_channelbag_for_slot, action_get_channelbag_for_slot

from ...blender.animation import all_curves, keyframe_curves
from ...blender.transactions import assign
from ...core.errors import warn
from ...core.stamps import role_of
from ...settings.weather import WEATHER, property_name
from ...shaders.sky import new_world

# Custom properties of the Weather group: the scene's action and its slot, whether the scene had our
# sky, and the settings that drivers or NLA strips moved.
_ACTION, _SLOT, _HAS_SKY, _DRIVEN = "gs_action", "gs_slot", "gs_had_sky", "gs_driven"
_NAMES = {f'["{property_name(setting.key)}"]': name for name, setting in WEATHER.items()}
_FACTORY_GRAY = (0.050876, 0.050876, 0.050876, 1.0)


def note_keys_and_sky(scene: Scene, group: NodeTree) -> None:
    keys, animation = keyframe_curves(scene), scene.animation_data
    is_keyed = any(curve.data_path in _NAMES for curve in keys)
    others = {x.data_path for x in all_curves(scene) if x not in keys} & _NAMES.keys()
    notes = {
        _ACTION: is_keyed and animation.action,
        _SLOT: is_keyed and animation.action_slot.identifier,
        _HAS_SKY: role_of(scene.world) == "world",
        _DRIVEN: ", ".join(sorted(_NAMES[path] for path in others)),
    }
    for key, value in notes.items():
        if not value:
            group.pop(key, None)
        elif group.get(key) != value:
            group[key] = value


def _is_blank(world: World | None) -> bool:
    """Whether a world is missing, or is still the plain gray one of a new file."""
    if world is None:
        return True
    tree = world.node_tree
    shaders = [node for node in tree.nodes if node.type == "BACKGROUND"]
    if len(tree.nodes) != 2 or len(shaders) != 1 or tree.animation_data:
        return False
    color, strength = (socket.default_value for socket in shaders[0].inputs[:2])
    return strength == 1 and np.allclose(color, _FACTORY_GRAY, atol=1e-3)


def _take_keys(scene: Scene, group: NodeTree) -> None:
    source = group.get(_ACTION)
    slot = source and source.slots.get(group.get(_SLOT, ""))
    if not (bag := slot and action_get_channelbag_for_slot(source, slot)):
        return
    animation = scene.animation_data_create()
    if not animation.action:
        animation.action = bpy.data.actions.new(f"{scene.name}Action")
    if not animation.action_slot:
        animation.action_slot = animation.action.slots.new("SCENE", scene.name)
    own = action_ensure_channelbag_for_slot(animation.action, animation.action_slot).fcurves
    keyed = {curve.data_path for curve in own}
    for curve in bag.fcurves:
        if curve.data_path in _NAMES.keys() - keyed:
            own.new_from_fcurve(curve)


def take_keys_and_sky(scene: Scene, group: NodeTree) -> None:
    """Give a scene what the Weather group noted. A world of the user's own stays."""
    _take_keys(scene, group)
    if group.get(_HAS_SKY) and _is_blank(scene.world):
        assign(scene, world=new_world())
    if driven := group.get(_DRIVEN):
        warn(f"The drivers or NLA strips of the appended weather stayed in its file: {driven}")
