"""Whether the user is dragging something. Blender has no property that says so."""

from typing import Any, ClassVar

import bpy
from bpy.types import Context, Event, Operator, Window

_TRANSFORMS = ("TRANSFORM_OT_", "GIZMOGROUP_OT_gizmo_tweak")
_MODIFIER_KEYS = ("_SHIFT", "_CTRL", "_ALT", "OSKEY")


class GREENSWARD_OT_read_mouse(Operator):
    """Note the window's last press or release, which only an operator is told"""

    bl_idname = "greensward.read_mouse"
    bl_label = "Read Mouse"
    bl_options = {"INTERNAL"}
    last: ClassVar[list[str]] = ["NONE", "NOTHING"]

    def invoke(self, context: Context, event: Event) -> set[Any]:
        self.last[:] = event.type, event.value
        return {"CANCELLED"}


_READ_MOUSE: Any = GREENSWARD_OT_read_mouse


def register() -> None:
    if not _READ_MOUSE.is_registered:
        bpy.utils.register_class(_READ_MOUSE)


def unregister() -> None:
    if _READ_MOUSE.is_registered:
        bpy.utils.unregister_class(_READ_MOUSE)


def is_transforming() -> bool:
    """Whether Move, Rotate, Scale or a gizmo is under way, alone or as a part of another tool."""
    running = [x for window in bpy.context.window_manager.windows for x in window.modal_operators]
    steps = [step for operator in running for step in (operator, *operator.macros)]
    return any(step.bl_idname.startswith(_TRANSFORMS) for step in steps)


def _last_event(window: Window) -> list[str]:
    operators: Any = bpy.ops
    with bpy.context.temp_override(window=window):
        operators.greensward.read_mouse("INVOKE_DEFAULT")
    return GREENSWARD_OT_read_mouse.last[:]


def is_button_down(was_down: bool) -> bool:
    """Whether the left button is held, as it is on a slider or under a brush.

    A key such as Shift hides the button's state, which is then taken to be as it was. Like any
    operator, this evaluates the scene.
    """
    return any(
        (kind, value) == ("LEFTMOUSE", "PRESS") or (was_down and kind.endswith(_MODIFIER_KEYS))
        for kind, value in map(_last_event, bpy.context.window_manager.windows)
    )
