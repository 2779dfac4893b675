"""Keeps the modifiers that shape a ground in their declared order."""

import bpy

from ...blender.modifiers import optional_stage
from ...core.found import Found
from ...core.stamps import role_of
from ...core.trees import Group
from ...nodes.land.stages import STAGE_OF, Stage


def first_after(ground: bpy.types.Object, stage: Stage) -> bpy.types.Modifier | None:
    """The first modifier of ours that belongs to a later stage."""
    for modifier in ground.modifiers:
        role = role_of(modifier.node_group) if modifier.type == "NODES" else None
        if STAGE_OF.get(role or "", stage) > stage:
            return modifier
    return None


def land_stage(
    ground: bpy.types.Object, group: Group, is_needed: bool
) -> Found[bpy.types.Modifier]:
    """Give a ground a modifier, in its place, for as long as it is needed."""
    return optional_stage(ground, group, is_needed, first_after(ground, STAGE_OF[group.role]))
