"""The file's data-blocks, and removing ours without orphans."""

from collections.abc import Callable, Hashable
from typing import Any

import bpy
from bpy.types import ID, NodeTree, Object

from ..core.found import Found
from ..core.stamps import LISTS, role_of

_KINDS = (
    "objects", "collections", "meshes", "curves", "lights", "cameras", "worlds", "materials",
    "node_groups", "images", "actions", "scenes", "lightprobes",
)  # fmt: skip


def all_blocks() -> list[ID]:
    return [block for kind in _KINDS for block in getattr(bpy.data, kind)]


def exists(block: ID) -> bool:
    """False once a data-block was removed, or its file was closed."""
    try:
        block.as_pointer()
    except ReferenceError:
        return False
    return True


def tree_of(block: Any) -> Found[NodeTree]:
    """A node group itself, or the tree of a material or a world."""
    return block if block.id_type == "NODETREE" else getattr(block, "node_tree", None)


def copy_with_own_keys[T: ID](block: T) -> T:
    return with_own_keys(block.copy())


def with_own_keys[T: ID](block: T) -> T:
    """Give a data-block a copy of any action that it shares."""
    for owner in filter(None, (block, getattr(block, "node_tree", None))):
        animation = owner.animation_data
        if animation and animation.action and animation.action.users > 1:
            animation.action = animation.action.copy()
    return block


def copies_among(
    objects: list[Object], kin: list[Object], part_of: Callable[[Object], Hashable]
) -> list[Object]:
    """The objects that share a hidden part with an older object in `kin`, as copies do."""
    owners: dict[Hashable, Object] = {}
    for obj in sorted(kin, key=lambda obj: obj.session_uid):
        owners.setdefault(part_of(obj), obj)
    return [obj for obj in objects if owners[part_of(obj)] != obj]


def _is_unused(block: bpy.types.ID) -> bool:
    role = role_of(block)
    if not role or block.users:
        return False
    # A collection that we filled for the user, such as a recipe's rocks, may be linked again.
    is_filled = isinstance(block, bpy.types.Collection) and bool(block.all_objects)
    return not is_filled or role.startswith(LISTS)


def purge_unused() -> None:
    """Remove our data-blocks that nothing uses any more, and then what only they used."""
    while unused := list(filter(_is_unused, all_blocks())):
        bpy.data.batch_remove(unused)
