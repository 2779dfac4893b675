"""Varies a scene by advancing all of its seeds."""

from collections.abc import Generator

import numpy as np
from bpy.types import Object, Scene

from ..blender.actions import action
from ..blender.evaluation import ground_height, new_probe
from ..blender.lists import real_objects
from ..blender.modifiers import set_inputs
from ..blender.objects import keep_on_ground, scene_of
from ..blender.transactions import on_commit, scratch
from ..core.stamps import with_role
from .catalog import FEATURES
from .curve_points import saved_points
from .curves import STREAMS
from .handle import settings_of
from .terrain.erosion import EROSION_MAP, renewing
from .terrain.handle import Terrain
from .terrain.land import terrain_modifier

_TRIES = 25


def _cut(points: np.ndarray, probe: Object) -> float:
    """How deeply a stream through some places would have to cut, on average."""
    heights = np.array([ground_height(probe, x, y) for x, y in points.tolist()])
    heights = heights[:: 1 if heights[0] > heights[-1] else -1]
    return float(np.mean(heights - np.minimum.accumulate(heights)))


def _seed_for(land: Terrain) -> int:
    """Among the next few seeds, the one whose land best has valleys where the streams are."""
    obj, seeds = land.object, [(land.seed + n) % 2**31 for n in range(1, _TRIES)]
    lines = [line[:, :2] for curve in STREAMS.curves_of(obj) for line in saved_points(curve)[0]]
    if not lines:
        return seeds[0]
    with scratch():
        probe = new_probe(scene_of(obj), obj.copy())
        shape = terrain_modifier(probe)
        for modifier in probe.modifiers:
            modifier.show_viewport = modifier == shape

        def cut(seed: int) -> float:
            set_inputs(shape, {"Seed": seed, "Resolution": 48, EROSION_MAP: None})
            return sum(_cut(points, probe) for points in lines)

        return min(seeds, key=cut)


def varying(scene: Scene) -> Generator[float]:
    """The job that advances every seed, keeps props on the land, and erodes eroded land again."""
    handles = [handle for feature in FEATURES for handle in feature.find(scene)]
    # Several handles may show one setting, so all are read before any is written.
    seeds = [
        (handle, {n: (v + 1) % 2**31 for n, v in handle.settings().items() if n.endswith("seed")})
        for handle in handles
        if any(name.endswith("seed") for name in settings_of(handle))
    ]
    with action():
        for handle, values in seeds:
            if isinstance(handle, Terrain) and "seed" in values:
                values["seed"] = _seed_for(handle)
        for handle, values in seeds:
            handle.update(**values)
        lands = [x.object for x in handles if isinstance(x, Terrain)]
        for prop in with_role(real_objects(scene), "prop") if len(lands) == 1 else ():
            if not (prop.parent or prop.constraints or prop.library):
                on_commit(keep_on_ground, prop, lands[0])
        for land in lands:
            yield from renewing(land)
