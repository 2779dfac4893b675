"""The shared node groups, ready made. The zip ships them, since building takes seconds."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import bpy

from .stamps import is_editable, role_of

# tools/build_zip.py writes it into the zip alone, so it is never older than the code beside it.
STOCK = Path(__file__).with_name("stock.blend")


def _appended() -> list[Any]:
    libraries: Any = bpy.data.libraries
    before = set(libraries)
    with libraries.load(str(STOCK)) as (source, target):
        target.node_groups = source.node_groups
    bpy.data.batch_remove([library for library in libraries if library not in before])
    return target.node_groups


@contextmanager
def stocked() -> Iterator[None]:
    """Inside, a file with none of this format's groups has them all. Purge the spares after."""
    blocks = (*bpy.data.node_groups, *bpy.data.images)
    is_new = not any(role_of(block) and is_editable(block) for block in blocks)
    groups = _appended() if is_new and STOCK.exists() else []
    for group in groups:
        group.use_fake_user = True
    yield
    for group in groups:
        group.use_fake_user = False
