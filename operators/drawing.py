"""The operator behind the Draw tool. It holds the header's settings, and starts each stroke."""

from collections.abc import Callable
from typing import Any

import bpy
from bpy.props import BoolProperty, EnumProperty
from bpy.types import Context, Event, Operator, OperatorProperties

from ..core.setting import title
from ..upgrades.upgrade import file_state
from .base import as_property
from .curves import Sketch
from .strokes import TOOL, StrokeKind

_OTHER_FORMAT = "Another version of Greensward made this file: see the top of its sidebar"


def stroke_kinds() -> dict[str, tuple[StrokeKind, type[Sketch]]]:
    """Every declared kind with its operator, in order, by the value of the tool's `kind`."""
    found = [(kind, cls) for cls in Sketch.__subclasses__() for kind in cls.kinds]
    return {x.name.upper(): (x, cls) for x, cls in sorted(found, key=lambda pair: pair[0].place)}


def operator_of(sketch: type[Sketch]) -> Any:
    operators: Any = bpy.ops
    return getattr(operators.greensward, sketch.bl_idname.partition(".")[2])


def can_subdivide(sketch: type[Sketch]) -> bool:
    return "subdivide" in operator_of(sketch).get_rna_type().properties


class GREENSWARD_OT_draw(Operator):
    """Draw on the land by dragging the mouse"""

    bl_idname = TOOL
    bl_label = "Draw Land"
    # The stroke's own operator makes the undo step.
    bl_options = {"INTERNAL"}

    def invoke(self: Any, context: Context, event: Event) -> set[Any]:
        kind, sketch = stroke_kinds()[self.kind]
        is_current = file_state() == "current"
        if missing := sketch.needs(context) if is_current else _OTHER_FORMAT:
            self.report({"ERROR"}, missing)
            return {"CANCELLED"}
        options = {"subdivide": self.subdivide} if can_subdivide(sketch) else {}
        operator_of(sketch)("INVOKE_DEFAULT", is_from_tool=True, **kind.options, **options)
        return {"FINISHED"}


def _stop_fitting(kind: StrokeKind) -> Callable[[OperatorProperties, Context], None]:
    def update(settings: OperatorProperties, _context: Context) -> None:
        setattr(settings, kind.key("is_fitted"), False)

    return update


def declare_settings() -> None:
    """Give the operator its properties. All modules of operators must have been imported."""
    kinds = {name: kind for name, (kind, _) in stroke_kinds().items()}
    items = [(name, title(x.name), x.tip, x.place) for name, x in kinds.items()]
    settings: dict[str, Any] = {
        "kind": EnumProperty(name="Kind", description="What a stroke makes", items=items),
        "subdivide": BoolProperty(
            name="Subdivide", description="Make the ground finer, if it is too coarse for a stroke"
        ),
    }
    for kind in kinds.values():
        extra = {"update": _stop_fitting(kind)} if kind.is_fitted else {}
        settings |= {kind.key(size.name): as_property(size, **extra) for size in kind.sizes}
        if kind.is_fitted:
            settings[kind.key("is_fitted")] = BoolProperty(
                name="Auto Size",
                description="Fit the size to the stroke and the land",
                default=True,
            )
    GREENSWARD_OT_draw.__annotations__ = settings
