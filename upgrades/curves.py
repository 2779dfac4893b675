"""Keyframes and drivers follow a setting to its new path, unit and order of choices."""

import re
from typing import Any, NamedTuple

import bpy

from ..blender.blocks import tree_of
from ..blender.transactions import assign, on_undo
from .steps import Conversion

# Blender deletes the curves of sockets that it sees go, so they wait at a path of no socket.
_PARKED = "parked"


class Reader(NamedTuple):
    """A variable of a driver, with the data-block or tree that it reads and the path within."""

    owner: Any
    driver: Any
    variable: Any
    source: Any
    prefix: str
    path: str


def all_readers() -> list[Reader]:
    blocks: list[Any] = [block for block in bpy.data.user_map() if not block.library]
    found = []
    for owner in {*blocks, *filter(None, map(tree_of, blocks))}:
        animation = getattr(owner, "animation_data", None)
        for curve in animation.drivers if animation else ():
            for variable in curve.driver.variables:
                target = variable.targets[0]
                prefix = "node_tree." if target.data_path.startswith("node_tree.") else ""
                source = tree_of(target.id) if prefix and target.id else target.id
                path = target.data_path.removeprefix(prefix)
                found.append(Reader(owner, curve.driver, variable, source, prefix, path))
    return found


def park(curves: list[Any]) -> None:
    for curve in curves:
        assign(curve, data_path=_PARKED)


def _change_keys(curve: Any, change: Any) -> None:
    for key in curve.keyframe_points:
        points = {name: getattr(key, name) for name in ("co", "handle_left", "handle_right")}
        assign(key, **{name: (x, change(y, key.co.y)) for name, (x, y) in points.items()})


def move_curve(curve: Any, path: str, conversion: Conversion) -> bool:
    """False if its values could not all be carried."""
    assign(curve, data_path=path)
    factor, indices = conversion.factor, conversion.indices
    if indices and any(old != new for old, new in indices.items()):
        is_known = all(indices.get(round(key.co.y)) is not None for key in curve.keyframe_points)
        if curve.driver or not is_known:
            assign(curve, mute=True)
            return False
        _change_keys(curve, lambda y, value: y - value + indices[round(value)])
    if factor != 1 and curve.driver and not curve.keyframe_points:
        scaling = curve.modifiers.new("GENERATOR")
        on_undo(curve.modifiers.remove, scaling)
        scaling.coefficients = (0, factor)
    elif factor != 1:
        _change_keys(curve, lambda y, _: y * factor)
    return True


def move_reader(reader: Reader, path: str, conversion: Conversion) -> bool:
    """False if its driver will now get other numbers than it did."""
    driver, name = reader.driver, reader.variable.name
    assign(reader.variable.targets[0], data_path=reader.prefix + path)
    if conversion.factor != 1:
        if driver.type != "SCRIPTED" and len(driver.variables) > 1:
            return False
        expression = driver.expression if driver.type == "SCRIPTED" else name
        as_before = f"({name} / {conversion.factor!r})"
        assign(driver, type="SCRIPTED", expression=re.sub(rf"\b{name}\b", as_before, expression))
    return all(old == new for old, new in (conversion.indices or {}).items())
