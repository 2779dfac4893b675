"""Regions."""

from dataclasses import replace

from bpy.types import Context

from ..blender.actions import action
from ..core.setting import title
from ..features.regions.handle import add_region, add_region_through
from ..recipes.mixes.applying import apply_mix
from ..recipes.mixes.files import MIX
from ..settings.region import REGION
from .base import Action, as_property
from .curves import OnCurve, Sketch, ground_for_curve, selected_curve
from .selection import activate
from .strokes import StrokeKind

_FIRST, BARE = "wheat", "bare"
# The first is the default, and one that stands out from a meadow.
_COVER = replace(MIX, default=_FIRST, choices=(*dict.fromkeys((_FIRST, *MIX.choices)), BARE))


class GREENSWARD_OT_add_region(OnCurve, Action):
    """Set apart the land below the selected closed curve, for its own colors, grass and scatters"""

    bl_idname = "greensward.add_region"
    bl_label = "Add Region"

    def run(self, context: Context) -> None:
        activate(context, add_region(ground_for_curve(context), selected_curve(context)).object)


class GREENSWARD_OT_draw_region(Sketch):
    """Sketch a field, a wood or a clearing by dragging the mouse, and end near the start"""

    bl_idname = "greensward.draw_region"
    bl_label = "Draw Region"
    kinds = (
        StrokeKind(
            "region",
            120,
            "Drag around a field, a wood or a clearing",
            (_COVER, REGION["softness"]),
            is_outline=True,
        ),
    )

    mix: as_property(_COVER)

    def run(self, context: Context) -> None:
        values = self.sizes(context)
        mix = values.pop("mix", self.mix.lower())
        with action():
            region = add_region_through(self.ground(context), self.points(context), **values)
            if mix != BARE:
                region.object.name = f"{title(mix)} Region"
                apply_mix(region, mix)
        activate(context, region.object)
