"""Finds the trees of the present format that the user has edited."""

from collections import defaultdict

import bpy
from bpy.types import ID, Scene

from ..blender.blocks import tree_of
from ..blender.transactions import scratch
from ..core.stamps import ROLE, is_editable, role_of
from .edits import differs_from_release, is_edited
from .groups import REBUILDS, all_groups


def _used_by(scene: Scene) -> set[ID]:
    parts: dict[ID, list[ID]] = defaultdict(list)
    for block, users in bpy.data.user_map().items():
        for user in users:
            parts[user].append(block)
    found, waiting = set[ID](), list[ID]([scene])
    while waiting:
        new = set(parts[waiting.pop()]) - found
        found |= new
        waiting += new
    return found


def _built_anew(block: ID) -> ID | None:
    if group := all_groups().get(block[ROLE]):
        return group.new_tree()
    rebuild = REBUILDS.get((block.id_type, block[ROLE]))
    return rebuild(block, {}) if rebuild else None


def edited_trees(scene: Scene) -> list[str]:
    """The names of a scene's node groups, materials and sky whose nodes are not as we built them.

    Building a tree takes time, so only one that its release's fingerprints do not know is compared
    with a new one.
    """
    ours = [x for x in _used_by(scene) if role_of(x) and is_editable(x) and tree_of(x)]
    suspects = [x for x in ours if x.id_type != "LIGHT" and differs_from_release(x)]
    with scratch():
        return sorted(x.name for x in suspects if (new := _built_anew(x)) and is_edited(x, new))
