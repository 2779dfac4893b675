"""The arrows with which the user drags the sizes of the selected curve."""

from contextlib import suppress
from functools import partial
from typing import Any

import bpy
from bpy.types import Context, Gizmo, GizmoGroup
from mathutils import Matrix, Vector

from ..blender.modifiers import modifier_of
from ..core.errors import GreenswardError
from ..core.stamps import is_editable
from ..features.curves import CurveHandle, kind_of
from ..features.fences.handle import Fence
from ..features.fences.parts import is_fence
from ..features.finding import handles_of
from ..features.handle import write_quietly
from ..upkeep.mouse import is_transforming
from .grips import Arrow, Gripped, arrows_of

_MOST_ARROWS = 4
# An arrow that points this nearly at the eye cannot be dragged, and is hidden.
_END_ON = 0.98
_UPRIGHT, _WIDTH, _OTHER = (0.25, 0.6, 1.0), (1.0, 0.65, 0.2), (1.0, 1.0, 1.0)


def _selected_handle(context: Context) -> Gripped | None:
    obj = context.view_layer.objects.active
    if obj and obj.select_get() and is_editable(obj) and is_fence(obj):
        return Fence(obj)
    if not (obj and (kind := kind_of(obj)) and obj.select_get() and obj.is_editable):
        return None
    # Reading a setting of an older file would upgrade it.
    if not is_editable(modifier_of(obj, kind.group.role).node_group):
        return None
    return next((x for x in handles_of(obj) if isinstance(x, CurveHandle)), None)


class GREENSWARD_GT_label(Gizmo):
    """The name and the value of a setting, beside its arrow."""

    bl_idname = "GREENSWARD_GT_label"
    __slots__ = ("text",)

    def draw(self, context: Context) -> None:
        # These modules exist only where there is a window.
        import blf
        import gpu
        from bpy_extras.view3d_utils import location_3d_to_region_2d

        region, scale = context.region, context.preferences.system.ui_scale
        places = self.matrix_basis.translation, self.matrix_world.translation
        foot, tip = (location_3d_to_region_2d(region, region.data, place) for place in places)
        if not (isinstance(foot, Vector) and isinstance(tip, Vector)):
            return
        blf.size(0, 12 * scale)
        # The text's edge, and not its middle, lies at the arrow's tip.
        half = Vector(blf.dimensions(0, self.text)) / 2
        corner = tip + (tip - foot).normalized() * (half + Vector((4, 4)) * scale) - half
        to_clip = Matrix.Translation((-1, -1, 0))
        to_clip @= Matrix.Diagonal((2 / region.width, 2 / region.height, 1, 1))
        with gpu.matrix.push_pop(), gpu.matrix.push_pop_projection():
            gpu.matrix.load_identity()
            gpu.matrix.load_projection_matrix(to_clip)
            blf.color(0, self.color[0], self.color[1], self.color[2], 1)
            blf.position(0, corner.x, corner.y, 0)
            blf.enable(0, blf.SHADOW)
            blf.shadow(0, 6, 0, 0, 0, 0.9)
            blf.draw(0, self.text)
            blf.disable(0, blf.SHADOW)


class GREENSWARD_GGT_sizes(GizmoGroup):
    bl_label = "Greensward Sizes"
    bl_space_type = "VIEW_3D"
    bl_region_type = "WINDOW"
    bl_options = {"3D", "PERSISTENT", "SHOW_MODAL_ALL"}

    @classmethod
    def poll(cls, context: Context) -> bool:
        # Edit Mode has undo steps of its own, which would not hold a setting.
        obj = context.view_layer.objects.active
        is_drawn = bool(obj and (kind_of(obj) or is_fence(obj)))
        return context.mode == "OBJECT" and is_drawn and not is_transforming()

    def setup(self, context: Context) -> None:
        self.arrows: list[Arrow] = []
        self.pairs: list[tuple[Any, Any]] = []
        for number in range(_MOST_ARROWS):
            gizmo: Any = self.gizmos.new("GIZMO_GT_arrow_3d")
            label = self.gizmos.new(GREENSWARD_GT_label.bl_idname)
            gizmo.target_set_handler(
                "offset", get=partial(self._offset, number), set=partial(self._drag, number)
            )
            gizmo.use_undo, gizmo.line_width, gizmo.alpha = True, 3, 0.9
            gizmo.color_highlight, gizmo.alpha_highlight = (1.0, 1.0, 0.5), 1.0
            label.hide_select = label.use_draw_offset_scale = True
            label.matrix_offset = Matrix.Translation((0, 0, 1.3))
            self.pairs.append((gizmo, label))

    def refresh(self, context: Context) -> None:
        # The arrow under the mouse keeps its line, though the land moves below it.
        if any(gizmo.is_modal for gizmo, _ in self.pairs):
            return
        self.arrows = []
        with suppress(GreenswardError):
            if handle := _selected_handle(context):
                self.arrows = arrows_of(handle, context.region_data)[:_MOST_ARROWS]
        for arrow, (gizmo, label) in zip(self.arrows, self.pairs, strict=False):
            way = arrow.direction
            start = Matrix.Translation(arrow.place - way * arrow.value * arrow.rate)
            gizmo.matrix_basis = start @ way.to_track_quat("Z", "Y").to_matrix().to_4x4()
            across = _WIDTH if arrow.setting.name == "width" else _OTHER
            gizmo.color = label.color = _UPRIGHT if way.z else across

    def draw_prepare(self, context: Context) -> None:
        view = context.region_data
        eye = view.view_matrix.inverted()
        for gizmo, label in self.pairs[len(self.arrows) :]:
            gizmo.hide = label.hide = True
        for arrow, (gizmo, label) in zip(self.arrows, self.pairs, strict=False):
            sight = eye.translation - arrow.place if view.is_perspective else eye.col[2].xyz
            is_end_on = abs(sight.normalized() @ arrow.direction) > _END_ON
            gizmo.hide = label.hide = is_end_on and not gizmo.is_modal
            foot = Matrix.Translation((0, 0, arrow.value * arrow.rate))
            label.matrix_basis = gizmo.matrix_basis @ foot
            label.text = (
                f"{arrow.setting.label} {float(f'{arrow.value:.3g}'):g} {arrow.setting.unit}"
            )

    def _offset(self, number: int) -> float:
        arrows = self.arrows
        return arrows[number].value * arrows[number].rate if number < len(arrows) else 0.0

    def _drag(self, number: int, offset: float) -> None:
        if handle := _selected_handle(bpy.context):
            arrow = self.arrows[number]
            value = min(max(offset / arrow.rate, arrow.setting.low), arrow.setting.high)
            self.arrows[number] = arrow._replace(value=value)
            # This writes as a slider does. An action would rebuild the plants at each step.
            write_quietly(handle, arrow.setting.name, value)
            bpy.context.area.tag_redraw()


classes = (GREENSWARD_GT_label, GREENSWARD_GGT_sizes)
