"""Palettes in binary files: Adobe's and Aseprite's .ase, and Microsoft's .pal."""

import struct
from collections.abc import Iterator

import numpy as np

from ..core.errors import GreenswardError
from .colors import Color, from_bytes, srgb_to_linear

_ADOBE_COLOR = 1
_OLD_PALETTE, _PALETTE = 0x0004, 0x2019
# From XYZ under D50, which is the white of Adobe's Lab, to linear sRGB.
_D50 = (0.96422, 1.0, 0.82521)
_XYZ_TO_RGB = (
    (3.1338561, -1.6168667, -0.4906146),
    (-0.9787684, 1.9161415, 0.0334540),
    (0.0719453, -0.2289914, 1.4052427),
)


def parse_swatches(data: bytes) -> list[Color] | None:
    """The colors of a binary palette, or None for a file of another kind."""
    try:
        if data.startswith(b"ASEF"):
            return list(_adobe_colors(data))
        if data[4:6] == b"\xe0\xa5":
            return _aseprite_colors(data)
        if data.startswith(b"RIFF") and data[8:16] == b"PAL data":
            (count,) = struct.unpack_from("<H", data, 22)
            return [from_bytes(struct.unpack_from("3B", data, 24 + 4 * n)) for n in range(count)]
    except struct.error:
        raise GreenswardError("the palette is truncated or damaged: save it again") from None
    return None


def _adobe_colors(data: bytes) -> Iterator[Color]:
    (count,), start = struct.unpack_from(">I", data, 8), 12
    for _ in range(count):
        kind, size = struct.unpack_from(">HI", data, start)
        block, start = data[start + 6 : start + 6 + size], start + 6 + size
        if kind == _ADOBE_COLOR:
            (letters,) = struct.unpack_from(">H", block)
            yield _adobe_color(block[2 + 2 * letters :])


def _adobe_color(entry: bytes) -> Color:
    model = entry[:4].strip().upper()
    count = {b"RGB": 3, b"LAB": 3, b"CMYK": 4, b"GRAY": 1}.get(model)
    values = np.array(struct.unpack_from(f">{count}f", entry, 4) if count else np.nan)
    if not (np.abs(values) < 1000).all():
        raise GreenswardError("a swatch is damaged: save the palette again, with RGB colors")
    if model == b"LAB":
        middle = (values[0] * 100 + 16) / 116
        roots = middle + np.array([values[1] / 500, 0, -values[2] / 200])
        xyz = np.where(roots > 6 / 29, roots**3, (roots - 4 / 29) * 108 / 841) * _D50
        linear = np.array(_XYZ_TO_RGB) @ xyz
    elif model == b"CMYK":
        linear = srgb_to_linear((1 - values[:3]) * (1 - values[3]))
    else:
        linear = srgb_to_linear(np.broadcast_to(values, 3))
    red, green, blue = linear.clip(0, 1).tolist()
    return red, green, blue


def _aseprite_colors(data: bytes) -> list[Color]:
    """The palette of an Aseprite file's first frame. Its new form is preferred to its old one."""
    (count,), start, chunks = struct.unpack_from("<H", data, 134), 144, {}
    for _ in range(count):
        size, kind = struct.unpack_from("<IH", data, start)
        if kind in (_OLD_PALETTE, _PALETTE):
            chunks.setdefault(kind, start + 6)
        start += max(size, 6)
    colors = []
    if _PALETTE in chunks:
        first, last = struct.unpack_from("<II", data, chunks[_PALETTE] + 4)
        start = chunks[_PALETTE] + 20
        for _ in range(first, last + 1):
            has_name, *levels, alpha = struct.unpack_from("<H4B", data, start)
            start += 6 + (2 + struct.unpack_from("<H", data, start + 6)[0] if has_name & 1 else 0)
            colors += [from_bytes(levels)] if alpha else []
    elif _OLD_PALETTE in chunks:
        (packets,), start = (
            struct.unpack_from("<H", data, chunks[_OLD_PALETTE]),
            chunks[_OLD_PALETTE] + 2,
        )
        for _ in range(packets):
            count = struct.unpack_from("xB", data, start)[0] or 256
            entries = (struct.unpack_from("3B", data, start + 2 + 3 * n) for n in range(count))
            colors += map(from_bytes, entries)
            start += 2 + 3 * count
    return colors
