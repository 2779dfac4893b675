"""Samples objects' positions and scenes' properties over a range of frames."""

from collections.abc import Iterator
from contextlib import contextmanager

import bpy
import numpy as np
from bpy.types import Object, Scene

from ..core.stamps import VERSION
from .animation import keyframe_curves, move_animation
from .motion import movers_of, moving_curves


def _reaches(curve: bpy.types.FCurve, paths: list[str]) -> bool:
    return any(path.startswith(curve.data_path) for path in paths)


def is_only_keyed(scene: Scene, paths: list[str]) -> bool:
    """Whether some properties of a scene are free of drivers and NLA strips."""
    own = keyframe_curves(scene)
    return all(curve in own for curve in moving_curves(scene) if _reaches(curve, paths))


def sampled_values(scene: Scene, paths: list[str], frames: np.ndarray) -> np.ndarray:
    """The values of a scene's custom properties or their components, as (paths, frames)."""
    if is_only_keyed(scene, paths):
        curves = {c.data_path: c for c in keyframe_curves(scene) if not c.mute}
        curves |= {
            f"{c.data_path}[{c.array_index}]": c for c in keyframe_curves(scene) if not c.mute
        }
        return np.array(
            [
                list(map(curves[path].evaluate, frames))
                if path in curves
                else [scene.path_resolve(path)] * len(frames)
                for path in paths
            ]
        )
    with isolated_scene(scene, []) as isolated:
        for key, value in scene.items():
            is_wanted = any(path.startswith(f'["{key}"]') for path in paths)
            if is_wanted or (isinstance(value, int | float) and key != VERSION):
                isolated[key] = value
        move_animation(scene, isolated)
        for curve in isolated.animation_data.drivers[:]:
            if curve.data_path.strip('["]') not in isolated:
                isolated.animation_data.drivers.remove(curve)
                continue
            for target in [x for variable in curve.driver.variables for x in variable.targets]:
                if target.id == scene:
                    target.id = isolated
        isolated.frame_set(0)
        graph, rows = isolated.view_layers[0].depsgraph, []
        for frame in frames:
            isolated.frame_float = frame
            graph.update()
            rows.append([isolated.evaluated_get(graph).path_resolve(path) for path in paths])
    return np.transpose(rows)


def _stepped(scene: Scene, objects: list[Object], frames: range) -> np.ndarray:
    matrices = []
    for frame in frames:
        scene.frame_set(frame)
        graph = scene.view_layers[0].depsgraph
        matrices.append([np.array(o.evaluated_get(graph).matrix_world) for o in objects])
    return np.array(matrices, np.float32)


@contextmanager
def isolated_scene(scene: Scene, objects: list[Object]) -> Iterator[Scene]:
    """A scene of just these objects, whose frames can be stepped without evaluating any grass."""
    isolated = bpy.data.scenes.new("Isolated")
    try:
        isolated.render.fps, isolated.render.fps_base = scene.render.fps, scene.render.fps_base
        for obj in objects:
            isolated.collection.objects.link(obj)
        yield isolated
    finally:
        bpy.data.scenes.remove(isolated)


def sampled_places(scene: Scene, objects: list[Object], frames: range) -> np.ndarray:
    """World positions, as (frames, objects, 3)."""
    return sampled_matrices(scene, objects, frames).reshape(len(frames), len(objects), 4, 4)[
        ..., :3, 3
    ]


def sampled_matrices(
    scene: bpy.types.Scene, objects: list[bpy.types.Object], frames: range
) -> np.ndarray:
    """World matrices, as (frames, objects, 4, 4)."""
    if not any(mover.rigid_body for obj in objects for mover in movers_of(obj, set())):
        with isolated_scene(scene, objects) as isolated:
            return _stepped(isolated, objects, frames)
    # Rigid bodies are simulated only in their own scene, so that scene has to be stepped.
    frame, subframe = scene.frame_current, scene.frame_subframe
    try:
        return _stepped(scene, objects, frames)
    finally:
        scene.frame_set(frame, subframe=subframe)
