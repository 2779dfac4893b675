"""Rigid-body physics: what decides a simulation, and how to step through it without harm."""

import hashlib
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

import bpy
from bpy.types import Object, Scene

from .animation import keyframe_curves
from .evaluation import attribute_array, depsgraph_of
from .motion import deforms, movers_of, moving_curves
from .signatures import curve_facts, motion_signature, settings_facts
from .transactions import borrowed, plain


def is_simulated(obj: Object) -> bool:
    """Whether a rigid body moves an object."""
    return any(mover.rigid_body for mover in movers_of(obj, set()))


def participants(scene: Scene) -> list[Object]:
    """The bodies, joints and force fields of a scene's simulation."""
    world = scene.rigidbody_world
    lists = filter(None, (world.collection, world.constraints)) if world else ()
    forces = [obj for obj in scene.objects if obj.field and obj.field.type != "NONE"]
    return [obj for each in lists for obj in each.all_objects] + forces


def _shape_checksum(body: Object, scene: Scene) -> int:
    """A checksum of a body's vertices, which is the same on every frame."""
    is_keyed = any(curve.data_path.startswith("modifiers[") for curve in moving_curves(body))
    shown = body if is_keyed or deforms(body) else body.evaluated_get(depsgraph_of(scene))
    has_vertices = "position" in shown.data.attributes and shown.mode == "OBJECT"
    return zlib.crc32(attribute_array(shown.data, "position").tobytes()) if has_vertices else 0


def physics_signature(scene: Scene) -> str:
    """A hash of all that decides how a scene's rigid bodies move."""
    if not (world := scene.rigidbody_world):
        return ""
    paths = ("rigidbody_world", "gravity", "use_gravity")
    curves = [curve for curve in moving_curves(scene) if curve.data_path.startswith(paths)]
    keyed, cache = {curve.data_path for curve in curves}, world.point_cache
    facts: list[object] = [
        *curve_facts(curves),
        settings_facts(world, curves),
        settings_facts(world.effector_weights, curves),
        (cache.frame_start, cache.frame_end, cache.is_baked),
        "gravity" in keyed or scene.gravity[:],
        "use_gravity" in keyed or scene.use_gravity,
    ]
    for obj in participants(scene):
        own, joint = moving_curves(obj), obj.rigid_body_constraint
        facts.append(motion_signature(obj, scene))
        facts += [settings_facts(part, own) for part in (joint, obj.field) if part]
        facts += [body and body.name for body in ((joint.object1, joint.object2) if joint else ())]
        if obj.type == "MESH":
            facts.append(_shape_checksum(obj, scene))
    return hashlib.sha256(repr(facts).encode()).hexdigest()


def is_being_dragged() -> bool:
    """Whether the user is transforming something. Blender does not simulate a body meanwhile."""
    running = (x for w in bpy.context.window_manager.windows for x in w.modal_operators)
    return any(operator.bl_idname.startswith("TRANSFORM_OT_") for operator in running)


def _keyed_values(obj: Object) -> Iterator[tuple[object, str, object]]:
    """The owner, name and present value of each property of an object that has keyframes."""
    for path in {curve.data_path for curve in keyframe_curves(obj)}:
        owner, _, name = path.rpartition(".")
        with suppress(ValueError, AttributeError):
            struct = obj.path_resolve(owner) if owner else obj
            yield struct, name, plain(getattr(struct, name))


@contextmanager
def simulating(scene: Scene, wanted: list[Object], idle: list[Object]) -> Iterator[None]:
    """Get a scene ready to be stepped from its first frame, and put it back afterwards.

    The `wanted` objects are evaluated meanwhile, and the `idle` ones are not. A new frame discards
    poses that the user has not keyed yet, so those are put back too.
    """
    frame, subframe, world = scene.frame_current, scene.frame_subframe, scene.rigidbody_world
    posed = [x for obj in scene.objects if obj.is_editable for x in _keyed_values(obj)]
    try:
        with ExitStack() as changes:
            for obj in [obj for obj in wanted if scene.collection not in obj.users_collection]:
                scene.collection.objects.link(obj)
                changes.callback(scene.collection.objects.unlink, obj)
            for obj in idle:
                changes.enter_context(borrowed(obj, hide_viewport=True))
            # Blender simulates a frame only straight after the one before it.
            start = world.point_cache.frame_start if world else scene.frame_start
            for early in range(start, scene.frame_start):
                scene.frame_set(early)
            yield
    finally:
        scene.frame_set(frame, subframe=subframe)
        for struct, name, value in posed:
            if plain(getattr(struct, name)) != value:
                setattr(struct, name, value)
