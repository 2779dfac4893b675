"""The shared node groups, ready made, since building them takes seconds.

The zip and the wheel each get the stock when they are built, so it always matches the code beside
it. A checkout has none, and builds each group on first use.
"""

from pathlib import Path
from typing import Any

import bpy
from bpy.types import ID

from .stamps import ROLE, find_shared, is_editable

STOCK = Path(__file__).with_name("stock.blend")
# Each append reads through the whole stock, and its time also grows with the square of the number
# of groups that it brings. So groups that are mostly needed together come as one kit, and any other
# comes alone. A group brings the groups inside it.
KITS = (
    (
        *("Level", "Color Patches", "Layer Site", "Mix Layers", "Dirt", "Toon Material", "Water"),
        *("Area Matrix", "Root Site", "Thin By Layers", "Take Step", "Terrain", "Water Level"),
    ),
    (
        *("Tuft", "Grass Season", "Pose", "Blade Shading", "Atlas", "Accent", "Grass Surface"),
        *("Scatter", "Tufts", "Grass", "Level Of Detail"),
    ),
    (
        *("Sow Prop", "Sow Scatter", "Place Plants", "Grow Plants", "Watch Camera", "Dress Plants"),
        *("Draw Scatter", "Sway Plants", "Bark", "Foliage", "Snow Cap", "Plant Sway"),
    ),
    ("Heavens", "Sky Clouds"),
)
_state = {"has_spares": False}


def _blocks() -> list[ID]:
    return [*bpy.data.images, *bpy.data.node_groups]


def _is_outdated(block: ID) -> bool:
    """Whether a data-block came from the stock of another format, which had the same path."""
    source = block.library_weak_reference
    return bool(source and Path(source.filepath).name == STOCK.name and not is_editable(block))


def append_group(name: str) -> None:
    """Append a group from the stock, if there is one. The group is named without its prefix."""
    if not STOCK.exists():
        return
    kit = next((kit for kit in KITS if name in kit), (name,))
    before, libraries = _blocks(), set(bpy.data.libraries)
    reuses = not any(map(_is_outdated, before))
    files: Any = bpy.data.libraries
    with files.load(str(STOCK), reuse_local_id=reuses) as (source, target):
        target.node_groups = [x for x in source.node_groups if x.removeprefix("GS ") in kit]
    # Blender reuses only what it has appended from this path, and the file may have been made on
    # another machine.
    doubles = []
    for block in set(_blocks()).difference(before):
        if kept := find_shared(before, block[ROLE]):
            block.user_remap(kept)
            doubles.append(block)
    bpy.data.batch_remove([*doubles, *set(bpy.data.libraries) - libraries])
    _state["has_spares"] = True


def may_have_left_spares() -> bool:
    """Whether a kit was appended since the last call, of which some groups may be unused."""
    answer, _state["has_spares"] = _state["has_spares"], False
    return answer
