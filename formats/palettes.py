"""GIMP .gpl and Lospec .hex palettes."""

import re
from pathlib import Path

from ..core.errors import GreenswardError
from .colors import Color, from_bytes, parse_hex
from .files import reading

MAX_COLORS = 256
MAX_BYTES = 1_000_000

_GIMP_SETTING = re.compile(r"(name|columns|channels)\s*:\s*(.*)", re.IGNORECASE)
_GIMP_LEVELS = re.compile(r"(\d{1,3})\s+(\d{1,3})\s+(\d{1,3})(?:\s+(\S+).*)?", re.ASCII)
_HEX_WORD = re.compile(r"(?:#|0x)?([0-9a-f]{6})", re.IGNORECASE)
# One word after a "#" is a mistyped color, and a phrase is a comment.
_HEX_COMMENT = re.compile(r";|//|#(?!\w+$|[0-9a-f]{5,8}\b)", re.IGNORECASE)
_HEX_REMARK = re.compile(r"(;|//|\s#\s).*")

type _Lines = list[tuple[int, str]]


def read_palette(path: str | Path) -> list[Color]:
    """The palette's colors in file order, as linear RGB."""
    path = Path(path)
    with reading(path, MAX_BYTES):
        # Only names and comments can be other than ASCII, and neither is used.
        return parse_palette(path.read_text(encoding="utf-8-sig", errors="replace"))


def parse_palette(text: str) -> list[Color]:
    stripped = (line.strip() for line in re.split(r"\r\n?|\n", text))
    lines = [(number, line) for number, line in enumerate(stripped, 1) if line]
    is_gimp = any(line.lower().split() == ["gimp", "palette"] for _, line in lines)
    colors = _gimp_colors(lines) if is_gimp else _hex_colors(lines)
    if not colors:
        raise GreenswardError("the palette has no colors: add at least one")
    if len(colors) > MAX_COLORS:
        raise GreenswardError(
            f"the palette has {len(colors)} colors and the limit is {MAX_COLORS}: remove some"
        )
    return colors


def _gimp_colors(lines: _Lines) -> list[Color]:
    colors, has_alpha = [], False
    for number, line in lines:
        if line.startswith("#") or line.lower().split() == ["gimp", "palette"]:
            continue
        if setting := _GIMP_SETTING.fullmatch(line):
            has_alpha |= (setting[1].lower(), setting[2].lower()) == ("channels", "rgba")
            continue
        match = _GIMP_LEVELS.fullmatch(" ".join(line.partition("#")[0].split()))
        levels = [int(level) for level in match.groups()[:3]] if match else []
        if not match or max(levels) > 255:
            raise GreenswardError(
                f"line {number}: {line[:40]!r} is not a color: "
                "write three whole numbers from 0 to 255, as in 136 170 68"
            )
        # Aseprite saves its transparent index as a color with alpha 0.
        if not (has_alpha and match[4] == "0"):
            colors.append(from_bytes(levels))
    return colors


def _hex_colors(lines: _Lines) -> list[Color]:
    colors = []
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
            colors.append(parse_hex(match[1]))
    return colors
