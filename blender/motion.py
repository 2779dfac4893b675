"""Which objects move, sampling their motion, and telling when it has changed."""

import hashlib
import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import bpy
import numpy as np

from ..core.stamps import VERSION, role_of
from .animation import keyframe_curves, move_animation
from .objects import ON_GROUND
from .transactions import plain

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


def rig_of(obj: Any) -> Any:
    """An armature itself, or the one that deforms an object."""
    rigs = [m.object for m in obj.modifiers if m.type == "ARMATURE" and m.object]
    return obj if obj.type == "ARMATURE" else next(iter(rigs), None)


def travelling_bone(rig: Any) -> Any:
    """Of the bones that carry most of the others, the one that moves farthest, if any moves."""
    curves, carriers, family = moving_curves(rig), [], [b for b in rig.pose.bones if not b.parent]

    def weight(bone: Any) -> int:
        return sum(each.bone.use_deform for each in (bone, *bone.children_recursive))

    def reach(bone: Any) -> float:
        own = [c for c in curves if c.data_path == bone.path_from_id("location")]
        if any(c.driver or c.modifiers for c in own) or any(map(_places, bone.constraints)):
            return math.inf
        keys = [[key.co.y for key in curve.keyframe_points] or [0.0] for curve in own]
        return max((max(each) - min(each) for each in keys), default=bone.location.length)

    total = sum(map(weight, family))
    while family and (weight(bone := max(family, key=weight)) * 2 > total or not carriers):
        carriers.append(bone)
        family = bone.children
    return max(filter(reach, carriers), key=reach, default=None)


def _places(constraint: Any) -> bool:
    return constraint.type in ("FOLLOW_PATH", "COPY_LOCATION", "COPY_TRANSFORMS", "CHILD_OF")


def _movers(obj: Any, seen: set[Any]) -> Iterator[Any]:
    """The object, and all whose motion it takes on."""
    if obj is None or obj in seen:
        return
    seen.add(obj)
    yield obj
    targets = [getattr(c, "target", None) for owner in _posed(obj) for c in owner.constraints]
    for other in (obj.parent, rig_of(obj), *targets):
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


def _curve_facts(curves: list[Any]) -> Iterator[Any]:
    for curve in curves:
        yield curve.data_path, curve.array_index, curve.mute, curve.extrapolation
        yield len(curve.modifiers), curve.driver and curve.driver.expression
        for key in curve.keyframe_points:
            yield *key.co, *key.handle_left, *key.handle_right, key.interpolation


def _facts(mover: Any) -> Iterator[Any]:
    """What decides an object's motion, and is the same on every frame."""
    curves = moving_curves(mover)
    yield from _curve_facts(curves + moving_curves(mover.data))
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


def _numbers_of(struct: Any) -> list[Any]:
    own = [p for p in struct.bl_rna.properties if p.type in ("FLOAT", "INT", "ENUM")]
    return [plain(getattr(struct, p.identifier)) for p in own]


def _value_facts(block: Any, path: str, seen: set[Any]) -> Iterator[Any]:
    if block is None or path.startswith("frame_") or (block, path) in seen:
        return
    seen.add((block, path))
    curves = [curve for curve in moving_curves(block) if path.startswith(curve.data_path)]
    yield from _curve_facts(curves)
    yield [_numbers_of(modifier) for curve in curves for modifier in curve.modifiers]
    yield [(s.frame_start, s.frame_end, s.repeat, s.blend_type) for s in _strips(block)]
    if not curves:
        with suppress(ValueError):
            yield plain(block.path_resolve(path))
    variables = [x for curve in curves if curve.driver for x in curve.driver.variables]
    for variable, target in ((x, target) for x in variables for target in x.targets):
        yield variable.type, target.data_path, target.transform_type, target.bone_target
        if variable.type in ("SINGLE_PROP", "CONTEXT_PROP"):
            yield from _value_facts(target.id or block, target.data_path, seen)
        else:
            yield [fact for mover in _movers(target.id, set()) for fact in _facts(mover)]


def value_signature(scene: Any, paths: list[str], *more: Any) -> str:
    """Changes with the values, keys and drivers of a scene's properties, but not with the frame."""
    facts = [*more, *(fact for path in paths for fact in _value_facts(scene, path, set()))]
    return hashlib.sha256(repr(facts).encode()).hexdigest()


def is_only_keyed(scene: Any, paths: list[str]) -> bool:
    """Whether no driver and no NLA strip has a say in some properties."""
    own = keyframe_curves(scene)
    return all(curve in own for curve in moving_curves(scene) if curve.data_path in paths)


def sampled_values(scene: Any, paths: list[str], frames: np.ndarray) -> np.ndarray:
    """Of a scene's custom properties, as (paths, frames)."""
    if is_only_keyed(scene, paths):
        curves = {c.data_path: c for c in keyframe_curves(scene) if not c.mute}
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
            if isinstance(value, int | float) and key != VERSION:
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
