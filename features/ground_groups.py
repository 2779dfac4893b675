"""A ground's own two node groups: its look colors it, and its rules say where grass grows."""

from collections.abc import Callable, Iterable

import bpy
from bpy.types import Material, NodeTree, Object

from ..blender.objects import is_in_file
from ..core.found import Found
from ..core.stamps import is_editable, role_of
from .feature import Rebuild, Replaced

# Custom properties of a ground object.
LOOK, RULES = "gs_look", "gs_rules"
# Custom property of a ground or of a region's curve: what its last mix did, as JSON.
MIX_KEY = "gs_mix"
# Custom property of an object that grows on a ground. Blender remaps this pointer when the object
# and its ground are copied together.
GROUND_KEY = "gs_ground"


def is_ground(obj: Object | None) -> bool:
    return obj is not None and obj.get(LOOK) is not None and obj.get(RULES) is not None


def is_rooted(obj: Object | None) -> bool:
    """Whether nodes build an object from a ground, as they do grass, scatters, props and drifts."""
    return obj is not None and GROUND_KEY in obj


def is_planted(ground: Object) -> bool:
    objects = bpy.data.objects
    return any(obj.get(GROUND_KEY) == ground and is_in_file(obj) for obj in objects)


def own_grounds(objects: Iterable[Object]) -> list[Object]:
    """The grounds among these objects that the upkeep may change."""
    grounds = [obj for obj in objects if LOOK in obj and is_ground(obj)]
    return [g for g in grounds if not (g.library or g.override_library) and is_editable(g[LOOK])]


def show_look(material: Found[Material], look: NodeTree) -> None:
    """Point one of our materials at a ground's look."""
    node = material.node_tree.nodes.get("Ground") if role_of(material) else None
    if node and node.node_tree != look:
        node.node_tree = look


def look_of(material: Found[Material]) -> Found[NodeTree]:
    """The look that one of our materials shows, if any."""
    node = material.node_tree.nodes.get("Ground") if role_of(material) else None
    return getattr(node, "node_tree", None)


def on_look(new_material: Callable[[NodeTree], Material]) -> Rebuild:
    """Upgrade's way to rebuild a material that is built around a ground's look."""

    def rebuild(old: Material, replaced: Replaced) -> Material | None:
        look = look_of(old)
        return look and new_material(replaced.get(look, look))

    return rebuild
