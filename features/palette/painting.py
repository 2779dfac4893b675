"""Repaints the color settings of a scene from its palette."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from bpy.types import Scene

from ...blender.actions import hooks
from ...blender.slots import Slot
from ...blender.transactions import set_property
from ...formats.colors import Color
from ...settings.colors import ColorSetting
from ..handle import settings_of, slot_of
from ..repainted import REPAINTED, index_of, own_color_of, repainted_colors

# Two colors that a palette would paint alike are kept this far apart, so that each is still known.
_APART = 2e-5


def color_slots(scene: Scene) -> Iterator[tuple[ColorSetting, Slot]]:
    """The scene's colors, each once. Linked colors are left out."""
    seen = set()
    for handle in hooks.handles(scene):
        for setting in [x for x in settings_of(handle).values() if isinstance(x, ColorSetting)]:
            slot = slot_of(handle, setting.name)
            key, block = (slot.owner.as_pointer(), slot.property), slot.owner.id_data
            if key not in seen and block.is_editable:
                yield setting, slot
            seen.add(key)


def repaint(
    scene: Scene,
    paint: Callable[[Sequence[float], Sequence[str]], Color],
    is_taken: Callable[[ColorSetting, Sequence[float]], bool],
) -> None:
    """Paint again what the palette has painted, and the other colors that `is_taken` accepts."""
    before, after = repainted_colors(scene), dict[Color, Sequence[float]]()
    painted: dict[object, Color] = {}
    for setting, slot in list(color_slots(scene)):
        now = slot.read(setting)
        own = own_color_of(now, before)
        if slot.is_animated():
            # A palette never changes a keyed color, but a saved recipe needs what it was before.
            after |= {now: own} if own else {}
            continue
        # White is a tint that does nothing, as on the tips of blades.
        if own is None and (min(now) > 0.999 or not is_taken(setting, now)):
            continue
        own = own or now
        if (key := (own, setting.roles)) not in painted:
            new = paint(own, setting.roles)
            while any(
                np.abs(np.subtract(new, x)).max() < _APART / 2 and y != own
                for x, y in after.items()
            ):
                new = (new[0] + _APART, new[1], new[2])
            painted[key], after[new] = new, own
        if not np.allclose(now, painted[key], rtol=0, atol=_APART / 10):
            slot.write(setting, painted[key])
    table = np.ravel(list(after.items())).tolist()
    if table != before.ravel().tolist():
        set_property(scene, REPAINTED, table or None)


def give_back_colors(scene: Scene) -> None:
    repainted = repainted_colors(scene)
    for setting, slot in list(color_slots(scene)):
        if not slot.is_animated() and (own := own_color_of(slot.read(setting), repainted)):
            slot.write(setting, own)
    set_property(scene, REPAINTED, None)


def is_among(color: Sequence[float], colors: Sequence[Sequence[float]]) -> bool:
    return index_of(color, colors) is not None
