"""Write formats/heightmaps/epsg.py from PROJ's copy of the EPSG dataset. It needs pyproj."""

import math
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from pyproj import CRS, database
from pyproj.enums import PJType

TARGET = Path(__file__).resolve().parents[1] / "formats/heightmaps/epsg.py"
# EPSG's codes of methods and parameters.
MERCATORS = {"9804": False, "9805": False, "1024": True, "1026": True, "9841": True}
SCALE, PARALLEL, FALSE_NORTHING = "8805", "8823", "8807"
ECCENTRICITY_SQUARED = 0.00669437999014


def systems(kind: PJType) -> Iterator[tuple[int, CRS]]:
    """Esri's codes are among them, since they overlap with none of EPSG's."""
    for authority in ("EPSG", "ESRI"):
        for code in database.get_codes(authority, kind, allow_deprecated=True):
            if code.isdigit():
                yield int(code), CRS.from_authority(authority, code)


def unit_of(system: CRS) -> float:
    return round(system.axis_info[0].unit_conversion_factor, 12)


def mercator(system: CRS) -> tuple[float, float, bool] | None:
    operation = system.coordinate_operation
    if operation is None or operation.method_code not in MERCATORS:
        return None
    values = {p.code: p.value * p.unit_conversion_factor for p in operation.params}
    parallel = values.get(PARALLEL, 0)
    scale = math.cos(parallel) / math.sqrt(1 - ECCENTRICITY_SQUARED * math.sin(parallel) ** 2)
    is_round = system.ellipsoid.semi_minor_metre == system.ellipsoid.semi_major_metre
    return (
        round(values.get(SCALE, scale), 9),
        values.get(FALSE_NORTHING, 0.0),
        MERCATORS[operation.method_code] or is_round,
    )


def runs(codes: list[int]) -> str:
    starts = [code for code in sorted(set(codes)) if code - 1 not in codes]
    ends = [code for code in sorted(set(codes)) if code + 1 not in codes]
    return " ".join(f"{a}-{b}" if a < b else str(a) for a, b in zip(starts, ends, strict=True))


def table(name: str, remark: str, values: dict[int, object]) -> str:
    groups = defaultdict(list)
    for code, value in values.items():
        groups[value].append(code)
    lines = [f"# {remark}", f"{name} = {{"]
    for value in sorted(groups):
        first, *rest = textwrap.wrap(runs(groups[value]), 88, break_on_hyphens=False)
        if rest or len(f"{value!r}{first}") > 90:
            lines += [f"    {value!r}: (", *(f'        "{x} "' for x in (first, *rest)), "    ),"]
        else:
            lines.append(f'    {value!r}: "{first}",')
    return "\n".join([*lines, "}"])


def source() -> str:
    projected, vertical = dict(systems(PJType.PROJECTED_CRS)), dict(systems(PJType.VERTICAL_CRS))
    lengths = database.get_units_map("EPSG", "linear", allow_deprecated=True).values()
    tables = [
        table(
            "UNITS",
            "Units of length, by their meters.",
            {int(unit.code): round(unit.conv_factor, 12) for unit in lengths},
        ),
        table(
            "MAP_UNITS",
            "Projected systems that are not in meters, by the meters of their unit.",
            {code: unit_of(x) for code, x in projected.items() if unit_of(x) != 1},
        ),
        table(
            "HEIGHT_UNITS",
            "Vertical systems, by the meters of their unit.",
            {code: unit_of(x) for code, x in vertical.items()},
        ),
        table(
            "MERCATORS",
            "By their scale at the equator, their false northing, and whether they use a sphere.",
            {code: found for code, x in projected.items() if (found := mercator(x))},
        ),
    ]
    version = database.get_database_metadata("EPSG.VERSION")
    head = (
        f'"""Codes of the EPSG dataset {version} and of Esri. tools/epsg_table.py writes this."""'
    )
    return "\n\n".join([head, *tables]) + "\n"


if __name__ == "__main__":
    TARGET.write_text(source(), encoding="utf-8")
