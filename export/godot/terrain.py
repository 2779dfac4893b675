"""A ground that is a grid, as chunks of one mesh that the shader raises."""

from functools import partial

import numpy as np
from bpy.types import Object

from ..level.lands import chunk_mesh, chunk_slopes, chunk_tables
from ..level.triangles import used_materials
from ..shading.terrain import ChunkInputs
from .lands import WrittenLand
from .library import Library
from .materials import Materials
from .meshes import array_mesh
from .values import File, Node, Resource


def terrain_node(
    ground: Object, written: WrittenLand, library: Library, materials: Materials
) -> Node:
    """The node for an evaluated ground. It lies at the origin, as its maps are in world space."""
    inputs = partial(ChunkInputs, materials.is_scene_shaded, written.land, ground.matrix_world)
    twin = materials.twin(material := used_materials(ground)[0], ground.data, inputs)
    own = written.land.heights
    chunks = chunk_tables(own.heights.astype(np.float32), own.falls)
    tables = {
        "metadata/chunks": [x.reshape(-1, 3) for x in chunks],
        "metadata/slopes": [x.ravel() for x in chunk_slopes(own, len(chunks))],
    }
    properties = {
        "script": File("Script", "terrain.gd"),
        "materials": [materials.new(twin, material.name, **written.values)],
        "cast_shadows": ground.visible_shadow,
        "land": written.resource,
        "chunk": library.add("mesh", array_mesh([chunk_mesh(own.falls)])),
        "tables": library.add("chunks", Resource("Resource", tables)),
        "shades_lamps": materials.is_scene_shaded,
    }
    return Node(ground.name, "Node3D", properties)
