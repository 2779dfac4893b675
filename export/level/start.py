"""Where a player starts."""

import math

import numpy as np
from bpy.types import Object
from mathutils import Matrix

from ...core.errors import GreenswardError
from .lands import Land

# How far behind the player its camera is, in meters.
ARM = 4.5


def start_of(lands: dict[Object, Land], camera: Object | None) -> tuple[Object, Matrix]:
    """The player's ground and pose: the dry, gentle place nearest the camera, facing its way."""
    if not (usable := {ground: land for ground, land in lands.items() if len(land.dry)}):
        raise GreenswardError("The player has no dry, level ground to stand on: export without it")
    ground, land = max(usable.items(), key=lambda item: np.ptp(item[1].dry, axis=0).prod())
    low, high = np.array(land.heights.grid.low[:2]), np.array(land.heights.grid.high[:2])
    wanted, ahead = (low + high) / 2, np.array([0.0, 1.0])
    if camera:
        pose = np.array(camera.matrix_world)
        # For a camera that looks straight down, ahead is the top of its picture.
        ahead = (pose[:2, 1] * 0.01 - pose[:2, 2]).round(6)
        wanted = pose[:2, 3] + ahead * ARM
        if getattr(camera.data, "type", "") == "ORTHO" and pose[2, 2] > 0.2:
            # It may stand anywhere along its axis, so what it looks at counts.
            wanted = (
                pose[:2, 3] - pose[:2, 2] * (pose[2, 3] - land.heights.heights.mean()) / pose[2, 2]
            )
        wanted = wanted.clip(low * 0.85 + high * 0.15, low * 0.15 + high * 0.85)
    place = land.dry[np.linalg.norm(land.dry - wanted, axis=1).argmin()]
    turn = Matrix.Rotation(math.atan2(-ahead[0], ahead[1]), 4, "Z")
    return ground, Matrix.Translation((*place.tolist(), land.height_at(place) + 0.05)) @ turn
