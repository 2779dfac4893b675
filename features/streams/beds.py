"""What streams and ponds share: the stages of their beds and water, and their water's settings."""

from collections.abc import Sequence

import bpy
import numpy as np
from bpy.types import Object
from mathutils import Vector

from ...blender.blocks import exists
from ...blender.drivers import drive
from ...blender.evaluation import evaluated, world_corners
from ...blender.lines import Line
from ...blender.modifiers import input_of, modifier_of, path_of, set_inputs
from ...blender.slots import Slot
from ...blender.sockets import set_node_inputs
from ...blender.transactions import on_undo
from ...core.errors import GreenswardError
from ...core.setting import Setting
from ...core.stamps import find_shared, role_of
from ...core.trees import Group
from ...nodes.land.ponds import pond_beds
from ...nodes.land.streams import stream_beds
from ...nodes.land.water import water
from ...shaders.water import HAS_STREAMS, new_bank_material, new_water_material
from ..curves import PATHS, CurveHandle, CurveKind
from ..ground.stages import land_stage
from ..ground_groups import LOOK
from ..levels import wire_level
from ..terrain.handle import water_material, water_slot
from ..terrain.land import terrain_modifier
from .stones import stream_stones

# The inputs of a stage of beds that follow the lake, and their sources on Water Level.
LAKE = {"Has Lake": "Water", "Lake Level": "Water Level"}
# A line is tested at this many points to a ground's shorter side, and at no more than the second.
_TESTS_A_SIDE, _MOST_TESTS = 64, 65536


class WaterHandle(CurveHandle):
    """The handle of a stream or a pond, whose water's colors are its ground's."""

    @property
    def _ground(self) -> Object:
        if not (grounds := self._KIND.grounds_of(self.object)):
            raise GreenswardError(f"The ground of {self.object.name!r} was deleted: add it anew")
        return grounds[0]

    def _slot(self, setting: Setting) -> Slot:
        is_shared = setting.home == "Water"
        return water_slot(self._ground, setting) if is_shared else super()._slot(setting)

    def _changed(self, values: dict[str, object]) -> None:
        """Give the same colors to the water on the other tiles."""
        for ground in self._KIND.grounds_of(self.object)[1:]:
            for setting in [self._SETTINGS[name] for name in values]:
                if setting.home == "Water" and water_material(ground):
                    water_slot(ground, setting).write(setting, values[setting.name])


def has_beds(ground: Object) -> bool:
    return any(modifier_of(ground, group.role) for group in (pond_beds, stream_beds))


def wire_beds(ground: Object, kind: CurveKind, group: Group) -> None:
    """Give a ground a stage of beds and its water, for as long as it has curves of a kind."""
    beds = land_stage(ground, group, bool(kind.curves_of(ground)))
    is_terrain = role_of(ground) == "terrain"
    # A terrain keeps the water stage even without beds, for its lake.
    keeps_lake = is_terrain and modifier_of(ground, water.role)
    if lake := land_stage(ground, water, has_beds(ground) or bool(keeps_lake)):
        material = water_material(ground) or new_water_material(ground[LOOK])
        set_inputs(lake, {"Material": material})
        set_node_inputs(material.node_tree.nodes.get("Water"), {HAS_STREAMS: has_beds(ground)})
    if not beds:
        return
    bank = input_of(beds, "Material").value or find_shared(bpy.data.materials, "bank")
    inputs = {f"{kind.noun.title()}s": ground[kind.key], "Paths": ground.get(PATHS.key)}
    set_inputs(beds, inputs | {"Material": bank or new_bank_material(), "Stones": stream_stones()})
    wire_level(beds, ground)
    follow_lake(ground, beds)


def follow_lake(ground: Object, stage: bpy.types.Modifier) -> None:
    """Drive the inputs that `lake_height` gave a stage from a terrain's lake."""
    if role_of(ground) != "terrain" or not (lake := modifier_of(ground, water.role)):
        return
    if not ground.animation_data:
        on_undo(lambda: exists(ground) and ground.animation_data_clear())
    for name, source in LAKE.items():
        drive(ground, path_of(stage, name), a=(ground, path_of(lake, source)))


def _close_points(points: np.ndarray, spacing: float) -> np.ndarray:
    along = np.append(
        np.float64(0), np.linalg.norm(np.diff(points[:, :2], axis=0), axis=1).cumsum()
    )
    stops = np.linspace(0, along[-1], min(int(along[-1] / spacing) + 2, _MOST_TESTS))
    return np.column_stack([np.interp(stops, along, x) for x in points.T[:2]])


def _runs_over(lines: list[Line], ground: Object) -> bool:
    corners = world_corners(ground)
    low, high = corners.min(axis=0), corners.max(axis=0)
    spacing = max((high - low)[:2].min(), 1e-6) / _TESTS_A_SIDE
    places = np.concatenate([_close_points(line.points, spacing) for line in lines])
    places = places[np.all((places >= low[:2]) & (places <= high[:2]), axis=1)]
    if terrain_modifier(ground) and not any(ground.matrix_world.to_euler()):
        # Such a terrain fills its bounds, which saves building a ray tree.
        return bool(len(places))
    land = evaluated(ground)
    to_land = land.matrix_world.inverted_safe()
    down = to_land.to_3x3() @ Vector((0, 0, -1))
    return any(land.ray_cast(to_land @ Vector((x, y, high[2] + 1)), down)[0] for x, y in places)


def check_runs_over(curve: Object, lines: list[Line], grounds: Sequence[Object]) -> None:
    """Refuse a curve unless some point of it has land below it, from which to take a level."""
    if not any(_runs_over(lines, ground) for ground in grounds):
        raise GreenswardError(
            f"The curve {curve.name!r} does not run over {grounds[0].name!r}: "
            "move it above the land"
        )
