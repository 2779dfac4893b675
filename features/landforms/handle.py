"""The handle of a landform, and the stages that it gives its ground."""

from collections.abc import Sequence
from typing import Any

import bpy

from ...blender.actions import action, request_upkeep
from ...blender.lines import lines_of
from ...blender.modifiers import modifier_of, set_inputs
from ...blender.objects import scene_of
from ...blender.slots import checked
from ...blender.transactions import assign
from ...core.errors import GreenswardError
from ...nodes.land.landform_grids import landform
from ...nodes.land.landforms import landforms
from ...nodes.land.pads import pads
from ...nodes.land.water import water
from ...settings.landforms import LANDFORM, OUTLINED
from ..curve_checks import check_outline, check_over_land
from ..curve_points import sharpen
from ..curves import CurveHandle, CurveKind
from ..ground.handle import checked_ground, make_ground
from ..ground.stages import land_stage
from ..ground.twins import tiles_around
from ..handle import ObjectHandle, may_have
from ..streams.fineness import cell_size, refine
from ..terrain.erosion import request_renewal
from ..terrain.land import terrain_modifier
from .fitting import Stroke, fitted_sizes
from .rock import add_rock

LANDFORMS = CurveKind("landform", landform)
_NATURAL = [kind for kind in LANDFORM["kind"].choices if kind != "pad"]
# A landform needs this many faces across it to have any shape.
_FEWEST_FACES = 4


class Landform(CurveHandle):
    """A hill, a hollow, a ridge, a valley, a cliff or a pad. Its object is the curve."""

    _SETTINGS, _KIND = LANDFORM, LANDFORMS

    def _completed(self, values: dict[str, Any]) -> dict[str, Any]:
        if values.get("kind") in OUTLINED and self.kind not in OUTLINED:
            check_outline(self.object, values["kind"])
        return ({"through_points": False} if "height" in values else {}) | values

    def _changed(self, values: dict[str, Any]) -> None:
        for ground in LANDFORMS.grounds_of(self.object):
            # This cannot wait for the upkeep, since what a recipe places next stands on the land.
            if "kind" in values:
                wire_landforms(ground)
                request_upkeep(scene_of(ground))
            request_renewal(ground)


def landforms_of(ground: bpy.types.Object) -> list[Landform]:
    return list(map(Landform, LANDFORMS.curves_of(ground)))


def wire_landforms(ground: bpy.types.Object) -> None:
    """Give a ground the stages that its landforms need."""
    forms, curves = landforms_of(ground), ground.get(LANDFORMS.key)
    has_natural = any(may_have(form, "kind", *_NATURAL) for form in forms)
    has_pads = any(may_have(form, "kind", "pad") for form in forms)
    for group, is_needed in ((landforms, has_natural), (pads, has_pads)):
        if stage := land_stage(ground, group, is_needed):
            set_inputs(stage, {"Landforms": curves})
    if far_hills := modifier_of(ground, water.role):
        set_inputs(far_hills, {"Landforms": curves if has_natural else None})


def _check_fineness(ground: bpy.types.Object, kind: str, across: float) -> None:
    if (cell := cell_size(ground)) * _FEWEST_FACES > across * 1.001:
        fix = "raise its resolution" if terrain_modifier(ground) else "subdivide it"
        raise GreenswardError(
            f"{ground.name!r} has faces of {cell:.2g} m, too coarse for a {kind} "
            f"{across:.2g} m across: {fix}, or give subdivide=True"
        )


@action()
def add_landform(
    ground: bpy.types.Object | ObjectHandle,
    curve: bpy.types.Object | ObjectHandle,
    *,
    subdivide: bool = False,
    **settings: Any,
) -> Landform:
    """Shape a ground and the tiles around it, straight below a curve.

    The sizes that are not given suit the curve. A ridge that has no height, and whose curve lies
    above the land, passes through the curve's points. With `subdivide`, a ground that is too coarse
    is made finer. A cliff gives a terrain that has no layers one of turf and one of rock.
    """
    ground, curve = checked_ground(ground), LANDFORMS.checked(curve)
    values, tiles = checked(LANDFORM, settings, "landform"), tiles_around(ground)
    check_over_land(curve, tiles)
    if is_new := not LANDFORMS.marks(curve):
        kind = values.setdefault("kind", LANDFORM["kind"].default)
        if kind in OUTLINED:
            check_outline(curve, kind)
        line = max(lines_of(curve), key=lambda x: Stroke.of(x).length)
        height = values.get("height")
        stroke = Stroke.of(line)
        if kind in OUTLINED:
            across = stroke.radius * 2
        elif (across := values.get("width")) is None:
            # With no cell size, this is the width that the stroke itself asks for.
            across = max(stroke.length, fitted_sizes(ground, line, kind, 0.0, height)["width"])
        if subdivide:
            refine(ground, across / _FEWEST_FACES / 2)
        _check_fineness(ground, kind, across)
        fitted = fitted_sizes(ground, line, kind, cell_size(ground), height)
        # Each landform gets spurs of its own.
        values = fitted | {"seed": len(landforms_of(ground)) + 1} | values
    make_ground(ground)
    for tile in tiles:
        LANDFORMS.enlist(tile, curve)
    form = Landform(curve)
    form.update(**{"kind": form.kind} | values)
    for tile in tiles if is_new and form.kind == "cliff" else ():
        add_rock(tile)
    return form


@action()
def add_landform_through(
    ground: bpy.types.Object | ObjectHandle,
    points: Sequence[Sequence[float]],
    is_closed: bool = False,
    has_corners: bool = False,
    **settings: Any,
) -> Landform:
    """A landform along a new smooth curve through world positions, each with a radius or none."""
    ground, kind = checked_ground(ground), settings.get("kind", LANDFORM["kind"].default)
    curve = LANDFORMS.new_curve(ground, points, is_closed or kind in OUTLINED)
    if has_corners:
        sharpen(curve)
    for block in (curve, curve.data):
        assign(block, name=kind.title())
    # The land that it raises would bury the curve, which could then be neither seen nor clicked.
    assign(curve, show_in_front=True)
    return add_landform(ground, curve, **settings)
