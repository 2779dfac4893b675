"""How far keyed or driven wind and clouds have travelled: the integral of their velocity.

The samples are the points of a driver on the frame number, so they play without the add-on.
"""

import math

import numpy as np
from bpy.types import FCurve, Scene

from ...blender.animation import all_curves
from ...blender.drivers import drive, map_driver
from ...blender.sampling import is_only_keyed, sampled_values
from ...blender.signatures import value_signature
from ...settings.weather import TRAVELS, WEATHER, property_name, travel_property
from .handle import loop_frames_of
from .lights import set_still

_MOST_SAMPLES = 20_000
_NOWHERE = (0.0, 0.0, 0.0)


def _paths(name: str) -> list[str]:
    """The data paths of a travel's direction, of the factors of its speed, and of any size."""
    direction, factors, size = TRAVELS[name]
    return [f'["{property_name(WEATHER[x].key)}"]' for x in (direction, *factors, size) if x]


def _edges(scene: Scene, curves: list[FCurve]) -> np.ndarray:
    """The frames between which the velocity is sampled. One of them is frame 0."""
    if loop := loop_frames_of(scene):
        return np.linspace(0, loop, min(loop, _MOST_SAMPLES) + 1)
    keyed = [frame for curve in curves if not curve.driver for frame in curve.range()]
    frames = [0, scene.frame_start, scene.frame_end, *keyed]
    step = math.ceil((max(frames) - min(frames) + 1) / _MOST_SAMPLES)
    # One more sample at each end gives the speed at which the travel continues beyond them.
    return np.arange(math.floor(min(frames) / step) - 1, math.ceil(max(frames) / step) + 2) * step


def _way(scene: Scene, name: str, edges: np.ndarray) -> np.ndarray:
    """The distance travelled along X and Y at each edge, in meters."""
    frames, loop = (edges[1:] + edges[:-1]) / 2, loop_frames_of(scene)
    if loop:
        # The lap that the frame range starts with is the one that repeats.
        frames = scene.frame_start + (frames - scene.frame_start) % loop
    direction, *factors = sampled_values(scene, _paths(name), frames)
    size = np.maximum(factors.pop(), 1e-6) if TRAVELS[name][2] else np.ones(len(frames))
    seconds = np.diff(edges) * scene.render.fps_base / scene.render.fps
    # The steps are summed in pattern sizes, or a pattern that grows would also speed up.
    steps = np.exp(1j * direction) * np.prod(factors, axis=0) * seconds / size
    way = np.append(0, np.cumsum(np.nan_to_num(steps)))
    way = (way - way[edges == 0]) * np.interp(edges, (edges[1:] + edges[:-1]) / 2, size)
    return np.array([way.real, way.imag])


def _store(scene: Scene, name: str, edges: np.ndarray, way: np.ndarray) -> None:
    key, loop = travel_property(name, "way"), loop_frames_of(scene)
    # Where the velocity is constant, the curve is straight and needs no points.
    is_bent = np.r_[True, np.abs(np.diff(way, 2)).max(axis=0) > 1e-9, True]
    time = f"frame - floor((frame + 0.05) / {loop}) * {loop}" if loop else "frame"
    scene[key][2] = 1.0
    for axis, values in enumerate(way):
        drive(scene, f'["{key}"]', axis, time)
        map_driver(scene, f'["{key}"]', axis, edges[is_bent], values[is_bent])
    lap = (*way[:, -1], 0.0) if loop else _NOWHERE
    set_still(scene, travel_property(name, "lap"), lap, is_forced=True)


def renew_travel(scene: Scene, may_step: bool) -> None:
    """Sample the travels that are out of date.

    A driver or an NLA strip can only be sampled by stepping through the frames, which is done only
    if `may_step` is set.
    """
    animated, render = all_curves(scene), scene.render
    for name in TRAVELS:
        paths, sampled_from = _paths(name), travel_property(name, "sampled_from")
        curves = [curve for curve in animated if curve.data_path in paths]
        for part in ("way", "lap"):
            if not curves or travel_property(name, part) not in scene:
                set_still(scene, travel_property(name, part), _NOWHERE, is_forced=True)
        if not curves:
            scene.pop(sampled_from, None)
        elif may_step or is_only_keyed(scene, paths):
            span = scene.frame_start, scene.frame_end, loop_frames_of(scene)
            signature = value_signature(scene, paths, span, render.fps, render.fps_base)
            if scene.get(sampled_from) != signature:
                edges = _edges(scene, curves)
                _store(scene, name, edges, _way(scene, name, edges))
                scene[sampled_from] = signature
