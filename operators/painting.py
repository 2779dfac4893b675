"""One click from a field to a brush."""

import bpy
from bpy.props import BoolProperty
from bpy.types import Context, Event

from ..blender.actions import action
from ..features.field.painting import make_paintable, paint_blocker, painted_group
from .base import Action
from .selection import OnField, activate, active_mesh
from .viewport import view_area


class _Paint(OnField, Action):
    modes = ("OBJECT", "PAINT_WEIGHT")
    target = ""
    # The brush's weight. A new vertex group is 1 everywhere, so only a lower weight shows.
    weight = 0.0

    prepare: BoolProperty(
        name="Prepare the Ground",
        description="Convert a live terrain to a mesh, and subdivide a coarse one",
        options={"HIDDEN", "SKIP_SAVE"},
    )

    def invoke(self, context: Context, event: Event) -> set[str]:
        found = paint_blocker(active_mesh(context))
        if found is None:
            return self.execute(context)
        self.prepare = True
        return context.window_manager.invoke_confirm(
            self, event, message=found.cause, confirm_text=found.fix, icon="INFO"
        )

    def run(self, context: Context) -> None:
        grass, mesh = self.field(context), active_mesh(context)
        with action():
            if self.prepare:
                make_paintable(mesh)
            mesh.vertex_groups.active = painted_group(grass, self.target)
        if mesh.mode != "WEIGHT_PAINT":
            activate(context, mesh)
            bpy.ops.object.mode_set(mode="WEIGHT_PAINT")
        shared = context.tool_settings.weight_paint.unified_paint_settings
        shared.use_unified_weight, shared.weight = True, self.weight
        if area := view_area(context):
            with context.temp_override(area=area):
                bpy.ops.wm.tool_set_by_id(name="builtin.brush")
            # The overlay is faint, so that the user sees the grass and not the red of full weight.
            area.spaces.active.overlay.weight_paint_mode_opacity = 0.15

    @classmethod
    def needs(cls, context: Context) -> str | None:
        mesh = active_mesh(context)
        is_hidden = mesh is not None and not mesh.visible_get()
        return super().needs(context) or ("Unhide the ground first" if is_hidden else None)


class GREENSWARD_OT_paint_density(_Paint):
    """Paint where this grows. Weight 0 clears it, and 1 brings it back"""

    bl_idname = "greensward.paint_density"
    bl_label = "Paint Density"
    target = "density"


class GREENSWARD_OT_paint_height(_Paint):
    """Paint how tall this grows. Weight 1 is its full height"""

    bl_idname = "greensward.paint_height"
    bl_label = "Paint Height"
    target = "height"
    weight = 0.3
