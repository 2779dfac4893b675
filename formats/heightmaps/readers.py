"""Reads one file as a grid, with the reader that its suffix calls for."""

from dataclasses import dataclass
from numbers import Integral
from pathlib import Path

from ...core.errors import GreenswardError
from ..files import reading
from .encodings import ENCODINGS
from .esri_ascii import is_esri_ascii, read_esri_ascii
from .esri_binary import BINARY_SUFFIXES, read_esri_binary
from .heightmap import Grid
from .pictures import PICTURE_SUFFIXES, read_picture
from .points import read_points
from .raw import RAW_SUFFIXES, read_raw
from .srtm import read_srtm
from .text import blocks

# Notes and lists of all kinds have these suffixes too.
TEXT_SUFFIXES = (".csv", ".txt")


def _read_text(path: Path) -> Grid:
    with blocks(path) as text:
        _, start = next(text)
    return read_esri_ascii(path) if is_esri_ascii(start) else read_points(path)


_ELEVATION_READERS = {
    ".hgt": read_srtm,
    ".asc": read_esri_ascii,
    ".xyz": read_points,
    **dict.fromkeys(TEXT_SUFFIXES, _read_text),
} | dict.fromkeys(BINARY_SUFFIXES, read_esri_binary)
GRID_SUFFIXES = (*PICTURE_SUFFIXES, *RAW_SUFFIXES, *_ELEVATION_READERS)


@dataclass(frozen=True)
class Options:
    """What a user can say about a file. An option that is None is worked out from the file."""

    raw_width: int | None
    byte_order: str | None
    encoding: str | None

    def __post_init__(self) -> None:
        width, order, encoding = self.raw_width, self.byte_order, self.encoding
        if width is not None and not (isinstance(width, Integral) and width >= 2):
            raise GreenswardError(f"raw_width is {width!r:.60}: set it to the samples in a row")
        if order not in (None, "little", "big"):
            raise GreenswardError(f"byte_order is {order!r:.60}: set it to 'little' or 'big'")
        if encoding not in (None, *ENCODINGS):
            choices = ", ".join(map(repr, ENCODINGS))
            raise GreenswardError(f"encoding is {encoding!r:.60}: set it to one of {choices}")


def read_grid(path: Path, options: Options) -> Grid:
    suffix = path.suffix.lower()
    with reading(path):
        if suffix in PICTURE_SUFFIXES:
            return read_picture(path, options.encoding)
        if suffix not in GRID_SUFFIXES:
            kinds = ", ".join(GRID_SUFFIXES)
            raise GreenswardError(
                f"this is not a known kind of heightmap: unpack or convert it to {kinds}"
            )
        if options.encoding not in (None, "gray"):
            raise GreenswardError(
                "only a color picture can hold packed heights: leave out encoding"
            )
        if suffix in RAW_SUFFIXES:
            return read_raw(path, options.raw_width, options.byte_order)
        return _ELEVATION_READERS[suffix](path)
