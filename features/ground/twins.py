"""Lets a stage of one tile read the land of the tiles around it, so that they meet with no step.

Two grounds that read each other would be a dependency cycle. So each ground reads hidden twins of
the others. A twin is a copy of the land as it is before that stage.
"""

import zlib
from collections.abc import Callable, Iterator

import bpy
import numpy as np
from bpy.types import Object

from ...blender.evaluation import attribute_array
from ...blender.lists import real_objects
from ...blender.modifiers import delete_modifier, inputs_of, modifier_of, set_list
from ...blender.motion import moving_curves
from ...blender.objects import scene_of
from ...blender.transactions import plain
from ...core.stamps import role_of, stamp
from ...core.trees import Group
from ..feature import UpkeepPass
from ..ground_groups import own_grounds

TWIN = "bare land"
# Custom properties of a twin: its ground's signature, and the stage that it ends before.
_MADE_FROM, _BEFORE = "gs_made_from", "gs_before"
# As shares of a tile's side: the widest gap between neighbors, and their largest overlap.
_GAP, _OVERLAP = 0.01, 0.1

type CurvesOf = Callable[[Object], list[Object]]


def _are_neighbors(ground: Object, other: Object, curves_of: CurvesOf) -> bool:
    """Whether two grounds lie side by side, and either touch or share a curve."""
    into_own = np.array(ground.matrix_world.inverted_safe() @ other.matrix_world)
    own = np.array(ground.bound_box)[:, :2]
    theirs = np.array(other.bound_box) @ into_own[:2, :3].T + into_own[:2, 3]
    # A terrain that Blender has not evaluated yet has no bounds.
    if not (np.ptp(own, axis=0).all() and np.ptp(theirs, axis=0).all()):
        return False
    overlap = np.minimum(own.max(0), theirs.max(0)) - np.maximum(own.min(0), theirs.min(0))
    share = (overlap / np.minimum(np.ptp(own, axis=0), np.ptp(theirs, axis=0)).clip(1e-6)).min()
    shares_curve = not set(curves_of(ground)).isdisjoint(curves_of(other))
    return bool(share < _OVERLAP and (share > -_GAP or shares_curve))


def tiles_with(ground: Object, among: list[Object], curves_of: CurvesOf) -> list[Object]:
    """The ground and all tiles connected to it. A copy that lies on top of a tile is left out."""
    tiles = [ground]
    for tile in tiles:
        for other in [x for x in among if x not in tiles and _are_neighbors(tile, x, curves_of)]:
            if all(other.matrix_world != known.matrix_world or known == tile for known in tiles):
                tiles.append(other)
    return tiles


def tiles_around(ground: Object) -> list[Object]:
    """A ground, followed by the other grounds that are connected to it side by side."""
    return tiles_with(ground, own_grounds(real_objects(scene_of(ground))), lambda _: [])


def _shaping_modifiers(ground: Object, stage: Group) -> list[bpy.types.Modifier]:
    return ground.modifiers[: ground.modifiers.find(modifier_of(ground, stage.role).name)]


def _values(ground: Object, stage: Group) -> Iterator[object]:
    """All values that decide the bare land's shape.

    Animated values are left out, since the twin shares the ground's keys and drivers.
    """
    curves = moving_curves(ground)
    yield [(c.data_path, c.driver and c.driver.expression) for c in curves]
    yield ground.animation_data and ground.animation_data.action
    animated = {curve.data_path for curve in curves}
    for modifier in _shaping_modifiers(ground, stage):
        own = [p.identifier for p in modifier.bl_rna.properties if not p.is_readonly]
        slots = [(modifier, name) for name in own if name not in ("is_active", "show_expanded")]
        if modifier.type == "NODES":
            slots += [(x, "value") for x in inputs_of(modifier).values() if hasattr(x, "value")]
        yield [plain(getattr(x, name)) for x, name in slots if x.path_from_id(name) not in animated]
    keys = getattr(ground.data, "shape_keys", None)
    yield [len(keys.key_blocks), len(moving_curves(keys))] if keys else None
    yield [key.value for key in keys.key_blocks] if keys and not moving_curves(keys) else None


def _signature(ground: Object, stage: Group) -> str:
    mesh = ground.data
    places = attribute_array(mesh, "position").tobytes() if getattr(mesh, "vertices", ()) else b""
    return f"{zlib.crc32(repr(list(_values(ground, stage))).encode(), zlib.crc32(places)):x}"


def _new_twin(ground: Object, stage: Group) -> Object:
    twin = ground.copy()
    twin.id_properties_clear()
    twin.name, twin.parent = f"{ground.name} Bare", None
    # With a shared mesh, Blender would refuse to apply the ground's transform or modifiers.
    twin.data = stamp(ground.data.copy(), TWIN) if ground.data else None
    twin.constraints.clear()
    twin.constraints.new("COPY_TRANSFORMS").target = ground
    for modifier in twin.modifiers[len(_shaping_modifiers(ground, stage)) :]:
        delete_modifier(modifier)
    twin[_MADE_FROM], twin[_BEFORE] = _signature(ground, stage), stage.role
    return stamp(twin, TWIN)


def _twins(upkeep: UpkeepPass, grounds: set[Object], stage: Group) -> dict[Object, Object]:
    known = [obj for obj in bpy.data.objects if role_of(obj) == TWIN and not obj.library]
    known = [twin for twin in known if twin.get(_BEFORE) == stage.role]
    twins = {getattr(twin.constraints[0], "target", None): twin for twin in known if twin.users}
    for ground in grounds:
        may_be_stale = ground.mode == "OBJECT" and upkeep.touches(ground, ground.data)
        if ground not in twins or (
            may_be_stale and twins[ground][_MADE_FROM] != _signature(ground, stage)
        ):
            twins[ground] = _new_twin(ground, stage)
    return {ground: twins[ground] for ground in grounds}


def wire_twins(
    upkeep: UpkeepPass, grounds: list[Object], stage: Group, curves_of: CurvesOf
) -> dict[Object, list[Object]]:
    """Fill the Neighbors input of a stage with twins. Returns the tiles around each ground."""
    staged = [ground for ground in grounds if modifier_of(ground, stage.role)]
    others = {ground: tiles_with(ground, staged, curves_of)[1:] for ground in staged}
    twins = _twins(upkeep, set().union(*others.values()), stage) if any(others.values()) else {}
    for ground, tiles in others.items():
        set_list(modifier_of(ground, stage.role), "Neighbors", [twins[tile] for tile in tiles])
    return others
