"""The feature declaration for landforms."""

from functools import partial
from pathlib import Path

import bpy
import numpy as np

from ...blender.evaluation import ground_height
from ...core.errors import GreenswardError
from ...core.jobs import Job
from ...nodes.land.pads import pads
from ...settings.landforms import LANDFORM, LANDFORM_POINTS, OUTLINED
from ..curve_points import is_cyclic, is_sharp, saved_lines
from ..feature import Chapter, Feature, UpkeepPass
from ..ground.twins import wire_twins
from ..ground_groups import own_grounds
from ..records import Record
from ..sections import Saving, Section, Table, Target, tidy_number
from ..terrain.erosion import renewing
from .buildings import carry_pad
from .handle import (
    LANDFORMS,
    Landform,
    add_landform,
    add_landform_through,
    landforms_of,
    wire_landforms,
)


def _wire(upkeep: UpkeepPass) -> None:
    LANDFORMS.wire(upkeep)
    grounds = own_grounds(upkeep.objects)
    LANDFORMS.spread(grounds)
    for ground in grounds:
        wire_landforms(ground)
        for curve in LANDFORMS.curves_of(ground):
            carry_pad(curve)
    wire_twins(upkeep, grounds, pads, LANDFORMS.curves_of)


def _check(tables: list[Table], _folder: Path) -> list[Table]:
    """Check the landforms' points. Each is X and Y, with an optional Z and radius."""
    for table in tables:
        given = table.get("points", LANDFORM_POINTS["points"].default)
        if isinstance(given, list) and all(isinstance(x, list) for x in given):
            if table.get("through_points") and any(len(x) < 3 for x in given):
                raise GreenswardError("through_points needs heights: give each point X, Y and Z")
            table["on_land"] = all(len(x) == 2 for x in given)
            given = [[*x, *(0, 1)[len(x) - 2 :]] if len(x) > 1 else x for x in given]
        table["points"] = LANDFORM_POINTS["points"].checked(given)
        for name in ("closed", "corners"):
            table[name] = LANDFORM_POINTS[name].checked(table.get(name, False))
    return tables


def _build(target: Target, tables: list[Table]) -> Job[None]:
    ground = target.ground
    for table in tables:
        values = dict(table)
        points, is_closed, has_corners = map(values.pop, ("points", "closed", "corners"))
        if values.pop("on_land", True):
            points = [(x, y, ground_height(ground, x, y), radius) for x, y, _, radius in points]
        add_landform_through(ground, points, is_closed, has_corners, **values)
    # What the recipe places next must stand on the land as it will be.
    yield from renewing(ground)


def _save(saving: Saving) -> list[Table]:
    tables = []
    # Later pads lie on earlier ones in the order of their names, which a recipe's order restores.
    for form in sorted(landforms_of(saving.ground), key=lambda x: x.object.name):
        curve = form.object
        saving.hold(curve)
        is_closed = form.kind in OUTLINED or is_cyclic(curve)
        lines, is_exact = saved_lines(curve, is_closed, is_sharp(curve))
        shape = {"closed": is_closed, "corners": is_sharp(curve) or not is_exact}
        for line in lines:
            points = line[:, :3] if np.allclose(line[:, 3], 1) else line
            tables.append(saving.table(form) | shape | {"points": tidy_number(points)})
        if not is_exact:
            saving.lost.append(f"The exact curve of the landform {curve.name!r}")
    return tables


def _describe(scene: bpy.types.Scene) -> list[Record]:
    """A landform is part of its ground's geometry, so its record only says that it is no prop."""
    return [Record(form.object) for form in LANDFORMS.handles_in(Landform, scene)]


FEATURE = Feature(
    "landforms",
    "SMOOTHCURVE",
    api=(add_landform,),
    reference=(
        Chapter(
            "Landform",
            LANDFORM | LANDFORM_POINTS,
            "`add_landform()`, `[[landforms]]`; the last three in recipes only",
        ),
    ),
    find=partial(LANDFORMS.handles_in, Landform),
    handle_of=partial(LANDFORMS.handle_of, Landform),
    arrive=LANDFORMS.arrive,
    separate=LANDFORMS.separate,
    prune=LANDFORMS.prune,
    wire=_wire,
    sections=(
        Section(
            "landforms",
            LANDFORM,
            _build,
            _save,
            check=_check,
            other_keys=tuple(LANDFORM_POINTS),
            item="landform",
            seed="seed",
            places={"points": 0},
        ),
    ),
    describe=_describe,
)
