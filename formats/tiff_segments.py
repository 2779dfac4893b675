"""The samples of a TIFF's page, from its tiles or strips."""

import itertools
import math
import struct
import tempfile
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from ..core.errors import GreenswardError
from .pixels import read_pixels

if TYPE_CHECKING:
    from tifffile import TiffPage

LZW, LZMA, ZSTD = 5, 34925, 50000
# The unnamed codes are no compression, two codes for Deflate, and PackBits.
_CODECS = (LZW, LZMA, ZSTD, 1, 8, 32946, 32773)
# The photometric interpretations: gray with black at zero, RGB, and a mask.
_PHOTOMETRICS = (1, 2, 4)
_SEPARATE_PLANES = 2
_DIFFERENCES, _FLOAT_DIFFERENCES = 2, 3
# This is enough for the largest picture, with four channels of floats, in one strip.
_MAX_SEGMENT_BYTES = 1_100_000_000
# How far a tile may overhang its image.
_MAX_OVERHANG = 4096
_ROWS_AT_ONCE = 64


def can_decode(page: "TiffPage") -> bool:
    is_flat = page.imagedepth == 1 and page.fillorder == 1
    is_known = page.compression in _CODECS and page.predictor in (1, 2, 3)
    kind, size = ("", 0) if page.dtype is None else (page.dtype.kind, page.dtype.itemsize)
    has_numbers = kind in ("b", "u") or (kind in ("i", "f") and page.bitspersample == 8 * size)
    return is_flat and is_known and has_numbers and page.photometric in _PHOTOMETRICS


def check_segments(page: "TiffPage") -> None:
    """Refuse oversized tiles or strips.

    A decoder allocates a whole segment, however little data the file has for it.
    """
    overhang = max(page.tilewidth - page.imagewidth, page.tilelength - page.imagelength)
    if (
        overhang > _MAX_OVERHANG
        or math.prod(page.chunks) * page.bitspersample > 8 * _MAX_SEGMENT_BYTES
    ):
        raise GreenswardError("the TIFF's tiles or strips are too large: save it with smaller ones")


def decode_page(page: Any, bands: list[int]) -> tuple[NDArray, NDArray[np.bool_] | None]:
    """Some bands as (rows, columns, bands), and the cells of the segments that are left out."""
    if not can_decode(page):
        raise GreenswardError(
            "this TIFF's overview or mask cannot be decoded: save it with Deflate or LZW"
        )
    check_segments(page)
    if page.bitspersample == 24 and page.parent.byteorder == ">":
        raise GreenswardError("programs disagree on big-endian 24-bit samples: save it with 32")
    rows, columns = page.imagelength, page.imagewidth
    height = page.tilelength if page.is_tiled else min(page.rowsperstrip, rows)
    width = page.tilewidth if page.is_tiled else columns
    is_planar = page.planarconfig == _SEPARATE_PLANES
    planes, depth = (page.samplesperpixel, 1) if is_planar else (1, page.samplesperpixel)
    row_bytes = -(-width * depth * page.bitspersample // 8)
    tops, lefts = range(0, rows, height), range(0, columns, width)
    if planes * len(tops) * len(lefts) != len(page.dataoffsets):
        raise ValueError("the number of segments is wrong")

    dtype = {"f": np.float32, "b": np.uint8}.get(page.dtype.kind, page.dtype)
    stored = np.zeros((rows, columns, len(bands)), dtype)
    left_out = None if all(page.databytecounts) else np.zeros((rows, columns), bool)
    places = itertools.product(range(planes), tops, lefts)
    for (plane, top, left), start, size in zip(
        places, page.dataoffsets, page.databytecounts, strict=True
    ):
        if is_planar and plane not in bands:
            continue
        area = np.s_[top : top + height, left : left + width]
        if left_out is not None and not size:
            left_out[area] = True
            continue
        target = stored[area][..., bands.index(plane), None] if is_planar else stored[area]
        data = _unpacked(page, start, size, len(target), row_bytes)
        for first in range(0, len(target), _ROWS_AT_ONCE):
            part = np.s_[first : first + _ROWS_AT_ONCE]
            samples = _samples(page, data[part], width, depth)[:, : target.shape[1]]
            with np.errstate(over="ignore", invalid="ignore"):
                target[part] = samples if is_planar else samples[..., bands]
    return stored, left_out


def _unpacked(
    page: "TiffPage", start: int, size: int, rows: int, row_bytes: int
) -> NDArray[np.uint8]:
    """Decompress a segment's first rows. The output is bounded, whatever the data holds."""
    import tifffile

    file, wanted = page.parent.filehandle, rows * row_bytes
    if start + size > file.size:
        raise EOFError
    file.seek(start)
    data = file.read(size)
    if page.compression == LZW:
        return _lzw(data, rows, row_bytes)
    # Blender bundles zstandard. A Linux distribution's build may have Python's own module instead.
    if page.compression == ZSTD and find_spec("zstandard"):
        import zstandard

        data = zstandard.ZstdDecompressor().stream_reader(data).read(wanted)
    elif page.compression != 1:
        whole = page.tilelength * row_bytes if page.is_tiled else page.rowsperstrip * row_bytes
        decompress: Any = tifffile.TIFF.DECOMPRESSORS[page.compression]
        data = decompress(data, out=min(whole, _MAX_SEGMENT_BYTES))
    return np.frombuffer(data, np.uint8, wanted).reshape(rows, row_bytes)


def _lzw(data: bytes, rows: int, row_bytes: int) -> NDArray[np.uint8]:
    """Decode LZW with OpenImageIO, which alone has the codec, by way of a TIFF of plain bytes."""
    tags = {256: row_bytes, 257: rows, 258: 8, 259: LZW, 262: 1, 273: 8, 278: rows, 279: len(data)}
    entries = b"".join(struct.pack("<HHII", code, 4, 1, value) for code, value in tags.items())
    head, directory = struct.pack("<2sHI", b"II", 42, 8 + len(data)), struct.pack("<H", len(tags))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "segment.tif")
        path.write_bytes(b"".join([head, data, directory, entries, bytes(4)]))
        return read_pixels(path, _MAX_SEGMENT_BYTES).color[..., 0]


def _samples(page: Any, data: NDArray[np.uint8], width: int, depth: int) -> NDArray:
    """Rows of bytes as (rows, width, depth) numbers."""
    bits, order, shape = page.bitspersample, page.parent.byteorder, (len(data), width, depth)
    if bits not in (8, 16, 32, 64):
        digits = np.unpackbits(data, axis=1, count=width * depth * bits).reshape(*shape, bits)
        return (
            digits @ (1 << np.arange(bits, dtype=np.uint32)[::-1]) if bits > 1 else digits[..., 0]
        )
    size, kind = bits // 8, page.dtype.kind
    if page.predictor == _FLOAT_DIFFERENCES:
        # A row holds the differences of all first bytes, then of all second bytes, and so on.
        summed = data.reshape(len(data), -1, depth).cumsum(axis=1, dtype=np.uint8)
        planes = summed.reshape(len(data), size, -1).swapaxes(1, 2)
        return np.ascontiguousarray(planes).view(f">{kind}{size}").reshape(shape)
    words = np.ascontiguousarray(data).view(f"{order}u{size}").reshape(shape).astype(f"u{size}")
    if page.predictor == _DIFFERENCES:
        words = words.cumsum(axis=1, dtype=words.dtype)
    return words.view(f"{kind}{size}")
