"""Esri ASCII grids (.asc), with the unit from a .prj file beside them if there is one."""

import re
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ...core.errors import GreenswardError
from .esri_header import Header, no_data_of, place_of, shape_of
from .heightmap import Grid
from .sidecars import reference_beside
from .text import Blocks, blocks
from .voids import in_meters, marked_voids

_HEADER_LINE = re.compile(
    r"(ncols|nrows|[xy]llcorner|[xy]llcenter|cellsize|d[xy]|nodata_value|nodata)\b[\s:=]*(.*)",
    re.IGNORECASE | re.ASCII,
)
_COMMA = re.compile(r",\d")
_TRAILING_COMMA = re.compile(r",(?!\S)")
# A comma that cannot stand between thousands.
_DECIMAL_COMMA = re.compile(
    r",(?=\d)(?:(?!\d{3}(?!\d))|(?<=\d{4},)|(?<!\d,)|(?<=(?<![\d,])0,)|(?<=\.\d,)|(?<=\.\d\d,)"
    r"|(?<=\.\d{3},))"
)
# Commas that would give numbers above any mountain's height in feet if they marked thousands. The
# no-data value -32,768 is an exception.
_TOO_HIGH = re.compile(r",(?:(?<=\d{3},)|(?<=[3-9]\d,)(?!76[78]))\d")
_MOST_BYTES_A_SAMPLE = 48

type _HeaderLines = list[tuple[int, str, str]]


def read_esri_ascii(path: Path) -> Grid:
    with blocks(path) as text:
        lines, body = _split(text)
        shape = shape_of(_header([x for x in lines if x[1] in ("ncols", "nrows")], ""))
        comma = _meaning_of_commas(lines, body)
    header, reference = _header(lines, comma), reference_beside(path)
    place = place_of(header, reference.system)
    with blocks(path) as text:
        stored = _read_body(_split(text)[1], shape, comma)
    samples = marked_voids(stored, no_data_of(header), is_elevation=True)
    return Grid(in_meters(samples, reference.meters_per_height), True, place)


def is_esri_ascii(start: str) -> bool:
    """Whether a text starts as an Esri grid. ArcGIS names such grids .txt as often as .asc."""
    return bool(_HEADER_LINE.match(start.lstrip()))


def most_bytes(start: str) -> int:
    lines, _ = _split(iter([(1, re.sub(r"\r\n?", "\n", start))]))
    rows, columns = shape_of(_header([x for x in lines if x[1] in ("ncols", "nrows")], ""))
    return len(start.encode()) + rows * columns * _MOST_BYTES_A_SAMPLE


def _split(text: Blocks) -> tuple[_HeaderLines, Blocks]:
    """The number, key and value of each line of the header, and the blocks that follow it."""
    lines, found, count = next(text)[1].split("\n"), [], 0
    for line in map(str.strip, lines):
        if match := _HEADER_LINE.fullmatch(line):
            found.append((count + 1, match[1].lower(), match[2]))
        elif line:
            break
        count += 1

    def body() -> Blocks:
        yield count + 1, "\n".join(lines[count:])
        yield from text

    return found, body()


def _header(lines: _HeaderLines, comma: str) -> Header:
    header: Header = {}
    for number, key, text in lines:
        # ArcGIS may write the header with decimal commas, and the heights with points.
        values = _numbers(text, number, "." if _DECIMAL_COMMA.search(text) else comma)
        if key in header or len(values) != 1:
            raise GreenswardError(f"line {number}: give {key} once, with one number")
        header[key] = float(values[0])
    return header


def _meaning_of_commas(header: _HeaderLines, body: Blocks) -> str:
    """What to replace commas with: "." if they mark decimals, and "" if they mark thousands."""
    has_points, is_high, first, decimal = False, False, "", ""
    for number, text in body:
        has_points |= "." in text
        if "," in text and not decimal:
            first = first or _quoted(_COMMA.search(text), number)
            decimal = _quoted(_DECIMAL_COMMA.search(text), number)
            is_high = is_high or bool(_TOO_HIGH.search(text))
    if has_points and decimal:
        raise GreenswardError(
            f"{decimal} has a comma, in a grid with decimal points: "
            "write plain numbers, with spaces between them"
        )
    values = " ".join(value for _, _, value in header)
    if has_points:
        return ""
    if decimal or is_high or _DECIMAL_COMMA.search(values):
        return "."
    if "." in values:
        return ""
    if first:
        raise GreenswardError(
            f"{first} has a comma that may mark decimals or thousands: "
            "write decimal points, and no commas"
        )
    return "."


def _quoted(match: re.Match | None, first_line: int) -> str:
    """The line number and the word of a match, for an error message."""
    if match is None:
        return ""
    text, at = match.string, match.start()
    before, after = re.split(r"\s", text[max(at - 20, 0) : at])[-1], text[at : at + 20].split()[0]
    return f"line {first_line + text.count('\n', 0, at)}: {before + after!r}"


def _read_body(body: Blocks, shape: tuple[int, int], comma: str) -> NDArray[np.float32]:
    """Read the heights. A row may run over several lines, so only their total count is checked."""
    samples, count = np.empty(shape[0] * shape[1], np.float32), 0
    for number, text in body:
        values = _numbers(text, number, comma)
        if count + values.size > samples.size:
            counts = np.cumsum([len(line.split()) for line in text.split("\n")])
            raise GreenswardError(
                f"line {number + np.argmax(count + counts > samples.size)}: there are more than "
                f"{shape[1]} × {shape[0]} heights: correct ncols and nrows"
            )
        with np.errstate(over="ignore"):
            samples[count : count + values.size] = values
        count += values.size
    if count < samples.size:
        raise GreenswardError(
            f"the file is truncated, with {count:,} of {samples.size:,} heights: "
            "export it again, or correct ncols and nrows"
        )
    return samples.reshape(shape)


def _numbers(text: str, first_line: int, comma: str) -> NDArray[np.float64]:
    plain = _TRAILING_COMMA.sub("", text).replace(",", comma) if "," in text else text
    try:
        return np.array(plain.split(), np.float64)
    except ValueError as error:
        if "\n" in text:
            for number, line in enumerate(text.split("\n"), first_line):
                _numbers(line, number, comma)
        word = str(error).partition(": ")[2][:40]
        raise GreenswardError(
            f"line {first_line}: {word} is not a number: separate plain numbers with spaces"
        ) from error
