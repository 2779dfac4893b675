"""Lines of x, y and height, as spreadsheets and survey offices save them."""

import csv
import re
import warnings
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...core.errors import GreenswardError

# None stands for any run of spaces and tabs. Where several delimiters fit, the first is taken.
_DELIMITERS = (";", "\t", "|", None, ",")
_NAMES = (
    r"x\b|x_|east|e\b|lon|rechts|ost",
    r"y\b|y_|north|n\b|lat|hochw|nord",
    r"z\b|z_|h\b|elev|height|alt|h(.|oe)he",
)
_MOST_TITLE_LINES, _SAMPLE_LINES, _LONGEST_LINE = 30, 1000, 2000
# French and Swiss spreadsheets put spaces and apostrophes between thousands.
_GAP = re.compile(r"(?<=\d)[ '’\xa0\u202f\ufffd](?=\d{3}(?!\d))")
_NUMBER = re.compile(r"[-+]?(?:\d[\d.,]*(?<!,)|[.,]\d+)(?:[eE][-+]?\d+)?")
# An empty row, a comment that is not a spreadsheet's error value, or a row of totals.
_NO_POINT = re.compile(
    r'[ \t,;|"\x1a]*(?:$|#(?!N/A|[A-Z/0]+[!?])|(?i:totals?|sum|summe|mean|average|min|max)\b)'
)
_NO_HEIGHT = ("", "-", "na", "n/a", "nan", "null", "none", "nodata")
# For each decimal mark, the pattern of a number in that notation. The other mark may group its
# thousands.
_NOTATIONS = {
    mark: re.compile(
        rf"[-+]?(?:[1-9]\d{{0,2}}(?:[{other}]\d{{3}})+|\d*)(?:[{mark}]\d*)?(?:[eE][-+]?\d+)?"
    )
    for mark, other in (".,", ",.")
}


class Layout(NamedTuple):
    first_line: int
    delimiter: str | None
    columns: tuple[int, ...]


class _Notation(NamedTuple):
    decimal_mark: str
    # For x, y and height: whether all sampled numbers have decimals, and no mark between thousands.
    is_ungrouped: tuple[bool, ...]


def _fields(line: str, delimiter: str | None) -> list[str]:
    line = line[:_LONGEST_LINE].replace("\0", "\ufffd")
    if delimiter is None:
        return [field.strip('"') for field in line.split()]
    (fields,) = csv.reader([line], delimiter=delimiter, skipinitialspace=True)
    return [_GAP.sub("", field.strip().replace("−", "-")) for field in fields]


def _is_blank(line: str) -> bool:
    return not line[:1].isdigit() and bool(_NO_POINT.match(line))


def _count_numbers(fields: list[str]) -> int:
    return sum(bool(_NUMBER.fullmatch(field)) for field in fields)


def _point_rows(lines: list[str], delimiter: str | None) -> dict[int, list[str]]:
    """The fields of the lines that may be points, by line index. A height may be missing."""
    rows = {n: _fields(line, delimiter) for n, line in enumerate(lines) if not _is_blank(line)}
    rows = {n: row for n, row in rows.items() if len(row) >= 3 and _count_numbers(row) >= 2}
    # Tabs that merely align the numbers vary in count from line to line, and are no delimiter.
    return {} if delimiter == "\t" and len(set(map(len, rows.values()))) > 1 else rows


def _rows_of(start: str) -> tuple[list[str], str | None, dict[int, list[str]]]:
    lines = re.split(r"\r\n?|\n", start, maxsplit=_SAMPLE_LINES)[:_SAMPLE_LINES]
    found = {delimiter: _point_rows(lines, delimiter) for delimiter in _DELIMITERS}
    most = max(map(len, found.values()))
    # A title may fit another delimiter by chance, so the first one that fits most lines wins.
    delimiter = next(x for x, rows in found.items() if len(rows) >= most * 0.7)
    return lines, delimiter, found[delimiter]


def holds_points(start: str) -> bool:
    """Whether a text is a table of points, and not a note that came with a download."""
    lines, _, rows = _rows_of(start)
    return len(rows) >= 4 and len(rows) > sum(not _is_blank(line) for line in lines) / 2


def _named_columns(titles: list[str], delimiter: str | None, width: int) -> tuple[int, ...] | None:
    for title in reversed(titles):
        names = [name.lower() for name in _fields(title.lstrip("#/ "), delimiter)]
        columns = [next((n for n, x in enumerate(names) if re.match(y, x)), -1) for y in _NAMES]
        # With spaces as the delimiter, a title of two words would shift the columns after it.
        if -1 not in columns and (delimiter or len(names) == width):
            return tuple(columns)
    return None


def layout_of(start: str) -> Layout:
    lines, delimiter, rows = _rows_of(start)
    if len(rows) < 2 or min(rows) >= _MOST_TITLE_LINES:
        raise GreenswardError("it has no points: give x, y and height on each line, in UTF-8")
    width = sorted(map(len, rows.values()))[len(rows) // 2]
    alike = {n: row for n, row in rows.items() if len(row) == width}
    cells = [[cell for cell in column if cell] for column in zip(*alike.values(), strict=True)]
    numeric = [n for n, column in enumerate(cells) if _count_numbers(column) > len(column) / 2]
    # Find the first point. A title may have numbers too, but even a damaged point has at most one
    # field that is no number.
    first = next(
        n
        for n, row in rows.items()
        if n in alike
        and _count_numbers([row[x] for x in numeric[:3]]) >= 2
        or _count_numbers(row[:3]) == 3
        or n == max(rows)
    )
    # The first heights may all be voids, so the height's column may not look numeric.
    columns = (*numeric, max(numeric, default=0) + 1, width)[:3]
    named = _named_columns(lines[:first], delimiter, width)
    return Layout(first + 1, delimiter, named or columns)


def _cells(line: str, layout: Layout) -> list[str]:
    fields = _fields(line, layout.delimiter)
    if len(fields) <= max(layout.columns):
        raise ValueError("too few columns")
    return [fields[column] for column in layout.columns]


def _is_ungrouped(column: list[str], mark: str) -> bool:
    marks = {frozenset(cell).intersection(".,") for cell in column}
    return frozenset(mark) in marks and all(len(found) == 1 for found in marks)


def _notation_of(lines: list[str], first: int, layout: Layout) -> _Notation | None:
    """The decimal mark and grouping of some lines, or None if no number has a point or a comma."""
    rows = {}
    for number in range(0, len(lines), len(lines) // _SAMPLE_LINES + 1):
        fields = _fields(lines[number], layout.delimiter)
        if len(fields) > max(layout.columns) and not _is_blank(lines[number]):
            rows[first + number] = [fields[column] for column in layout.columns]
    columns = [
        [x for x in column if _NUMBER.fullmatch(x)] for column in zip(*rows.values(), strict=True)
    ]
    if not (marked := [x for column in columns for x in column if "." in x or "," in x]):
        return None
    fits = {mark: sum(bool(form.fullmatch(x)) for x in marked) for mark, form in _NOTATIONS.items()}
    mark = max(fits, key=lambda mark: fits[mark])
    if fits["."] == fits[","]:
        mark = "." if "." in marked[0] else ","
        # In a column that also holds 998, a number such as 1.204 may well mean 1204.
        is_mixed = any(
            any(re.fullmatch(r"-?\d{3}", x) for x in column) and not set(column).isdisjoint(marked)
            for column in columns
        )
        is_unusual = (mark, layout.delimiter) in ((".", ";"), (",", ","))
        if is_mixed and (is_unusual or mark == ",") or mark == layout.delimiter:
            number = next(number for number, row in rows.items() if marked[0] in row)
            raise GreenswardError(
                f"line {number}: {marked[0]!r} has a mark that may stand for decimals or "
                "thousands: save the numbers with no mark between thousands, and with two decimals"
            )
    return _Notation(mark, tuple(_is_ungrouped(column, mark) for column in columns))


def _value(cell: str, notation: _Notation, column: int) -> float:
    if column == 2 and (cell.lower() in _NO_HEIGHT or cell.startswith("#N")):
        return np.nan
    mark = notation.decimal_mark
    other = "," if mark == "." else "."
    # In a column of numbers such as 998.25, the number 1,204 is in another notation.
    is_stray = other in cell and mark not in cell and notation.is_ungrouped[column]
    if is_stray or not _NOTATIONS[mark].fullmatch(cell):
        raise ValueError("not a number")
    return float(cell.replace(other, "").replace(mark, "."))


def _plain_table(lines: list[str], layout: Layout, mark: str) -> NDArray[np.float64]:
    """Read a table of plain numbers with NumPy, which is many times quicker than cell by cell."""
    if mark == ",":
        text = "\n".join(lines)
        if "." in text or layout.delimiter == ",":
            raise ValueError("not plain")
        lines = text.replace(",", ".").split("\n")
    with warnings.catch_warnings(action="ignore"):
        return np.loadtxt(
            lines, delimiter=layout.delimiter, usecols=layout.columns, quotechar='"', ndmin=2
        )


def _table(
    lines: list[str], first: int, layout: Layout, notation: _Notation
) -> NDArray[np.float64]:
    try:
        filled = [line for line in lines if not _is_blank(line)]
        table = _plain_table(filled, layout, notation.decimal_mark)
        if len(table) == len(filled) and (np.abs(table[:, :2]) < 1e12).all():
            return table
    except ValueError:
        pass
    rows = []
    for number, line in enumerate(lines, first):
        try:
            if not _is_blank(line):
                rows.append([_value(x, notation, n) for n, x in enumerate(_cells(line, layout))])
                if not max(abs(rows[-1][0]), abs(rows[-1][1])) < 1e12:
                    raise ValueError("no coordinates")
        except ValueError:
            raise GreenswardError(
                f"line {number}: {line.strip()[:60]!r} is not a point like the others: "
                "give x, y and height as plain numbers"
            ) from None
    return np.array(rows).reshape(-1, 3)


def tables_of(text: Iterator[tuple[int, str]], layout: Layout) -> Iterator[NDArray[np.float64]]:
    """Yield a table of x, y and height for each block of text. A void's height is NaN."""
    notation = None
    for number, block in text:
        skipped = max(layout.first_line - number, 0)
        lines, first = block.split("\n")[skipped:], number + skipped
        notation = notation or _notation_of(lines, first, layout)
        # The sampled lines may miss the few marks of a block, so then all marked lines are read.
        marked = [] if notation else [x for x in lines if "." in x or "," in x]
        fallback = _notation_of(marked, first, layout) or _Notation(".", (False,) * 3)
        if len(table := _table(lines, first, layout, notation or fallback)):
            yield table
