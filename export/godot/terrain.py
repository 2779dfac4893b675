"""A ground that is a grid, as chunks of one mesh that the shader raises."""

from functools import partial
from typing import Any

import numpy as np

from ..translation.values import Rate, Source, Value, given, uniform
from .inputs import Inputs
from .lands import CHUNK, Land, land_attribute
from .library import Library
from .materials import Materials
from .meshes import array_mesh, packed_surface, used_materials
from .values import File, Node

_PLACED = "chunk_vertex(moved(to_land * MODEL_MATRIX, VERTEX))"


class _ChunkInputs(Inputs):
    includes = ("land",)
    position_source = Source(_PLACED, "LAND_POSITION")
    normal_source = Source(f"land_normal({_PLACED})", "land_normal(LAND_POSITION)")

    def __init__(self, is_scene_shaded: bool, land: Land, matrix: Any) -> None:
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


def _chunk_surface(falls: bool) -> dict[str, Any]:
    """One unit wide. Its outer ring of vertices lies under the next, and makes the skirt."""
    side = CHUNK + 3
    row, column = np.divmod(np.arange(side * side), side)
    is_skirt = (np.minimum(row, column) == 0) | (np.maximum(row, column) == side - 1)
    x, z = ((part - 1).clip(0, CHUNK) / CHUNK for part in (column, row))
    north_west = (np.arange(side - 1)[:, None] * side + np.arange(side - 1)).reshape(-1, 1)
    corners = (0, 1, side + 1, 0, side + 1, side) if falls else (0, 1, side, 1, side + 1, side)
    positions = np.column_stack([x, -1.0 * is_skirt, z])
    return packed_surface(
        positions, np.tile((0, 1, 0), (len(x), 1)), (north_west + corners).ravel()
    )


def terrain_node(ground: Any, land: Land, library: Library, materials: Materials) -> Node:
    """Of an evaluated ground. The node lies at the origin, since its maps are in world space."""
    inputs = partial(_ChunkInputs, materials.is_scene_shaded, land, ground.matrix_world)
    twin = materials.twin(material := used_materials(ground)[0], ground.data, inputs)
    properties = {
        "script": File("Script", "terrain.gd"),
        "materials": [materials.new(twin, material.name, **land.values)],
        "cast_shadows": ground.visible_shadow,
        "land": land.resource,
        "chunk": library.add("mesh", array_mesh([_chunk_surface(land.heights.falls)])),
    }
    return Node(ground.name, "Node3D", properties)
