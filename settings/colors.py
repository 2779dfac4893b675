"""Color settings, declared in sRGB hex."""

from typing import Any

from ..core.setting import Setting, other
from ..formats.colors import parse_hex


def color(label: str, default: str, tip: str, **when: Any) -> Setting:
    return other("color", label, parse_hex(default), tip, **when)
