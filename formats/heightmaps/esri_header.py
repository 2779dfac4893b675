"""What the headers of Esri's text and binary grids share."""

import math

from ...core.errors import GreenswardError
from .geodesy import System
from .heightmap import Place, check_grid_size

type Header = dict[str, float]


def whole_number(header: Header, key: str, default: int | None = None) -> int:
    value = header.get(key, default)
    if value is None:
        raise GreenswardError(
            f"the header has no {key}: use an Esri header in UTF-8, with ncols, nrows and cellsize"
        )
    if not (float(value).is_integer() and 0 <= value < 2**40):
        raise GreenswardError(f"{key} is {value:g}: make it a whole number")
    return int(value)


def shape_of(header: Header) -> tuple[int, int]:
    columns, rows = whole_number(header, "ncols"), whole_number(header, "nrows")
    check_grid_size(columns, rows)
    return rows, columns


def no_data_of(header: Header) -> float | None:
    return header.get("nodata_value", header.get("nodata"))


def place_of(header: Header, system: System | None) -> Place:
    rows, columns = shape_of(header)
    width, length = _cell_size(header, "x"), _cell_size(header, "y")
    west = header.get("ulxmap", _first_center(header, "x", width))
    south = _first_center(header, "y", length)
    north = header.get("ulymap", south + length * (rows - 1))
    center = west + width * (columns - 1) / 2, north - length * (rows - 1) / 2
    return Place(center, (width, length), system)


def has_cell_size(header: Header) -> bool:
    return bool(header.keys() & {"cellsize", "dx", "xdim"})


def _cell_size(header: Header, axis: str) -> float:
    size = header.get(f"d{axis}", header.get(f"{axis}dim", header.get("cellsize", math.nan)))
    if not 0 < size < 1e9:
        raise GreenswardError("the header has no usable cell size: give a cellsize above 0")
    return size


def _first_center(header: Header, axis: str, cell: float) -> float:
    return header.get(f"{axis}llcenter", header.get(f"{axis}llcorner", 0) + cell / 2)
