"""Palettes, told apart by their content: GIMP, JASC, Paint.NET, hex, swatches and PNG."""

import re
from pathlib import Path

import numpy as np

from ..core.errors import GreenswardError
from .colors import Color, from_bytes, parse_hex
from .files import reading
from .pixels import read_pixels, to_unit_range
from .swatches import parse_swatches

SUFFIXES = (".gpl", ".hex", ".pal", ".txt", ".ase", ".aseprite", ".png")
MAX_COLORS = 256
MAX_BYTES = 1_000_000
# The limits allow a strip of the most colors at 32 pixels each, or a square sheet of swatches.
_MAX_SIDE, _MAX_PIXELS = 32 * MAX_COLORS, 2048**2
# Paint.NET fills a palette up to this length with white.
_PAINT_NET_COLORS = 96

_GIMP_SETTING = re.compile(r"(name|columns|channels)\s*:\s*(.*)", re.IGNORECASE)
_LEVELS = re.compile(r"(\d{1,3})\s+(\d{1,3})\s+(\d{1,3})(?:\s+(\S+).*)?", re.ASCII)
_HEX_WORD = re.compile(r"(?:#|0x)?([0-9a-f]{6}|[0-9a-f]{8})", re.IGNORECASE)
# One word after a "#" is a mistyped color, and a phrase is a comment.
_HEX_COMMENT = re.compile(r";|//|#(?!\w+$|[0-9a-f]{5,8}\b)", re.IGNORECASE)
_HEX_REMARK = re.compile(r"(;|//|\s#\s).*")

type _Lines = list[tuple[int, str]]


def read_palette(path: str | Path) -> list[Color]:
    """The palette's colors in file order, as linear RGB. Transparent ones are left out."""
    path = Path(path)
    with reading(path, MAX_BYTES):
        data = path.read_bytes()
        colors = _picture_colors(path) if data.startswith(b"\x89PNG") else parse_swatches(data)
        if colors is not None:
            return _counted(colors)
        # Only names and comments can be other than ASCII, and neither is used.
        return parse_palette(data.decode("utf-8-sig", errors="replace"))


def parse_palette(text: str) -> list[Color]:
    stripped = (line.strip() for line in re.split(r"\r\n?|\n", text))
    lines = [(number, line) for number, line in enumerate(stripped, 1) if line]
    if any(line.lower().split() == ["gimp", "palette"] for _, line in lines):
        return _counted(_gimp_colors(lines))
    if lines and lines[0][1].upper() == "JASC-PAL":
        return _counted(_jasc_colors(lines))
    return _counted(_hex_colors(lines))


def _counted[T](colors: list[T]) -> list[T]:
    if not colors:
        raise GreenswardError("the palette has no colors: add at least one")
    if len(colors) > MAX_COLORS:
        raise GreenswardError(
            f"the palette has {len(colors)} colors and the limit is {MAX_COLORS}: remove some"
        )
    return colors


def _picture_colors(path: Path) -> list[Color]:
    """Each color of a picture once, in reading order, so that its swatches may have any size."""
    pixels = read_pixels(path, _MAX_SIDE, _MAX_PIXELS)
    levels = np.rint(to_unit_range(pixels.color) * 255).astype(np.int32)
    codes = np.broadcast_to(levels, (*levels.shape[:2], 3)) @ (1 << 16, 1 << 8, 1)
    codes = codes.ravel() if pixels.alpha is None else codes[pixels.alpha > 0]
    firsts = np.sort(np.unique(codes, return_index=True)[1])
    return [from_bytes(list(code.to_bytes(3))) for code in _counted(codes[firsts].tolist())]


def _levels(number: int, line: str) -> tuple[Color, bool]:
    """The color of three numbers, and whether a fourth one is 0."""
    match = _LEVELS.fullmatch(" ".join(line.partition("#")[0].split()))
    levels = [int(level) for level in match.groups()[:3]] if match else []
    if not match or max(levels) > 255:
        raise GreenswardError(
            f"line {number}: {line[:40]!r} is not a color: "
            "write three whole numbers from 0 to 255, as in 136 170 68"
        )
    return from_bytes(levels), match[4] == "0"


def _jasc_colors(lines: _Lines) -> list[Color]:
    """The colors of a JASC palette, which follow lines with its name, version and color count."""
    count = lines[2][1] if len(lines) > 2 else ""
    entries = [_levels(*line) for line in lines[3:] if line[1] != "\x1a"]
    if count.lstrip("0") != str(len(entries)).lstrip("0"):
        raise GreenswardError(
            f"the palette has {len(entries)} colors and its header says {count[:20]!r}: "
            "correct the third line, or save it again if it is truncated"
        )
    return [color for color, is_clear in entries if not is_clear]


def _gimp_colors(lines: _Lines) -> list[Color]:
    colors, has_alpha = [], False
    for number, line in lines:
        if line.startswith("#") or line.lower().split() == ["gimp", "palette"]:
            continue
        if setting := _GIMP_SETTING.fullmatch(line):
            has_alpha |= (setting[1].lower(), setting[2].lower()) == ("channels", "rgba")
            continue
        color, is_clear = _levels(number, line)
        # Aseprite saves its transparent index as a color with alpha 0.
        if not (has_alpha and is_clear):
            colors.append(color)
    return colors


def _hex_colors(lines: _Lines) -> list[Color]:
    words = []
    for number, line in lines:
        if _HEX_COMMENT.match(line):
            continue
        for word in re.findall(r"[^\s,\"']+", _HEX_REMARK.sub("", line)):
            match = _HEX_WORD.fullmatch(word)
            if match is None:
                raise GreenswardError(
                    f"line {number}: {word[:40]!r} is not a color: use UTF-8 text with six hex "
                    "digits a line, as in 88aa44, or a .gpl file that starts with 'GIMP Palette'"
                )
            words.append((number, word, match[1].lower()))
    is_paint_net = any(re.match(r";.*paint\.net", line, re.IGNORECASE) for _, line in lines)
    digits = [word[2] for word in words]
    if is_paint_net or _has_alpha_first([word for word in words if len(word[2]) == 8]):
        digits = [word[2:] + word[:2] if len(word) == 8 else word for word in digits]
    if is_paint_net and len(digits) == _PAINT_NET_COLORS:
        last = max((n for n, word in enumerate(digits) if word != "ffffffff"), default=0)
        digits = digits[: last + 1] if last + 2 < len(digits) else digits
    return [parse_hex(word[:6]) for word in _counted([x for x in digits if x[6:] != "00"])]


def _has_alpha_first(words: list[tuple[int, str, str]]) -> bool:
    """Whether colors of eight hex digits have their alpha first.

    The web puts alpha last, and Paint.NET and Android put it first.
    """
    opaque_first = sum(digits.startswith("ff") for _, _, digits in words)
    opaque_last = sum(digits.endswith("ff") for _, _, digits in words)
    if opaque_first <= opaque_last:
        return False
    if opaque_first > max(1, len(words) / 2):
        return True
    number, word, _ = next(word for word in words if word[2].startswith("ff"))
    if word.startswith("#"):
        return False
    raise GreenswardError(
        f"line {number}: {word!r} may have its alpha first or last: write six hex digits"
    )
