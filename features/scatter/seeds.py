"""Keeps two scatters on one ground from sowing the very same places.

The later scatter would give way to the earlier one at every place, so its seed is shifted.
"""

import math

import bpy

from ...blender.modifiers import input_of, modifier_of, set_inputs
from ...nodes.plants.placement import sow_scatter
from ..field.scatters import NUMBER, field_of
from ..ground_groups import GROUND_KEY

# Custom property of a scatter: the seed and the spacing that its shift was chosen for. It is empty
# while a new scatter waits for its shift. Scatters from older files lack it, and keep their places.
SHIFTED_FOR = "gs_shifted_for"
_SHIFT = "Seed Shift"
_STEP, _SEEDS = 1009, 2**31
# Patterns whose spacings differ by less than this share still coincide in places.
_LIKE_SPACING = 0.1


def _sowing(scatter: bpy.types.Object) -> bpy.types.Modifier:
    return modifier_of(field_of(scatter), sow_scatter.role)


def _asked(scatter: bpy.types.Object) -> tuple[int, float]:
    return input_of(_sowing(scatter), "Seed").value, input_of(_sowing(scatter), "Spacing").value


def sown_seed(scatter: bpy.types.Object) -> int:
    """The seed that would give the same plants on a ground with no other scatter."""
    return (_asked(scatter)[0] + input_of(_sowing(scatter), _SHIFT).value) % _SEEDS


def _is_settled(scatter: bpy.types.Object) -> bool:
    return tuple(scatter[SHIFTED_FOR]) == _asked(scatter)


def shift_seeds(scatters: list[bpy.types.Object]) -> None:
    """Give each scatter a seed that no similar scatter on its ground has.

    Only a scatter that is new, or whose own seed or spacing has changed, is ever moved.
    """
    scatters = sorted(filter(_sowing, scatters), key=lambda x: (x.get(NUMBER, 0), x.name))
    for scatter in [x for x in scatters if SHIFTED_FOR not in x]:
        scatter[SHIFTED_FOR] = [float(x) for x in _asked(scatter)]
    for scatter in [x for x in scatters if not _is_settled(x)]:
        seed, spacing = _asked(scatter)
        taken = {
            sown_seed(other)
            for other in scatters
            if other.get(GROUND_KEY) == scatter.get(GROUND_KEY)
            and _is_settled(other)
            and math.isclose(_asked(other)[1], spacing, rel_tol=_LIKE_SPACING)
        }
        # A copy that was made along with its ground keeps its shift, and so keeps its plants.
        shift = 0 if len(scatter[SHIFTED_FOR]) else input_of(_sowing(scatter), _SHIFT).value
        while (seed + shift) % _SEEDS in taken:
            shift += _STEP if seed < _SEEDS // 2 else -_STEP
        set_inputs(_sowing(scatter), {_SHIFT: shift})
        scatter[SHIFTED_FOR] = [float(seed), spacing]
