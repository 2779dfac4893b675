"""Simple drivers, which Blender evaluates without Python."""

from typing import Any

type Source = tuple[Any, str]


def _find(block: Any, path: str, index: int) -> Any:
    animation = block.animation_data
    return animation and animation.drivers.find(path, index=max(index, 0))


def drive(block: Any, path: str, index: int = -1, expression: str = "a", **sources: Source) -> None:
    """Drive a property by (data-block, path) variables. A driver that is right is left alone."""
    curve = _find(block, path, index)
    if curve:
        variables = curve.driver.variables
        current = {v.name: (v.targets[0].id, v.targets[0].data_path) for v in variables}
        if current == sources and curve.driver.expression == expression:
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
        target.id_type = source.id_type
        target.id, target.data_path = source, source_path


def drive_axis(block: Any, path: str, obj: Any, column: int) -> None:
    """Drive a vector by a column of an object's world matrix: 2 is its Z axis, 3 its place."""
    for axis in range(3):
        drive(block, path, axis, a=(obj, f"matrix_world[{column}][{axis}]"))


def undrive(block: Any, prefix: str) -> bool:
    """Remove the drivers of a property, or of all under a path. True if there were any."""
    drivers = block.animation_data.drivers if block.animation_data else []
    doomed = [curve for curve in drivers if curve.data_path.startswith(prefix)]
    for curve in doomed:
        block.animation_data.drivers.remove(curve)
    return bool(doomed)


def keyframe_curves(block: Any) -> list[Any]:
    """The F-curves of a data-block's action."""
    animation = block.animation_data if block else None
    if not (animation and animation.action and animation.action_slot):
        return []
    strips = [strip for layer in animation.action.layers for strip in layer.strips]
    bags = [strip.channelbag(animation.action_slot) for strip in strips]
    return [curve for bag in bags if bag for curve in bag.fcurves]
