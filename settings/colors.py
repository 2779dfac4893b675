"""Color settings, declared in sRGB hex."""

from dataclasses import dataclass, replace

from ..core.setting import Condition, Setting, title
from ..formats.colors import parse_hex


@dataclass(frozen=True)
class ColorSetting(Setting):
    # The roles of the scene's palette that may color it. "accent" keeps its own hue, as a flower
    # does. A color that names none follows whichever material of the land it looks most like.
    roles: tuple[str, ...] = ()

    def in_role(self, roles: str) -> "ColorSetting":
        """Follow the nearest of these space-separated roles of the palette."""
        return replace(self, roles=tuple(roles.split()))


def color(name: str, default: str, tip: str, **when: Condition) -> ColorSetting:
    return ColorSetting(name, title(name), title(name), "color", parse_hex(default), tip, when=when)
