"""Binary grids with a .hdr file beside them, in Esri's form or in ENVI's."""

import re
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...core.errors import GreenswardError
from .esri_header import Header, has_cell_size, no_data_of, place_of, shape_of, whole_number
from .geodesy import DEGREES
from .geotiff import Georeference, placed
from .heightmap import Grid
from .raw import detect_byte_order
from .sidecars import matrix_beside, reference_beside, sidecar_text
from .systems import Reference, reference_of_text
from .voids import in_meters, marked_voids

BINARY_SUFFIXES = (".bil", ".flt", ".bip", ".bsq")

_NUMERIC = re.compile(
    r"n(cols|rows|bands|bits|odata(_value)?)|[xy](llcorner|llcenter|dim)|ul[xy]map|cellsize|d[xy]"
    r"|(skip|bandrow|totalrow|bandgap)bytes"
)
_ENVI_KEYS = {
    "samples": "ncols",
    "lines": "nrows",
    "bands": "nbands",
    "header offset": "skipbytes",
    "interleave": "layout",
    "data ignore value": "nodata",
    "coordinate system string": "wkt",
}
_ENVI_TYPES = {"1": "u8", "2": "s16", "3": "s32", "4": "f32", "5": "f64", "12": "u16", "13": "u32"}
_ORDERS = {"i": "<", "l": "<", "0": "<", "m": ">", "b": ">", "1": ">"}


class _Layout(NamedTuple):
    """Where the first band lies in the file. The start, strides and size are in bytes."""

    dtype: np.dtype
    start: int
    strides: tuple[int, int]
    size: int


def read_esri_binary(path: Path) -> Grid:
    words, header = _read_header(path)
    shape, layout = shape_of(header), _layout(path, words, header)
    size = path.stat().st_size
    # Bytes that are left over may be padding, but they may not make up a whole row.
    if not 0 <= size - layout.size < max(layout.strides[0], 512 * (layout.size > 51_200)):
        raise GreenswardError(
            f"it has {size:,} bytes, and its header calls for {layout.size:,}: "
            "correct the .hdr file, or export it again if it is truncated"
        )
    stored = np.empty(shape, layout.dtype)
    with path.open("rb") as file:
        for number, row in enumerate(stored):
            file.seek(layout.start + number * layout.strides[0])
            data = file.read((shape[1] - 1) * layout.strides[1] + layout.dtype.itemsize)
            row[:] = np.ndarray(shape[1], layout.dtype, data, strides=layout.strides[1:])
    if "byteorder" not in words and detect_byte_order(stored, "BYTEORDER in its header") == "big":
        stored.byteswap(inplace=True)

    reference = reference_beside(path)
    if reference.system is None:
        reference = reference_of_text(words.get("wkt", ""))
    if reference.system is None and "geographic" in words.get("map info", "").lower():
        reference = Reference(DEGREES)
    samples = marked_voids(stored, no_data_of(header), is_elevation=True)
    samples = in_meters(samples, reference.meters_per_height)
    if has_cell_size(header):
        return Grid(samples, True, place_of(header, reference.system))
    samples, place = placed(samples, Georeference(False, reference, matrix_beside(path)), shape)
    return Grid(samples, True, place)


def most_bytes(path: Path) -> int:
    layout = _layout(path, *_read_header(path))
    return layout.size + layout.strides[0] + 512


def _read_header(path: Path) -> tuple[dict[str, str], Header]:
    """All values of a grid's header as text, and the numeric ones as numbers."""
    text = sidecar_text(path, ".hdr")
    if not text:
        raise GreenswardError(f"its header {path.stem}.hdr is missing: put it beside the file")
    if text.lstrip().startswith("ENVI"):
        words = _envi_words(text)
    else:
        lines = (re.split(r"[\s=:]+", line.strip()) for line in text.lower().splitlines())
        words = {line[0]: line[1] for line in lines if len(line) > 1}
    header = {key: _number(key, word) for key, word in words.items() if _NUMERIC.fullmatch(key)}
    return words, header


def _number(key: str, word: str) -> float:
    try:
        return float(word.replace(",", "."))
    except ValueError:
        raise GreenswardError(
            f"{key} in its header is {word[:40]!r}: make it a plain number"
        ) from None


def _envi_words(text: str) -> dict[str, str]:
    """The values of an ENVI header, under the keys that an Esri header would use."""
    entries = re.findall(r"^([^=\n]{1,60})=[ \t]*(?:\{([^{}]*)\}|(.*))", text, re.MULTILINE)
    envi: dict[str, str] = {
        key.strip().lower(): (listed or plain).strip() for key, listed, plain in entries
    }
    words = {_ENVI_KEYS.get(key, key): value for key, value in envi.items()}
    kind = _ENVI_TYPES.get(envi.get("data type", ""), "?0")
    words |= {"pixeltype": kind[0], "nbits": kind[1:], "byteorder": envi.get("byte order", "0")}
    if len(parts := envi.get("map info", "").split(",")) >= 7:
        # The map info gives a reference pixel, its map position and the cell size. Pixels count
        # from 1, at the first pixel's corner.
        column, row, x, y, width, length = (_number("map info", part) for part in parts[1:7])
        center = x + (1.5 - column) * width, y - (1.5 - row) * length
        keys = ("ulxmap", "ulymap", "xdim", "ydim")
        words |= dict(zip(keys, map(repr, (*center, width, length)), strict=True))
    return words


def _layout(path: Path, words: dict[str, str], header: Header) -> _Layout:
    (rows, columns), suffix = shape_of(header), path.suffix.lower()
    bands, start = whole_number(header, "nbands", 1), whole_number(header, "skipbytes", 0)
    is_float = suffix == ".flt" or words.get("pixeltype", "").startswith("f")
    bits = whole_number(header, "nbits", 32 if is_float else 8)
    # Old headers name no type. Their 16-bit samples are signed, since they use -9999 for no-data.
    is_unsigned = words.get("pixeltype", "u" if bits == 8 else "s").startswith("u")
    if is_unsigned and (no_data_of(header) or 0) < 0:
        is_unsigned = bits == 8
    order = _ORDERS.get(words.get("byteorder", "i")[:1])
    if bits not in ((32, 64) if is_float else (8, 16, 32)) or not order or not 1 <= bands <= 16:
        raise GreenswardError(
            "its header's sample type, byte order or number of bands is not a known one: "
            "export it as one band of 16-bit integers or 32-bit floats"
        )
    dtype = np.dtype(f"{order}{'f' if is_float else 'u' if is_unsigned else 'i'}{bits // 8}")
    layout, plain_row = words.get("layout", suffix[1:]).lower(), columns * dtype.itemsize
    band_row = max(whole_number(header, "bandrowbytes", 0), plain_row)
    if layout == "bsq":
        gaps = whole_number(header, "bandgapbytes", 0) * (bands - 1)
        return _Layout(
            dtype, start, (plain_row, dtype.itemsize), start + rows * plain_row * bands + gaps
        )
    row = max(whole_number(header, "totalrowbytes", 0), band_row * bands)
    step = dtype.itemsize * (bands if layout == "bip" else 1)
    return _Layout(dtype, start, (row, step), start + rows * row)
