"""Avenues: scatters that follow a curve."""

from dataclasses import replace

from bpy.types import Context

from ..blender.actions import action
from ..features.curves import PATHS, new_curve
from ..features.paths.handle import Path
from ..features.scatter.adding import add_scatter
from ..features.scatter.avenues import AVENUE
from ..settings.scatter import KINDS, SCATTER
from .base import as_property
from .curves import OnCurve, Sketch, ground_for_curve, selected_curve
from .selection import activate
from .shelves import FromShelf
from .strokes import StrokeKind
from .viewport import hide_outlines

# The first choice is the default.
_KIND = replace(SCATTER["kind"], default="poplar", choices=(*dict.fromkeys(("poplar", *KINDS)),))
# The trees along a path stand this many meters from its edge.
_VERGE = 2.2


class GREENSWARD_OT_add_avenue(OnCurve, FromShelf):
    """Line the selected path or curve with trees. They follow it as you edit it"""

    bl_idname = "greensward.add_avenue"
    bl_label = "Add Avenue"

    kind: as_property(_KIND)

    def run(self, context: Context) -> None:
        curve, sizes = selected_curve(context), {"spacing": SCATTER["spacing"].default}
        if PATHS.marks(curve):
            sizes["offset"] = Path(curve).width / 2 + _VERGE
        ground = ground_for_curve(context)
        avenue = add_scatter(ground, kind=self.kind.lower(), along=curve, **sizes)
        activate(context, avenue.object)
        hide_outlines(context)


class GREENSWARD_OT_draw_avenue(Sketch):
    """Sketch an avenue of trees by dragging the mouse. With an offset of 0, it is one line"""

    bl_idname = "greensward.draw_avenue"
    bl_label = "Draw Avenue"
    kinds = (
        StrokeKind(
            AVENUE,
            97,
            "Drag over the land to plant an avenue",
            (_KIND.labeled("Tree"), SCATTER["spacing"], SCATTER["offset"]),
        ),
    )

    kind: as_property(_KIND)

    def run(self, context: Context) -> None:
        ground, sizes = self.ground(context), {"spacing": SCATTER["spacing"].default}
        sizes |= {"kind": self.kind.lower()} | self.sizes(context)
        with action():
            curve = new_curve(ground, AVENUE, self.points(context))
            # Each tile plants its own part, at the same places along the curve.
            tiles = (ground, *self.crossed[1:])
            first, *_ = [add_scatter(tile, along=curve, **sizes) for tile in tiles]
        activate(context, first.object)
        hide_outlines(context)
