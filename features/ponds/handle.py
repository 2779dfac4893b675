"""A pond, and the stage that it gives its ground."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from bpy.types import Object

from ...blender.actions import action
from ...blender.lines import lines_of
from ...blender.slots import checked
from ...core.errors import GreenswardError
from ...nodes.land.pond_outlines import pond
from ...nodes.land.ponds import pond_beds
from ...settings.pond import POND
from ..curve_checks import check_outline
from ..curves import CurveKind
from ..ground.handle import checked_ground, make_ground
from ..ground.twins import tiles_around
from ..handle import ObjectHandle
from ..streams.beds import WaterHandle, check_runs_over, wire_beds
from ..streams.fineness import coarseness, refine
from ..terrain.land import terrain_modifier
from .shores import nearest_to, outlines_of, waterlines

PONDS = CurveKind("pond", pond)
# A pond needs this many faces across it to have a shape.
_FEWEST_FACES = 4


class Pond(WaterHandle):
    """A pond. Its object is the curve, and its water's colors are its ground's."""

    _SETTINGS, _KIND = POND, PONDS

    @action()
    def shore(self) -> np.ndarray:
        """World positions, (N, 3), on the waterline, in their order along the curve."""
        others = [x for x in PONDS.curves_of(self._ground) if x != self.object]
        points = np.concatenate([waterlines(x) for x in PONDS.grounds_of(self.object)])
        others = [outline for curve in others for outline in outlines_of(curve)]
        return nearest_to(outlines_of(self.object), others, points)


def ponds_of(ground: Object) -> list[Pond]:
    return list(map(Pond, PONDS.curves_of(ground)))


def wire_ponds(ground: Object) -> None:
    wire_beds(ground, PONDS, pond_beds)


def _breadth(outlines: list[np.ndarray]) -> float:
    """About how far it is across the widest of some outlines. For a circle it is the diameter."""

    def across(points: np.ndarray) -> float:
        ahead = np.roll(points, -1, axis=0)
        area = abs((points[:, 0] * ahead[:, 1] - points[:, 1] * ahead[:, 0]).sum()) / 2
        length = max(np.linalg.norm(ahead - points, axis=1).sum(), 1e-9)
        # The two loops of a figure eight cancel in the area, but not in the points' spread.
        spread = np.linalg.svd(points - points.mean(axis=0), compute_uv=False)[-1]
        return float(max(area * 4 / length, min(spread / len(points) ** 0.5, length / 16)))

    return max(across(points[:, :2] - points[0, :2]) for points in outlines)


def too_coarse(ground: Object, outlines: list[np.ndarray]) -> str | None:
    """A message if the ground is too coarse for a pond in these outlines, and otherwise None."""
    return coarseness(ground, _breadth(outlines), "pond", _FEWEST_FACES) if outlines else None


def refine_under(ground: Object, outlines: list[np.ndarray]) -> None:
    if too_coarse(ground, outlines):
        refine(ground, _breadth(outlines) / _FEWEST_FACES)


@action()
def add_pond(
    ground: Object | ObjectHandle,
    curve: Object | ObjectHandle,
    *,
    subdivide: bool = False,
    **settings: Any,
) -> Pond:
    """Dig a pond into a ground and the tiles around it, straight below a closed curve.

    The water stands just under the lowest point of the rim. On a hillside, the pond is cut in and
    banked. With `subdivide`, a ground that is too coarse for the pond is made finer.
    """
    ground, curve = checked_ground(ground), PONDS.checked(curve)
    values, tiles = checked(POND, settings, "pond"), tiles_around(ground)
    check_outline(curve, "pond")
    lines = lines_of(curve)
    check_runs_over(curve, lines, tiles)
    outlines = [line.points for line in lines]
    if subdivide:
        refine_under(ground, outlines)
    if complaint := too_coarse(ground, outlines):
        fix = "raise its resolution" if terrain_modifier(ground) else "subdivide it"
        raise GreenswardError(f"{complaint}: {fix}, or give subdivide=True")
    make_ground(ground)
    for tile in tiles:
        PONDS.enlist(tile, curve)
        wire_ponds(tile)
    added = Pond(curve)
    added.update(**values)
    return added


@action()
def add_pond_through(
    ground: Object | ObjectHandle, points: Sequence[Sequence[float]], **settings: Any
) -> Pond:
    """A pond inside a new smooth, closed curve through world positions."""
    ground = checked_ground(ground)
    return add_pond(ground, PONDS.new_curve(ground, points, is_closed=True), **settings)
