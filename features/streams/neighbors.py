"""Lets the tiles of one land solve their streams together, so that a river has no step.

Two grounds that read each other would be a dependency cycle. So each ground reads hidden twins of
the others. A twin is a copy of the land without its streams, paths and water.
"""

import zlib
from collections.abc import Iterator

import bpy
import numpy as np
from bpy.types import Object

from ...blender.evaluation import attribute_array
from ...blender.modifiers import delete_modifier, inputs_of, modifier_of, set_list
from ...blender.motion import moving_curves
from ...blender.transactions import plain
from ...core.stamps import role_of, stamp
from ...nodes.land.streams import stream_beds
from ..curves import STREAMS
from ..feature import UpkeepPass

TWIN = "bare land"
_MADE_FROM = "gs_made_from"
# As shares of a tile's side: the widest gap between neighbors, and their largest overlap.
_GAP, _OVERLAP = 0.01, 0.1


def _are_neighbors(ground: Object, other: Object) -> bool:
    """Whether two grounds lie side by side, and either touch or share a stream."""
    into_own = np.array(ground.matrix_world.inverted_safe() @ other.matrix_world)
    own = np.array(ground.bound_box)[:, :2]
    theirs = np.array(other.bound_box) @ into_own[:2, :3].T + into_own[:2, 3]
    overlap = np.minimum(own.max(0), theirs.max(0)) - np.maximum(own.min(0), theirs.min(0))
    share = (overlap / np.minimum(np.ptp(own, axis=0), np.ptp(theirs, axis=0)).clip(1e-6)).min()
    shares_stream = not set(STREAMS.curves_of(ground)).isdisjoint(STREAMS.curves_of(other))
    return bool(share < _OVERLAP and (share > -_GAP or shares_stream))


def _tiles_with(ground: Object, wet: list[Object]) -> list[Object]:
    """The ground and all tiles connected to it. A copy that lies on top of a tile is left out."""
    tiles = [ground]
    for tile in tiles:
        for other in [x for x in wet if x not in tiles and _are_neighbors(tile, x)]:
            if all(other.matrix_world != known.matrix_world or known == tile for known in tiles):
                tiles.append(other)
    return tiles


def _shaping_modifiers(ground: Object) -> list[bpy.types.Modifier]:
    return ground.modifiers[: ground.modifiers.find(modifier_of(ground, stream_beds.role).name)]


def _values(ground: Object) -> Iterator[object]:
    """All values that decide the bare land's shape.

    Animated values are left out, since the twin shares the ground's keys and drivers.
    """
    curves = moving_curves(ground)
    yield [(c.data_path, c.driver and c.driver.expression) for c in curves]
    yield ground.animation_data and ground.animation_data.action
    animated = {curve.data_path for curve in curves}
    for modifier in _shaping_modifiers(ground):
        own = [p.identifier for p in modifier.bl_rna.properties if not p.is_readonly]
        slots = [(modifier, name) for name in own if name not in ("is_active", "show_expanded")]
        if modifier.type == "NODES":
            slots += [(x, "value") for x in inputs_of(modifier).values() if hasattr(x, "value")]
        yield [plain(getattr(x, name)) for x, name in slots if x.path_from_id(name) not in animated]
    keys = getattr(ground.data, "shape_keys", None)
    yield [len(keys.key_blocks), len(moving_curves(keys))] if keys else None
    yield [key.value for key in keys.key_blocks] if keys and not moving_curves(keys) else None


def _signature(ground: Object) -> str:
    mesh = ground.data
    places = attribute_array(mesh, "position").tobytes() if getattr(mesh, "vertices", ()) else b""
    return f"{zlib.crc32(repr(list(_values(ground))).encode(), zlib.crc32(places)):x}"


def _new_twin(ground: Object) -> Object:
    twin = ground.copy()
    twin.id_properties_clear()
    twin.name, twin.parent = f"{ground.name} Bare", None
    # With a shared mesh, Blender would refuse to apply the ground's transform or modifiers.
    twin.data = stamp(ground.data.copy(), TWIN) if ground.data else None
    twin.constraints.clear()
    twin.constraints.new("COPY_TRANSFORMS").target = ground
    for modifier in twin.modifiers[len(_shaping_modifiers(ground)) :]:
        delete_modifier(modifier)
    twin[_MADE_FROM] = _signature(ground)
    return stamp(twin, TWIN)


def _twins(upkeep: UpkeepPass, grounds: set[Object]) -> dict[Object, Object]:
    known = [obj for obj in bpy.data.objects if role_of(obj) == TWIN and not obj.library]
    twins = {getattr(twin.constraints[0], "target", None): twin for twin in known if twin.users}
    for ground in grounds:
        may_be_stale = ground.mode == "OBJECT" and upkeep.touches(ground, ground.data)
        if ground not in twins or (
            may_be_stale and twins[ground][_MADE_FROM] != _signature(ground)
        ):
            twins[ground] = _new_twin(ground)
    return {ground: twins[ground] for ground in grounds}


def wire_neighbors(upkeep: UpkeepPass, grounds: list[Object]) -> None:
    """Give each ground with streams the bare land and the streams of the tiles around it."""
    wet = [ground for ground in grounds if modifier_of(ground, stream_beds.role)]
    others = {ground: _tiles_with(ground, wet)[1:] for ground in wet}
    twins = _twins(upkeep, set().union(*others.values())) if any(others.values()) else {}
    for ground, tiles in others.items():
        beds = modifier_of(ground, stream_beds.role)
        curves = {curve for tile in tiles for curve in STREAMS.curves_of(tile)}
        set_list(beds, "Neighbors", [twins[tile] for tile in tiles])
        set_list(beds, "Other Streams", list(curves - set(STREAMS.curves_of(ground))))
