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
from ..features.finding import handles_of
from ..features.handle import settings_of, write_quietly
from ..upkeep.mouse import is_transforming
from .grips import Arrow, arrows_of

_MOST_ARROWS = 4
# An arrow that points this nearly at the eye cannot be dragged, and is hidden.
_END_ON = 0.98
_UPRIGHT, _WIDTH, _OTHER = (0.25, 0.6, 1.0), (1.0, 0.65, 0.2), (1.0, 1.0, 1.0)


def _selected_handle(context: Context) -> CurveHandle | None:
    obj = context.view_layer.objects.active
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
        if not (foot and tip):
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
            blf.color(0, *self.color, 1)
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
        return context.mode == "OBJECT" and bool(kind_of(obj)) and not is_transforming()

    def setup(self, context: Context) -> None:
        self.arrows: list[Arrow] = []
        self.pairs: list[tuple[Any, Any]] = []
        for number in range(_MOST_ARROWS):
            gizmo, label = map(
                self.gizmos.new, ("GIZMO_GT_arrow_3d", GREENSWARD_GT_label.bl_idname)
            )
            gizmo.target_set_handler(
                "offset", get=partial(self._offset, number), set=partial(self._drag, number)
            )
            gizmo.use_undo, gizmo.line_width, gizmo.alpha = True, 3, 0.9
            gizmo.color_highlight, gizmo.alpha_highlight = (1.0, 1.0, 0.5), 1.0
            label.hide_select = label.use_draw_offset_scale = True
            self.pairs.append((gizmo, label))

    def refresh(self, context: Context) -> None:
        arrows: list[Arrow] = []
        with suppress(GreenswardError):
            if handle := _selected_handle(context):
                arrows = arrows_of(handle, context.region_data)[:_MOST_ARROWS]
        for number, (gizmo, label) in enumerate(self.pairs[: len(arrows)]):
            # The arrow under the mouse keeps its line, though the land moves below it.
            arrow = arrows[number] = self.arrows[number] if gizmo.is_modal else arrows[number]
            setting = settings_of(handle)[arrow.grip.setting]
            value, way = getattr(handle, setting.name), arrow.direction
            turn = way.to_track_quat("Z", "Y").to_matrix().to_4x4()
            if not gizmo.is_modal:
                gizmo.matrix_basis = (
                    Matrix.Translation(arrow.place - way * value * arrow.rate) @ turn
                )
            label.matrix_basis = gizmo.matrix_basis @ Matrix.Translation((0, 0, value * arrow.rate))
            label.matrix_offset = Matrix.Translation((0, 0, 1.3))
            label.text = f"{setting.label} {float(f'{value:.3g}'):g} {setting.unit}"
            colors = (_UPRIGHT, _WIDTH if setting.name == "width" else _OTHER)
            gizmo.color = label.color = colors[not way.z]
        self.arrows = arrows

    def draw_prepare(self, context: Context) -> None:
        view = context.region_data
        eye = view.view_matrix.inverted()
        for number, (gizmo, label) in enumerate(self.pairs):
            gizmo.hide = label.hide = number >= len(self.arrows)
            if not (gizmo.hide or gizmo.is_modal):
                arrow = self.arrows[number]
                sight = eye.translation - arrow.place if view.is_perspective else eye.col[2].xyz
                gizmo.hide = label.hide = abs(sight.normalized() @ arrow.direction) > _END_ON

    def _offset(self, number: int) -> float:
        handle = _selected_handle(bpy.context)
        if not handle or number >= len(self.arrows):
            return 0.0
        arrow = self.arrows[number]
        return getattr(handle, arrow.grip.setting, 0.0) * arrow.rate

    def _drag(self, number: int, offset: float) -> None:
        if handle := _selected_handle(bpy.context):
            arrow = self.arrows[number]
            setting = settings_of(handle)[arrow.grip.setting]
            value = min(max(offset / arrow.rate, setting.low), setting.high)
            # This writes as a slider does. An action would rebuild the plants at each step.
            write_quietly(handle, setting.name, value)


classes = (GREENSWARD_GT_label, GREENSWARD_GGT_sizes)
