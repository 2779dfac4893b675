"""Looping GIFs with one palette for all frames, so that still colors never flicker."""

import struct
from collections.abc import Callable, Generator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from .quantize import fit_palette, nearest

_MAX_CODES = 4096
# Browsers play anything quicker at a tenth of a second.
_SHORTEST_DELAY = 2
_LOOP_FOREVER = b"\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"

type Frames = Callable[[int], NDArray[np.uint8]]


def _packed(pixels: NDArray[np.uint8]) -> NDArray[np.int32]:
    red, green, blue = np.moveaxis(pixels[..., :3].astype(np.int32), -1, 0)
    return red << 16 | green << 8 | blue


def _compressed(indices: bytes, depth: int) -> bytes:
    """GIF's LZW, in blocks of at most 255 bytes."""
    clear = 1 << depth
    width, free = depth + 1, clear + 2
    codes, widths = [clear], [width]
    table: dict[int, int] = {}
    prefix = indices[0]
    for index in indices[1:]:
        key = prefix << 8 | index
        if known := table.get(key):
            prefix = known
            continue
        codes.append(prefix)
        widths.append(width)
        prefix = index
        if free == _MAX_CODES:
            codes.append(clear)
            widths.append(width)
            table.clear()
            width, free = depth + 1, clear + 2
        else:
            table[key] = free
            width, free = free.bit_length(), free + 1
    codes += [prefix, clear + 1]
    widths += [width, min(free.bit_length(), 12)]
    places = np.arange(12, dtype=np.uint16)
    bits = (np.array(codes, np.uint16)[:, None] >> places & 1)[places < np.array(widths)[:, None]]
    data = np.packbits(bits.astype(np.uint8), bitorder="little").tobytes()
    blocks = (data[start : start + 255] for start in range(0, len(data), 255))
    return bytes([depth]) + b"".join(bytes([len(block)]) + block for block in blocks) + b"\0"


def _changes(now: NDArray, before: NDArray, clear: int | None) -> tuple[int, int, NDArray]:
    """The left, top and pixels of the part of a frame that differs from the one before."""
    changed = now != before
    if not changed.any():
        return 0, 0, now[:1, :1]
    rows, columns = (np.flatnonzero(changed.any(axis=axis)) for axis in (1, 0))
    part = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    ways = [now[part]] if clear is None else [now[part], np.where(changed, now, clear)[part]]
    # Long runs compress best.
    return columns[0], rows[0], min(ways, key=lambda way: np.count_nonzero(np.diff(way)))


def writing_gif(
    path: Path, read: Frames, count: int, fps: float, scale: int = 1
) -> Generator[float]:
    """Yields progress. Colors are exact while all frames together have at most 256."""
    known, counts = np.empty(0, np.int32), np.empty(0)
    for number in range(count):
        found, times = np.unique(_packed(read(number)), return_counts=True)
        known, places = np.unique(np.concatenate([known, found]), return_inverse=True)
        counts = np.bincount(places, np.concatenate([counts, times]))
        yield 0.2 * (number + 1) / count
    colors = np.stack([known >> 16, known >> 8 & 255, known & 255], axis=1)
    palette = colors.astype(np.uint8) if len(colors) <= 256 else fit_palette(colors, counts, 255)
    index_of = nearest(colors, palette)
    clear = len(palette) if len(palette) < 256 else None
    depth = max((clear or 255).bit_length(), 2)
    height, width = (side * scale for side in read(0).shape[:2])
    ticks = np.rint(np.arange(count + 1) * max(100 / fps, _SHORTEST_DELAY)).astype(int)

    with path.open("wb") as file:
        file.write(b"GIF89a" + struct.pack("<HHBBB", width, height, 0xF0 | depth - 1, 0, 0))
        file.write(palette.tobytes().ljust(3 << depth, b"\0") + _LOOP_FOREVER)
        before = None
        for number, delay in enumerate(np.diff(ticks)):
            now = index_of[np.searchsorted(known, _packed(read(number)))]
            left, top, part = (0, 0, now) if before is None else _changes(now, before, clear)
            part = part.repeat(scale, axis=0).repeat(scale, axis=1)
            # Each frame stays, for the next to be drawn over.
            flags = 0b100 | (clear is not None and before is not None)
            file.write(b"\x21\xf9\x04" + struct.pack("<BHBB", flags, delay, clear or 0, 0))
            file.write(b"," + struct.pack("<4HB", left * scale, top * scale, *part.shape[::-1], 0))
            file.write(_compressed(part.tobytes(), depth))
            before = now
            yield 0.2 + 0.8 * (number + 1) / count
        file.write(b";")
