"""A ground that is a grid, as chunks of one mesh that the shader raises."""

from functools import partial

import numpy as np
from bpy.types import Object
from mathutils import Matrix

from ..level.lands import Land, chunk_mesh
from ..level.triangles import used_materials
from ..translation.values import Rate, Source, Value, given, uniform
from .inputs import Inputs
from .lands import WrittenLand, land_attribute
from .library import Library
from .materials import Materials
from .meshes import array_mesh
from .values import File, Node

_PLACED = "chunk_vertex(moved(to_land * MODEL_MATRIX, VERTEX))"


class _ChunkInputs(Inputs):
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


def terrain_node(
    ground: Object, written: WrittenLand, library: Library, materials: Materials
) -> Node:
    """The node for an evaluated ground. It lies at the origin, as its maps are in world space."""
    inputs = partial(_ChunkInputs, materials.is_scene_shaded, written.land, ground.matrix_world)
    twin = materials.twin(material := used_materials(ground)[0], ground.data, inputs)
    properties = {
        "script": File("Script", "terrain.gd"),
        "materials": [materials.new(twin, material.name, **written.values)],
        "cast_shadows": ground.visible_shadow,
        "land": written.resource,
        "chunk": library.add("mesh", array_mesh([chunk_mesh(written.land.heights.falls)])),
    }
    return Node(ground.name, "Node3D", properties)
