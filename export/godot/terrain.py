"""A ground that is a grid, as chunks of one mesh that the shader raises."""

from functools import partial

from bpy.types import Object

from ..level.lands import chunk_mesh
from ..level.triangles import used_materials
from ..shading.terrain import ChunkInputs
from .lands import WrittenLand
from .library import Library
from .materials import Materials
from .meshes import array_mesh
from .values import File, Node


def terrain_node(
    ground: Object, written: WrittenLand, library: Library, materials: Materials
) -> Node:
    """The node for an evaluated ground. It lies at the origin, as its maps are in world space."""
    inputs = partial(ChunkInputs, materials.is_scene_shaded, written.land, ground.matrix_world)
    twin = materials.twin(material := used_materials(ground)[0], ground.data, inputs)
    properties = {
        "script": File("Script", "terrain.gd"),
        "materials": [materials.new(twin, material.name, **written.values)],
        "cast_shadows": ground.visible_shadow,
        "land": written.resource,
        "chunk": library.add("mesh", array_mesh([chunk_mesh(written.land.heights.falls)])),
    }
    return Node(ground.name, "Node3D", properties)
