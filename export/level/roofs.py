"""The tops of the objects that keep the rain off, as the grounds' own shaders know them."""

from typing import NamedTuple

import numpy as np

from ...blender.images import pixels_of
from ...features.records import GroundRecord
from ...shaders.rain import RAINFALL, ROOF_PLACE, ROOFS
from ..description import Description

# The height of a pixel that no roof covers. A half float can hold it.
NO_ROOF = -60_000.0


class Roofs(NamedTuple):
    # By row and column, with the first row north.
    heights: np.ndarray
    # The west and the south edge, and the width and the depth.
    area: tuple[float, ...]


def roofs_of(description: Description) -> Roofs | None:
    for ground in description.shown(GroundRecord):
        nodes = ground.look.nodes
        if {ROOFS, ROOF_PLACE, RAINFALL} <= set(nodes.keys()) and nodes[ROOFS].image:
            corner, span = (nodes[ROOF_PLACE].inputs[x].default_value for x in ("Corner", "Span"))
            lowest, spread, _ = nodes[RAINFALL].inputs["Heights"].default_value
            pixels = pixels_of(nodes[ROOFS].image)
            heights = np.where(pixels[..., 0] > 0.5, pixels[..., 1] * spread + lowest, NO_ROOF)
            return Roofs(heights, (*corner[:2], *span[:2]))
    return None
