"""Sampling the motion of objects, and telling when it has changed."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import bpy
import numpy as np

from .drivers import keyframe_curves

_CHANNELS = ("location", "rotation_euler", "rotation_quaternion", "scale")
# Bones have none.
_DELTAS = tuple(f"delta_{channel}" for channel in _CHANNELS)


def _strips(block: Any) -> list[Any]:
    animation = block and block.animation_data
    tracks = animation.nla_tracks if animation else ()
    return [strip for track in tracks if not track.mute for strip in track.strips]


def moving_curves(block: Any) -> list[Any]:
    """The F-curves of a data-block's action, of its NLA strips and of its drivers."""
    if not (block and block.animation_data):
        return []
    bags = [
        keys.channelbag(strip.action_slot)
        for strip in _strips(block)
        if strip.action and strip.action_slot
        for layer in strip.action.layers
        for keys in layer.strips
    ]
    in_strips = [curve for bag in bags if bag for curve in bag.fcurves]
    return [*keyframe_curves(block), *in_strips, *block.animation_data.drivers]


def _posed(obj: Any) -> list[Any]:
    return [obj, *(obj.pose.bones if obj.pose else ())]


def _movers(obj: Any, seen: set[Any]) -> Iterator[Any]:
    """The object, and all whose motion it takes on."""
    if obj is None or obj in seen:
        return
    seen.add(obj)
    yield obj
    targets = [getattr(c, "target", None) for owner in _posed(obj) for c in owner.constraints]
    for other in (obj.parent, *targets):
        yield from _movers(other, seen)


def travels(obj: Any) -> bool:
    """Whether an object's transform may change with the frame."""
    return any(
        moving_curves(mover)
        or mover.rigid_body
        or (mover.type == "CURVE" and moving_curves(mover.data))
        for mover in _movers(obj, set())
    )


def _facts(mover: Any) -> Iterator[Any]:
    """What decides an object's motion, and is the same on every frame."""
    curves = moving_curves(mover)
    for curve in curves + moving_curves(mover.data):
        yield curve.data_path, curve.array_index, curve.mute, curve.extrapolation
        yield len(curve.modifiers), curve.driver and curve.driver.expression
        for key in curve.keyframe_points:
            yield *key.co, *key.handle_left, *key.handle_right, key.interpolation
    keyed = {(curve.data_path, curve.array_index) for curve in curves}
    for owner in _posed(mover):
        for channel in _CHANNELS + (_DELTAS if owner == mover else ()):
            path = owner.path_from_id(channel)
            yield [v for axis, v in enumerate(getattr(owner, channel)) if (path, axis) not in keyed]
        yield [(constraint.type, constraint.mute) for constraint in owner.constraints]
    yield [tuple(row) for row in mover.matrix_parent_inverse]
    yield [(s.frame_start, s.frame_end, s.repeat, s.mute) for s in _strips(mover)]
    for spline in mover.data.splines if mover.type == "CURVE" else ():
        yield [tuple(point.co) for point in spline.points]
        yield [(*p.co, *p.handle_left, *p.handle_right) for p in spline.bezier_points]


def motion_signature(obj: Any, scene: Any) -> str:
    facts: list[Any] = [scene.frame_start, scene.frame_end, scene.render.fps, scene.render.fps_base]
    facts += [fact for mover in _movers(obj, set()) for fact in _facts(mover)]
    return hashlib.sha256(repr(facts).encode()).hexdigest()


def _stepped(scene: Any, objects: list[Any], frames: range) -> np.ndarray:
    places = []
    for frame in frames:
        scene.frame_set(frame)
        graph = scene.view_layers[0].depsgraph
        places.append([tuple(o.evaluated_get(graph).matrix_world.translation) for o in objects])
    return np.array(places, np.float32)


@contextmanager
def rehearsal(scene: Any, objects: list[Any]) -> Iterator[Any]:
    """A scene of just these objects, whose frames can be stepped without evaluating any grass."""
    stage: Any = bpy.data.scenes.new("Rehearsal")
    try:
        stage.render.fps, stage.render.fps_base = scene.render.fps, scene.render.fps_base
        for obj in objects:
            stage.collection.objects.link(obj)
        yield stage
    finally:
        bpy.data.scenes.remove(stage)


def sampled_places(scene: Any, objects: list[Any], frames: range) -> np.ndarray:
    """World positions, as (frames, objects, 3)."""
    if not any(mover.rigid_body for obj in objects for mover in _movers(obj, set())):
        with rehearsal(scene, objects) as stage:
            return _stepped(stage, objects, frames)
    # Rigid bodies move in their own scene's world alone.
    frame, subframe = scene.frame_current, scene.frame_subframe
    try:
        return _stepped(scene, objects, frames)
    finally:
        scene.frame_set(frame, subframe=subframe)
