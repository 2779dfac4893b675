"""Place on Ground: constraints drop an object onto the land, and the upkeep settles its feet."""

from typing import Any

import numpy as np
from bpy.types import ID, Object
from mathutils import Vector

from ...blender.actions import action, request_purge, request_upkeep
from ...blender.evaluation import evaluated, ground_hit
from ...blender.motion import is_keyed
from ...blender.objects import ON_GROUND, keep_on_ground, parented_matrix, scene_of
from ...blender.slots import Slot, checked
from ...blender.transactions import assign
from ...core.errors import GreenswardError
from ...core.setting import Setting
from ...settings.placing import PLACED
from ..ground.handle import checked_ground, make_ground
from ..ground.twins import tiles_around
from ..handle import ObjectHandle
from .feet import feet_of, measure
from .holds import (
    can_measure,
    checked_mover,
    let_go,
    new_constraint,
    remove_constraints,
    take_hold,
    update_numbers,
)
from .walking import Walker, is_walker

# After the drop, one constraint raises the origin until the feet touch, and one adds the lift.
_SETTLE, _LIFT = f"{ON_GROUND}: Feet", f"{ON_GROUND}: Lift"
# On a slope, an object sinks by at most this share of its height.
_DEEPEST = 0.5
_AXES = ("X", "Y", "Z", "NEGATIVE_X", "NEGATIVE_Y", "NEGATIVE_Z")


def is_placed(obj: Object) -> bool:
    constraints = obj.constraints
    return bool(constraints) and all(name in constraints for name in (ON_GROUND, _SETTLE, _LIFT))


class Placed(ObjectHandle):
    """An object that stays on a ground."""

    _SETTINGS = PLACED

    @property
    def _block(self) -> ID:
        if not is_placed(self.object):
            raise self._gone()
        return self.object

    def _slot(self, setting: Setting) -> Slot:
        if setting.name == "tilt":
            return Slot(self.object.constraints[ON_GROUND], "use_track_normal")
        return Slot(self.object.constraints[_LIFT], "to_min_z")

    def _changed(self, values: dict[str, Any]) -> None:
        settle(self.object)
        request_upkeep(scene_of(self.object))

    @action()
    def remove(self) -> None:
        """Release the object. It stays where it stands, unless it is animated."""
        obj = self.object
        self._found("lift")
        if not is_keyed(obj):
            above = parented_matrix(obj) @ obj.matrix_basis.inverted_safe()
            assign(obj, matrix_basis=above.inverted_safe() @ evaluated(obj).matrix_world)
        release(obj)


def release(obj: Object) -> None:
    remove_constraints(obj, ON_GROUND)
    let_go(obj)
    request_upkeep(scene_of(obj))
    request_purge()


def _ground_under(obj: Object, ground: Object) -> Object:
    """The tile that an object stands over, which may be a neighbor of its ground."""
    x, y = parented_matrix(obj).translation.xy
    tiles = filter(can_measure, tiles_around(ground))
    is_over = (tile for tile in tiles if ground_hit(tile, x, y) is not None)
    return ground if ground_hit(ground, x, y) is not None else next(is_over, ground)


def settle(obj: Object) -> None:
    """Lower an object until none of its feet hangs over a slope."""
    drop, constraint = obj.constraints[ON_GROUND], obj.constraints[_SETTLE]
    measure(obj)
    rest = feet_of(obj, own := parented_matrix(obj))
    raised = -float(rest.outline[:, 2].min())
    if is_keyed(obj):
        # One number cannot suit all the slopes that it passes, and must not depend on the frame.
        if not is_keyed(obj, ("rotation_", "scale")) or not constraint.to_min_z:
            update_numbers(constraint, to_min_z=raised)
        return
    if (ground := _ground_under(obj, drop.target)) != drop.target:
        assign(drop, target=ground)
    matrix = evaluated(obj, leaves_modes=False).matrix_world
    dropped = matrix.translation.z - constraint.to_min_z - obj.constraints[_LIFT].to_min_z
    feet = feet_of(obj, matrix).outline + (*own.translation.xy, dropped)
    under = [(ground_hit(ground, x, y), z) for x, y, z in feet.tolist()]
    below = ground_hit(ground, *own.translation.xy)
    is_on_bridge = below is not None and dropped > below + 0.01
    if not is_on_bridge and (rises := [hit - z for hit, z in under if hit is not None]):
        raised = max(min(rises), max(rises) - rest.height * _DEEPEST)
    update_numbers(constraint, to_min_z=raised)


def _up_axis(obj: Object) -> str:
    """The object's own axis that points most nearly up. In an imported model it is often Y."""
    up = parented_matrix(obj).to_quaternion().inverted() @ Vector((0, 0, 1))
    return f"TRACK_{_AXES[int(np.argmax([*up, *-up]))]}"


@action()
def place_on_ground(
    ground: Object | ObjectHandle, obj: Object | ObjectHandle, **settings: Any
) -> Placed:
    """Keep an object on a ground as either of them moves. Placing it again updates it."""
    ground, obj = checked_ground(ground), checked_mover(obj, "object to place")
    values = checked(PLACED, settings, "placed")
    if obj.rigid_body and obj.rigid_body.type == "ACTIVE" and not obj.rigid_body.kinematic:
        raise GreenswardError(f"{obj.name!r} is a rigid body, which falls by itself: remove that")
    if is_walker(obj):
        Walker(obj).remove()
    take_hold(obj, ground)
    make_ground(ground)
    if not is_placed(obj):
        remove_constraints(obj, ON_GROUND)
        keep_on_ground(obj, ground)
        for name in (_SETTLE, _LIFT):
            new_constraint(obj, "TRANSFORM", name, target=ground)
    for name in (ON_GROUND, _SETTLE, _LIFT):
        assign(obj.constraints[name], target=ground)
    assign(obj.constraints[ON_GROUND], track_axis=_up_axis(obj))
    measure(obj)
    placed = Placed(obj)
    placed.update(**values)
    return placed
