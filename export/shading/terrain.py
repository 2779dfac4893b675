"""A terrain's chunks, and the maps of a land, as a shader's inputs."""

import numpy as np
from mathutils import Matrix

from ..level.lands import ATTRIBUTES, Land
from ..translation.values import Rate, Source, Value, given, uniform
from .inputs import Inputs

_PLACED = "chunk_vertex(moved(to_land * MODEL_MATRIX, VERTEX))"


def land_attribute(name: str, position: str) -> str:
    """The shader expression that reads one of the land's attributes at a position."""
    return f"land_erosion({position}).{'xy'[ATTRIBUTES.index(name)]}"


class ChunkInputs(Inputs):
    includes = ("land",)
    position_source = Source(_PLACED, "LAND_POSITION")
    normal_source = Source(f"land_normal({_PLACED})", "land_normal(LAND_POSITION)")

    def __init__(self, is_scene_shaded: bool, land: Land, matrix: Matrix) -> None:
        super().__init__(is_scene_shaded)
        columns = ", ".join(
            f"vec4({', '.join(map(str, column))})" for column in np.array(matrix, np.float32).T
        )
        self.placement, self.key = uniform(f"mat4({columns})", "mat4"), id(land)
        self._maps = {
            name: given(
                name[3:], "float", Source(None, land_attribute(name, "LAND_POSITION")), Rate.PIXEL
            )
            for name in land.heights.attributes
        }

    def attribute(self, name: str) -> Value | None:
        return self._maps.get(name)
