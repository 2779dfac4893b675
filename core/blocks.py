"""Adding data-blocks all or nothing, and removing them without orphans."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import bpy

from .stamps import role_of

_KINDS = (
    "objects", "collections", "meshes", "curves", "lights", "cameras", "worlds", "materials",
    "node_groups", "images", "actions", "scenes",
)  # fmt: skip


def all_blocks() -> list[Any]:
    return [block for kind in _KINDS for block in getattr(bpy.data, kind)]


@contextmanager
def atomic() -> Iterator[None]:
    """Remove every data-block made inside, if an exception leaves."""
    before = {block.session_uid for block in all_blocks()}
    try:
        yield
    except BaseException:
        bpy.data.batch_remove([b for b in all_blocks() if b.session_uid not in before])
        raise


def purge_unused() -> None:
    """Remove our data-blocks that nothing uses any more, and then what only they used."""
    while unused := [block for block in all_blocks() if role_of(block) and block.users == 0]:
        bpy.data.batch_remove(unused)
