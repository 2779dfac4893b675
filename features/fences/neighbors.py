"""Which tiles a fence reaches, which fences it may meet, and which of two gives way.

Blender builds a fence again whenever anything that it reads has changed, so a fence reads only its
neighbors. Whatever cannot be told without evaluating the scene counts as near.
"""

import math

import numpy as np
from bpy.types import Object

from ...blender.control_points import control_points
from ...blender.modifiers import modifier_of, set_list
from ...blender.motion import moves
from ...core.stamps import role_of
from ...nodes.fences.stages import build_fence
from ...settings.scatter import OWN
from ..field.nearby import most_of
from ..field.reach import Box, gap_between, known_matrix, land_box
from ..field.scatters import NUMBER
from ..field.structures import EXTENT, structure_field
from ..ground.twins import tiles_around
from ..handle import slot_of
from .handle import Fence
from .parts import line_of

# Any other fence gives way to a hedge, and a hedge gives way to a wall.
_RANKS = {"wall": 0, "hedge": 1}
# Fences whose curves come within this many meters may meet.
_REACH = 2.0
_EVERYWHERE: Box = ((-math.inf, -math.inf), (math.inf, math.inf))


def _box_of(fence: Fence) -> Box:
    curve, offset = fence.curve, most_of(slot_of(fence, "offset"))
    is_modified = not all(role_of(getattr(x, "node_group", None)) for x in curve.modifiers)
    matrix, points = known_matrix(curve), control_points(curve)
    if offset is None or matrix is None or is_modified or moves(curve, set()) or not len(points):
        return _EVERYWHERE
    flat = np.c_[points, np.ones(len(points))] @ np.array(matrix)[:2].T
    # A miter reaches further than the offset.
    margin = _REACH + offset * 3.5
    return tuple(flat.min(axis=0) - margin), tuple(flat.max(axis=0) + margin)


def _note_extent(fence: Fence, box: Box) -> None:
    """With this, the fields of regions read only the fences near them."""
    height = None if fence.kind == OWN else most_of(slot_of(fence, "height"))
    extent = [float(x) for x in (*box[0], *box[1], height or math.inf)]
    if list(fence.object.get(EXTENT, ())) != extent:
        fence.object[EXTENT] = extent


def tiles_of(fence: Fence) -> list[Object]:
    """A fence's ground, and then those of the tiles around it that its curve may reach."""
    ground, box = fence.ground.object, _box_of(fence)
    _, *others = tiles_around(ground)
    return [ground, *(x for x in others if not (land := land_box(x)) or not gap_between(box, land))]


def in_turn(fence: Fence) -> tuple[int, int, str]:
    """The sort key by which a fence gives way to those before it."""
    return _RANKS.get(fence.kind, 2), fence.object.get(NUMBER, 0), fence.object.name


def wire_neighbors(fences: list[Fence], shown: list[Fence]) -> None:
    """Give each of some fences its neighbors among those that are shown."""
    everyone = list(dict.fromkeys([*fences, *shown]))
    boxes = {x: _box_of(x) for x in everyone}
    turns = {x: in_turn(x) for x in everyone}
    for fence in fences:
        _note_extent(fence, boxes[fence])
        near = [x for x in shown if gap_between(boxes[fence], boxes[x]) == 0]
        earlier = [structure_field(x.object) for x in near if turns[x] < turns[fence]]
        later = [line_of(x.object) for x in near if turns[x] > turns[fence]]
        build = modifier_of(structure_field(fence.object), build_fence.role)
        set_list(build, "Earlier", earlier)
        set_list(build, "Later", later)
