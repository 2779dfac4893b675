"""The shared node groups, ready made. The zip ships them, since building takes seconds."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import bpy
from bpy.types import NodeTree

from .stamps import ROLE, find_shared, is_editable, role_of
from .trees import GROUPS

# tools/build_zip.py writes this file only into the zip, so it always matches the code beside it.
STOCK = Path(__file__).with_name("stock.blend")


def _appended() -> list[NodeTree]:
    """Append the stock's node groups and return them.

    Geometry groups come in one batch and the rest in another, because the time to append grows with
    the square of a batch's size.
    """
    data: Any = bpy.data
    before = {*data.libraries, *data.images, *data.node_groups}
    first = {x.tree_name for x in GROUPS.values() if x.tree_type == "GeometryNodeTree"}
    for is_first in (True, False):
        with data.libraries.load(str(STOCK)) as (source, target):
            target.node_groups = [x for x in source.node_groups if (x in first) == is_first]
    # Data that both batches use, such as the noise image, was appended twice.
    for blocks in (data.images, data.node_groups):
        for block in [x for x in blocks if x not in before]:
            if (kept := find_shared(blocks, block[ROLE])) != block:
                block.user_remap(kept)
                blocks.remove(block)
    data.batch_remove([x for x in data.libraries if x not in before])
    return [x for x in data.node_groups if x not in before]


@contextmanager
def stocked() -> Iterator[None]:
    """Append all stock groups if the file has no group or image of this format yet.

    The groups have fake users inside the block. The caller should purge the unused ones after it.
    """
    blocks = (*bpy.data.node_groups, *bpy.data.images)
    is_new = not any(role_of(block) and is_editable(block) for block in blocks)
    groups = _appended() if is_new and STOCK.exists() else []
    for group in groups:
        group.use_fake_user = True
    yield
    for group in groups:
        group.use_fake_user = False
