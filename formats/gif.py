"""Looping GIFs with one palette for all frames, so that still colors never flicker."""

import struct
from collections.abc import Callable, Generator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from .quantize import fit_palette, nearest

_MAX_CODES = 4096
# In hundredths of a second. Browsers play any shorter delay as a tenth of a second.
_SHORTEST_DELAY = 2
# The packed color of a pixel that is more clear than opaque. It sorts before all other colors.
_CLEAR = -1
# GIF's disposal methods: after its delay a frame either stays to be drawn over, or is wiped.
_STAYS, _IS_WIPED = 0b0100, 0b1000
_LOOP_FOREVER = b"\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"

type Frames = Callable[[int], NDArray[np.uint8]]


def _packed(pixels: NDArray[np.uint8]) -> NDArray[np.int32]:
    red, green, blue = np.moveaxis(pixels[..., :3].astype(np.int32), -1, 0)
    colors = red << 16 | green << 8 | blue
    return np.where(pixels[..., 3] < 128, _CLEAR, colors) if pixels.shape[-1] == 4 else colors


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
    # Take the version with the fewest changes of color, since long runs compress best.
    pixels = min(ways, key=lambda way: np.count_nonzero(np.diff(way)))
    return int(columns[0]), int(rows[0]), pixels


def writing_gif(
    path: Path, read: Frames, count: int, fps: float, scale: int = 1
) -> Generator[float]:
    """Write a GIF, and yield the progress.

    Colors are exact if all frames together have at most 256. A transparent background counts as one
    color.
    """
    known, counts = np.empty(0, np.int32), np.empty(0)
    for number in range(count):
        found, times = np.unique(_packed(read(number)), return_counts=True)
        known, places = np.unique(np.concatenate([known, found]), return_inverse=True)
        counts = np.bincount(places, np.concatenate([counts, times]))
        yield 0.2 * (number + 1) / count
    is_color = known != _CLEAR
    colors = np.stack([known >> 16, known >> 8 & 255, known & 255], axis=1)[is_color]
    is_exact, is_opaque = len(known) <= 256, bool(is_color.all())
    palette = colors.astype(np.uint8) if is_exact else fit_palette(colors, counts[is_color], 255)
    clear = len(palette) if len(palette) < 256 else None
    index_of = np.full(len(known), clear or 0, np.uint8)
    index_of[is_color] = nearest(colors, palette)
    depth = 8 if clear is None else max(clear.bit_length(), 2)
    height, width = (side * scale for side in read(0).shape[:2])
    # Frames that come too quickly are left out, so that the motion keeps its speed.
    delay = max(100 / fps, _SHORTEST_DELAY)
    shown = max(round(count * 100 / fps / delay), 1)
    numbers = (np.arange(shown) * count // shown).tolist()
    delays = np.diff(np.rint(np.arange(shown + 1) * delay).astype(int))

    with path.open("wb") as file:
        file.write(b"GIF89a" + struct.pack("<HHBBB", width, height, 0xF0 | depth - 1, 0, 0))
        file.write(palette.tobytes().ljust(3 << depth, b"\0") + _LOOP_FOREVER)
        before = None
        for number, delay in zip(numbers, delays, strict=True):
            now = index_of[np.searchsorted(known, _packed(read(number)))]
            left, top, part = (0, 0, now) if before is None else _changes(now, before, clear)
            part = part.repeat(scale, axis=0).repeat(scale, axis=1)
            # Drawing over a frame cannot make its pixels clear again, so a GIF with a transparent
            # background stores whole frames.
            has_changes_only = clear is not None and before is not None
            flags = _STAYS | has_changes_only if is_opaque else _IS_WIPED | 1
            file.write(b"\x21\xf9\x04" + struct.pack("<BHBB", flags, delay, clear or 0, 0))
            file.write(b"," + struct.pack("<4HB", left * scale, top * scale, *part.shape[::-1], 0))
            file.write(_compressed(part.tobytes(), depth))
            before = now if is_opaque else None
            yield 0.2 + 0.8 * (number + 1) / count
        file.write(b";")
