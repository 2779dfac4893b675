"""Every data-block of ours carries its role and a format version. Names are never trusted."""

from collections.abc import Iterable
from typing import Any

from bpy.types import ID

FORMAT_VERSION = 3
ROLE = "gs_role"
VERSION = "gs_version"
# The role of the collection that holds a scene's lists. The role of each list starts with it.
LISTS = "lists"


def stamp[T](block: T, role: str) -> T:
    """Mark a data-block as ours and return it."""
    properties: Any = block
    properties[ROLE] = role
    properties[VERSION] = FORMAT_VERSION
    return block


def role_of(block: ID | None) -> str | None:
    return None if block is None else block.get(ROLE)


def version_of(block: ID) -> int:
    return block.get(VERSION, 0)


def is_editable(block: ID) -> bool:
    """Whether we may change a data-block.

    Linked data belongs to another file, and only Upgrade changes data of another format.
    """
    return not (block.library or block.override_library) and version_of(block) == FORMAT_VERSION


def with_role[T](blocks: Iterable[T], role: str) -> list[T]:
    every: Iterable[Any] = blocks
    return [block for block in every if block is not None and block.get(ROLE) == role]


def find_shared[T: ID](blocks: Iterable[T], role: str) -> T | None:
    """The local data-block of the current format that all scenes share for a role, if any."""
    for block in with_role(blocks, role):
        if version_of(block) == FORMAT_VERSION and not getattr(block, "library", None):
            return block
    return None
