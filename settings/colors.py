"""Color settings, declared in sRGB hex."""

from typing import Any

from ..core.setting import Setting, other
from ..formats.colors import parse_hex


def color(name: str, default: str, tip: str, **when: Any) -> Setting:
    return other("color", name, parse_hex(default), tip, **when)
