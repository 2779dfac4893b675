"""The shared node groups, ready made, since building them takes seconds.

The zip and the wheel each get the stock when they are built, so it always matches the code beside
it. A checkout has none, and builds each group on first use.
"""

from collections.abc import Collection
from pathlib import Path
from typing import Any

import bpy
from bpy.types import ID, NodeTree

from .stamps import ROLE, find_shared, is_editable

STOCK = Path(__file__).with_name("stock.blend")
# Each append reads through a whole file, and its time also grows with the square of the number of
# groups that it brings. So groups that are mostly needed together come as one kit, from a small
# file of their own. Any other group comes alone, from the main file. A group brings the groups
# inside it, which its file links from those of earlier kits.
KITS = (
    (
        *("Level", "Color Patches", "Layer Site", "Mix Layers", "Dirt", "Toon Material", "Water"),
        *("Area Matrix", "Root Site", "Thin By Layers", "Take Step", "Terrain", "Water Level"),
        *("Roof Place", "Rainfall", "Wet Color", "Mirror"),
    ),
    (
        *("Tuft", "Grass Season", "Pose", "Blade Shading", "Atlas", "Accent", "Grass Surface"),
        *("Scatter", "Tufts", "Grass", "Level Of Detail", "Mask"),
    ),
    (
        *("Sow Prop", "Sow Scatter", "Place Plants", "Grow Plants", "Watch Camera", "Dress Plants"),
        *("Draw Scatter", "Sway Plants", "Bark", "Foliage", "Snow Cap", "Plant Sway"),
    ),
    ("Heavens", "Sky Clouds"),
    ("Line Probe",),
    ("Path", "Worn Ground", "Trodden Grass", "Puddles", "Puddle Shine"),
    ("Stream", "Stream Beds", "Bank"),
    ("Chart Water", "Lay Foam", "Draw Foam", "Mirror Planes", "Collar", "Spray"),
    ("Crossings", "Timber And Stone"),
)
# In a kit's file, this empty group refers to all the groups of the kit.
_INDEX = "Kit"
_state = {"has_spares": False}


def _kit_file(stock: Path, kit: tuple[str, ...]) -> Path:
    return stock.with_suffix(f".{KITS.index(kit)}.blend")


def _load(path: Path, names: Collection[str], **options: bool) -> list[NodeTree]:
    files: Any = bpy.data.libraries
    with files.load(str(path), **options) as (source, target):
        target.node_groups = [x for x in source.node_groups if x.removeprefix("GS ") in names]
    return target.node_groups


def _write(path: Path, blocks: set[ID]) -> None:
    bpy.data.libraries.write(str(path), blocks, path_remap="RELATIVE_ALL", compress=True)


def write_groups(stock: Path) -> None:
    """Write all groups as a stock, with the kits' files beside it. This spoils the open file."""
    groups = bpy.data.node_groups
    for kit in KITS:
        index = groups.new(_INDEX, "GeometryNodeTree")
        for name in kit:
            index[name] = groups[f"GS {name}"]
        _write(_kit_file(stock, kit), {index})
        groups.remove(index)
        _load(_kit_file(stock, kit), kit, link=True)
        linked = {block[ROLE]: block for block in _blocks() if block.library}
        written = [x for x in _blocks() if not x.library and x[ROLE] in linked]
        for block in written:
            block.user_remap(linked[block[ROLE]])
        bpy.data.batch_remove(written)
    _write(stock, set(groups))


def _blocks() -> list[ID]:
    return [*bpy.data.images, *bpy.data.node_groups]


def _is_outdated(block: ID) -> bool:
    """Whether a data-block came from the stock of another format, which had the same path."""
    source = not is_editable(block) and block.library_weak_reference
    return bool(source and Path(source.filepath).name.startswith(f"{STOCK.stem}."))


def append_group(name: str) -> None:
    """Append a group from the stock, if there is one. The group is named without its prefix."""
    if not STOCK.exists():
        return
    kit = next((kit for kit in KITS if name in kit), (name,))
    before, libraries = _blocks(), set(bpy.data.libraries)
    options = {"recursive": True, "reuse_local_id": not any(map(_is_outdated, before))}
    if kit in KITS and (path := _kit_file(STOCK, kit)).exists():
        # Blender appends a copy of what is linked already. Otherwise it makes each group local, and
        # goes over every socket in the file each time, which takes twice as long.
        _load(path, kit, link=True)
        indexes = _load(path, [_INDEX], **options)
    else:
        indexes = []
        _load(STOCK, kit, **options)
    bpy.data.batch_remove([*indexes, *set(bpy.data.libraries) - libraries])
    # Blender reuses only what it has appended from this path, and the file may have been made on
    # another machine.
    doubles = []
    for block in set(_blocks()).difference(before):
        if kept := find_shared(before, block[ROLE]):
            block.user_remap(kept)
            doubles.append(block)
    bpy.data.batch_remove(doubles)
    _state["has_spares"] = True


def may_have_left_spares() -> bool:
    """Whether a kit was appended since the last call, of which some groups may be unused."""
    answer, _state["has_spares"] = _state["has_spares"], False
    return answer
