"""Simple drivers, which Blender evaluates without Python."""

from collections.abc import Sequence

import numpy as np
from bpy.types import ID, DriverTarget, DriverVariable, FCurve, Object

from ..core.found import Found

type Source = tuple[ID, str]

_LINEAR = 1


def _find(block: ID, path: str, index: int) -> Found[FCurve]:
    animation = block.animation_data
    return animation and animation.drivers.find(path, index=max(index, 0))


def _source_of(variable: DriverVariable) -> tuple[ID | None, str]:
    target = variable.targets[0]
    return None if variable.type == "CONTEXT_PROP" else target.id, target.data_path


def drive(block: ID, path: str, index: int = -1, expression: str = "a", **sources: Source) -> None:
    """Drive a property by variables, each given as a data-block and a data path.

    A driver that already matches is left alone. A variable with a scene as its source reads the
    active scene, so that appending the data-block does not bring a scene along.
    """
    curve = _find(block, path, index)
    if curve:
        current = {variable.name: _source_of(variable) for variable in curve.driver.variables}
        wanted = {n: (None if s.id_type == "SCENE" else s, p) for n, (s, p) in sources.items()}
        if current == wanted and curve.driver.expression == expression:
            return
        block.animation_data.drivers.remove(curve)
    curve = block.driver_add(path, index)
    # A new driver's keyframes would snap values near 0 and 1.
    curve.keyframe_points.clear()
    curve.driver.type = "AVERAGE" if expression == "a" else "SCRIPTED"
    curve.driver.expression = expression
    for name, (source, source_path) in sources.items():
        variable = curve.driver.variables.new()
        variable.name = name
        target = variable.targets[0]
        if source.id_type == "SCENE":
            variable.type, target.context_property = "CONTEXT_PROP", "ACTIVE_SCENE"
            target.use_fallback_value = True
        else:
            target.id_type = source.id_type
            target.id = source
        target.data_path = source_path


def map_driver(
    block: ID,
    path: str,
    index: int,
    inputs: np.ndarray | Sequence[float],
    outputs: np.ndarray | Sequence[float],
) -> None:
    """Map a driver's value through linear keyframes, which are extrapolated past both ends."""
    curve, wanted = _find(block, path, index), np.column_stack([inputs, outputs]).astype(np.float32)
    keys = curve.keyframe_points
    now = np.empty((len(keys), 2), np.float32)
    keys.foreach_get("co", now.ravel())
    if np.array_equal(now, wanted):
        return
    keys.clear()
    keys.add(len(wanted))
    keys.foreach_set("co", wanted.ravel())
    keys.foreach_set("interpolation", [_LINEAR] * len(wanted))
    curve.extrapolation = "LINEAR"
    curve.update()
    block.update_tag()


def scene_targets(block: ID) -> list[DriverTarget]:
    """The driver targets of a data-block that read the active scene and have a fallback value."""
    curves = block.animation_data.drivers if block.animation_data else ()
    variables = [variable for curve in curves for variable in curve.driver.variables]
    targets = [variable.targets[0] for variable in variables if variable.type == "CONTEXT_PROP"]
    return [target for target in targets if target.use_fallback_value]


def drive_axis(block: ID, path: str, obj: Object, column: int) -> None:
    """Drive a vector by a column of an object's world matrix: 2 is its Z axis, 3 its place."""
    for axis in range(3):
        drive(block, path, axis, a=(obj, f"matrix_world[{column}][{axis}]"))


def undrive(block: ID, prefix: str) -> bool:
    """Remove the drivers of a property, or of all under a path. True if there were any."""
    drivers = block.animation_data.drivers if block.animation_data else []
    doomed = [curve for curve in drivers if curve.data_path.startswith(prefix)]
    for curve in doomed:
        block.animation_data.drivers.remove(curve)
    return bool(doomed)
