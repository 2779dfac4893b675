"""A scene's palette, kept in its custom properties."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from bpy.types import Scene

from ...art.color_roles import Repainter, cast_roles
from ...blender.actions import action, request_upkeep
from ...blender.blocks import exists
from ...blender.file_paths import checked_path
from ...blender.objects import checked_scene
from ...blender.slots import Slot, checked
from ...blender.transactions import set_property, tag
from ...core.errors import GreenswardError
from ...core.setting import Setting
from ...formats.colors import Color
from ...formats.paintings import read_swatches
from ...settings.palette import PALETTE, role_property
from ..handle import Handle
from ..repainted import supplied_colors
from ..weather.handle import add_weather
from .painting import give_back_colors, is_among, repaint

# Custom properties of the scene: all the colors of the file, and the roles when last painted.
_COLORS, _PAINTED_WITH = "gs_palette_colors", "gs_palette_painted_with"


@dataclass(frozen=True)
class _RoleSlot(Slot):
    def read(self, setting: Setting) -> Any:
        stored = self.owner.get(role_property(setting.name))
        return setting.default if stored is None else setting.shown(stored)

    def write(self, setting: Setting, value: Any) -> None:
        key = role_property(setting.name)
        set_property(self.owner, key, setting.stored(value)[:3])
        ui = self.owner.id_properties_ui(key)
        ui.update(description=setting.tip, subtype="COLOR", min=0.0, soft_max=1.0)
        tag(self.owner)

    def keyframe(self, setting: Setting, frame: float) -> None:
        raise GreenswardError("A palette cannot be keyframed: key the colors of the things instead")


def has_palette(scene: Scene) -> bool:
    return _COLORS in scene


def other_colors(scene: Scene) -> list[Color]:
    return [(red, green, blue) for red, green, blue in np.reshape(scene[_COLORS], (-1, 3)).tolist()]


class Palette(Handle):
    """The color of each role in a scene. Changing one repaints all that follows that role."""

    _SETTINGS = PALETTE

    def __init__(self, scene: Scene) -> None:
        self._scene = scene

    @property
    def _block(self) -> Scene:
        if not (exists(self._scene) and has_palette(self._scene)):
            raise self._gone()
        return self._scene

    def _slot(self, setting: Setting) -> Slot:
        return _RoleSlot(self._scene, f'["{role_property(setting.name)}"]')

    def _changed(self, values: dict[str, Any]) -> None:
        request_upkeep(self._scene)

    @action()
    def remove(self) -> None:
        """Give everything the color that it had before the palette."""
        give_back_colors(self._block)
        for key in (_COLORS, _PAINTED_WITH, *map(role_property, PALETTE)):
            set_property(self._scene, key, None)
        request_upkeep(self._scene)


def follow_palette(scene: Scene, has_new_things: bool) -> None:
    """For the upkeep: follow a role that was changed, and paint what was added."""
    supplied = list(supplied_colors)
    supplied_colors.clear()
    if not has_palette(scene):
        return
    roles = Palette(scene).settings()
    state = np.ravel(list(roles.values())).tolist()
    if has_new_things or supplied or state != list(scene.get(_PAINTED_WITH, ())):
        paint = Repainter(roles, other_colors(scene)).repaint
        repaint(scene, paint, lambda setting, color: is_among(color, [setting.default, *supplied]))
        if state != list(scene.get(_PAINTED_WITH, ())):
            scene[_PAINTED_WITH] = state


def set_palette(
    scene: Scene, roles: dict[str, Any], others: Sequence[Color], kept: Sequence[Color] = ()
) -> Palette:
    """Paint every color of a scene, except those that are `kept`."""
    add_weather(scene)
    set_property(scene, _COLORS, np.ravel(others or list(roles.values())).tolist())
    handle = Palette(scene)
    handle.update(**roles)
    paint = Repainter(handle.settings(), other_colors(scene)).repaint
    repaint(scene, paint, lambda _setting, color: not is_among(color, kept))
    supplied_colors.clear()
    return handle


@action()
def load_palette(path: str | Path, scene: Scene | None = None, **roles: Any) -> Palette:
    """Color a scene from a palette file, a painting or a film still. A given role wins."""
    scene, roles = checked_scene(scene), checked(PALETTE, roles, "palette")
    swatches = read_swatches(checked_path(path))
    return set_palette(scene, cast_roles(swatches) | roles, swatches.colors.tolist())


@action()
def palette(scene: Scene | None = None) -> Palette | None:
    """The palette of a scene, by default the current one, or None if it has none."""
    scene = checked_scene(scene)
    return Palette(scene) if has_palette(scene) else None
