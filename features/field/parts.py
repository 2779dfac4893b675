"""The objects that draw a hidden field, whichever feature they belong to."""

from functools import cache

from bpy.types import NodesModifier, NodeTree, Object, Scene

from ...blender.modifiers import input_of
from ...core.stamps import role_of
from ..ground_groups import GROUND_KEY

# The roles of the hidden objects. A stage reads each through an input of the same name.
HIDDEN_PARTS = ("view", "field")


def _part_inputs(tree: NodeTree | None) -> list[str]:
    names = [role.title() for role in HIDDEN_PARTS]
    return [x for x in names if x in tree.interface.items_tree] if tree and role_of(tree) else []


def _stages(obj: Object) -> list[NodesModifier]:
    return [modifier for modifier in obj.modifiers if isinstance(modifier, NodesModifier)]


def drawn_objects(scene: Scene) -> list[Object]:
    """A scene's grass and scatters, and all else on a ground that draws a hidden object."""
    inputs = cache(_part_inputs)
    rooted = [obj for obj in scene.objects if GROUND_KEY in obj]
    return [obj for obj in rooted if any(inputs(stage.node_group) for stage in _stages(obj))]


def hidden_parts(obj: Object) -> list[Object]:
    """The hidden objects that an object draws, directly or through another."""
    found = [obj]
    for reader in found:
        for stage in _stages(reader):
            parts = [
                getattr(input_of(stage, x), "value", 0) for x in _part_inputs(stage.node_group)
            ]
            found += [part for part in parts if isinstance(part, Object) and part not in found]
    return found[1:]
