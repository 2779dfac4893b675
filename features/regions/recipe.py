"""The [[regions]] section of a recipe."""

from pathlib import Path

from ...blender.evaluation import ground_height
from ...blender.transactions import on_commit
from ...core.errors import GreenswardError
from ...core.setting import other, with_defaults
from ...core.stamps import role_of
from ...settings.region import REGION, REGION_SHAPE
from ..curve_points import is_sharp, saved_lines, sharpen
from ..field.regions import REGIONS, SOIL, region_of
from ..ground_groups import LOOK
from ..sections import Saving, Section, Table, Target, tidy_number
from .handle import add_region, regions_of

_NAME, _MIX = other("string", "name", "", ""), other("string", "mix", "", "")


def _check(tables: list[Table], folder: Path) -> list[Table]:
    for number, table in enumerate(tables, 1):
        table["name"] = _NAME.checked(table.get("name", f"Region {number}"))
        if [x.get("name") for x in tables].count(table["name"]) > 1:
            raise GreenswardError(f"Two regions are named {table['name']!r}: give each its own")
        if len(points := table.get("points", REGION_SHAPE["points"].default)) < 3:
            raise GreenswardError(f"A region's points cannot be {points!r}: give three or more")
        if "mix" in table and Path(_MIX.checked(table["mix"])).suffix:
            table["mix"] = folder / table["mix"]
    return tables


def _build(target: Target, tables: list[Table]) -> None:
    for table in tables:
        values, ground = with_defaults(REGION_SHAPE, table), target.ground
        points = [(x, y, ground_height(ground, x, y) + 0.3) for x, y in values.pop("points")]
        curve = REGIONS.new_curve(ground, points, is_closed=True)
        if values.pop("corners"):
            sharpen(curve)
        on_commit(setattr, curve, "name", name := values.pop("name"))
        values.pop("mix", None)
        target.regions[name] = add_region(ground, curve, **values).object


def _save(saving: Saving) -> list[Table]:
    tables = []
    for region in regions_of(saving.ground):
        curve, has_corners = region.object, is_sharp(region.object)
        saving.hold(curve)
        saving.held.update(
            obj for obj in saving.objects if region_of(obj) == curve and role_of(obj) == SOIL
        )
        saving.note_keys(curve.name, curve[LOOK], ours=('nodes["Level"]',))
        lines, is_exact = saved_lines(curve, is_closed=True, has_corners=has_corners)
        points = max(lines, key=len)[:, :2] if lines else REGION_SHAPE["points"].default
        # The points of a curve that cannot be rebuilt lie close together, and need no smoothing.
        shape = {"corners": has_corners or not is_exact, "points": tidy_number(points)}
        tables.append({"name": curve.name} | saving.table(region) | shape)
        if not (is_exact and len(lines) == 1):
            saving.lost.append(f"The exact curve of the region {curve.name!r}")
    return tables


REGION_SECTION = Section(
    "regions",
    REGION | REGION_SHAPE,
    _build,
    _save,
    check=_check,
    other_keys=("name", "mix"),
    item="region",
    places={"points": 0},
)
