"""Samples objects' positions and animated properties over a range of frames."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import bpy
import numpy as np
from bpy.types import ID, FCurve, Object, Scene

from ..core.stamps import VERSION, role_of
from .animation import keyframe_curves, move_animation
from .drivers import drive
from .motion import movers_of, moving_curves
from .transactions import borrowed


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


def _is_wiring(block: ID, curve: FCurve) -> bool:
    """Whether a curve is one of our drivers that read the weather or an object's place."""
    targets = [variable.targets[0] for variable in curve.driver.variables] if curve.driver else []
    reads_place = any(target.data_path.startswith("matrix_world") for target in targets)
    return any(x.use_fallback_value for x in targets) or bool(reads_place and role_of(block))


def _curves_on(block: ID, path: str) -> list[FCurve]:
    curves = [x for x in moving_curves(block) if x.data_path == path and not x.mute]
    return [curve for curve in curves if not _is_wiring(block, curve)]


def has_only_keyframes(block: ID, path: str) -> bool:
    """Whether sampling a property needs no evaluation, and so leaves evaluated data valid."""
    block, path = origin_of(block, path)
    return all(curve in keyframe_curves(block) for curve in _curves_on(block, path))


def origin_of(block: ID, path: str) -> tuple[ID, str]:
    """A property, or the input of one of our node groups from which a driver copies it."""
    drivers = [curve.driver for curve in _curves_on(block, path) if curve.driver]
    if len(drivers) == 1 and drivers[0].type == "AVERAGE" and len(drivers[0].variables) == 1:
        target = drivers[0].variables[0].targets[0]
        if target.id_type == "NODETREE" and role_of(target.id) and role_of(block):
            return target.id, target.data_path
    return block, path


def _driven(scene: Scene, block: ID, path: str, count: int, frames: range) -> np.ndarray:
    """Step through the frames in a scene that holds nothing but a driver that reads a property."""
    drivers = [curve.driver for curve in moving_curves(block) if curve.driver]
    targets = [x for driver in drivers for variable in driver.variables for x in variable.targets]
    if block.is_embedded_data:
        owners = (*bpy.data.materials, *bpy.data.worlds)
        block, path = next(x for x in owners if x.node_tree == block), f"node_tree.{path}"
    # A driver on the scene would form a cycle with whatever reads the scene.
    reader, rows = bpy.data.objects.new("Reader", None), []
    with ExitStack() as stack:
        stack.callback(bpy.data.objects.remove, reader)
        isolated = stack.enter_context(isolated_scene(scene, [reader]))
        for target in [x for x in targets if x.id == scene and x.data_path.startswith("frame_")]:
            stack.enter_context(borrowed(target, id=isolated))
        reader["sampled"] = [0.0] * count
        for index in range(count):
            drive(reader, '["sampled"]', index, a=(block, path + f"[{index}]" * (count > 1)))
        for frame in frames:
            isolated.frame_set(frame)
            rows.append(reader.evaluated_get(isolated.view_layers[0].depsgraph)["sampled"][:])
    return np.array(rows)


def sampled_property(scene: Scene, block: ID, path: str, frames: range) -> np.ndarray | None:
    """A number, vector or color at each frame, or None if it is the same at all of them.

    A switch or a menu gives the numbers that its keyframes hold.
    """
    block, path = origin_of(block, path)
    if not (curves := _curves_on(block, path)):
        return None
    now = block.path_resolve(path)
    samples = np.tile(np.array(0 if isinstance(now, str) else now, float), (len(frames), 1))
    if has_only_keyframes(block, path):
        for curve in curves:
            samples[:, curve.array_index] = [curve.evaluate(frame) for frame in frames]
    elif block == scene:
        samples = sampled_values(scene, [path], np.array(frames)).reshape(samples.shape)
    else:
        samples = _driven(scene, block, path, samples[0].size, frames)
    if (samples == samples[0]).all():
        return None
    return samples if samples[0].size > 1 else samples[:, 0]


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
        isolated.render.resolution_x = scene.render.resolution_x
        isolated.render.resolution_y = scene.render.resolution_y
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
