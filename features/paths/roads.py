"""The stage that roads give their ground, and the ground that they need."""

import numpy as np
from bpy.types import Object

from ...blender.evaluation import world_corners
from ...blender.modifiers import modifier_of, set_inputs
from ...blender.slots import modifier_slot
from ...core.errors import GreenswardError, warn
from ...nodes.land.roads import roads_stage
from ...settings.actors import PATH, ROUTE
from ..curves import PATHS
from ..ground.stages import land_stage
from ..streams.beds import follow_lake
from ..streams.fineness import cell_size, coarseness
from ..terrain.land import terrain_modifier


def is_road(curve: Object) -> bool:
    """Whether a path has a grade, or may have one on some frame."""
    # A curve that is linked from an older file has no grade.
    if (
        PATH["grade"].key
        not in modifier_of(curve, PATHS.group.role).node_group.interface.items_tree
    ):
        return False
    slot = modifier_slot(curve, PATH["grade"])
    return bool(slot.read(PATH["grade"])) or slot.is_animated()


def roads_of(ground: Object) -> list[Object]:
    return list(filter(is_road, PATHS.curves_of(ground)))


def fitted_width(ground: Object) -> float:
    """The width of a new road. It is narrower on small land, and wider on a coarse terrain."""
    span = float(np.ptp(world_corners(ground), axis=0).max())
    least = cell_size(ground) * 2 if terrain_modifier(ground) else 0
    width = max(min(ROUTE["width"].default, span / 12), least)
    return float(np.clip(round(width, 2), PATH["width"].low, PATH["width"].high))


def check_fineness(ground: Object, width: float) -> None:
    """Refuse a mesh that is too coarse for a road. A terrain can be made finer at any time."""
    if complaint := coarseness(ground, width, "road"):
        if not terrain_modifier(ground):
            raise GreenswardError(f"{complaint}: subdivide it, or give subdivide=True")
        warn(f"{complaint}, and so its bed is wider: raise the resolution, or give subdivide=True")


def complaints(ground: Object) -> list[str]:
    """What keeps the roads of a ground from being as they were asked for."""
    stage = modifier_of(ground, roads_stage.role)
    return [warning.message for warning in stage.node_warnings] if stage else []


def wire_roads(ground: Object) -> None:
    if stage := land_stage(ground, roads_stage, bool(roads_of(ground))):
        set_inputs(stage, {"Paths": ground[PATHS.key]})
        follow_lake(ground, stage)
