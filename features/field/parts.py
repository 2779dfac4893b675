"""The objects that draw a hidden field, whichever feature they belong to."""

from bpy.types import Object, Scene

from ...blender.modifiers import input_of
from ...core.stamps import ROLE, role_of
from ..ground_groups import is_rooted

# The roles of the hidden objects. A stage reads each through an input of the same name.
HIDDEN_PARTS = ("view", "field")


def drawn_objects(scene: Scene) -> list[Object]:
    """A scene's grass, scatters and all else that nodes build from a ground."""
    return [obj for obj in scene.objects if ROLE in obj and is_rooted(obj)]


def hidden_parts(obj: Object) -> list[Object]:
    """The hidden objects that an object draws, directly or through another."""
    found = [obj]
    for reader in found:
        for stage in [x for x in reader.modifiers if x.type == "NODES" and role_of(x.node_group)]:
            names = [x.title() for x in HIDDEN_PARTS]
            inputs = [
                input_of(stage, x) for x in names if x in stage.node_group.interface.items_tree
            ]
            parts = [x.value for x in inputs if isinstance(getattr(x, "value", None), Object)]
            found += [part for part in parts if part not in found]
    return found[1:]
