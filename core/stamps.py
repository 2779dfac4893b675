"""Every data-block of ours carries its role and a format version. Names are never trusted."""

from collections.abc import Iterable
from typing import Any

FORMAT_VERSION = 1
ROLE = "gs_role"
VERSION = "gs_version"


def stamp[T](block: T, role: str) -> T:
    """Mark a data-block as ours and return it."""
    properties: Any = block
    properties[ROLE] = role
    properties[VERSION] = FORMAT_VERSION
    return block


def role_of(block: Any) -> str | None:
    return None if block is None else block.get(ROLE)


def version_of(block: Any) -> int:
    return block.get(VERSION, 0)


def with_role[T](blocks: Iterable[T], role: str) -> list[T]:
    return [block for block in blocks if role_of(block) == role]


def find_shared[T](blocks: Iterable[T], role: str) -> T | None:
    """The file's own current data-block for a role that all scenes share."""
    for block in with_role(blocks, role):
        if version_of(block) == FORMAT_VERSION and not getattr(block, "library", None):
            return block
    return None
