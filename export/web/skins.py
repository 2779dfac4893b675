"""Meshes that glTF deforms and the level's shaders paint, as rigs with toon materials need."""

from functools import partial

import bpy
import numpy as np
from bpy.types import Mesh

from ...core.color_spaces import rec_709
from ...formats.colors import linear_to_srgb
from ..level.triangles import Triangles
from ..shading.attributes import MeshInputs
from .level.materials import Materials

# src/props.ts hands these to the shaders. glTF keeps attributes that start with an underscore.
_UV, _COLOR = "_PAINT_UV", "_PAINT_COLOR"


def paint_skin(mesh: Mesh, materials: Materials) -> dict[str, int]:
    """Give a temporary mesh blank materials, and the attributes that the level's shaders read.

    Returns the number of the level's material for the name of each blank one.
    """
    triangles, numbers = Triangles(mesh), {}
    uvs, colors = np.zeros((len(mesh.loops), 2)), np.ones((len(mesh.loops), 3))
    slots, blanks = triangles.slots.clip(0, len(mesh.materials) - 1), {}
    for slot in np.unique(slots).tolist():
        faces = np.flatnonzero(slots == slot)
        inputs = partial(MeshInputs, materials.is_scene_shaded, triangles, faces)
        twin = materials.twin(mesh.materials[slot], mesh, inputs)
        corners = triangles.corners[faces].ravel()
        if (own := triangles.at(twin.channels.uv, corners)) is not None and own.shape[1] > 1:
            uvs[corners] = own[:, :2] * (1, -1) + (0, 1)
        if (own := triangles.at(twin.channels.color, corners)) is not None and own.shape[1] == 4:
            colors[corners] = linear_to_srgb(rec_709(own)[:, :3].clip(0, 1))
        blanks[slot] = bpy.data.materials.new("Skin")
        numbers[blanks[slot].name] = materials.new(twin)
    for slot in range(len(mesh.materials)):
        mesh.materials[slot] = blanks.get(slot)
    for name, values in ((_UV, uvs), (_COLOR, colors)):
        attribute = mesh.attributes.new(name, "FLOAT2" if name == _UV else "FLOAT_VECTOR", "CORNER")
        attribute.data.foreach_set("vector", values.astype(np.float32).ravel())
    return numbers
