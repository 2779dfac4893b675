"""Animation, sampled at each frame of the scene's range or loop."""

from collections.abc import Collection

import bpy
import numpy as np

from ...blender.animation import keyframe_curves
from ...blender.motion import movers_of, moving_curves, travels
from ...blender.sampling import sampled_matrices
from ...core.color_spaces import rec_709
from ...features.weather.probes import played_frames


def socket_samples(socket: bpy.types.NodeSocket, scene: bpy.types.Scene) -> np.ndarray | None:
    """A number's or a linear Rec.709 color's value at each frame, or None with no keyframes."""
    path, frames = socket.path_from_id("default_value"), played_frames(scene)
    curves = [x for x in keyframe_curves(socket.id_data) if x.data_path == path and not x.mute]
    if not curves:
        return None
    samples = np.tile(np.array(socket.path_resolve("default_value"), float), (len(frames), 1))
    for curve in curves:
        samples[:, curve.array_index] = [curve.evaluate(frame) for frame in frames]
    return rec_709(samples) if socket.type == "RGBA" else samples[:, 0]


def _is_carried(obj: bpy.types.Object, objects: Collection[bpy.types.Object]) -> bool:
    """Whether an object only moves along with a parent that is among the objects."""
    has_own_motion = moving_curves(obj) or obj.constraints or obj.rigid_body
    return obj.parent in objects and obj.parent_type == "OBJECT" and not has_own_motion


def motions_of(
    objects: Collection[bpy.types.Object], grounds: list[bpy.types.Object], scene: bpy.types.Scene
) -> dict[bpy.types.Object, np.ndarray]:
    """For each object that moves, its world matrices in Blender's axes.

    A ground's maps cannot move, so the ground and all that moves with it stay where they are.
    """
    bases = {mover for ground in grounds for mover in movers_of(ground, set())}
    movers = [x for x in objects if x not in bases and travels(x) and not _is_carried(x, objects)]
    if not movers:
        return {}
    watched = [*movers, *filter(travels, bases)]
    sampled = sampled_matrices(scene, watched, played_frames(scene)).swapaxes(0, 1)
    moving = {x: own for x, own in zip(watched, sampled, strict=True) if (own != own[0]).any()}
    pinned = bases & moving.keys()
    return {x: own for x, own in moving.items() if pinned.isdisjoint(movers_of(x, set()))}
