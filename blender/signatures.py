"""Hashes that tell when a sampled motion or value is out of date."""

import hashlib
import zlib
from collections.abc import Iterator
from contextlib import suppress

import bpy
import numpy as np
from bpy.types import ID, FCurve, Object, Scene, bpy_struct

from .animation import keyframe_curves
from .modifiers import inputs_of
from .motion import movers_of, moving_curves, posed, strips_of
from .transactions import plain

_CHANNELS = ("location", "rotation_euler", "rotation_quaternion", "scale")
# Only objects have delta transforms. Bones have none.
_DELTAS = tuple(f"delta_{channel}" for channel in _CHANNELS)
# These properties do not affect what Blender evaluates.
_DISPLAY = (
    "name",
    "active",
    "show_expanded",
    "tag",
    "use_fake_user",
    "use_extra_user",
    "use_nodes",
)
# A custom property on an action that we made: the signature of its original keyframes.
_AS_KEYED = "gs_as_keyed"


def curve_facts(curves: list[FCurve]) -> Iterator[object]:
    for curve in curves:
        yield curve.data_path, curve.array_index, curve.mute, curve.extrapolation
        yield len(curve.modifiers), curve.driver and curve.driver.expression
        for key in curve.keyframe_points:
            yield *key.co, *key.handle_left, *key.handle_right, key.interpolation


def settings_facts(struct: bpy_struct, curves: list[bpy.types.FCurve]) -> list[object]:
    """The values of a struct's own settings, except those that these curves animate."""
    animated, facts = {curve.data_path for curve in curves}, []
    for prop in struct.bl_rna.properties:
        name = prop.identifier
        is_setting = prop.type not in ("POINTER", "COLLECTION") and not prop.is_readonly
        if is_setting and name not in _DISPLAY and struct.path_from_id(name) not in animated:
            value = plain(getattr(struct, name))
            facts.append(sorted(value) if isinstance(getattr(struct, name), set) else value)
    return facts


def _shape_facts(mesh: Object) -> Iterator[object]:
    """The values that decide the shape of a mesh on which a constraint keeps an object."""
    places = np.empty(len(mesh.data.vertices) * 3, np.float32)
    mesh.data.vertices.foreach_get("co", places)
    yield zlib.crc32(places.tobytes())
    animated = {curve.data_path for curve in moving_curves(mesh)}
    for modifier in [modifier for modifier in mesh.modifiers if modifier.type == "NODES"]:
        for holder in [x for x in inputs_of(modifier).values() if hasattr(x, "value")]:
            is_number = isinstance(holder.value, int | float | str)
            if is_number and not (animated and holder.path_from_id("value") in animated):
                yield holder.value


def _facts(mover: Object) -> Iterator[object]:
    """The values that decide an object's motion, and are the same on every frame."""
    curves = moving_curves(mover)
    yield from curve_facts(curves + moving_curves(mover.data))
    keyed = {(curve.data_path, curve.array_index) for curve in curves}
    for owner in posed(mover):
        for channel in _CHANNELS + (_DELTAS if owner == mover else ()):
            path = owner.path_from_id(channel)
            yield [v for axis, v in enumerate(getattr(owner, channel)) if (path, axis) not in keyed]
        for constraint in owner.constraints:
            yield settings_facts(constraint, curves)
            if constraint.type == "SHRINKWRAP" and constraint.target:
                yield from _shape_facts(constraint.target)
            elif constraint.type == "GEOMETRY_ATTRIBUTE" and constraint.target:
                # The target's nodes may read any of the other movers.
                for other in movers_of(mover, set()):
                    yield from (
                        _shape_facts(other) if other.type == "MESH" and other != mover else ()
                    )
    yield mover.rigid_body and settings_facts(mover.rigid_body, curves)
    yield mover.parent_type, mover.parent_bone, mover.rotation_mode
    yield [tuple(row) for row in mover.matrix_parent_inverse]
    yield [(s.frame_start, s.frame_end, s.repeat, s.mute) for s in strips_of(mover)]
    for spline in mover.data.splines if mover.type == "CURVE" else ():
        yield [tuple(point.co) for point in spline.points]
        yield [(*p.co, *p.handle_left, *p.handle_right) for p in spline.bezier_points]


def motion_signature(obj: Object, scene: Scene) -> str:
    facts: list[object] = [
        scene.frame_start,
        scene.frame_end,
        scene.render.fps,
        scene.render.fps_base,
    ]
    for mover in movers_of(obj, set()):
        facts += _facts(mover)
        for curve in [curve for curve in moving_curves(mover) if curve.driver]:
            if not curve.data_path.startswith("modifiers["):
                facts += _value_facts(mover, curve.data_path, set())
    return hashlib.sha256(repr(facts).encode()).hexdigest()


def _numbers_of(struct: bpy_struct) -> list[object]:
    own = [p for p in struct.bl_rna.properties if p.type in ("FLOAT", "INT", "ENUM")]
    return [plain(getattr(struct, p.identifier)) for p in own]


def _value_facts(block: ID | None, path: str, seen: set[tuple[ID, str]]) -> Iterator[object]:
    if block is None or path.startswith("frame_") or (block, path) in seen:
        return
    seen.add((block, path))
    curves = [curve for curve in moving_curves(block) if path.startswith(curve.data_path)]
    yield from curve_facts(curves)
    yield [_numbers_of(modifier) for curve in curves for modifier in curve.modifiers]
    yield [(s.frame_start, s.frame_end, s.repeat, s.blend_type) for s in strips_of(block)]
    if not curves:
        with suppress(ValueError):
            yield plain(block.path_resolve(path))
    variables = [x for curve in curves if curve.driver for x in curve.driver.variables]
    for variable, target in ((x, target) for x in variables for target in x.targets):
        yield variable.type, target.data_path, target.transform_type, target.bone_target
        if variable.type in ("SINGLE_PROP", "CONTEXT_PROP"):
            yield from _value_facts(target.id or block, target.data_path, seen)
        else:
            yield [fact for mover in movers_of(target.id, set()) for fact in _facts(mover)]


def value_signature(block: ID, paths: list[str], *more: object) -> str:
    """A hash of the values, keys and drivers of some properties, the same on every frame."""
    facts = [*more, *(fact for path in paths for fact in _value_facts(block, path, set()))]
    return hashlib.sha256(repr(facts).encode()).hexdigest()


def _keys_signature(obj: bpy.types.Object) -> str:
    curves = [(curve.data_path, curve.keyframe_points) for curve in keyframe_curves(obj)]
    facts = [(path, [(*key.co, key.interpolation) for key in keys]) for path, keys in curves]
    return hashlib.sha256(repr(facts).encode()).hexdigest()


def note_keys_as_ours(obj: Object) -> None:
    """Record the keyframes that we have just given an object, to notice the user's edits later."""
    obj.animation_data.action[_AS_KEYED] = _keys_signature(obj)


def has_edited_keys(obj: Object) -> bool:
    noted = obj.animation_data.action.get(_AS_KEYED)
    return noted is not None and noted != _keys_signature(obj)
