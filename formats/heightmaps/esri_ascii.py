"""Esri ASCII grids (.asc), with the unit from a .prj file beside them if there is one."""

import itertools
import math
import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ...core.errors import GreenswardError
from . import geodesy
from .heightmap import Extent, Heightmap, check_grid_size
from .voids import fill_voids

_HEADER_LINE = re.compile(
    r"(ncols|nrows|[xy]llcorner|[xy]llcenter|cellsize|d[xy]|nodata_value|nodata)\b[\s:=]*(.*)",
    re.IGNORECASE | re.ASCII,
)

type _Lines = Iterator[tuple[int, str]]


def read_esri_ascii(path: Path) -> Heightmap:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        stripped = ((number, line.strip()) for number, line in enumerate(file, 1))
        header, body = _read_header((number, line) for number, line in stripped if line)
        columns, rows = _count(header, "ncols"), _count(header, "nrows")
        check_grid_size(columns, rows)
        cell = _cell_size(header, "dx"), _cell_size(header, "dy")
        stored = _read_body(body, columns, rows)
    no_data = header.get("nodata_value", header.get("nodata"))
    samples, filled = fill_voids(stored, no_data, is_elevation=True)

    span = cell[0] * (columns - 1), cell[1] * (rows - 1)
    center = (
        _first_center(header, "x", cell[0]) + span[0] / 2,
        _first_center(header, "y", cell[1]) + span[1] / 2,
    )
    projection = _read_projection(path.with_suffix(".prj"))
    if _is_geographic(projection) or (
        not projection and geodesy.looks_like_degrees(cell[1], span, center, float(np.ptp(samples)))
    ):
        extent = geodesy.degrees_to_meters(span, center[1])
    else:
        extent = _projected_extent(projection, span, center[1])
    samples *= _meters_per_height(projection)
    return Heightmap(samples, extent, is_elevation=True, filled=filled)


def _read_header(lines: _Lines) -> tuple[dict[str, float], _Lines]:
    header: dict[str, float] = {}
    for number, line in lines:
        match = _HEADER_LINE.fullmatch(line)
        if match is None:
            return header, itertools.chain([(number, line)], lines)
        key, values = match[1].lower(), _numbers(match[2], number)
        if key in header or len(values) != 1:
            raise GreenswardError(f"line {number}: give {key} once, with one number")
        header[key] = float(values[0])
    return header, lines


def _read_body(lines: _Lines, columns: int, rows: int) -> NDArray[np.float32]:
    """The format lets a row run over several lines, so only the total count is checked."""
    samples, count = np.empty(rows * columns, np.float32), 0
    for number, line in lines:
        values = _numbers(line, number)
        if count + values.size > samples.size:
            raise GreenswardError(
                f"line {number}: there are more than {columns} × {rows} heights: "
                "correct ncols and nrows"
            )
        with np.errstate(over="ignore"):
            samples[count : count + values.size] = values
        count += values.size
    if count < samples.size:
        raise GreenswardError(
            f"the file is truncated, with {count:,} of {samples.size:,} heights: "
            "export it again, or correct ncols and nrows"
        )
    return samples.reshape(rows, columns)


def _numbers(text: str, line_number: int) -> NDArray[np.float64]:
    try:
        # ArcGIS writes the decimal comma of the computer's language.
        return np.array(text.replace(",", ".").split(), np.float64)
    except ValueError as error:
        word = str(error).partition(": ")[2][:40]
        raise GreenswardError(
            f"line {line_number}: {word} is not a number: separate plain numbers with spaces"
        ) from error


def _count(header: dict[str, float], key: str) -> int:
    if key not in header:
        raise GreenswardError(
            f"the header has no {key}: use an Esri ASCII grid in UTF-8, "
            "which starts with ncols, nrows and cellsize"
        )
    if not header[key].is_integer():
        raise GreenswardError(f"{key} is {header[key]:g}: make it a whole number")
    return int(header[key])


def _cell_size(header: dict[str, float], key: str) -> float:
    size = header.get(key, header.get("cellsize", math.nan))
    if not 0 < size < 1e9:
        raise GreenswardError("the header has no usable cell size: give a cellsize above 0")
    return size


def _first_center(header: dict[str, float], axis: str, cell: float) -> float:
    return header.get(f"{axis}llcenter", header.get(f"{axis}llcorner", 0) + cell / 2)


def _read_projection(path: Path) -> str:
    """Upper-case WKT, or the older lines of keys and values."""
    if not path.is_file():
        return ""
    return path.read_text(encoding="utf-8-sig", errors="replace").strip().upper()


def _is_geographic(projection: str) -> bool:
    return bool(re.match(r"(COMPD_CS\[[^\[]*)?GEOGC|PROJECTION\s+GEOGRAPHIC", projection))


def _projected_extent(projection: str, span: Extent, northing: float) -> Extent:
    if re.search(r"WEB_MERCATOR|PSEUDO.MERCATOR", projection):
        return geodesy.web_mercator_to_meters(span, northing)
    unit = geodesy.meters_per_named_unit(re.split(r"VERT_?CS", projection)[0]) or 1.0
    return span[0] * unit, span[1] * unit


def _meters_per_height(projection: str) -> float:
    """The vertical system's unit, or else the map's."""
    return geodesy.meters_per_named_unit(re.split(r"VERT_?CS", projection)[-1]) or 1.0
