"""Fences, walls and hedges."""

import math
from dataclasses import replace

from bpy.types import Context, Object

from ..blender.lines import may_draw_lines
from ..core.errors import GreenswardError
from ..core.found import Found
from ..core.setting import snake
from ..features.fences.handle import add_fence, add_fence_through, as_post_and_panel
from ..features.finding import grounds
from ..features.ground_groups import is_ground, is_rooted
from ..settings.fence import FENCE, FENCE_DEFAULTS, FENCE_KINDS
from ..settings.scatter import OWN
from .base import Action, as_property
from .curves import Sketch, ground_for_curve, selected_curve
from .selection import activate, mesh_under, selected
from .strokes import StrokeKind

# A stroke closes if it ends within this share of its length from its start.
_CLOSING = 0.06
_NOUNS = {"rail": "rail fence", "picket": "picket fence", "wall": "wall", "hedge": "hedge"}


class GREENSWARD_OT_add_fence(Action):
    """Build a fence, a wall or a hedge below the selected curve, or repeat the selected objects"""

    bl_idname = "greensward.add_fence"
    bl_label = "Add Fence"
    modes = ("OBJECT",)

    kind: as_property(FENCE["kind"])

    @classmethod
    def needs(cls, context: Context) -> str | None:
        if selected_curve(context) is None:
            return "Select a curve that runs above the ground"
        return None if _ground(context, True) else "Select one ground along with the curve"

    def run(self, context: Context) -> None:
        has_objects = self.kind.lower() == OWN
        ground, objects = _ground(context, has_objects), None
        if has_objects:
            others = [x for x in selected(context) if not (may_draw_lines(x) or is_rooted(x))]
            others = [x for x in others if x != ground and x.parent not in others]
            if len(others) not in (1, 2):
                raise GreenswardError("Select a panel, or a post and a panel, along with the curve")
            objects = as_post_and_panel(others)
        fence = add_fence(ground, selected_curve(context), kind=self.kind, objects=objects)
        activate(context, fence.object)


def _ground(context: Context, has_objects: bool) -> Found[Object]:
    """A region's own ground, or else the ground for the curve. A post or a panel is no ground."""
    meshes = (mesh_under(obj, context.scene) for obj in selected(context))
    lands = set(filter(is_ground, meshes))
    if len(lands) == 1:
        return lands.pop()
    found = grounds(context.scene)
    return found[0].object if has_objects and len(found) == 1 else ground_for_curve(context)


class GREENSWARD_OT_draw_fence(Sketch):
    """Sketch a fence, a wall or a hedge on the ground by dragging the mouse"""

    bl_idname = "greensward.draw_fence"
    bl_label = "Draw Fence"
    kinds = tuple(
        StrokeKind(
            snake(_NOUNS[kind]),
            130 + number,
            f"Drag along the line of a {_NOUNS[kind]}",
            (replace(FENCE["height"], default=FENCE_DEFAULTS[kind]["height"]), FENCE["wear"]),
            options={"kind": kind.upper()},
        )
        for number, kind in enumerate(FENCE_KINDS)
    )

    kind: as_property(replace(FENCE["kind"], choices=FENCE_KINDS))

    def run(self, context: Context) -> None:
        points = self.points(context)
        length = sum(map(math.dist, points, points[1:]))
        is_closed = len(points) > 3 and math.dist(points[0], points[-1]) < length * _CLOSING
        values = self.sizes(context) | {"kind": self.kind.lower()}
        ground, points = self.ground(context), points[:-1] if is_closed else points
        activate(context, add_fence_through(ground, points, is_closed, **values).object)
