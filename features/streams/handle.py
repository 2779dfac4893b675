"""A stream, and the stages that it gives its ground."""

from collections.abc import Sequence
from typing import Any

import bpy
import numpy as np
from bpy.types import Object
from mathutils import Vector

from ...blender.actions import action
from ...blender.blocks import exists
from ...blender.drivers import drive
from ...blender.evaluation import attribute_array, evaluated, new_probe, reveal, world_corners
from ...blender.lines import lines_of
from ...blender.modifiers import (
    add_modifier,
    input_of,
    modifier_of,
    path_of,
    set_inputs,
)
from ...blender.objects import scene_of
from ...blender.slots import Slot, checked
from ...blender.sockets import set_node_inputs
from ...blender.transactions import on_undo, scratch
from ...core.errors import GreenswardError, warn
from ...core.setting import Setting
from ...core.stamps import find_shared, role_of
from ...nodes.land.stream_course import course_probe
from ...nodes.land.streams import stream_beds
from ...nodes.land.water import water
from ...settings.stream import STREAM
from ...shaders.water import HAS_STREAMS, new_bank_material, new_water_material
from ..curves import PATHS, STREAMS, CurveHandle
from ..ground.handle import checked_ground, make_ground
from ..ground.stages import land_stage
from ..handle import ObjectHandle
from ..terrain.handle import terrain_modifier, water_material, water_slot
from .fineness import coarseness, fitted_size, refine
from .stones import stream_stones

_LAKE = {"Has Lake": "Water", "Lake Level": "Water Level"}


class Stream(CurveHandle):
    """A stream. Its object is the curve, and its water's colors are its ground's."""

    _SETTINGS, _KIND = STREAM, STREAMS

    @property
    def _ground(self) -> Object:
        if not (grounds := STREAMS.grounds_of(self.object)):
            raise GreenswardError(f"The ground of {self.object.name!r} was deleted: add it anew")
        return grounds[0]

    def _slot(self, setting: Setting) -> Slot:
        is_shared = setting.home == "Water"
        return water_slot(self._ground, setting) if is_shared else super()._slot(setting)

    @action()
    def course(self) -> np.ndarray:
        """World positions, (N, 3), along the middle of the water's surface, source first."""
        ground = self._ground
        with scratch():
            reveal([self.object], scene_of(ground))
            probe = new_probe(scene_of(ground), ground.copy())
            beds = modifier_of(probe, stream_beds.role)
            for modifier in probe.modifiers[probe.modifiers.find(beds.name) :]:
                modifier.show_viewport = False
            names = ("Streams", "Other Streams", "Neighbors", *_LAKE)
            values = {name: input_of(beds, name).value for name in names}
            if lake := modifier_of(ground, water.role):
                values |= {name: input_of(lake, source).value for name, source in _LAKE.items()}
            set_inputs(add_modifier(probe, course_probe.tree()), values | {"Curve": self.object})
            mesh = evaluated(probe).data
            return attribute_array(mesh, "position") if mesh.vertices else np.empty((0, 3))


def streams_of(ground: Object) -> list[Stream]:
    return list(map(Stream, STREAMS.curves_of(ground)))


def wire_streams(ground: Object) -> None:
    """Give a ground its beds and its water, for as long as it has streams."""
    is_wet, is_terrain = bool(STREAMS.curves_of(ground)), role_of(ground) == "terrain"
    # A terrain keeps the water stage even without streams, for its lake.
    keeps_lake = is_terrain and modifier_of(ground, water.role)
    if lake := land_stage(ground, water, is_wet or bool(keeps_lake)):
        material = water_material(ground) or new_water_material()
        set_inputs(lake, {"Material": material})
        set_node_inputs(material.node_tree.nodes.get("Water"), {HAS_STREAMS: is_wet})
    if not (beds := land_stage(ground, stream_beds, is_wet)):
        return
    bank = input_of(beds, "Material").value or find_shared(bpy.data.materials, "bank")
    inputs = {"Streams": ground[STREAMS.key], "Paths": ground.get(PATHS.key)}
    set_inputs(beds, inputs | {"Material": bank or new_bank_material(), "Stones": stream_stones()})
    if not ground.animation_data:
        on_undo(lambda: exists(ground) and ground.animation_data_clear())
    for name, source in _LAKE.items() if is_terrain else ():
        drive(ground, path_of(beds, name), a=(ground, path_of(lake, source)))


def _runs_over(curve: Object, ground: Object) -> bool:
    """Whether any part of a curve lies above or below a ground."""
    corners = world_corners(ground)
    low, high = corners.min(axis=0), corners.max(axis=0)
    places = np.concatenate([_close_points(x.points, high - low) for x in lines_of(curve)])
    places = places[np.all((places >= low[:2]) & (places <= high[:2]), axis=1)]
    if terrain_modifier(ground) and not any(ground.matrix_world.to_euler()):
        # Such a terrain fills its bounds, which saves building a ray tree.
        return bool(len(places))
    land = evaluated(ground)
    to_land = land.matrix_world.inverted_safe()
    down = to_land.to_3x3() @ Vector((0, 0, -1))
    return any(land.ray_cast(to_land @ Vector((x, y, high[2] + 1)), down)[0] for x, y in places)


def _close_points(points: np.ndarray, sides: np.ndarray) -> np.ndarray:
    """X and Y along a line, too close together to step over a ground with these sides."""
    along = np.append(0, np.linalg.norm(np.diff(points[:, :2], axis=0), axis=1).cumsum())
    count = min(int(along[-1] / max(sides[:2].min(), 1e-6) * 64) + 2, 65536)
    stops = np.linspace(0, along[-1], count)
    return np.column_stack([np.interp(stops, along, x) for x in points.T[:2]])


@action()
def add_stream(
    ground: Object | ObjectHandle,
    curve: Object | ObjectHandle,
    *,
    subdivide: bool = False,
    **settings: Any,
) -> Stream:
    """Carve a stream into a ground, straight below a curve. It runs from the higher end.

    Unless it is given a width, its size suits the land. With `subdivide`, a
    ground that is too coarse for the width is made finer.
    """
    ground, curve = checked_ground(ground), STREAMS.checked(curve)
    values = checked(STREAM, settings, "stream")
    if not ("width" in values or STREAMS.marks(curve)):
        values = fitted_size(ground) | values
    width = values["width"] if "width" in values else Stream(curve).width
    if not _runs_over(curve, ground):
        raise GreenswardError(
            f"The curve {curve.name!r} does not run over {ground.name!r}: move it above the land"
        )
    if subdivide:
        refine(ground, width)
    if complaint := coarseness(ground, width):
        if not terrain_modifier(ground):
            raise GreenswardError(f"{complaint}: subdivide it, or give subdivide=True")
        warn(f"{complaint}, and so it is wider: raise the resolution, or give subdivide=True")
    make_ground(ground)
    STREAMS.enlist(ground, curve)
    wire_streams(ground)
    stream = Stream(curve)
    stream.update(**values)
    return stream


@action()
def add_stream_through(
    ground: Object, points: Sequence[Sequence[float]], **settings: Any
) -> Stream:
    """A stream along a new smooth curve through world positions, each with a radius or none."""
    ground = checked_ground(ground)
    return add_stream(ground, STREAMS.new_curve(ground, points), **settings)
