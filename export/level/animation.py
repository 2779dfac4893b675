"""The motion of objects, sampled at each frame of the scene's range or loop."""

from collections.abc import Collection

import bpy
import numpy as np

from ...blender.motion import movers_of, moving_curves, travels
from ...blender.sampling import sampled_matrices
from ..timeline import Timeline

# How the data paths start that move an object, on the object or on a curve that it follows.
_OF_MOTION = ("location", "rotation_", "scale", "delta_", "constraints[", "rigid_body", "eval_time")


def _is_carried(obj: bpy.types.Object, objects: Collection[bpy.types.Object]) -> bool:
    """Whether an object only moves along with a parent that is among the objects."""
    has_own_motion = moving_curves(obj) or obj.constraints or obj.rigid_body
    return obj.parent in objects and obj.parent_type == "OBJECT" and not has_own_motion


def motions_of(
    objects: Collection[bpy.types.Object],
    grounds: list[bpy.types.Object],
    timeline: Timeline,
    has_parents: bool = True,
) -> dict[bpy.types.Object, np.ndarray]:
    """For each object that moves, its world matrices in Blender's axes.

    A ground's maps cannot move, so the ground and all that moves with it stay where they are.
    If the output `has_parents`, an object that only follows its parent is left out.
    """
    bases = {mover for ground in grounds for mover in movers_of(ground, set())}
    parents = objects if has_parents else ()
    movers = [x for x in objects if x not in bases and travels(x) and not _is_carried(x, parents)]
    if not movers:
        return {}
    watched = [*movers, *filter(travels, bases)]
    sampled = sampled_matrices(timeline.scene, watched, timeline.frames).swapaxes(0, 1)
    moving = {x: own for x, own in zip(watched, sampled, strict=True) if (own != own[0]).any()}
    pinned = bases & moving.keys()
    free = [x for x in watched if pinned.isdisjoint(movers_of(x, set()))]
    for mover in {mover for obj in free for mover in movers_of(obj, set())}:
        for block in (mover, mover.data):
            timeline.note_played(block, *_OF_MOTION)
    return {x: moving[x] for x in free if x in moving}
