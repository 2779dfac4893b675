"""Which objects move, sampling their motion, and telling when it has changed."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import bpy
import numpy as np

from ..core.stamps import role_of
from .animation import keyframe_curves
from .objects import ON_GROUND

_CHANNELS = ("location", "rotation_euler", "rotation_quaternion", "scale")
# Bones have none.
_DELTAS = tuple(f"delta_{channel}" for channel in _CHANNELS)
_DEFORMERS = {
    "ARMATURE", "CLOTH", "CURVE", "HOOK", "LATTICE", "MESH_CACHE", "MESH_DEFORM",
    "MESH_SEQUENCE_CACHE", "OCEAN", "SOFT_BODY", "SURFACE_DEFORM", "WARP", "WAVE",
}  # fmt: skip
_GUIDES = ("texture_coords_object", "origin", "target", "object")
_CLOCKS = {"GeometryNodeInputSceneTime", "GeometryNodeSimulationOutput"}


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


def _is_animated(block: Any) -> bool:
    animation = block.animation_data
    return bool(animation and (animation.action or animation.drivers or animation.nla_tracks))


def _follows_time(tree: Any) -> bool:
    if tree is None:
        return False
    groups = {node.node_tree for node in tree.nodes if node.type == "GROUP"}
    has_clock = any(node.bl_idname in _CLOCKS for node in tree.nodes)
    return has_clock or _is_animated(tree) or any(map(_follows_time, groups))


def deforms(obj: Any) -> bool:
    """Whether a mesh may change its shape from frame to frame."""
    own = [m for m in obj.modifiers if not (m.type == "NODES" and role_of(m.node_group))]
    guides = [getattr(modifier, name, None) for modifier in own for name in _GUIDES]
    return (
        getattr(obj.data, "shape_keys", None) is not None
        or any(modifier.type in _DEFORMERS for modifier in own)
        or (bool(own) and _has_animated_modifier(obj))
        or any(guide and _is_animated(guide) for guide in guides)
        or any(_follows_time(modifier.node_group) for modifier in own if modifier.type == "NODES")
    )


def _has_animated_modifier(obj: Any) -> bool:
    return any(curve.data_path.startswith("modifiers[") for curve in moving_curves(obj))


def moves(obj: Any, walkers: set[Any]) -> bool:
    if obj is None:
        return False
    constraints = [c for c in obj.constraints if c.name != ON_GROUND or moves(c.target, walkers)]
    is_driven = _is_animated(obj) or constraints or obj.rigid_body or obj in walkers
    return bool(is_driven) or deforms(obj) or moves(obj.parent, walkers)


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
def isolated_scene(scene: Any, objects: list[Any]) -> Iterator[Any]:
    """A scene of just these objects, whose frames can be stepped without evaluating any grass."""
    isolated: Any = bpy.data.scenes.new("Isolated")
    try:
        isolated.render.fps, isolated.render.fps_base = scene.render.fps, scene.render.fps_base
        for obj in objects:
            isolated.collection.objects.link(obj)
        yield isolated
    finally:
        bpy.data.scenes.remove(isolated)


def sampled_places(scene: Any, objects: list[Any], frames: range) -> np.ndarray:
    """World positions, as (frames, objects, 3)."""
    if not any(mover.rigid_body for obj in objects for mover in _movers(obj, set())):
        with isolated_scene(scene, objects) as isolated:
            return _stepped(isolated, objects, frames)
    # Rigid bodies move in their own scene's world alone.
    frame, subframe = scene.frame_current, scene.frame_subframe
    try:
        return _stepped(scene, objects, frames)
    finally:
        scene.frame_set(frame, subframe=subframe)
