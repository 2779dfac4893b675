"""Color settings, declared in sRGB hex."""

from ..core.setting import Condition, Setting, other
from ..formats.colors import parse_hex


def color(name: str, default: str, tip: str, **when: Condition) -> Setting:
    return other("color", name, parse_hex(default), tip, **when)
