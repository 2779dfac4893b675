"""Moves keyframes and drivers to a setting's new path, and renumbers their menu choices."""

from typing import NamedTuple

import bpy
from bpy.types import ID, DriverVariable, FCurve

from ..blender.blocks import tree_of
from ..blender.transactions import assign

# Blender deletes the F-curves of a socket that is removed, so during an upgrade they are parked at
# this path, which belongs to no socket.
_PARKED = "parked"

# Maps the old number of each menu item to its new number, or to None if the item is gone.
type Indices = dict[int, int | None]


class Reader(NamedTuple):
    """A variable of a driver, with the data-block or tree that it reads and the path within."""

    owner: ID
    variable: DriverVariable
    source: ID | None
    prefix: str
    path: str


def all_readers() -> list[Reader]:
    blocks = [block for block in bpy.data.user_map() if not block.library]
    found = []
    for owner in {*blocks, *filter(None, map(tree_of, blocks))}:
        animation = getattr(owner, "animation_data", None)
        for curve in animation.drivers if animation else ():
            for variable in curve.driver.variables:
                target = variable.targets[0]
                prefix = "node_tree." if target.data_path.startswith("node_tree.") else ""
                source = tree_of(target.id) if prefix and target.id else target.id
                path = target.data_path.removeprefix(prefix)
                found.append(Reader(owner, variable, source, prefix, path))
    return found


def park(curves: list[FCurve]) -> None:
    for curve in curves:
        assign(curve, data_path=_PARKED)


def move_curve(curve: FCurve, path: str, indices: Indices) -> bool:
    """Move an F-curve to a new path. Returns False if some of its values could not be carried."""
    assign(curve, data_path=path)
    if _is_unchanged(indices):
        return True
    keys = curve.keyframe_points
    if curve.driver or any(indices.get(round(key.co.y)) is None for key in keys):
        assign(curve, mute=True)
        return False
    for key in keys:
        shift = (indices[round(key.co.y)] or 0) - key.co.y
        points = {name: getattr(key, name) for name in ("co", "handle_left", "handle_right")}
        assign(key, **{name: (x, y + shift) for name, (x, y) in points.items()})
    return True


def move_reader(reader: Reader, path: str, indices: Indices) -> bool:
    """Point a driver variable at a new path. Returns False if it now reads different numbers."""
    assign(reader.variable.targets[0], data_path=reader.prefix + path)
    return _is_unchanged(indices)


def _is_unchanged(indices: Indices) -> bool:
    return all(old == new for old, new in indices.items())
