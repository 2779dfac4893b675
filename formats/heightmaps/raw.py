"""Headerless .raw, .r16 and .r32 files, whose shape and byte order must be worked out."""

import math
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ...core.errors import GreenswardError
from ..pixels import to_unit_range
from .heightmap import MAX_SIDE, Grid, check_grid_size
from .voids import marked_voids

_SAMPLE_TYPES = {".raw": "<u2", ".r16": "<u2", ".r32": "<f4"}
RAW_SUFFIXES = tuple(_SAMPLE_TYPES)

_PROBED_SIDE = 512


def read_raw(path: Path, raw_width: int | None, byte_order: str | None) -> Grid:
    size, suffix = path.stat().st_size, path.suffix.lower()
    dtype = np.dtype(_SAMPLE_TYPES[suffix])
    if size > MAX_SIDE**2 * dtype.itemsize:
        raise GreenswardError(
            f"{size:,} bytes are over the limit of {MAX_SIDE} × {MAX_SIDE} samples: "
            "crop it or scale it down"
        )
    if suffix == ".raw" and _is_8_bit_square(path, size, raw_width):
        dtype = np.dtype(np.uint8)
    rows, columns = _shape(size, dtype.itemsize, raw_width)
    check_grid_size(columns, rows)
    stored = np.fromfile(path, dtype).reshape(rows, columns)
    if (byte_order or detect_byte_order(stored, "byte_order")) == "big":
        stored.byteswap(inplace=True)
    return Grid(marked_voids(to_unit_range(stored), is_elevation=False), is_elevation=False)


def _shape(size: int, sample_bytes: int, raw_width: int | None) -> tuple[int, int]:
    columns = raw_width or math.isqrt(size // sample_bytes)
    rows = size // (columns * sample_bytes) if raw_width else columns
    if rows * columns * sample_bytes == size:
        return rows, columns
    kind = f"{8 * sample_bytes}-bit samples"
    if raw_width:
        raise GreenswardError(
            f"{size:,} bytes are not whole rows of {raw_width} {kind}: "
            "correct raw_width, or export the file again if it is truncated"
        )
    raise GreenswardError(
        f"{size:,} bytes are not a square of {kind}: set raw_width to the samples in a row, "
        "or export the file again if it is truncated"
    )


def _is_8_bit_square(path: Path, size: int, raw_width: int | None) -> bool:
    """Whether a raw file is a square of 8-bit samples.

    In 8-bit land a byte is most like the next byte, and with wider samples it is most like the byte
    after that.
    """
    side = math.isqrt(size)
    if side * side != size or side < 8 or raw_width not in (None, side):
        return False
    probe = np.fromfile(path, np.uint8, count=_PROBED_SIDE**2, offset=size // 8 * 4).astype(int)
    step_1, step_2 = (np.abs(probe[lag:] - probe[:-lag]).mean() for lag in (1, 2))
    # 8-bit heights stretched to 16 bits repeat every byte.
    repeats_bytes = np.array_equal(probe[:-1:2], probe[1::2])
    return bool(step_1 < step_2) and not repeats_bytes


def detect_byte_order(as_little: NDArray, option: str) -> str:
    """The byte order that gives smoother land, since bytes in the wrong order give noise."""
    stride = max(1, min(as_little.shape) // _PROBED_SIDE)
    little = as_little[::stride, ::stride]
    big = little.byteswap()
    if little.tobytes() == big.tobytes():
        return "little"
    if little.dtype.kind == "f":
        odd_little, odd_big = _odd_floats(little), _odd_floats(big)
        if odd_little != odd_big:
            return "little" if odd_little < odd_big else "big"
    rough_little, rough_big = _roughness(little), _roughness(big)
    # Nearly every program writes little-endian, so that needs less proof.
    if rough_little * 1.25 < rough_big:
        return "little"
    if rough_big * 2 < rough_little:
        return "big"
    raise GreenswardError(
        "the heights look as likely in either byte order: "
        f"set {option} to 'little' (Windows, most programs) or 'big' (Mac)"
    )


def _odd_floats(values: NDArray) -> int:
    """How many values are too large or too tiny to be heights."""
    with np.errstate(invalid="ignore"):
        size = np.abs(values)
        return int(np.count_nonzero(~((size == 0) | ((size > 1e-12) & (size < 1e7)))))


def _roughness(values: NDArray) -> float:
    """The curvature divided by the spread, so that it does not depend on the heights' scale."""
    with np.errstate(invalid="ignore"):
        grid = np.nan_to_num(values).astype(np.float64)
    curvature = sum(np.abs(np.diff(grid, 2, axis)).sum() for axis in (0, 1))
    return float(curvature / (grid.std() or 1))
